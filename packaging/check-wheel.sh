#!/usr/bin/env bash
# Installs the project's wheel outside the checkout, and checks that it shows a sample fight in Russian.
source "$(dirname "$0")/common.sh"

place=$(mktemp -d)
trap 'rm -rf "$place"' EXIT
python3 -m venv "$place/venv"
"$place/venv/bin/pip" install --quiet --no-compile --constraint packaging/requirements.txt .
cp packaging/probe.py "$place"
cd "$place"
unset PYTHONPATH
export QT_QPA_PLATFORM=offscreen TAKT_HOME=$place/home
venv/bin/takt --demo combined --lang ru --screenshot shot.png
test -s shot.png
printf 'Имя;Скорость\nШериф;9\n' | iconv -f UTF-8 -t CP1251 >roster.csv
venv/bin/takt --read-roster roster.csv >roster.json
echo '[["look"], ["modules"]]' >steps.json
venv/bin/python probe.py steps.json --demo west --lang ru
venv/bin/python - <<'PYTHON'
import json, pathlib
seen, modules = json.loads(pathlib.Path("steps.json").read_text())
assert "Перестрелка в салуне" in seen and "Инициатива" in seen, seen
assert "tracker.rules.map" in modules.split(), modules
assert json.loads(pathlib.Path("roster.json").read_bytes())[0]["name"] == "Шериф"
print("ok: the wheel runs in Russian with its data")
PYTHON
