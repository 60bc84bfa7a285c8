/* Kernalign.exe: Python without a console, under the program's own name and icon. */
#include <stdlib.h>
#include <windows.h>

__declspec(dllimport) int Py_Main(int count, wchar_t **words);

int WINAPI wWinMain(HINSTANCE instance, HINSTANCE previous, wchar_t *line, int show)
{
    wchar_t *start[] = {__wargv[0], L"-I", L"-B", L"-m", L"kernalign_app"};
    int count = ARRAYSIZE(start) + __argc - 1;
    wchar_t **words = calloc(count + 1, sizeof *words);
    if (!words)
        return 1;
    memcpy(words, start, sizeof start);
    memcpy(words + ARRAYSIZE(start), __wargv + 1, (__argc - 1) * sizeof *words);
    return Py_Main(count, words);
}
