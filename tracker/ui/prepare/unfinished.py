"""The offer to end an earlier fight, whose wounds the party has not brought into this one."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QMessageBox

from tracker.campaign.between_fights import end_other_fight, unfinished_fight
from tracker.rules.party.fighters import changed_meanwhile
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import open_dialog, shortened
from tracker.ui.widgets.messages import message
from tracker.wording.i18n import tr


def open_fight(controller: Controller, number: int) -> None:
    if controller.attempt(partial(controller.campaign.switch_to, number)):
        offer_to_end_unfinished(controller)


def offer_to_end_unfinished(controller: Controller, then: Callable[[], object] = lambda: None) -> None:
    """`then` follows the GM's answer, or comes at once if there is nothing to ask."""
    campaign = controller.campaign
    if (unfinished := unfinished_fight(campaign)) is None:
        then()
        return
    number, fighters = unfinished
    fight = campaign.file.fight(number)
    text = tr(
        "The fight “{fight}” has not been ended. Until it is, its wounds, counters and spent rounds do not come here"
        " with: {names}."
    ).format(fight=fight.name, names=shortened(", ".join(one.name for one in fighters), 80))
    box = message(controller.window, text, QMessageBox.Icon.Question)
    # Where the party was changed too, the GM must choose between the two versions at that fight's own end.
    disputed = bool(changed_meanwhile(campaign.shelf, fight))
    agree = box.addButton(tr("Open that fight") if disputed else tr("End that fight"), box.ButtonRole.AcceptRole)
    box.addButton(tr("Leave it unfinished"), box.ButtonRole.RejectRole)
    box.setDefaultButton(agree)

    def answered() -> None:
        if box.clickedButton() is not agree:
            then()
        elif disputed:
            controller.attempt(partial(campaign.switch_to, number))
        elif controller.attempt(partial(end_other_fight, campaign, number)):
            offer_to_end_unfinished(controller, then)

    box.finished.connect(answered)
    open_dialog(box)
