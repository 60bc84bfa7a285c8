; The per-user setup program. build_windows.py defines VERSION, NUMBERS, KIBIBYTES, WORKSHOP and OUTPUT.
Target amd64-unicode
!ifdef FAST
  SetCompressor zlib
!else
  SetCompressor /SOLID lzma
  SetCompressorDictSize 8
!endif

!include MUI2.nsh
!include FileFunc.nsh
!include WinVer.nsh

!define UNINSTALL_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\Kernalign"
!define PROJECT_TYPE "Kernalign.Project"
!define UNINSTALLER "Uninstall Kernalign.exe"

Name "Kernalign"
OutFile "${OUTPUT}"
RequestExecutionLevel user
ManifestDPIAware true
InstallDir "$LOCALAPPDATA\Programs\Kernalign"
InstallDirRegKey HKCU "${UNINSTALL_KEY}" "InstallLocation"
AllowSkipFiles off
BrandingText "Kernalign ${VERSION}"

!define MUI_ICON "${WORKSHOP}/kernalign.ico"
!define MUI_UNICON "${WORKSHOP}/kernalign.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${NSISDIR}/Contrib/Graphics/Wizard/nsis3-metro.bmp"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Kernalign.exe"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE PortugueseBR

VIProductVersion "${NUMBERS}"
VIAddVersionKey /LANG=0 ProductName "Kernalign"
VIAddVersionKey /LANG=0 FileDescription "Kernalign setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 LegalCopyright "The Kernalign contributors"

LangString Welcome ${LANG_ENGLISH} "Kernalign will be installed for you alone, so no administrator is needed. \
  An earlier version is replaced, and your projects stay.$\r$\n$\r$\n$_CLICK"
LangString Welcome ${LANG_PORTUGUESEBR} "O Kernalign será instalado só para você, sem precisar de administrador. \
  Uma versão anterior é substituída, e seus projetos são mantidos.$\r$\n$\r$\n$_CLICK"
LangString Project ${LANG_ENGLISH} "Kernalign project"
LangString Project ${LANG_PORTUGUESEBR} "Projeto do Kernalign"
LangString Running ${LANG_ENGLISH} "Kernalign is running. Save your work, close it, and try again."
LangString Running ${LANG_PORTUGUESEBR} "O Kernalign está aberto. Salve seu trabalho, feche-o e tente de novo."
LangString TooOld ${LANG_ENGLISH} "Kernalign needs Windows 10 or later."
LangString TooOld ${LANG_PORTUGUESEBR} "O Kernalign precisa do Windows 10 ou mais recente."
LangString Occupied ${LANG_ENGLISH} "$INSTDIR holds another program. Choose another folder."
LangString Occupied ${LANG_PORTUGUESEBR} "$INSTDIR contém outro programa. Escolha outra pasta."

; Windows refuses to open a loaded library for writing.
!macro WaitUntilClosed
  ${DoWhile} ${FileExists} "$INSTDIR\python312.dll"
    ClearErrors
    FileOpen $0 "$INSTDIR\python312.dll" a
    ${IfNot} ${Errors}
      FileClose $0
      ${Break}
    ${EndIf}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      Abort
    ${EndIf}
  ${Loop}
!macroend

!macro EditPath ACTION
  nsExec::Exec '"$INSTDIR\python.exe" -I -B "$INSTDIR\user_path.py" ${ACTION} "$INSTDIR\bin"'
  Pop $0
  SendMessage ${HWND_BROADCAST} ${WM_SETTINGCHANGE} 0 "STR:Environment" /TIMEOUT=500
!macroend

!macro AnnounceFileTypes
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

Function .onInit
  ${IfNot} ${AtLeastWin10}
    MessageBox MB_ICONSTOP "$(TooOld)" /SD IDOK
    Abort
  ${EndIf}
  ${If} ${FileExists} "$INSTDIR\python.exe"
  ${AndIfNot} ${FileExists} "$INSTDIR\${UNINSTALLER}"
    MessageBox MB_ICONSTOP "$(Occupied)" /SD IDOK
    Abort
  ${EndIf}
FunctionEnd

Section
  !insertmacro WaitUntilClosed
  ; Only the earlier version knows which files were its own.
  ${If} ${FileExists} "$INSTDIR\${UNINSTALLER}"
    ExecWait '"$INSTDIR\${UNINSTALLER}" /S /UPGRADE _?=$INSTDIR'
  ${EndIf}

  ; The uninstaller comes first, so that an interrupted installation can be removed or repeated.
  SetOutPath "$INSTDIR"
  WriteUninstaller "$INSTDIR\${UNINSTALLER}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayName" "Kernalign"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayVersion" "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "DisplayIcon" "$INSTDIR\Kernalign.exe"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "Publisher" "The Kernalign contributors"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "InstallLocation" "$INSTDIR"
  WriteRegStr HKCU "${UNINSTALL_KEY}" "UninstallString" '"$INSTDIR\${UNINSTALLER}"'
  WriteRegStr HKCU "${UNINSTALL_KEY}" "QuietUninstallString" '"$INSTDIR\${UNINSTALLER}" /S'
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "EstimatedSize" ${KIBIBYTES}
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoModify" 1
  WriteRegDWORD HKCU "${UNINSTALL_KEY}" "NoRepair" 1

  File /r "${WORKSHOP}/tree/*"
  !insertmacro EditPath add

  ; A shortcut starts in the present output folder, and users' files belong in their documents.
  SetOutPath "$DOCUMENTS"
  CreateShortcut "$SMPROGRAMS\Kernalign.lnk" "$INSTDIR\Kernalign.exe"

  WriteRegStr HKCU "Software\Classes\.kal" "" "${PROJECT_TYPE}"
  WriteRegStr HKCU "Software\Classes\${PROJECT_TYPE}" "" "$(Project)"
  WriteRegStr HKCU "Software\Classes\${PROJECT_TYPE}\DefaultIcon" "" "$INSTDIR\Kernalign.exe,0"
  WriteRegStr HKCU "Software\Classes\${PROJECT_TYPE}\shell\open\command" "" '"$INSTDIR\Kernalign.exe" "%1"'
  !insertmacro AnnounceFileTypes
SectionEnd

Section Uninstall
  !insertmacro WaitUntilClosed
  ${GetParameters} $1
  ClearErrors
  ${GetOptions} $1 "/UPGRADE" $2
  ${If} ${Errors}
    !insertmacro EditPath remove
    Delete "$SMPROGRAMS\Kernalign.lnk"
    ReadRegStr $0 HKCU "Software\Classes\.kal" ""
    ${If} $0 == "${PROJECT_TYPE}"
      DeleteRegValue HKCU "Software\Classes\.kal" ""
      DeleteRegKey /ifempty HKCU "Software\Classes\.kal"
    ${EndIf}
    DeleteRegKey HKCU "Software\Classes\${PROJECT_TYPE}"
    DeleteRegKey HKCU "${UNINSTALL_KEY}"
    !insertmacro AnnounceFileTypes
  ${EndIf}

  ; Each file by name, and folders only when empty: whatever the user put here stays.
  !include "${WORKSHOP}/removals.nsh"
  Delete "$INSTDIR\${UNINSTALLER}"
  RMDir "$INSTDIR"
SectionEnd
