name: Test and build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { platform: windows, runner: windows-2022 }
          # The oldest runner, because the build needs the glibc that it was made on.
          - { platform: linux, runner: ubuntu-22.04 }
          - { platform: macos, runner: macos-15 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 40
    env:
      PLATFORM: ${{ matrix.platform }}
      PYTHONUTF8: "1"
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"

      - name: Test, build and check on Linux
        if: matrix.platform == 'linux'
        run: bash .ci/run

      - name: Install NSIS
        if: matrix.platform == 'windows'
        run: |
          choco install nsis --yes --no-progress
          echo 'C:\Program Files (x86)\NSIS' >>"$GITHUB_PATH"
          # The offscreen platform finds no fonts on Windows by itself.
          echo 'QT_QPA_FONTDIR=C:\Windows\Fonts' >>"$GITHUB_ENV"
      - name: Test, build and check on Windows and macOS
        if: matrix.platform != 'linux'
        run: |
          python -m pip install -r packaging/requirements.txt -r packaging/requirements-build.txt -e ".[test]"
          python -m pytest
          python -m PyInstaller --noconfirm --distpath "build/$PLATFORM" --workpath "build/$PLATFORM/work" packaging/takt.spec
          python packaging/pack.py "$PLATFORM"
          python packaging/check.py "$PLATFORM"

      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.platform }}
          path: dist/Takt-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Attach the downloads to the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes
          gh release upload "$GITHUB_REF_NAME" dist/* --clobber
