"""The way to each dialog, for tests that walk them all."""

from PySide6.QtWidgets import QApplication

from tracker.campaign import Campaign
from tracker.campaign.between_fights import enlist
from tracker.rules.words import say
from tracker.store.campaign.backups import back_up
from tracker.store.errors import DamagedError
from tracker.ui.app import dialogs as app_dialogs
from tracker.ui.app.files.home import backups_folder
from tracker.ui.prepare.resting import offer_rest
from tracker.ui.window import dialogs
from tracker.wording.i18n import language

_ROSTER = "Name\tSpeed\tHat\nAnna\t12\tyes\nBoris\t9\tno"


def _opening(show):
    return lambda gm: show(gm.window.controller)


WAYS = {
    "add": [_opening(dialogs.add_characters)],
    "fights": [_opening(dialogs.open_campaign)],
    "party": [_opening(dialogs.open_campaign), "F3"],
    "opponents": [_opening(dialogs.open_campaign), "F4"],
    "gear": [_opening(dialogs.open_campaign), "F5"],
    "shelved sheet": [_opening(dialogs.open_campaign), "F3", "Return"],
    "item": [_opening(dialogs.open_campaign), "F5", "Return"],
    "new fight": [_opening(dialogs.new_fight)],
    "end": [_opening(dialogs.offer_to_end)],
    "rest": [_opening(offer_rest)],
    "scene": [_opening(dialogs.edit_scene)],
    "gear picker": [_opening(dialogs.edit_scene), "Return"],
    "sheet": ["E"],
    "dice": [_opening(dialogs.open_dice_box)],
    "report": ["Ctrl+E"],
    "keys": [_opening(dialogs.show_shortcuts)],
    "about": [_opening(dialogs.show_about)],
    "guide": [_opening(dialogs.show_guide)],
    "readings": [_opening(dialogs.open_readings)],
    "house rules": [_opening(dialogs.open_house_rules)],
    "house rule": [_opening(dialogs.open_house_rules), lambda gm: gm.dialog.contents.go_to("west/moves/walk")],
    "own rule": [_opening(dialogs.open_house_rules), lambda gm: gm.click("+ ")],
    "reference": [_opening(dialogs.open_reference)],
    "import": [lambda _: QApplication.clipboard().setText(_ROSTER), _opening(dialogs.import_clipboard)],
    "export": [_opening(dialogs.export_roster)],
    "rename": [lambda gm: app_dialogs.rename_campaign(gm.session)],
    "backups": [lambda gm: app_dialogs.restore(gm.session)],
    "recovery": [lambda gm: app_dialogs.explain(gm.session, gm.campaign.path, _damaged(gm.campaign.path))],
}


def _damaged(path):
    return DamagedError(say("file.damaged", file=path.name))


def furnish(gm, path, preset="west"):
    """Opens a sample with a party and a backup, so that no list is empty."""
    campaign = Campaign.sample(preset, language())
    enlist(campaign, next(iter(campaign.fight.characters.values())))
    gm.session.move(campaign, path)
    back_up(path, backups_folder())
    gm.settle()


def reach(gm, name):
    """A step is a key to press, or a function of the GM."""
    for step in WAYS[name]:
        if callable(step):
            step(gm)
        else:
            gm.press(step)
        gm.settle()
    return gm.dialog or open_dialogs(gm)[0]


def open_dialogs(gm):
    return [one for one in QApplication.topLevelWidgets() if one.isVisible() and one is not gm.window]


def leave(gm):
    while opened := open_dialogs(gm):
        (gm.dialog or opened[0]).close()
        gm.settle()
