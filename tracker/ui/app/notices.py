"""What the GM is told once, in a strip above the fight that takes no key from it."""

from PySide6.QtWidgets import QMainWindow

from tracker.campaign import Campaign
from tracker.rules.words import say
from tracker.store.campaign.records import VERSION
from tracker.ui.app.files.home import home, runs_from_an_archive
from tracker.ui.app.settings import Preferences
from tracker.ui.widgets.messages import show_notice
from tracker.wording import sentence


def show_notices(window: QMainWindow, campaign: Campaign, preferences: Preferences) -> None:
    if kept := preferences.text("kept_version"):
        preferences.put("kept_version", "")
        show_notice(window, sentence(say("file.kept_on_leaving", file=kept)))
    if runs_from_an_archive():
        show_notice(window, sentence(say("file.from_an_archive", folder=str(home()))))
    if campaign.file.database.format < VERSION and preferences.text("told_of_format") != str(VERSION):
        preferences.put("told_of_format", str(VERSION))
        show_notice(window, sentence(say("file.whats_new")))
