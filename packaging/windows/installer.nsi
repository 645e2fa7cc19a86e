; Installs for one user. pack.py defines VERSION, BUILT, OUTPUT and TARGET.
Target ${TARGET}
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
Name "Takt"
BrandingText "Takt ${VERSION}"
OutFile "${OUTPUT}"
InstallDir "$LOCALAPPDATA\Programs\Takt"

!include MUI2.nsh
!include WinVer.nsh
!include x64.nsh

!define CLASSES "Software\Classes"
!define UNINSTALL "Software\Microsoft\Windows\CurrentVersion\Uninstall\Takt"
!define MUI_ICON "${BUILT}\takt.ico"
!define MUI_UNICON "${BUILT}\takt.ico"
!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!define MUI_FINISHPAGE_RUN "$INSTDIR\Takt.exe"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(Farewell)"
!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
; The language follows that of Windows; the first is for all the others.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE Russian

LangString Welcome ${LANG_ENGLISH} "Takt is a combat tracker for game masters.$\n$\nIt is installed for you alone and needs neither an administrator nor the internet. If you already have Takt, it is updated and your campaigns are kept."
LangString Welcome ${LANG_RUSSIAN} "Takt помогает мастеру вести бой.$\n$\nПрограмма ставится только для вас: не нужны ни права администратора, ни интернет. Если Takt уже установлен, он обновится, а кампании сохранятся."
LangString Farewell ${LANG_ENGLISH} "Takt will be removed. Your campaigns and settings are kept."
LangString Farewell ${LANG_RUSSIAN} "Takt будет удалён. Ваши кампании и настройки сохранятся."
LangString Running ${LANG_ENGLISH} "Takt is open. Close it and press Retry."
LangString Running ${LANG_RUSSIAN} "Takt сейчас открыт. Закройте его и повторите попытку."
LangString TooOld ${LANG_ENGLISH} "Takt needs Windows 10 version 1809 or later. Update Windows and run this installer again."
LangString TooOld ${LANG_RUSSIAN} "Для Takt нужна Windows 10 версии 1809 или новее. Обновите Windows и запустите установку снова."
LangString Not64 ${LANG_ENGLISH} "Takt needs 64-bit Windows, and on an ARM processor Windows 11."
LangString Not64 ${LANG_RUSSIAN} "Для Takt нужна 64-разрядная Windows, а на процессоре ARM — Windows 11."
LangString Campaign ${LANG_ENGLISH} "Takt campaign"
LangString Campaign ${LANG_RUSSIAN} "Кампания Takt"

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName "Takt"
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "Takt Setup"
VIAddVersionKey /LANG=0 LegalCopyright "The Takt authors, MIT licence"

; Takes only what an installer put there. A running Takt.exe cannot be deleted, so it goes first.
!macro RemoveProgram
  ${Do}
    Delete "$INSTDIR\Takt.exe"
    ${IfNot} ${FileExists} "$INSTDIR\Takt.exe"
      ${Break}
    ${EndIf}
    ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDCANCEL`
      SetErrorLevel 2
      Quit
    ${EndIf}
  ${Loop}
  RMDir /r "$INSTDIR\_internal"
  RMDir /r "$INSTDIR\licenses"
!macroend

!macro AnnounceAssociations
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro Refuse why
  MessageBox MB_ICONSTOP "${why}" /SD IDOK
  SetErrorLevel 3
  Quit
!macroend

; Qt 6 needs build 17763. Windows on ARM runs x86-64 programs from build 22000.
Function .onInit
  ${IfNot} ${RunningX64}
    !insertmacro Refuse "$(Not64)"
  ${ElseIfNot} ${AtLeastBuild} 17763
    !insertmacro Refuse "$(TooOld)"
  ${ElseIf} ${IsNativeARM64}
  ${AndIfNot} ${AtLeastBuild} 22000
    !insertmacro Refuse "$(Not64)"
  ${EndIf}
FunctionEnd

Section
  !insertmacro RemoveProgram
  SetOutPath "$INSTDIR"
  File /r "${BUILT}\Takt\*"
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\Takt.lnk" "$INSTDIR\Takt.exe"

  WriteRegStr HKCU "${CLASSES}\.takt" "" "Takt.Campaign"
  WriteRegStr HKCU "${CLASSES}\Takt.Campaign" "" "$(Campaign)"
  WriteRegStr HKCU "${CLASSES}\Takt.Campaign\DefaultIcon" "" "$INSTDIR\Takt.exe,0"
  WriteRegStr HKCU "${CLASSES}\Takt.Campaign\shell\open\command" "" '"$INSTDIR\Takt.exe" "%1"'
  !insertmacro AnnounceAssociations

  WriteRegStr HKCU "${UNINSTALL}" DisplayName "Takt"
  WriteRegStr HKCU "${UNINSTALL}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${UNINSTALL}" DisplayIcon "$INSTDIR\Takt.exe"
  WriteRegStr HKCU "${UNINSTALL}" Publisher "The Takt authors"
  WriteRegStr HKCU "${UNINSTALL}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegDWORD HKCU "${UNINSTALL}" NoModify 1
  WriteRegDWORD HKCU "${UNINSTALL}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$INSTDIR\Uninstall.exe"
  RMDir "$INSTDIR"
  Delete "$SMPROGRAMS\Takt.lnk"
  DeleteRegKey HKCU "${CLASSES}\.takt"
  DeleteRegKey HKCU "${CLASSES}\Takt.Campaign"
  DeleteRegKey HKCU "${UNINSTALL}"
  !insertmacro AnnounceAssociations
SectionEnd
