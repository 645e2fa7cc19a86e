# Sourced by the build and check scripts, which then run in the project's root.
# shellcheck shell=bash disable=SC2034
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

CACHE=${XDG_CACHE_HOME:-$HOME/.cache}/takt-build
PINS=(-r packaging/requirements.txt -r packaging/requirements-build.txt)
# The toolchains are kept by the pins that they were made from.
STAMP=$(cat packaging/requirements*.txt | sha256sum | cut -c 1-12)
QT_LIBRARIES=(
    libglib2.0-0 libgl1 libegl1 libfontconfig1 libdbus-1-3 libxkbcommon0 libxkbcommon-x11-0 libx11-xcb1
    libxcb-cursor0 libxcb-icccm4 libxcb-image0 libxcb-keysyms1 libxcb-randr0 libxcb-render-util0 libxcb-shape0
    libxcb-xkb1 fonts-dejavu-core
)
mkdir -p "$CACHE"
# Wine 10 aborts if this is set, and sees only /tmp of this system.
unset TMPDIR

as_root() {
    if ((EUID == 0)); then "$@"; else sudo "$@"; fi
}

apt_install() {
    dpkg-query --status "$@" 2>/dev/null | grep -c '^Status: install ok installed' | grep -qx $# && return
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@"
}

# Sets PYTHON to an interpreter that has the pinned packages.
pinned_python() {
    local venv=$CACHE/venv-$STAMP
    PYTHON=$venv/bin/python
    [[ -e $venv/ready ]] && return
    python3 -m venv --clear "$venv"
    "$PYTHON" -m pip install --quiet "${PINS[@]}"
    touch "$venv/ready"
}

# Sets WINDOWS_PYTHON to the folder of a Python for Windows that has the pinned packages.
windows_python() {
    WINDOWS_PYTHON=$CACHE/windows-python-$STAMP
    [[ -e $WINDOWS_PYTHON/ready ]] && return
    command -v micromamba >/dev/null || {
        echo "Install micromamba first: it fetches Python for Windows from conda-forge." >&2
        exit 1
    }
    rm -rf "$WINDOWS_PYTHON"
    micromamba create --quiet --yes --prefix "$WINDOWS_PYTHON" --platform win-64 \
        --override-channels --channel conda-forge python=3.11
    # To wine, this is the same folder as Lib.
    rm -rf "${WINDOWS_PYTHON:?}/lib"
    install_for_windows "$WINDOWS_PYTHON" "${PINS[@]}"
    touch "$WINDOWS_PYTHON/ready"
}

# Installs packages into the Python for Windows at $1.
install_for_windows() {
    python3 -m pip install --quiet --platform win_amd64 --python-version 3.11 --only-binary=:all: \
        --target "$1/Lib/site-packages" "${@:2}"
}

# Runs the calling script again, with these arguments, on a screen of its own.
on_virtual_screen() {
    [[ ${TAKT_VIRTUAL_SCREEN:-} ]] && return
    apt_install xvfb xauth
    TAKT_VIRTUAL_SCREEN=1 exec xvfb-run -a -s "-screen 0 1440x900x24" bash "packaging/$(basename "$0")" "$@"
}

# Makes a Windows 10 prefix at $1, with the wine that the other arguments lead to.
wine_prefix() {
    # With its debugger, wine would wait for ever after a crash.
    export WINEPREFIX=$1 WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe=' LC_ALL=C.UTF-8
    shift
    "$@" test -e "$WINEPREFIX/ready" && return
    piped "$@" wine winecfg -v win10
    "$@" wineserver --wait
    "$@" touch "$WINEPREFIX/ready"
}

# Debian 12's wine 8 runs Qt only offscreen, so the checks keep wine 10 in a Debian 13 folder.
use_wine_10() {
    export WINE_ROOT=$CACHE/debian13
    if [[ ! -e $WINE_ROOT/ready ]]; then
        apt_install debootstrap
        rm -rf "$WINE_ROOT"
        debootstrap --variant=minbase trixie "$WINE_ROOT"
        cp /etc/hosts /etc/resolv.conf "$WINE_ROOT/etc"
        DEBIAN_FRONTEND=noninteractive chroot "$WINE_ROOT" apt-get install -qq --no-install-recommends \
            wine wine64 fonts-wine fonts-liberation fonts-dejavu-core locales
        chroot "$WINE_ROOT" localedef -i ru_RU -f UTF-8 ru_RU.UTF-8
        touch "$WINE_ROOT/ready"
    fi
    wine_prefix /wine packaging/wine10.sh
}

# Python under wine hangs when its streams are files.
piped() {
    "$@" </dev/null 2>&1 | cat
}
