"""The mouse alone plays a fight to its end."""

import pytest
from PySide6.QtWidgets import QApplication, QPushButton

from tests.rules.vampire.vampires import kindred
from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.rules.commands.edits import Add
from tracker.rules.commands.who_decides import WhoDecides
from tracker.rules.items import Item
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


def test_stopping_shooting_is_named_for_what_it_does(open_window):
    campaign = gunfight(person("A", thing("colt", "right"), speed=15), person("B", side="opponents"))
    campaign.apply(WhoDecides(gm=True))
    gm = open_window(campaign)
    gm.click(gm.panel.attack_button)
    gm.click("Miss")
    for way_out in ("Wait for takt 2", "Cease fire"):
        while gm.active.name != "A":
            gm.click(gm.window.header.next)
        gm.click(way_out)
        assert "A ceases fire" in gm.window.menus.undo.text()


def test_the_button_that_draws_names_the_gun_whatever_else_is_carried(open_window):
    things = Item("Matches", place="pocket"), thing("colt", "holster")
    gm = open_window(gunfight(person("A", *things, speed=15), person("B", side="opponents")))
    gm.click(gm.panel.own_actions["handle"])
    assert gm.panel.own_actions["handle"].accessibleName() == gm.dialog.confirm_button.accessibleName() == "Draw: Colt"
    gm.click(gm.dialog.confirm_button)
    assert [item.in_hand for item in gm.named("A").items] == [False, True]
