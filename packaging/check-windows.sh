#!/usr/bin/env bash
# Checks, under wine, the portable zip that build-windows.sh made.
source "$(dirname "$0")/common.sh"

on_virtual_screen
pinned_python
use_wine
"$PYTHON" packaging/check.py windows
