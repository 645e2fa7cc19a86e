"""The first start: a sample fight or a new one."""

from functools import partial

from PySide6.QtWidgets import QApplication, QGridLayout, QPushButton

from tracker.campaign import Campaign
from tracker.rules.presets import PRESETS
from tracker.rules.words import say
from tracker.store.disk import free_path
from tracker.store.errors import NotSavedError, TaktError
from tracker.ui.app.files.file_menu import ask_first_fight, open_campaign
from tracker.ui.app.files.home import default_campaign
from tracker.ui.app.session import Session
from tracker.ui.prepare.fights import NewFight
from tracker.ui.widgets.builders import button
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, headed, prose, row
from tracker.ui.widgets.theme import em, font
from tracker.wording import sentence, words
from tracker.wording.i18n import language, tr


def welcome(session: Session) -> None:
    session.wait_in(Welcome(session))


class Welcome(Framed):
    def __init__(self, session: Session) -> None:
        super().__init__(None, tr("Welcome to Takt"))
        lead = prose(
            tr("A combat tracker for the game master: whose turn it is, who is wounded, what a roll buys."), ""
        )
        self.body.addStrut(em(50))
        lead.setFont(font(1.15))
        samples = QGridLayout()
        samples.setHorizontalSpacing(em(1))
        starts: list[QPushButton] = []
        for index, key in enumerate(PRESETS):
            name, start = sentence(say(f"preset.{key}")), partial(open_sample, session, key)
            starts.append(button(name, start, "" if starts else "primary", icon="play"))
            starts[-1].setStyleSheet("text-align: left")
            samples.addWidget(starts[-1], index, 0)
            samples.addWidget(prose(words(say(f"fights.about.{key}"))), index, 1)
        samples.setColumnStretch(1, 1)
        own = [
            button(tr("New fight…"), partial(ask_first_fight, session, partial(_begin, session)), icon="plus"),
            button(tr("Open a campaign…"), partial(open_campaign, session), icon="folder-open"),
        ]
        for widget in (*starts, *own):
            widget.setMinimumHeight(em(2.7))
        sections = headed(tr("Try a sample fight"), samples), headed(tr("Or start your own"), row(*own, None))
        self.body.addLayout(column(lead, *sections, None, spacing=1.2))
        other, title = ("en", "English") if language() == "ru" else ("ru", "Русский")
        self.head_row.addWidget(button(title, partial(session.choose, "language", other), "small", icon="languages"))
        self.tell(tr("There is no Save button: every action is saved as soon as it is done."))
        self.cancel_button.setText(tr("Quit"))
        self.complete()
        starts[0].setFocus()


def open_sample(session: Session, preset: str) -> None:
    _keep(session, Campaign.sample(preset, language()))


def _begin(session: Session, chosen: NewFight) -> None:
    _keep(session, chosen.in_new_campaign())
    if session.window and not QApplication.activeModalWidget():
        session.window.menus.add.trigger()


def _keep(session: Session, campaign: Campaign) -> None:
    """Stores a campaign as the default one, or beside that. If the disk refuses, it is played unsaved."""
    try:
        session.move(campaign, free_path(default_campaign()))
    except TaktError as error:
        session.show(campaign).controller.failed.emit(NotSavedError(error.reason))
