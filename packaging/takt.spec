"""The folder build of every platform, and `takt-probe`, which the checks use and no download holds."""

import shutil
import sys
from pathlib import Path

from PIL import Image

HERE = Path(SPECPATH)
ROOT = HERE.parent
sys.path[:0] = [str(HERE), str(ROOT)]

from catalogue import compile_catalogue
from contents import OPTIONAL_LIBRARIES, UNUSED_MODULES, needed_binaries, needed_data, resources, tracker_modules
from notices import gather_licences, refuse_unpinned

from tracker import __version__

NAME = "takt" if sys.platform == "linux" else "Takt"
PICTURE = ROOT / "resources" / "icons" / "takt.png"
OPTIONS = [("X utf8", None, "OPTION")]


def windows_details():
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, __version__.split(".")), 0)
    texts = {
        "CompanyName": "The Takt authors",
        "FileDescription": "Takt",
        "FileVersion": __version__,
        "LegalCopyright": "The Takt authors, MIT licence",
        "OriginalFilename": "Takt.exe",
        "ProductName": "Takt",
        "ProductVersion": __version__,
    }
    table = info.StringTable("040904B0", [info.StringStruct(*pair) for pair in texts.items()])
    translation = info.VarFileInfo([info.VarStruct("Translation", [0x409, 1200])])
    icon = Path(DISTPATH, "takt.ico")
    Image.open(PICTURE).save(icon)
    version = info.VSVersionInfo(info.FixedFileInfo(numbers, numbers), [info.StringFileInfo([table]), translation])
    return {"icon": str(icon), "version": version}


compile_catalogue()
found = Analysis(
    [str(ROOT / "tracker" / "__main__.py")],
    pathex=[str(ROOT)],
    hiddenimports=tracker_modules(),
    excludes=UNUSED_MODULES + OPTIONAL_LIBRARIES,
)
binaries = needed_binaries(found.binaries)
refuse_unpinned([*found.pure, *binaries])
data = needed_data(found.datas, binaries) + resources()
modules = PYZ(found.pure)
details = windows_details() if sys.platform == "win32" else {}
program = EXE(modules, found.scripts, OPTIONS, name=NAME, exclude_binaries=True, console=False, **details)
folder = COLLECT(program, binaries, data, name="Takt")
beside = Path(folder.name)

# The same modules and start-up hooks, with another last script.
scripts = [*found.scripts[:-1], ("probe", str(HERE / "probe.py"), "PYSOURCE")]
probe = EXE(modules, scripts, OPTIONS, name="takt-probe", exclude_binaries=True, console=False)
shutil.copy(probe.name, DISTPATH)

gather_licences(beside / "licenses", binaries)
if sys.platform == "darwin":
    BUNDLE(folder, name="Takt.app", icon=str(PICTURE), bundle_identifier="takt.tracker", version=__version__)
