; Installs for one user, so it never asks for an administrator.
; The build defines VERSION, FOLDER, ICONS and OUTPUT, and SIGNED if there is a command to sign with.

Unicode true
ManifestDPIAware true
RequestExecutionLevel user
SetCompressor /SOLID lzma

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh

!define PROGRAM "$INSTDIR\Quarterdeck.exe"
!define SHORTCUT "$SMPROGRAMS\Quarterdeck.lnk"
!define INSTALLED_APPS "Software\Microsoft\Windows\CurrentVersion\Uninstall\Quarterdeck"
!define SUFFIX "Software\Classes\.quarterdeck"
!define FILE_TYPE "Software\Classes\Quarterdeck.Campaign"

!ifdef SIGNED
    !uninstfinalize '$%WINDOWS_SIGN_COMMAND% "%1"' = 0
    !finalize '$%WINDOWS_SIGN_COMMAND% "%1"' = 0
!endif

Name "Quarterdeck"
BrandingText "Quarterdeck ${VERSION}"
OutFile "${OUTPUT}"
; Campaigns are in $LOCALAPPDATA\Quarterdeck, which nothing here touches.
InstallDir "$LOCALAPPDATA\Programs\Quarterdeck"
InstallDirRegKey HKCU "${INSTALLED_APPS}" "InstallLocation"

VIProductVersion "${VERSION}.0"
VIAddVersionKey "ProductName" "Quarterdeck"
VIAddVersionKey "ProductVersion" "${VERSION}"
VIAddVersionKey "FileDescription" "Quarterdeck Setup"
VIAddVersionKey "FileVersion" "${VERSION}"
VIAddVersionKey "LegalCopyright" "MIT licence"

!define MUI_ICON "${ICONS}\quarterdeck.ico"
!define MUI_UNICON "${ICONS}\quarterdeck.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${ICONS}\panel.bmp"
!define MUI_WELCOMEPAGE_TITLE "Install Quarterdeck"
!define MUI_WELCOMEPAGE_TEXT "Quarterdeck is a companion for people who run pirate tabletop games.$\r$\n$\r$\nIt is installed for you alone, and needs no administrator. If you have an older copy, this replaces it and keeps your campaigns."
!define MUI_FINISHPAGE_TITLE "Quarterdeck is ready"
!define MUI_FINISHPAGE_TEXT "You will find it in the Start menu."
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_RUN_TEXT "Open Quarterdeck now"
!define MUI_UNCONFIRMPAGE_TEXT_TOP "This removes the program. Your campaigns stay where they are."

!insertmacro MUI_PAGE_WELCOME
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE "English"

; Only what we put there, and only once it has stopped running, which is when it can be deleted.
!macro RemoveProgram
    ${If} ${FileExists} "${PROGRAM}"
        ${Do}
            ClearErrors
            Delete "${PROGRAM}"
            ${IfNot} ${Errors}
                ${Break}
            ${EndIf}
            ${If} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "Quarterdeck is open. Close it, then choose Retry." /SD IDCANCEL IDCANCEL`
                Abort "Quarterdeck is still open."
            ${EndIf}
        ${Loop}
        RMDir /r "$INSTDIR\_internal"
    ${EndIf}
!macroend

Section
    !insertmacro RemoveProgram
    SetOutPath "$INSTDIR"
    File /r "${FOLDER}\*.*"
    WriteUninstaller "$INSTDIR\Uninstall.exe"
    CreateShortcut "${SHORTCUT}" "${PROGRAM}"

    WriteRegStr HKCU "${SUFFIX}" "" "Quarterdeck.Campaign"
    WriteRegStr HKCU "${FILE_TYPE}" "" "Quarterdeck campaign"
    WriteRegStr HKCU "${FILE_TYPE}\DefaultIcon" "" "${PROGRAM}"
    WriteRegStr HKCU "${FILE_TYPE}\shell\open\command" "" '"${PROGRAM}" "%1"'
    ${RefreshShellIcons}

    ${GetSize} "$INSTDIR" "/S=0K" $0 $1 $2
    WriteRegStr HKCU "${INSTALLED_APPS}" "DisplayName" "Quarterdeck"
    WriteRegStr HKCU "${INSTALLED_APPS}" "DisplayVersion" "${VERSION}"
    WriteRegStr HKCU "${INSTALLED_APPS}" "DisplayIcon" "${PROGRAM}"
    WriteRegStr HKCU "${INSTALLED_APPS}" "Publisher" "The Quarterdeck authors"
    WriteRegStr HKCU "${INSTALLED_APPS}" "InstallLocation" "$INSTDIR"
    WriteRegStr HKCU "${INSTALLED_APPS}" "UninstallString" '"$INSTDIR\Uninstall.exe"'
    WriteRegStr HKCU "${INSTALLED_APPS}" "QuietUninstallString" '"$INSTDIR\Uninstall.exe" /S'
    WriteRegDWORD HKCU "${INSTALLED_APPS}" "EstimatedSize" $0
    WriteRegDWORD HKCU "${INSTALLED_APPS}" "NoModify" 1
    WriteRegDWORD HKCU "${INSTALLED_APPS}" "NoRepair" 1
SectionEnd

Section "Uninstall"
    !insertmacro RemoveProgram
    Delete "$INSTDIR\Uninstall.exe"
    RMDir "$INSTDIR"
    Delete "${SHORTCUT}"
    DeleteRegKey HKCU "${INSTALLED_APPS}"
    DeleteRegKey HKCU "${SUFFIX}"
    DeleteRegKey HKCU "${FILE_TYPE}"
    ${RefreshShellIcons}
SectionEnd
