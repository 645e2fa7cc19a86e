#!/usr/bin/env bash
# On Windows (in Git Bash, with NSIS) or on a Mac: tests, builds and checks. The argument is `windows` or `macos`.
set -euo pipefail
cd "$(dirname "$0")/.."
platform=$1

python -m pip install -r packaging/requirements.txt -r packaging/requirements-build.txt -e ".[test]"
python -m pytest -n auto
python -m PyInstaller --noconfirm --distpath "build/$platform" --workpath "build/$platform/work" packaging/takt.spec
python packaging/pack.py "$platform"
python -X utf8 packaging/check.py "$platform"
