"""The way to each dialog, for tests that walk them all."""

from PySide6.QtWidgets import QApplication

from tracker.campaign import Campaign
from tracker.planning import enlist
from tracker.rules.words import say
from tracker.store.campaign.backups import back_up
from tracker.store.errors import DamagedError
from tracker.ui.app.home import backups_folder
from tracker.ui.parts import open_part
from tracker.wording.i18n import language

_ROSTER = "Name\tSpeed\tHat\nAnna\t12\tyes\nBoris\t9\tno"

WAYS = {
    "add": ["prepare.adding:add_characters"],
    "fights": ["prepare.campaign_dialog:open_campaign"],
    "party": ["prepare.campaign_dialog:open_campaign", "F3"],
    "opponents": ["prepare.campaign_dialog:open_campaign", "F4"],
    "gear": ["prepare.campaign_dialog:open_campaign", "F5"],
    "shelved sheet": ["prepare.campaign_dialog:open_campaign", "F3", "Return"],
    "item": ["prepare.campaign_dialog:open_campaign", "F5", "Return"],
    "new fight": ["prepare.fights:new_fight"],
    "end": ["prepare.ending:offer_to_end"],
    "rest": ["prepare.resting:offer_rest"],
    "scene": ["prepare.scene:edit_scene"],
    "gear picker": ["prepare.scene:edit_scene", "Return"],
    "sheet": ["E"],
    "dice": ["tools.dice_box:open_dice_box"],
    "log": ["tools.log_export:export_log"],
    "keys": ["tools.shortcuts:show_shortcuts"],
    "about": ["tools.about:show_about"],
    "guide": ["tools.guide:show_guide"],
    "readings": ["house.readings:open_readings"],
    "house rules": ["house.editor:open_house_rules"],
    "house rule": ["house.editor:open_house_rules", lambda gm: gm.dialog.contents.go_to("west/moves/walk")],
    "own rule": ["house.editor:open_house_rules", lambda gm: gm.click("+ ")],
    "reference": ["house.reference:open_reference"],
    "import": [lambda _: QApplication.clipboard().setText(_ROSTER), "rosters.importing:import_clipboard"],
    "export": ["rosters.exporting:export_roster"],
    "rename": [lambda gm: gm.session.part("file_menu:rename_campaign")],
    "backups": [lambda gm: gm.session.part("restoring:restore")],
    "recovery": [lambda gm: gm.session.part("recovery:explain", gm.campaign.path, _damaged(gm.campaign.path))],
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
    """A step is a part to open, a key to press, or a function of the GM."""
    for step in WAYS[name]:
        if callable(step):
            step(gm)
        elif ":" in step:
            open_part(step, gm.window.controller)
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
