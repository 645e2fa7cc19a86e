"""Where the settings and the default campaign are kept."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QDir, QSettings, QStandardPaths

from tracker.store.disk import real_path

PORTABLE_FOLDER = "Takt data"
"""A folder of this name beside the frozen program makes it portable: everything is kept in there."""


def home() -> Path:
    if moved := os.environ.get("TAKT_HOME"):
        return real_path(Path(moved))
    if (portable := _portable_folder()) and not _is_temporary(portable):
        return portable
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


def _portable_folder() -> Path | None:
    folder = Path(sys.executable).parent / PORTABLE_FOLDER
    return folder if getattr(sys, "frozen", False) and folder.is_dir() else None


def _is_temporary(path: Path) -> bool:
    """An archiver unpacks what is double-clicked under the temporary folder, and deletes it afterwards."""
    return real_path(path).is_relative_to(real_path(Path(QDir.tempPath())))


def runs_from_an_archive() -> bool:
    portable = _portable_folder()
    return portable is not None and _is_temporary(portable) and not os.environ.get("TAKT_HOME")


def came_from_an_archive(campaign: Path) -> bool:
    """Someone who runs the source, or keeps their home there, uses the temporary folder on purpose."""
    return getattr(sys, "frozen", False) and _is_temporary(campaign) and not _is_temporary(home())


def settings() -> QSettings:
    return QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat)


def default_campaign() -> Path:
    return home() / "campaign.takt"


def backups_folder() -> Path:
    return home() / "backups"
