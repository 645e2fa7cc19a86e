#!/usr/bin/env bash
# Checks the download that build-linux.sh made.
source "$(dirname "$0")/common.sh"

on_virtual_screen "$@"
pinned_python
"$PYTHON" packaging/check.py linux
