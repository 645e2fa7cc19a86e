#!/usr/bin/env bash
# Installs the project's wheel outside the checkout, and checks that it shows a sample fight in Russian.
source "$(dirname "$0")/common.sh"

place=$(mktemp -d)
trap 'rm -rf "$place"' EXIT
python3 -m venv "$place/venv"
"$place/venv/bin/pip" install --quiet --no-compile --constraint packaging/requirements.txt .
cp packaging/probe.py "$place"
cd "$place"
export QT_QPA_PLATFORM=offscreen TAKT_HOME=$place/home
venv/bin/takt --demo combined --lang ru --screenshot shot.png
test -s shot.png
echo '[["look"]]' >steps.json
venv/bin/python probe.py steps.json --demo west --lang ru
venv/bin/python - <<'PYTHON'
import json, pathlib
[seen] = json.loads(pathlib.Path("steps.json").read_text())
assert "Перестрелка в салуне" in seen and "ИНИЦИАТИВА" in seen, seen
print("ok: the wheel runs in Russian with its data")
PYTHON
