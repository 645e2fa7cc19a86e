"""Where the settings and the default campaign are kept."""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QSettings, QStandardPaths

from tracker.store.disk import real_path

PORTABLE_FOLDER = "Takt data"
"""A folder of this name beside the frozen program makes it portable: everything is kept in there."""


def home() -> Path:
    if moved := os.environ.get("TAKT_HOME"):
        return real_path(Path(moved))
    portable = Path(sys.executable).parent / PORTABLE_FOLDER
    if getattr(sys, "frozen", False) and portable.is_dir():
        return portable
    return Path(QStandardPaths.writableLocation(QStandardPaths.StandardLocation.AppDataLocation))


def settings() -> QSettings:
    return QSettings(str(home() / "settings.ini"), QSettings.Format.IniFormat)


def default_campaign() -> Path:
    return home() / "campaign.takt"


def backups_folder() -> Path:
    return home() / "backups"
