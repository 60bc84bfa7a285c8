#!/usr/bin/env bash
# wine.sh PREFIX PROGRAM...: run a Windows program as on Windows 10, making the Wine prefix if it is absent.
set -euo pipefail

export WINEPREFIX=$1 WINEARCH=win64 WINEDEBUG=-all LC_ALL=C.UTF-8
# NumPy needs functions that only Microsoft's own C runtime has.
export WINEDLLOVERRIDES="mscoree,mshtml=;winemenubuilder.exe,winedbg.exe,wbemprox=d;ucrtbase=n,b"
shift

if [ ! -e "$WINEPREFIX/ready" ]; then
    { wine wineboot --init && wine winecfg -v win10 && wineserver --wait; } >/dev/null 2>&1
    # Wine 8 lacks this library, from which Rust code (the workbook reader) takes random bytes.
    # The stand-in goes into the prefix alone, never into the setup program.
    library=$WINEPREFIX/drive_c/windows/system32/bcryptprimitives.dll
    [ -e "$library" ] || x86_64-w64-mingw32-gcc -shared -x c -o "$library" - <<'C'
unsigned char SystemFunction036(void *bytes, unsigned long count);
int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }
C
    touch "$WINEPREFIX/ready"
fi
# Python under Wine can use pipes as its streams, but not files.
: | wine "$@" 2>&1 | cat
