"""Which of Takt's languages the GM's computer speaks."""

import sys

from PySide6.QtCore import QLocale

from tracker.wording.i18n import Language


def system_language() -> Language:
    wanted = (name[:2] for name in (display_language(), *QLocale.system().uiLanguages()))
    return "ru" if next((name for name in wanted if name in ("ru", "en")), "en") == "ru" else "en"


def display_language() -> str:
    """That of Windows' own menus. Qt lists the preferred languages, which a Russian Windows may begin with English."""
    if sys.platform == "win32":
        import ctypes
        import locale

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return ""
