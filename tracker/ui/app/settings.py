"""What the program remembers between runs: language, look, the window's place and the recent campaigns."""

from pathlib import Path

from PySide6.QtCore import QByteArray

from tracker.store.disk import is_there
from tracker.ui.app.files.home import default_campaign, home, settings
from tracker.ui.app.system_language import system_language
from tracker.wording.i18n import Language

TEXT_PERCENTS = ("90", "100", "115", "130", "150")
_CHOICES = {
    "language": ("system", "ru", "en"),
    "theme": ("system", "light", "dark"),
    "text": ("100", *TEXT_PERCENTS),
    "keys": ("off", "on"),
}
_RECENT = 8


class Preferences:
    """`language` holds for this run only. Unless `stored`, so does every change."""

    def __init__(self, language: Language | None = None, *, stored: bool = True) -> None:
        self._file, self._stored = settings(), stored
        self._changed: dict[str, object] = {"language": language} if language else {}

    def _value(self, key: str) -> object:
        return self._changed[key] if key in self._changed else self._stored_value(key)

    def _stored_value(self, key: str) -> object:
        try:
            return self._file.value(key)
        except Exception:  # Qt unpickles what a spoiled line may hold, which can raise anything.
            return None

    def text(self, key: str) -> str:
        """A power cut can leave zero bytes at the end of the file."""
        value = self._value(key)
        return value.replace("\0", "") if isinstance(value, str) else ""

    def put(self, key: str, value: object) -> None:
        self._changed[key] = value
        if self._stored and self._stored_value(key) != value:
            self._file.setValue(key, value)
            self._file.sync()

    def choice(self, key: str) -> str:
        """The language, theme or text size as chosen; the default in place of anything unknown."""
        return next((known for known in _CHOICES[key] if known == self._value(key)), _CHOICES[key][0])

    def language(self) -> Language:
        chosen = self.choice("language")
        if chosen == "system":
            return system_language()
        return "ru" if chosen == "ru" else "en"

    def geometry(self) -> QByteArray:
        value = self._value("geometry")
        return value if isinstance(value, QByteArray) else QByteArray()

    def recent(self) -> list[Path]:
        """The campaigns that were open, latest first."""
        return [home() / line for line in self.text("recent").splitlines() if line.strip()]

    def opened(self, path: Path) -> None:
        paths = list(dict.fromkeys([path, *self.recent()]))[:_RECENT]
        # Relative to the home folder where possible, since a portable copy's drive letter changes.
        short = (one.relative_to(home()) if one.is_relative_to(home()) else one for one in paths)
        self.put("recent", "\n".join(map(str, short)))

    def last_campaign(self) -> Path | None:
        """None on a first start."""
        return next(iter(self.recent()), default_campaign() if is_there(default_campaign()) else None)
