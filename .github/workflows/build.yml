name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-latest
    # The download needs the glibc that it was built with, so it is built on Debian 12 whatever the runner is.
    container: python:3.11-bookworm
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - name: Check that the tag names the version
        if: github.ref_type == 'tag'
        run: test "$GITHUB_REF_NAME" = "v$(python -c 'import tracker; print(tracker.__version__)')"
      - run: bash .ci/run
      - uses: actions/upload-artifact@v6
        with: { name: linux, path: dist/Takt-*, if-no-files-found: error }

  windows:
    runs-on: windows-2025
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: { python-version: "3.11" }
      - name: Install NSIS
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
      - name: Fetch the font that the tests measure text in
        working-directory: ${{ runner.temp }}
        run: |
          curl --fail --location --retry 5 --output fonts.zip \
            https://github.com/dejavu-fonts/dejavu-fonts/releases/download/version_2_37/dejavu-fonts-ttf-2.37.zip
          7z e -r -ofonts fonts.zip DejaVuSans.ttf DejaVuSans-Bold.ttf
          echo "QT_QPA_FONTDIR=$RUNNER_TEMP/fonts" >>"$GITHUB_ENV"
      - run: bash packaging/build-natively.sh windows
      - uses: actions/upload-artifact@v6
        with: { name: windows, path: dist/Takt-*, if-no-files-found: error }

  macos:
    runs-on: macos-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with: { python-version: "3.11" }
      - run: bash packaging/build-natively.sh macos
      - uses: actions/upload-artifact@v6
        with: { name: macos, path: dist/Takt-*, if-no-files-found: error }

  release:
    needs: [linux, windows, macos]
    # It waits for macOS, and goes out without that download if its job failed.
    if: >-
      !cancelled() && github.ref_type == 'tag'
      && needs.linux.result == 'success' && needs.windows.result == 'success'
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - uses: actions/download-artifact@v7
        with: { path: dist, merge-multiple: true }
      - run: bash packaging/fetch-qt-sources.sh
      - name: Attach the downloads and Qt's sources to the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          if gh release view "$GITHUB_REF_NAME"; then
            gh release upload "$GITHUB_REF_NAME" dist/* --clobber
          else
            gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
          fi
