#!/usr/bin/env bash
# Builds the Windows installer and portable zip in dist/ on Debian, through wine.
source "$(dirname "$0")/common.sh"

on_virtual_screen "$@"
apt_install nsis wine wine64
wine_prefix "$CACHE/wine"
windows_python

export WINEPATH="Z:$WINDOWS_PYTHON;Z:$WINDOWS_PYTHON/Library/bin"
piped wine "$WINDOWS_PYTHON/python.exe" -m PyInstaller --noconfirm --log-level WARN \
    --distpath build/windows --workpath build/windows/work packaging/takt.spec
python3 packaging/pack.py windows
