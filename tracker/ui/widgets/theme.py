"""Colours and fonts: the light and dark themes, and the size of text."""

from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont, QFontDatabase, QFontMetrics, QGuiApplication, QPalette
from PySide6.QtWidgets import QApplication

from tracker.resources_folder import RESOURCES, read_toml
from tracker.rules.keeping import Keeper

_BASE_PIXELS, _LEAST_PIXELS = 13, 12
SMALL = 0.92
"""The scale of small text."""
_colours: dict[str, QColor] = {}
themed = Keeper()
"""Keeps a function's results until the theme or the size of text changes."""


@cache
def family_in(file: str) -> str:
    """Loads one of the program's own fonts, with which the window measures the same on every system."""
    # Given a path with Cyrillic in it, such as a Russian user's folder, Qt on Windows may fail to open the font.
    loaded = QFontDatabase.addApplicationFontFromData((RESOURCES / "fonts" / file).read_bytes())
    return QFontDatabase.applicationFontFamilies(loaded)[0]


def keys_shown() -> bool:
    """Whether View > Show keys is on."""
    app = QApplication.instance()
    return bool(app and app.property("keys_shown"))


def apply_theme(app: QApplication, scheme: str = "system", text_percent: int = 100, *, keys: bool = False) -> None:
    """`scheme` is "light", "dark" or "system". A system that states no preference gets the dark one."""
    if scheme not in ("light", "dark"):
        scheme = "light" if app.styleHints().colorScheme() == Qt.ColorScheme.Light else "dark"
    names = read_toml(RESOURCES / "theme" / "colours.toml")[scheme]
    _colours.update({role: QColor(name) for role, name in names.items()})
    app.setProperty("keys_shown", keys)
    family_in("OpenSans-Bold.ttf")
    base = QFont(family_in("OpenSans-Regular.ttf"))
    base.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    base.setPixelSize(round(_BASE_PIXELS * text_percent / 100))
    app.setStyleSheet("")
    app.setFont(base)
    themed.forget()
    app.setPalette(_palette())
    folder = RESOURCES / "theme"
    style = Template("".join(path.read_text(encoding="utf-8") for path in sorted(folder.glob("*.qss"))))
    app.setStyleSheet(style.substitute(names, folder=folder.as_posix(), small=f"{font(SMALL).pixelSize()}px"))


def _palette() -> QPalette:
    role, palette = QPalette.ColorRole, QPalette(colour("raised"), colour("window"))
    for name, roles in {
        "text": (role.WindowText, role.Text, role.ButtonText, role.HighlightedText, role.ToolTipText),
        "panel": (role.Base,),
        "raised": (role.AlternateBase, role.ToolTipBase),
        "accent_back": (role.Highlight,),
        "accent": (role.Link, role.Accent),
        "faint": (role.PlaceholderText,),
    }.items():
        for each in roles:
            palette.setColor(each, colour(name))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, colour("faint"))
    return palette


def colour(role: str) -> QColor:
    """A colour of `resources/theme/colours.toml`."""
    return _colours[role]


@themed()
def font(scale: float = 1, *, bold: bool = False) -> QFont:
    scaled = QFont(QGuiApplication.font())
    scaled.setPixelSize(max(round(scaled.pixelSize() * scale), _LEAST_PIXELS))
    scaled.setBold(bold)
    return scaled


@themed()
def metrics(scale: float = 1, *, bold: bool = False) -> QFontMetrics:
    return QFontMetrics(font(scale, bold=bold))


@themed(500)
def em(count: float) -> int:
    """A length in text heights, so that layouts follow the size of text."""
    return round(font().pixelSize() * count)


def usual_text_scale() -> float:
    """What brings the chosen size of text back to 100%."""
    return _BASE_PIXELS / font().pixelSize()
