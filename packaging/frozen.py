"""A download, unpacked into a folder with a Cyrillic name and run with next to nothing in its environment."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

from pack import LINUX, MACOS, PORTABLE, ROOT

DOWNLOADS = {
    "linux": (LINUX, "takt"),
    "windows": (PORTABLE, "Takt.exe"),
    "macos": (MACOS, "Takt.app/Contents/MacOS/Takt"),
}
HOME_VARIABLES = ("HOME", "USERPROFILE", "CFFIXED_USER_HOME")
"""Where Linux, Windows and macOS look for the user's folder."""
Step = tuple[str, ...]
"""A function of probe.py and its arguments."""


class Frozen:
    """Runs in `place`, so a relative path means the same to this script and to a program under wine."""

    def __init__(self, platform: str, place: Path) -> None:
        download, program = DOWNLOADS[platform]
        self.platform, self.place = platform, place / "Игры мастера"
        self.place.mkdir()
        if platform == "macos":
            subprocess.run(["ditto", "-x", "-k", download, self.place], check=True)
        else:
            shutil.unpack_archive(download, self.place)
        self.folder = self.place / "Takt"
        self.program = self.folder / program
        built = ROOT / "build" / platform
        self.probe = Path(shutil.copy(built / f"takt-probe{self.program.suffix}", self.program.parent))
        self.shots = built / "shots"
        self.shots.mkdir(exist_ok=True)
        self.launcher: list[str] = []
        self.environment = {"QT_QPA_PLATFORM": "offscreen", **dict.fromkeys(HOME_VARIABLES, str(self.place))}
        if platform == "windows":
            self.environment |= inherited("SYSTEMROOT", "TEMP")
            self.environment["QT_QPA_FONTDIR"] = "C:/Windows/Fonts"
            if sys.platform != "win32":
                self.launcher = [str(ROOT / "packaging" / "wine10.sh"), "wine"]
                self.environment |= inherited("WINE_ROOT", "WINEPREFIX", "WINEDEBUG", "WINEDLLOVERRIDES", "LC_ALL")
                # Wine passes Qt's variables on only under this prefix.
                self.environment["WINEQT_QPA_PLATFORM"] = "offscreen"
                self.environment["WINEQT_QPA_FONTDIR"] = "Z:/usr/share/fonts/truetype/dejavu"

    def run(self, *arguments: str, program: Path | None = None, **environment: str) -> str:
        """Returns the output; fails unless the program exits with 0 and no traceback."""
        command = [*self.launcher, program or self.program, *arguments]
        done = subprocess.run(
            command, cwd=self.place, env=self.environment | environment, input=b"", capture_output=True, timeout=120
        )
        errors = done.stderr.decode(errors="replace")
        assert done.returncode == 0 and "Traceback" not in errors, f"{command} gave {done.returncode}:\n{errors}"
        return done.stdout.decode()

    def drive(self, *arguments: str, steps: list[Step]) -> list[str]:
        """Starts the program, takes the steps, closes it, and returns what the steps saw."""
        script = self.place / "steps.json"
        script.write_text(json.dumps(steps), "utf-8")
        self.run(script.name, *arguments, program=self.probe)
        for picture in self.place.glob("*.png"):
            shutil.move(picture, self.shots / picture.name)
        return json.loads(script.read_text("utf-8"))


def inherited(*names: str) -> dict[str, str]:
    return {name: os.environ[name] for name in names if name in os.environ}
