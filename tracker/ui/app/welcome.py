"""The first start: a sample fight or a new one."""

from functools import partial

from PySide6.QtWidgets import QApplication

from tracker.campaign import Campaign
from tracker.rules.presets import PRESETS
from tracker.rules.words import say
from tracker.store.disk import free_path
from tracker.store.errors import NotSavedError, TaktError
from tracker.ui.app.files.file_menu import ask_first_fight, open_campaign
from tracker.ui.app.files.home import default_campaign
from tracker.ui.app.session import Session
from tracker.ui.widgets.builders import button
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import headed, row
from tracker.ui.widgets.theme import em
from tracker.wording import sentence
from tracker.wording.i18n import language, tr


def welcome(session: Session) -> None:
    session.wait_in(Welcome(session))


class Welcome(Framed):
    def __init__(self, session: Session) -> None:
        super().__init__(None, tr("Welcome to Takt"))
        samples = [button(sentence(say(f"preset.{key}")), partial(open_sample, session, key)) for key in PRESETS]
        own = [
            button(tr("New fight…"), partial(ask_first_fight, session, partial(_begin, session))),
            button(tr("Open a campaign…"), partial(open_campaign, session)),
        ]
        other, title = ("en", "English") if language() == "ru" else ("ru", "Русский")
        for heading, buttons in ((tr("Try a sample fight"), samples), (tr("Or start your own"), own)):
            self.body.addLayout(headed(heading, row(*buttons)))
            self.body.addSpacing(em(0.8))
            for widget in buttons:
                widget.setMinimumHeight(em(3))
        self.body.addStrut(em(46))
        self.body.addStretch()
        self.head_row.addWidget(button(title, partial(session.choose, "language", other), "small"))
        self.tell(tr("There is no Save button: every action is saved as soon as it is done."))
        self.cancel_button.setText(tr("Quit"))
        self.complete()
        samples[0].setProperty("role", "primary")
        samples[0].setFocus()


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
        session.show(campaign).controller.failed.emit(NotSavedError(error.reason))
