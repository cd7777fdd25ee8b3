# The self-contained application: pyinstaller --noconfirm packaging/frozen/depesche.spec
# It is built for the system that it is built on. docs/installing.md has the steps.

import shutil
import sys
import tomllib
from importlib.metadata import files
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

HERE = Path(SPECPATH)
ROOT = HERE.parent.parent
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
VERSION = PYPROJECT["project"]["version"]
SHIPPED = PYPROJECT["tool"]["hatch"]["build"]["targets"]["wheel"]["force-include"]
ICON = {"win32": str(HERE / "depesche.ico"), "darwin": str(HERE / "depesche.icns")}.get(sys.platform)
# Qt's GTK theme and its plugins for devices without a desktop. A copy of the builder's GTK breaks on other systems.
UNWANTED = (
    *("libqgtk", "libgtk", "libgdk", "libatk", "libatspi", "libcairo", "libpango", "libepoxy", "libpixman"),
    *("libqeglfs", "libQt6EglF", "libgbm", "libqvnc", "libqlinuxfb"),
)
# What compiled modules import cannot be seen from outside. chardet keeps its compiled code beside its package.
COMPILED = [*collect_submodules("chardet"), *(each.name.partition(".")[0] for each in files("chardet") if "__mypyc" in each.name)]

data = [
    (str(ROOT / source), target if (ROOT / source).is_dir() else str(Path(target).parent))
    for source, target in SHIPPED.items()
]
data.append((str(HERE / "licences"), "licences"))  # Qt's wheels come without their texts
analysis = Analysis(
    [str(HERE / "entry.py")],
    pathex=[str(ROOT / "engine"), str(ROOT / "app")],
    # The metadata holds the version, and each library's licence.
    datas=[*data, *copy_metadata("depesche", recursive=True), *collect_data_files("tzdata"), *collect_data_files("chardet")],
    hiddenimports=[*collect_submodules("depesche_app.cli"), *collect_submodules("tzdata"), *COMPILED],
    excludes=["tkinter", "readline", "PIL", "setuptools", "pytest", "mypy", "PySide6.QtNetwork"],
)


def is_for_another_language(name):
    path = Path(name)
    if path.parent.name == "locale-data" and path.suffix == ".dat":
        return path.stem.partition("_")[0] not in ("root", "de", "en")
    return path.suffix == ".qm" and not path.stem.endswith(("_de", "_en"))


def program(name, console):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=ICON, upx=False)


archive = PYZ(analysis.pure)
programs = [program("depesche", console=True)]
if sys.platform != "linux":  # there a program either has a console or has none; the last one sets the bundle's kind
    programs.append(program("depesche-window", console=False))
wanted = [entry for entry in analysis.datas if not is_for_another_language(entry[0])]
wanted = [entry for entry in (*wanted, *analysis.binaries) if not Path(entry[0]).name.startswith(UNWANTED)]
folder = COLLECT(*programs, wanted, name="depesche", upx=False)

beside = [ROOT / "LICENSE", ROOT / "NOTICES.md"]
if sys.platform == "linux":
    beside += [HERE / "install.sh", HERE / "depesche.desktop", HERE / "depesche.xml"]
for path in beside:
    shutil.copy(path, Path(DISTPATH, "depesche"))

if sys.platform == "darwin":
    GAME_TYPE = "org.depesche.game"
    BUNDLE(
        folder,
        name="Depesche.app",
        icon=ICON,
        bundle_identifier="org.depesche.Depesche",
        version=VERSION,
        info_plist={
            "CFBundleExecutable": "depesche-window",
            "CFBundleLocalizations": ["en", "de"],
            "LSBackgroundOnly": False,
            "NSHighResolutionCapable": True,
            "CFBundleDocumentTypes": [
                {
                    "CFBundleTypeName": "Depesche game",
                    "CFBundleTypeRole": "Editor",
                    "CFBundleTypeIconFile": "depesche.icns",
                    "LSHandlerRank": "Owner",
                    "LSItemContentTypes": [GAME_TYPE],
                }
            ],
            "UTExportedTypeDeclarations": [
                {
                    "UTTypeIdentifier": GAME_TYPE,
                    "UTTypeDescription": "Depesche game",
                    "UTTypeConformsTo": ["public.data"],
                    "UTTypeTagSpecification": {"public.filename-extension": ["depesche"]},
                }
            ],
        },
    )
