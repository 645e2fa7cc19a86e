"""What the GM is told once, in a strip above the fight that takes no key from it."""

from PySide6.QtWidgets import QMainWindow, QVBoxLayout, QWidget

from tracker.campaign import Campaign
from tracker.rules.words import say
from tracker.store.campaign.records import VERSION
from tracker.ui.app.files.home import home, runs_from_an_archive
from tracker.ui.app.settings import Preferences
from tracker.ui.widgets.builders import bar, small_button
from tracker.ui.widgets.layouts import prose
from tracker.wording import sentence
from tracker.wording.i18n import tr


def show_notices(window: QMainWindow, campaign: Campaign, preferences: Preferences) -> None:
    if kept := preferences.text("kept_version"):
        preferences.put("kept_version", "")
        show_notice(window, sentence(say("file.kept_on_leaving", file=kept)))
    if runs_from_an_archive():
        show_notice(window, sentence(say("file.from_an_archive", folder=str(home()))))
    if campaign.file.database.format < VERSION and preferences.text("told_of_format") != str(VERSION):
        preferences.put("told_of_format", str(VERSION))
        show_notice(window, sentence(say("file.whats_new")))


def show_notice(window: QWidget, text: str) -> None:
    assert isinstance(window, QMainWindow)
    strip, row = bar()
    row.addWidget(prose(text, "strong"), 1)
    row.addWidget(small_button(tr("Got it"), strip.deleteLater))
    whole = window.centralWidget().layout()
    assert isinstance(whole, QVBoxLayout)
    whole.insertWidget(0, strip)
