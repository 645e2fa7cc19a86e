#!/usr/bin/env bash
# Checks, under wine, the portable zip that build-windows.sh made. Run it as root.
source "$(dirname "$0")/common.sh"

on_virtual_screen "$@"
pinned_python
use_wine_10
# Left to start by itself, the server would hold each run's output open for seconds after it.
packaging/wine10.sh wineserver --persistent </dev/null &>/dev/null
trap 'packaging/wine10.sh wineserver --kill' EXIT
packaging/wine10.sh wine wineboot </dev/null &>/dev/null
"$PYTHON" packaging/check.py windows
