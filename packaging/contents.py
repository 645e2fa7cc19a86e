"""What goes into a frozen build, out of all that PyInstaller finds."""

import re
import subprocess
import sys
from fnmatch import fnmatch
from pathlib import Path, PurePath

from PyInstaller.depend.bindepend import get_imports

Entry = tuple[str, str, str]
"""PyInstaller's row: the place in the build, the source, the kind."""

ROOT = Path(__file__).resolve().parent.parent

# The network, OpenSSL and archive formats are never used.
UNUSED_MODULES = [
    *("PySide6.QtNetwork", "PySide6.QtDBus", "ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma"),
    *("setuptools", "tkinter", "readline", "unittest", "pydoc", "_uuid"),
]
# openpyxl and Beautiful Soup take these up wherever they are installed, as some are beside the tests and the build.
OPTIONAL_LIBRARIES = [
    *("PIL", "numpy", "pandas", "lxml", "defusedxml", "html5lib", "chardet", "cchardet", "charset_normalizer"),
]
QT_PLUGINS = {
    *("qwindows", "qcocoa", "qxcb", "qoffscreen", "qjpeg", "qwebp", "qico", "qxdgdesktopportal"),
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
}
# Every desktop has these, and its own copies suit its fonts, drivers and settings better than ours would.
SYSTEM_LIBRARIES = [
    *("ucrtbase.dll", "api-ms-win-*", "libstdc++.*", "libgcc_s.*", "libglib-2.0.*", "libgthread-2.0.*"),
    *("libdbus-1.*", "libfontconfig.*", "libfreetype.*", "libx11.*", "libx11-xcb.*", "libz.so.*", "libzstd.*"),
    "libexpat.so.*",  # Fontconfig needs it too. Debian 12's own copy would not run on an older glibc.
]


def tracker_modules() -> list[str]:
    """All of them, because presets, panels and dialogs are imported by name."""
    paths = (path.relative_to(ROOT).with_suffix("") for path in sorted((ROOT / "tracker").rglob("*.py")))
    return [".".join(path.parts).removesuffix(".__init__") for path in paths if path.name != "__main__"]


def resources() -> list[Entry]:
    files = (path for path in sorted((ROOT / "resources").rglob("*")) if path.is_file() and path.suffix != ".po")
    return [(str("tracker" / path.relative_to(ROOT)), str(path), "DATA") for path in files]


def needed_binaries(binaries: list[Entry]) -> list[Entry]:
    """Python, its extensions and the chosen Qt plugins, with whatever they link to."""
    ours = [entry for entry in binaries if not any(fnmatch(_name(entry[0]), one) for one in SYSTEM_LIBRARIES)]
    needed = [entry for entry in ours if _is_loaded_by_name(entry)]
    for _, source, kind in needed:  # The list grows as it is walked.
        linked = set() if kind == "SYMLINK" else _linked_by(source)
        needed.extend([entry for entry in ours if _name(entry[0]) in linked and entry not in needed])
    return needed


def needed_data(data: list[Entry], binaries: list[Entry]) -> list[Entry]:
    """Leaves out Qt's other translations, and links to libraries that were left out."""
    libraries = {_name(place) for place, _, _ in binaries}

    def is_needed(place: str, kind: str) -> bool:
        if place.endswith(".qm"):
            return _name(place) == "qtbase_ru.qm"
        if frameworks := [part for part in PurePath(place).parts if part.endswith(".framework")]:
            return PurePath(frameworks[0]).stem.lower() in libraries
        return kind != "SYMLINK" or _name(place) in libraries

    return [(place, source, kind) for place, source, kind in data if is_needed(place, kind)]


def _name(path: str) -> str:
    return PurePath(path).name.lower()


def _linked_by(binary: str) -> set[str]:
    if sys.platform == "linux":
        # PyInstaller would also name what the system's own libraries link to.
        return set(
            map(_name, re.findall(r"NEEDED +(\S+)", subprocess.check_output(["objdump", "-p", binary], text=True)))
        )
    return {_name(library) for library, _ in get_imports(binary)}


def _is_loaded_by_name(entry: Entry) -> bool:
    place, _, kind = entry
    if "plugins" in PurePath(place).parts:
        return PurePath(place).stem.removeprefix("lib") in QT_PLUGINS
    return kind == "EXTENSION" or _name(place).startswith(("python", "libpython"))
