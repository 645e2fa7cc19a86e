"""One run of the program: the open campaign, its lock, and the main window that shows it."""

from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLibraryInfo, QLockFile, QObject, Qt, QTimer, QTranslator
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from tracker.campaign import Campaign
from tracker.store.errors import DamagedError, TaktError
from tracker.ui.app.background_tasks import BackgroundTasks
from tracker.ui.app.locks import lock
from tracker.ui.app.menu_entries import add_entries
from tracker.ui.app.settings import Preferences
from tracker.ui.parts import call_lazily
from tracker.ui.widgets.theme import apply_theme
from tracker.ui.window.main_window import MainWindow
from tracker.wording.i18n import set_language


class Session(QObject):
    """Until a campaign is open there is no main window, and `lobby`, a dialog, stands in its place."""

    def __init__(self, preferences: Preferences, *, backs_up: bool = True) -> None:
        super().__init__()
        self.preferences = preferences
        self.window: MainWindow | None = None
        self.lobby: QDialog | None = None
        self.background_tasks = BackgroundTasks(self, enabled=backs_up)
        self.background_tasks.damaged.connect(self._recover)
        self._locks: dict[Path, QLockFile] = {}
        self._qt_words = QTranslator(self)
        self._restyle = QTimer(self, singleShot=True, interval=200)
        self._restyle.timeout.connect(self._follow_the_system)
        QApplication.styleHints().colorSchemeChanged.connect(self._system_changed)
        self._dress()

    @property
    def campaign(self) -> Campaign | None:
        return self.window.controller.campaign if self.window else None

    @property
    def top(self) -> QWidget | None:
        """The parent for the next dialog."""
        return QApplication.activeModalWidget() or self.window or self.lobby

    def part(self, name: str, *arguments: object) -> None:
        """Calls `module:function` of this package with the session, importing it only now."""
        call_lazily(f"app.{name}", self, *arguments)

    def open(self, path: Path) -> None:
        """Switches to a campaign, or tells the GM why not and what can be done."""
        path = path.resolve()
        if self.campaign and self.campaign.path == path:
            return
        try:
            self.show(self.load(path))
        except TaktError as error:
            self.part("recovery:explain", path, error)

    def load(self, path: Path) -> Campaign:
        path = path.resolve()
        self._locks[path] = lock(path)
        try:
            return _readable(Campaign.open(path))
        except TaktError:
            self._locks.pop(path).unlock()
            raise

    def move(self, campaign: Campaign, path: Path) -> None:
        """Carries a campaign on in a file at `path`, and shows it if it is not shown yet."""
        path = path.resolve()
        with suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
        held = self._locks.get(path) or lock(path)
        campaign.move_to(path)
        self._locks[path] = held
        if campaign is self.campaign:
            self._settle(campaign)
        else:
            self.show(campaign)

    def show(self, campaign: Campaign, size: tuple[int, int] | None = None) -> MainWindow:
        """Replaces the main window with a new one, in the same place; or, for a picture, unseen at a `size`."""
        old, window = self.window, MainWindow(campaign)
        add_entries(self, window)
        window.save_status.elsewhere_wanted.connect(lambda: self.part("file_menu:save_elsewhere"))
        window.save_status.damaged.connect(self._recover)
        self.background_tasks.backed_up.connect(window.save_status.note_backup)
        if size:
            window.setFixedSize(*size)
            window.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        elif not window.restoreGeometry(old.saveGeometry() if old else self.preferences.geometry()):
            _fit_the_screen(window)
        window.show()
        self.window = window
        self._dismiss(old)
        if not old or old.controller.campaign is not campaign:
            self._settle(campaign)
            if old:
                old.controller.campaign.close()
        return window

    def wait_in(self, lobby: QDialog) -> None:
        lobby.show()
        self._dismiss(None)
        self.lobby = lobby

    def choose(self, key: str, value: str) -> None:
        """Changes the language, the theme or the size of text."""
        self.preferences.put(key, value)
        self._redraw()

    def close(self) -> None:
        window, self.window = self.window, None
        self._restyle.stop()
        if window:
            self.preferences.put("geometry", window.saveGeometry())
        self._dismiss(window)
        self.background_tasks.finish()
        if window:
            window.controller.campaign.close()
        self._unlock(but=None)
        QApplication.removeTranslator(self._qt_words)

    def _dismiss(self, window: MainWindow | None) -> None:
        for widget in filter(None, (window, self.lobby)):
            for dialog in reversed(widget.findChildren(QDialog)):
                dialog.hide()
            widget.close()
            widget.deleteLater()
        self.lobby = None

    def _settle(self, campaign: Campaign) -> None:
        self.background_tasks.attend(campaign)
        self._unlock(but=campaign.path)
        if campaign.path:
            self.preferences.opened(campaign.path)

    def _unlock(self, but: Path | None) -> None:
        for path in self._locks.keys() - {but}:
            self._locks.pop(path).unlock()

    def _recover(self, error: DamagedError) -> None:
        if self.window and self.campaign and self.campaign.path:
            self.campaign.file.database.damage = error
            self.window.save_status.refresh()
            self.part("recovery:explain", self.campaign.path, error)

    def _dress(self) -> None:
        app, language = QApplication.instance(), self.preferences.language()
        assert isinstance(app, QApplication)
        set_language(language)
        app.removeTranslator(self._qt_words)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if language == "ru" and self._qt_words.load("qtbase_ru", folder):
            app.installTranslator(self._qt_words)
        apply_theme(app, self.preferences.choice("theme"), int(self.preferences.choice("text")))

    def _redraw(self) -> None:
        from tracker.ui.players.projector import Projector

        self._dress()
        if self.window:
            controller = self.window.controller
            projecting = any(projector.window.isVisible() for projector in controller.findChildren(Projector))
            window = self.show(controller.campaign)
            if projecting:
                window.menus.players.trigger()
        else:
            self.part("welcome:welcome")

    def _system_changed(self) -> None:
        if self.preferences.choice("theme") == "system" and self.window:
            self._restyle.start()

    def _follow_the_system(self) -> None:
        # A new window would take an open dialog's unfinished work away with the old one.
        if QApplication.activeModalWidget() or QApplication.activePopupWidget():
            self._restyle.start()
        else:
            self._redraw()


def _readable(campaign: Campaign) -> Campaign:
    """Tries what the window reads first, so that damage there is found before there is a window."""
    try:
        campaign.log(last_steps=40)
        campaign.step_name(redo=True)
    except TaktError:
        campaign.close()
        raise
    return campaign


def _fit_the_screen(window: MainWindow) -> None:
    room = window.screen().availableSize()
    if window.width() >= room.width() or window.height() >= room.height():
        window.resize(window.size().boundedTo(room * 0.9))
        # A dialog that opens before the window has grown is centred on this place.
        window.move(window.screen().availableGeometry().center() - window.rect().center())
        window.setWindowState(Qt.WindowState.WindowMaximized)
