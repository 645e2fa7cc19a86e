"""Fills the `licenses` folder of a frozen build."""

import platform
import shutil
import subprocess
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from contents import ROOT, Entry

HERE = ROOT / "packaging"
WITHOUT_OWN_TEXT = {"PySide6-Essentials", "shiboken6"}
"""Their wheels hold no licence; `licenses/` has the LGPL for them."""
PINS = [line for line in (HERE / "requirements.txt").read_text("utf-8").splitlines() if "==" in line]
LIBRARIES = {"pyinstaller", *(pin.partition("==")[0] for pin in PINS)}


def refuse_unpinned(contents: list[Entry]) -> None:
    """A library that is merely installed beside the build would ship with no licence."""
    pinned = {file.parts[0] for name in LIBRARIES for file in distribution(name).files or ()}
    sources = (Path(source).parts for _, source, _ in contents)
    taken = {parts[parts.index("site-packages") + 1] for parts in sources if "site-packages" in parts}
    if strays := taken - pinned:
        raise SystemExit(f"Not in requirements.txt, yet in the build: {', '.join(sorted(strays))}")


def gather_licences(folder: Path, binaries: list[Entry]) -> None:
    shutil.copytree(HERE / "licenses", folder)
    shutil.copy(ROOT / "LICENSE", folder / "Takt.txt")
    places = (sysconfig.get_path("stdlib"), sys.base_prefix)
    shutil.copy(next(path for place in places for path in Path(place).glob("LICENSE*.txt")), folder / "Python.txt")
    (folder / "versions.txt").write_text("\n".join([f"Python=={platform.python_version()}", *PINS, ""]), "utf-8")
    for name in LIBRARIES - WITHOUT_OWN_TEXT:
        (folder / f"{name}.txt").write_text(_licence_of(name), "utf-8")
    for _, source, _ in binaries:
        if sys.platform == "linux" and source.startswith(("/lib/", "/usr/lib/")):
            package = _debian_package(source)
            shutil.copy(f"/usr/share/doc/{package}/copyright", folder / f"{package}.txt")


def _licence_of(name: str) -> str:
    files = [file for file in distribution(name).files or () if file.parts[0].endswith(".dist-info")]
    texts = [file.read_text("utf-8") for file in files if file.name.startswith(("LICEN", "COPYING"))]
    if not texts:
        raise SystemExit(f"{name} holds no licence text")
    return "\n\n".join(texts)


def _debian_package(library: str) -> str:
    pattern = "*/" + "/".join(Path(library).parts[-2:])
    return subprocess.check_output(["dpkg-query", "--search", pattern], text=True).partition(":")[0]
