#!/usr/bin/env bash
# Runs the tests with a Windows Python under Wine: bash packaging/wine.sh [PYTEST ARGUMENTS]
# It needs Debian's wine, wine64 and fonts-dejavu-core, micromamba, and Python with pip. docs/installing.md says what it proves.
set -euo pipefail
cd "$(dirname "$0")/.."
checkout=$PWD
kept=${DEPESCHE_WINE:-${XDG_CACHE_HOME:-$HOME/.cache}/depesche-wine} # 2 GB, used again by the next run
windows=$kept/python

export WINEPREFIX=$kept/prefix WINEDEBUG=-all LC_ALL=C.UTF-8 PIP_DISABLE_PIP_VERSION_CHECK=1 PIP_QUIET=2
export WINEDLLOVERRIDES="winedbg.exe=d;mscoree=d;mshtml=d;winemenubuilder.exe=d" # a crash must end, not wait in a dialog
export WINEPATH="Z:$windows;Z:$windows/Library/bin"
export WINEQT_QPA_PLATFORM=offscreen # Qt's Windows plugin fails in Wine 8, which passes on QT_* only under this name
unset PYTHONPATH PYTHONDONTWRITEBYTECODE DISPLAY DEPESCHE_HOME

# Python under Wine takes only pipes as its standard streams.
in_wine() {
    true | wine "$@" 2>&1 | cat
}

install_python() {
    [ -f "$windows/python.exe" ] || micromamba create -qy -p "$windows" -c conda-forge --platform win-64 python=3.11
    [ -d "$WINEPREFIX" ] || in_wine wineboot --init > /dev/null
    in_wine winecfg -v win10
    cp /usr/share/fonts/truetype/dejavu/DejaVuSans{,-Bold}.ttf "$WINEPREFIX/drive_c/windows/Fonts"
}

install_libraries() {
    # Newer numpy, Qt and cryptography fail in Wine 8. pip judges markers by the system it runs on, and would leave out two.
    local wanted
    wanted=$(python3 packaging/requirements.py test && printf '%s\n' "numpy==1.26.*" PySide6-Essentials==6.8.3 "cryptography<42" colorama pywin32-ctypes pip)
    [ "$wanted" != "$(cat "$kept/libraries.txt" 2> /dev/null)" ] || return 0
    rm -rf "$kept/libraries" "$kept/libraries.txt"
    python3 -m pip install --platform win_amd64 --python-version 3.11 --only-binary=:all: --no-compile \
        --target "$kept/libraries" -r <(echo "$wanted")
    echo "Z:$kept/libraries" > "$windows/Lib/site-packages/libraries.pth"
    echo "$wanted" > "$kept/libraries.txt"
}

# By Windows' own pip, which makes depesche.exe and depesche-window.exe.
install_depesche() {
    rm -rf "$kept/dist"
    python3 -m pip wheel --no-deps --wheel-dir "$kept/dist" .
    in_wine "$windows/python.exe" -m pip install --no-index --no-deps --no-compile --force-reinstall \
        --no-warn-script-location "Z:$(echo "$kept"/dist/*.whl)"
}

try_programs() {
    local folder=$kept/example
    rm -rf "$folder"
    in_wine "$windows/Scripts/depesche.exe" demo --no-window --out "Z:$folder" | tail -n 1
    in_wine "$windows/Scripts/depesche-window.exe" report "Z:$folder/D-0000.depesche" -o "Z:$folder/report.pdf"
    [ "$(head -c 4 "$folder/report.pdf")" = %PDF ]
}

for program in wine micromamba; do
    command -v $program > /dev/null || { echo "This needs $program." >&2; exit 1; }
done
mkdir -p "$kept"
install_python
install_libraries
install_depesche
try_programs
PYTHONPATH="Z:$checkout/engine;Z:$checkout/app" in_wine "$windows/python.exe" -m pytest -p no:cacheprovider "$@"
