#!/usr/bin/env bash
# Runs the last commit's tests with Python for Windows under wine 10, in a checkout with CRLF line ends.
# Its arguments go to pytest. Run it as root.
source "$(dirname "$0")/common.sh"

on_virtual_screen "$@"
windows_python
use_wine_10

mapfile -t tools < <(python3 -c '
import pathlib, tomllib
print(*tomllib.loads(pathlib.Path("pyproject.toml").read_text())["project"]["optional-dependencies"]["test"], sep="\n")')
# pip reads markers as Linux, so it misses pytest's colorama. Shapely's NumPy 2 calls crealf, which wine 10 lacks.
tools+=(colorama 'numpy<2')
python=/tests/python-$STAMP-$(sha256sum <<<"${tools[*]}" | cut -c 1-12)
if [[ ! -e $WINE_ROOT$python/ready ]]; then
    rm -rf "$WINE_ROOT/tests"
    mkdir -p "$WINE_ROOT/tests"
    cp -a "$WINDOWS_PYTHON" "$WINE_ROOT$python"
    rm "$WINE_ROOT$python/ready"
    install_for_windows "$WINE_ROOT$python" "${tools[@]}"
    touch "$WINE_ROOT$python/ready"
fi

checkout=$(mktemp -d)
trap 'packaging/wine10.sh wineserver --kill || true; rm -rf "$checkout"' EXIT
git -c core.autocrlf=true archive HEAD | tar -x -C "$checkout"
grep -q $'\r$' "$checkout/pyproject.toml"

# Wine passes Qt's variables on only under the prefix WINE.
piped packaging/wine10.sh env --chdir "$checkout" WINEPATH="Z:$python;Z:$python/Library/bin" \
    WINEQT_QPA_FONTDIR=Z:/usr/share/fonts/truetype/dejavu wine "$python/python.exe" -m pytest "$@"
