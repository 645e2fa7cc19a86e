"""The mouse alone plays a fight to its end."""

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from tests.rules.vampire.vampires import kindred
from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.rules.commands.edits import Add
from tracker.rules.commands.who_decides import WhoDecides
from tracker.rules.questions import Number, Roll
from tracker.rules.words import say
from tracker.wording import sentence
from tracker.wording.i18n import set_language


def street():
    sides = {"A": "players", "B": "opponents", "C": "opponents"}
    return gunfight(
        *(person(name, thing("colt", "right"), side=side, speed=15 - ord(name) % 8) for name, side in sides.items())
    )


def alley():
    campaign = Campaign.in_memory("Alley", "vampire")
    campaign.apply(Add(((kindred("A", "sword", dexterity=4, melee=4), 1), (kindred("B", vampire=0), 2))))
    return campaign


def answer(gm, question):
    """A distance of 10 m, the best dice that there are, and the first option."""
    field = gm.dialog.form.fields[question.id]
    if isinstance(question, Number | Roll):
        gm.click(field.pad)
        pad = QApplication.activePopupWidget().findChildren(QPushButton)
        gm.click(pad[-1] if isinstance(question, Roll) else next(key for key in pad if key.text() == "10"))
    else:
        gm.click(field.buttons[0])


def choose_an_attack(gm):
    gm.click(gm.panel.attack_button if gm.panel.isVisible() else gm.window.header.next)
    if gm.docked and gm.dialog.action:
        foes = [one for one in gm.fight.characters.values() if one.side != gm.active.side and not one.out]
        gm.click(gm.card(foes[-1].name).name)


@pytest.mark.parametrize(("campaign", "language"), [(street, "ru"), (alley, "en")])
def test_a_fight_is_played_to_its_end(open_window, campaign, language):
    set_language(language)
    gm = open_window(campaign())
    for _ in range(200):
        dialog = gm.docked
        if gm.fight.decided:
            break
        if dialog is None:
            choose_an_attack(gm)
        elif wanted := dialog.draft.wanted():
            answer(gm, wanted[0])
        elif dialog.outcome.refusals and not dialog.draft.own_dice():
            gm.click(dialog.drop_button if dialog.drop_button.isVisible() else gm.window.header.next)
        else:
            gm.click(dialog.confirm_button)
    gm.settle()
    gm.click(gm.dialog.confirm_button)
    assert (gm.fight.status, gm.keys) == ("ended", 0)
    assert sentence(say("fight_ends")) in gm.window.header.turn.text()


def test_a_fight_that_the_gm_decides_is_played_to_its_end(open_window):
    campaign = street()
    campaign.apply(WhoDecides(gm=True))
    gm = open_window(campaign)
    for _ in range(60):
        if gm.fight.decided:
            break
        dialog = gm.docked
        if dialog is None:
            choose_an_attack(gm)
        elif dialog.draft.barred:
            gm.click(dialog.drop_button if dialog.drop_button.isVisible() else gm.window.header.next)
        elif "result" not in dialog.form.fields:
            gm.click(dialog.confirm_button)
        elif gm.active.name == "A" and gm.active.rounds_spent % 2:
            for control in ("Hit", "Chest", "Heavy", "Out of the fight", dialog.confirm_button):
                gm.click(control)
        else:
            gm.click("Miss")
        assert gm.fight.turn < 3
    assert [(one.out, len(one.wounds)) for one in gm.fight.characters.values()] == [(False, 0), (True, 1), (True, 1)]
    assert (gm.named("A").rounds_spent, gm.keys) == (4, 0)
