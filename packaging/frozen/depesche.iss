; The Windows installer, for Inno Setup 6.3 or newer. Build dist\depesche first, then: iscc /DVersion=1.0.0 depesche.iss

[Setup]
AppName=Depesche
AppVersion={#Version}
DefaultDirName={autopf}\Depesche
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
LicenseFile=..\..\LICENSE
SetupIconFile=depesche.ico
UninstallDisplayIcon={app}\depesche-window.exe
OutputDir=..\..\dist
OutputBaseFilename=Depesche-{#Version}-setup

[Languages]
Name: "en"; MessagesFile: "compiler:Default.isl"
Name: "de"; MessagesFile: "compiler:Languages\German.isl"

[CustomMessages]
en.Game=Depesche game
de.Game=Depesche-Spiel

[Files]
Source: "..\..\dist\depesche\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Depesche"; Filename: "{app}\depesche-window.exe"

[Registry]
Root: HKA; Subkey: "Software\Classes\.depesche"; ValueType: string; ValueData: "Depesche.Game"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Depesche.Game"; ValueType: string; ValueData: "{cm:Game}"; Flags: uninsdeletekey
Root: HKA; Subkey: "Software\Classes\Depesche.Game\DefaultIcon"; ValueType: string; ValueData: "{app}\depesche-window.exe,0"
Root: HKA; Subkey: "Software\Classes\Depesche.Game\shell\open\command"; ValueType: string; ValueData: """{app}\depesche-window.exe"" open ""%1"""
