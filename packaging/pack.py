"""Turns the folder in build/PLATFORM into the downloads in dist/, and fails if one is too large."""

import runpy
import shutil
import subprocess
import sys
import tarfile
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
DIST = ROOT / "dist"
INSTALLER = DIST / "Takt-windows-setup.exe"
PORTABLE = DIST / "Takt-windows-portable.zip"
LINUX = DIST / "Takt-linux.tar.xz"
MACOS = DIST / "Takt-macos.zip"
MOST_MEGABYTES = {INSTALLER: 30, LINUX: 60}
VERSION = runpy.run_path(str(ROOT / "tracker" / "__init__.py"))["__version__"]


def windows(built: Path) -> list[Path]:
    with zipfile.ZipFile(PORTABLE, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in sorted((built / "Takt").rglob("*")):
            archive.write(path, path.relative_to(built))
        # Some unpackers drop an empty folder, and the program would then not be portable.
        archive.write(HERE / "windows" / "portable.txt", "Takt/Takt data/README.txt")
    # NSIS for Windows has only 32-bit stubs, which a 64-bit wine cannot start.
    target = "x86-unicode" if sys.platform == "win32" else "amd64-unicode"
    defines = {"VERSION": VERSION, "BUILT": built, "OUTPUT": INSTALLER, "TARGET": target}
    options = ["-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{name}={value}" for name, value in defines.items())]
    subprocess.run(["makensis", *options, HERE / "windows" / "installer.nsi"], check=True)
    return [INSTALLER, PORTABLE]


def linux(built: Path) -> list[Path]:
    with tarfile.open(LINUX, "w:xz", preset=3) as archive:
        archive.add(built / "Takt", "Takt", filter=_ownerless)
        for path in (*sorted((HERE / "linux").iterdir()), ROOT / "resources" / "icons" / "takt.png"):
            archive.add(path, f"Takt/{path.name}", filter=_ownerless)
    return [LINUX]


def macos(built: Path) -> list[Path]:
    staged = built / "download" / "Takt"
    shutil.rmtree(staged, ignore_errors=True)
    shutil.copytree(built / "Takt" / "licenses", staged / "licenses")
    subprocess.run(["ditto", built / "Takt.app", staged / "Takt.app"], check=True)
    subprocess.run(["ditto", "-c", "-k", "--keepParent", staged, MACOS], check=True)
    return [MACOS]


def _ownerless(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid, member.gid, member.uname, member.gname = 0, 0, "", ""
    return member


def main(platform: str) -> None:
    DIST.mkdir(exist_ok=True)
    for download in {"windows": windows, "linux": linux, "macos": macos}[platform](ROOT / "build" / platform):
        megabytes = download.stat().st_size / 1e6
        print(f"{download.relative_to(ROOT)}: {megabytes:.1f} MB")
        if megabytes > MOST_MEGABYTES.get(download, megabytes):
            sys.exit(f"That is over the limit of {MOST_MEGABYTES[download]} MB.")


if __name__ == "__main__":
    main(sys.argv[1])
