"""The language, theme and size of text, and following the system when its theme changes."""

from collections.abc import Callable

from PySide6.QtCore import QLibraryInfo, QObject, QTimer, QTranslator, Signal
from PySide6.QtWidgets import QApplication

from tracker.ui.app.settings import Preferences
from tracker.ui.widgets.theme import apply_theme
from tracker.wording.i18n import set_language


class Appearance(QObject):
    outdated = Signal()
    """The system's theme has changed, and the window may be made anew just now."""

    def __init__(self, parent: QObject, preferences: Preferences, is_busy: Callable[[], bool]) -> None:
        super().__init__(parent)
        self._preferences, self._is_busy = preferences, is_busy
        self._qt_words = QTranslator(self)
        self._pause = QTimer(self, singleShot=True, interval=200)
        self._pause.timeout.connect(self._follow_the_system)
        QApplication.styleHints().colorSchemeChanged.connect(self._system_changed)
        self.apply()

    def apply(self) -> None:
        app, language = QApplication.instance(), self._preferences.language()
        assert isinstance(app, QApplication)
        set_language(language)
        app.removeTranslator(self._qt_words)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language == "ru" and self._qt_words.load("qtbase_ru", folder):
            app.installTranslator(self._qt_words)
        choice = self._preferences.choice
        apply_theme(app, choice("theme"), int(choice("text")), keys=choice("keys") == "on")

    def close(self) -> None:
        self._pause.stop()
        QApplication.removeTranslator(self._qt_words)

    def _system_changed(self) -> None:
        if self._preferences.choice("theme") == "system":
            self._pause.start()

    def _follow_the_system(self) -> None:
        # A new window would take an open dialog's unfinished work away with the old one.
        if QApplication.activeModalWidget() or QApplication.activePopupWidget() or self._is_busy():
            self._pause.start()
        else:
            self.outdated.emit()
