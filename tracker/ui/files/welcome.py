"""The first start: a sample fight or a new one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QApplication, QDialog, QHBoxLayout, QVBoxLayout

from tracker.campaign import Campaign
from tracker.rules.presets import PRESETS
from tracker.rules.words import say
from tracker.store.backups import free_path
from tracker.store.errors import NotSavedError, TaktError
from tracker.ui.files.choosing import open_campaign
from tracker.ui.files.session import Session
from tracker.ui.home import default_campaign
from tracker.ui.i18n import language, tr
from tracker.ui.theme import em
from tracker.ui.widgets import button, label
from tracker.ui.wording import sentence


def welcome(session: Session) -> None:
    session.wait_in(Welcome(session))


class Welcome(QDialog):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self.setWindowTitle("Takt")
        samples = [button(sentence(say(f"preset.{key}")), partial(open_sample, session, key)) for key in PRESETS]
        own = [
            button(tr("New fight…"), partial(ask_first_fight, session, partial(_begin, session))),
            button(tr("Open a campaign…"), partial(open_campaign, session)),
        ]
        other, title = ("en", "English") if language() == "ru" else ("ru", "Русский")
        top = QHBoxLayout()
        top.addWidget(label(tr("Welcome to Takt"), "title"), 1)
        top.addWidget(switch := button(title, partial(session.choose, "language", other), "small"))
        column = QVBoxLayout(self)
        column.setContentsMargins(em(1.8), em(1.4), em(1.8), em(1.8))
        column.setSpacing(em(0.6))
        column.addLayout(top)
        column.addWidget(label(tr("There is no Save button: every action is saved as soon as it is done."), "muted"))
        for heading, buttons in ((tr("Try a sample fight"), samples), (tr("Or start your own"), own)):
            column.addSpacing(em(1))
            column.addWidget(label(heading, "heading"))
            column.addLayout(row := QHBoxLayout())
            for widget in buttons:
                widget.setMinimumHeight(em(3))
                widget.setAutoDefault(True)
                row.addWidget(widget)
        switch.setAutoDefault(True)
        samples[0].setProperty("role", "primary")
        samples[0].setFocus()


def ask_first_fight(session: Session, create: Callable[[str, str], object]) -> None:
    from tracker.ui.prepare.fights import FightDialog

    # The answer is acted on once the dialog has closed, because its parent may then be replaced.
    dialog: FightDialog = FightDialog(session.top, lambda *answer: dialog.accepted.connect(partial(create, *answer)))
    dialog.start()


def open_sample(session: Session, preset: str) -> None:
    _keep(session, Campaign.sample(preset, language()))


def _begin(session: Session, fight: str, preset: str) -> None:
    _keep(session, Campaign.in_memory(fight, preset))
    if session.window and not QApplication.activeModalWidget():
        session.window.menus.add.trigger()


def _keep(session: Session, campaign: Campaign) -> None:
    """Stores a campaign as the default one, or beside that. If the disk refuses, it is played unsaved."""
    try:
        session.move(campaign, free_path(default_campaign()))
    except TaktError as error:
        session.show(campaign).desk.failed.emit(NotSavedError(error.reason))
