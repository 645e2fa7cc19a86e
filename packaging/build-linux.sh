#!/usr/bin/env bash
# Builds dist/Takt-linux.tar.xz on Debian or Ubuntu.
source "$(dirname "$0")/common.sh"

apt_install "${QT_LIBRARIES[@]}" binutils
pinned_python
"$PYTHON" -m PyInstaller --noconfirm --log-level WARN --distpath build/linux --workpath build/linux/work packaging/takt.spec
"$PYTHON" packaging/pack.py linux
find build/linux/Takt -type f \( -name takt -o -name '*.so*' \) -exec objdump -p {} + |
    grep -oE 'GLIBC_[0-9.]+' | sort -V | tail -n 1 | sed 's/GLIBC_/It needs glibc /'
