#!/usr/bin/env bash
# Puts into dist/ the sources of the Qt modules and the PySide that ship, which the LGPL has a release offer.
source "$(dirname "$0")/common.sh"

version=$(sed -n 's/^PySide6-Essentials==\([0-9.]*\).*/\1/p' packaging/requirements.txt)
qt=https://download.qt.io/archive/qt/${version%.*}/$version/submodules
pyside=https://download.qt.io/official_releases/QtForPython/pyside6/PySide6-$version-src

mkdir -p dist
cd dist
for source in "$qt"/{qtbase,qtimageformats,qttranslations} "$pyside/pyside-setup"; do
    curl --fail --location --no-progress-meter --retry 5 --remote-name "$source-everywhere-src-$version.tar.xz"
done
sha256sum --check ../packaging/qt-sources.sha256
