#!/usr/bin/env bash
# Builds dist/Takt-linux.tar.xz on Debian or Ubuntu.
source "$(dirname "$0")/common.sh"

apt_install "${QT_LIBRARIES[@]}" binutils
pinned_python
"$PYTHON" -m PyInstaller --noconfirm --log-level WARN --distpath build/linux --workpath build/linux/work packaging/takt.spec
"$PYTHON" packaging/pack.py linux

oldest=2.35
needed=$(find build/linux/Takt -type f \( -name takt -o -name '*.so*' \) -exec objdump -p {} + |
    grep -oP 'GLIBC_\K[0-9.]+' | sort -V | tail -n 1)
echo "It needs glibc $needed"
if ! printf '%s\n' "$needed" "$oldest" | sort -V --check=quiet; then
    echo "It has to run with glibc $oldest: build it on Debian 12 or Ubuntu 22.04." >&2
    exit 1
fi
