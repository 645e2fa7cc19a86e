"""The entries that the program adds to the File and View menus."""

from functools import partial

from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu

from tracker.rules.presets import PRESETS
from tracker.rules.words import say
from tracker.ui.app import dialogs
from tracker.ui.app.session import Session
from tracker.ui.app.settings import TEXT_PERCENTS
from tracker.ui.widgets.builders import add
from tracker.ui.widgets.theme import keys_shown
from tracker.ui.window.main_window import MainWindow
from tracker.wording import sentence
from tracker.wording.i18n import tr


def add_entries(session: Session, window: MainWindow) -> None:
    file, view = window.menus.file, window.menus.view
    add(file, tr("New campaign…"), partial(dialogs.new_campaign, session), "Ctrl+Shift+N")
    add(file, tr("Open a campaign…"), partial(dialogs.open_campaign, session), "Ctrl+O")
    recent = file.addMenu(tr("Recent campaigns"))
    recent.aboutToShow.connect(partial(_list_recent, session, recent))
    samples = file.addMenu(tr("Sample in a new campaign"))
    for preset in PRESETS:
        add(samples, sentence(say(f"preset.{preset}")), partial(dialogs.open_sample, session, preset))
    file.addSeparator()
    add(file, tr("Rename the campaign…"), partial(dialogs.rename_campaign, session))
    add(file, tr("Save a copy…"), partial(dialogs.save_copy, session), "Ctrl+Shift+S")
    add(file, tr("Restore from a backup…"), partial(dialogs.restore, session))
    file.addSeparator()
    add(file, tr("Quit"), window.close, "Ctrl+Q")
    view.addSeparator()
    keys = add(view, tr("Show keys"), partial(session.choose, "keys", "off" if keys_shown() else "on"))
    keys.setCheckable(True)
    keys.setChecked(keys_shown())
    system = {"system": tr("As in the system")}
    # The language's title is in both, for a GM who cannot read the one that is on.
    _choices(session, view.addMenu("Язык · Language"), "language", system | {"ru": "Русский", "en": "English"})
    _choices(
        session, view.addMenu(tr("Theme")), "theme", system | {"light": tr("Light theme"), "dark": tr("Dark theme")}
    )
    _choices(session, view.addMenu(tr("Size of text")), "text", {size: f"{size}%" for size in TEXT_PERCENTS})


def _choices(session: Session, menu: QMenu, key: str, titles: dict[str, str]) -> None:
    group, chosen = QActionGroup(menu), session.preferences.choice(key)
    for value, title in titles.items():
        action = group.addAction(add(menu, title, partial(session.choose, key, value)))
        action.setCheckable(True)
        action.setChecked(value == chosen)


def _list_recent(session: Session, menu: QMenu) -> None:
    menu.clear()
    for path in session.preferences.recent():
        if not session.campaign or path != session.campaign.path:
            add(menu, f"{path.stem}  —  {path.parent}", partial(session.open, path))
    if menu.isEmpty():
        menu.addAction(tr("No other campaigns yet")).setEnabled(False)
