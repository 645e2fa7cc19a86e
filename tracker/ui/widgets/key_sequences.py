"""What a key's name is bound to, so that the key works on every system and in the Russian layout."""

from PySide6.QtGui import QGuiApplication, QKeySequence

_RUSSIAN = dict(zip("QWERTYUIOPASDFGHJKLZXCVBNM", "ЙЦУКЕНГШЩЗФЫВАПРОЛДЯЧСМИТЬ", strict=True))
_TAKEN_BY_MACOS = {"Ctrl+H": "Meta+H", "Ctrl+M": "Meta+M"}
"""On a Mac Qt's Ctrl is Command, with which these hide and minimise the window. Its Meta is the Control key."""


def key_sequences(*keys: str) -> list[QKeySequence]:
    if QGuiApplication.platformName() == "cocoa":
        own = [_TAKEN_BY_MACOS.get(key, key) for key in keys]
        keys = (*own, *filter(None, map(_in_the_russian_layout, own)))
    elif QGuiApplication.platformName() == "windows":
        # In the Russian layout, as in many others, the right Alt arrives as Ctrl+Alt.
        keys = (*keys, *(f"Ctrl+{key}" for key in keys if key.startswith("Alt+")))
    return [QKeySequence(key) for key in keys]


def _in_the_russian_layout(key: str) -> str:
    """Windows and X11 tell Qt a key's Latin letter in any layout; macOS does so only while Command is held."""
    modifiers, plus, letter = key.rpartition("+")
    return f"{modifiers}{plus}{_RUSSIAN[letter]}" if letter in _RUSSIAN and "Ctrl" not in modifiers else ""
