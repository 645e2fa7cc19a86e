#!/usr/bin/env bash
# Builds the Windows installer and portable zip in dist/ on Debian, through wine.
source "$(dirname "$0")/common.sh"

on_virtual_screen
apt_install nsis wine wine64
wine_prefix "$CACHE/wine"

windows_python=$CACHE/windows-python-$STAMP
if [[ ! -e $windows_python/ready ]]; then
    command -v micromamba >/dev/null || {
        echo "Install micromamba first: it fetches Python for Windows from conda-forge." >&2
        exit 1
    }
    rm -rf "$windows_python"
    micromamba create --quiet --yes --prefix "$windows_python" --platform win-64 \
        --override-channels --channel conda-forge python=3.11
    # To wine, this is the same folder as Lib.
    rm -rf "${windows_python:?}/lib"
    python3 -m pip install --quiet --platform win_amd64 --python-version 3.11 --only-binary=:all: \
        --target "$windows_python/Lib/site-packages" "${PINS[@]}"
    touch "$windows_python/ready"
fi

export WINEPATH="Z:$windows_python;Z:$windows_python/Library/bin"
piped wine "$windows_python/python.exe" -m PyInstaller --noconfirm --log-level WARN \
    --distpath build/windows --workpath build/windows/work packaging/takt.spec
python3 packaging/pack.py windows
