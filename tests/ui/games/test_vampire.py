import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.rules.vampire.vampires import kindred
from tests.support.fight_driver import SHIPPED
from tracker.campaign import Campaign
from tracker.rules.commands.edits import Add
from tracker.rules.vampire import health
from tracker.rules.vampire.attacking.damage import Hurt
from tracker.rules.vampire.data import VampireRules
from tracker.ui.prepare.ending import offer_to_end
from tracker.ui.prepare.stock import item_entry
from tracker.wording import words


@pytest.fixture
def gm(open_window):
    return open_window(Campaign.sample("vampire", "en"))


def statuses(gm):
    model = gm.window.order.model()
    return {line.character.name: model.status(line) for line in model.lines}


def test_another_attack_than_the_declared_takes_five_keys_with_the_ruling(gm):
    magpie = gm.named("Magpie")
    gm.press("Space")
    gm.press(gm.key_of("target", magpie.id), gm.key_of("item", "kick"), "R", "Ctrl+Return")
    assert gm.keys == 5
    assert "Detective Cole attacks Magpie (Kick)" in gm.log


def test_a_declaration_shows_in_the_list_and_opens_filled_in(gm):
    assert statuses(gm)["Detective Cole"] == "→ Attack → Watchman (Heavy revolver)"
    gm.press("Space")
    assert gm.dialog.form.fields["target"].question.value == str(gm.named("Watchman").id)
    gm.press("Shift+F1")
    assert "Botch" in gm.dialog.result.text()


def test_each_step_takes_faces_successes_or_a_roll(gm):
    gm.press("Space")
    gm.press(gm.key_of("target", gm.named("The Ferryman").id))
    gm.type("0 7 1 6 2")
    gm.give("damage", 6)
    assert gm.dialog.answers["soak"].faces
    gm.press("Ctrl+Return")
    assert "10, 7, 1, 6, 2 → 2 successes" in gm.log and "6 successes" in gm.log and gm.active.name == "Marcus"


def click_box(gm, card, name):
    [track] = card.tracks
    box = next(box for box, level in zip(track.boxes(), track.gauge.boxes, strict=True) if name in level)
    QTest.mouseClick(track, Qt.MouseButton.LeftButton, pos=box.center().toPoint())
    gm.settle()


def test_the_track_is_edited_on_the_card(gm):
    card = gm.card("Watchman")
    click_box(gm, card, "Injured")
    gm.pick("X")
    gm.click(card.spot("+ damage"))
    gm.pick("Aggravated damage: one more")
    assert health.marks(gm.named("Watchman")) == "*XXX" and "*XXX −2" in card.text()
    click_box(gm, card, "Bruised")
    gm.pick("Clear")
    assert health.marks(gm.named("Watchman")) == "XXX"


def test_the_wound_key_deals_damage_and_the_card_shows_torpor_until_it_is_cleared(gm):
    gm.press("Down", "W")
    gm.type("9")
    gm.press("Return")
    assert "9 levels, bashing" in gm.log and "19 levels" not in gm.log
    assert "torpor" in gm.card("Marcus").text() and gm.named("Marcus").out
    click_box(gm, gm.card("Marcus"), "Incapacitated")
    gm.pick("Clear")
    assert "torpor" not in gm.card("Marcus").text() and not gm.named("Marcus").out


def test_blood_heals_from_the_card(gm):
    gm.click(gm.card("Magpie").spot("heal…"))
    gm.give("roll", 1)
    gm.press("Return")
    assert health.marks(gm.named("Magpie")) == "X/" and gm.named("Magpie").trait("vampire", "blood") == 5


def strike(gm, **successes):
    for question, total in successes.items():
        gm.give(question.replace("_", "."), total)
    gm.press("Return")


def test_a_fight_with_a_wait_an_abort_celerity_and_a_tie_is_played_to_its_end(open_window):
    campaign = Campaign.in_memory("Alley", "vampire")
    cast = kindred("A", "sword", celerity=1, wits=1), kindred("B", "axe", vampire=0), kindred("C", "axe", vampire=0)
    campaign.apply(Add(tuple((character, 1) for character in cast)))
    gm = open_window(campaign)

    def roll_initiative(**dice):
        if not gm.dialog:
            gm.press("Return")
        for name, die in dice.items():
            gm.give(f"initiative.{gm.named(name).id}", die)
        gm.press("Return")

    roll_initiative(A=9, B=5, C=2)
    gm.press("A", "Return", "A", "Return", "C", "Return", "A", "Return")
    assert statuses(gm)["A"] == "+1 action → Attack → B (Sword)" and gm.fight.phase == "act"

    gm.press("Z", "Return")
    assert gm.active.name == "B" and statuses(gm)["A"].startswith("May step in")
    gm.press("Esc")
    gm.click(gm.card("A").spot("step in"))
    gm.press(gm.key_of("defence.variant"))
    gm.press(gm.key_of("defence.abort_by"))
    strike(gm, hit=2, defence_roll=2)
    assert "A steps in" in gm.log and statuses(gm)["B"] == "Aborted to dodge" and gm.active.name == "C"

    strike(gm, hit=0)
    assert (gm.fight.phase, gm.active.name) == ("extra", "A")
    gm.press("Space")
    strike(gm, hit=3, damage=8)
    assert "death" in gm.card("B").text()

    roll_initiative(A=4, C=4)
    gm.press("A", "Return", "A", "Return", "Space")
    strike(gm, hit=3, damage=7)
    assert gm.named("C").out and gm.active.name == gm.dialog.title.text() == "C"
    strike(gm, hit=1, damage=3, soak=1)
    assert health.marks(gm.named("A")) == "XX" and gm.fight.decided

    gm.press("Return")
    assert gm.fight.status == "ended" and words(gm.campaign.step_name()) == "the end of the fight"


def quickened(open_window):
    campaign = Campaign.in_memory("Alley", "vampire")
    campaign.apply(Add(((kindred("A", celerity=1, dexterity=5, wits=10), 1), (kindred("B", vampire=0), 1))))
    gm = open_window(campaign)
    gm.press("R", "Space", "C", "Return")
    return gm


def test_the_list_names_a_bought_action_once(open_window):
    assert statuses(quickened(open_window))["A"] == "Celerity, +1 action"


def test_space_offers_an_action_of_celerity_instead_of_losing_it(open_window):
    gm = quickened(open_window)
    gm.press("Space", "Space", "Space", "Space")
    assert gm.fight.phase == "extra" and gm.dialog
    gm.act("pass")
    gm.press("Return")
    assert gm.fight.turn == 2 and "ready to defend" in gm.log


def test_the_summary_tells_the_track_once_and_gives_a_mortal_no_blood(open_window):
    gm = quickened(open_window)
    gm.window.controller.run(Hurt(gm.named("B").id), {"kind": "lethal", "levels": 8})
    offer_to_end(gm.window.controller)
    gm.settle()
    text = gm.dialog.summary.toPlainText()
    assert "death, 7 lethal, Willpower 5/5" in text and text.lower().count("blood") == 1


def test_a_stake_is_pulled_from_the_card(gm):
    gm.window.controller.edit(gm.named("The Ferryman").with_traits("vampire", staked=1))
    gm.settle()
    gm.click(gm.card("The Ferryman").spot("staked"))
    gm.pick("Pull the stake out")
    assert not gm.named("The Ferryman").out


def duel(open_window, *characters):
    """The last is the fastest, and has declared an attack on the first."""
    campaign = Campaign.in_memory("Alley", "vampire")
    campaign.apply(Add(tuple((one, 1) for one in characters)))
    gm = open_window(campaign)
    gm.press("R", "Space", "A", "Return", "Space")
    return gm


def test_space_passes_over_a_declared_attack_that_has_no_dice_left(open_window):
    gm = duel(open_window, kindred("A", wits=1, dexterity=1), kindred("B", wits=10, celerity=0, dexterity=4))
    gm.window.controller.run(Hurt(gm.named("B").id), {"kind": "lethal", "levels": 6})
    gm.settle()
    assert "no dice" in gm.dialog.objection.text().lower()
    gm.press("Space")
    assert "B does nothing" in gm.log and "B attacks" not in gm.log


def test_tab_goes_from_roll_to_roll_when_all_are_filled_in(open_window):
    gm = duel(open_window, kindred("B", wits=1, dexterity=1), kindred("A", wits=10, dexterity=4))
    gm.give("hit", 2)
    gm.give("damage", 2)
    gm.press("Shift+R", "Tab")
    assert gm.dialog.form.focused.question.id == "damage"


def test_the_levels_taken_come_first_in_the_line_that_may_be_cut(open_window):
    gm = duel(open_window, kindred("B", wits=1, dexterity=1), kindred("A", "knife", wits=10, dexterity=4))
    gm.give("hit", 2)
    gm.give("damage", 3)
    gm.give("soak", 1)
    gm.press("Return")
    hurt = next(event for event in gm.campaign.log(9) if words(event.text) == "B takes damage")
    assert words(hurt.details[0]) == "2 levels, lethal; the track is X X"


def test_weapons_are_listed_with_their_damage():
    knife, rifle = (item_entry(item, [SHIPPED[VampireRules]]).about for item in kindred("A", "knife", "rifle").items)
    assert knife.endswith("damage +1 · lethal") and rifle.endswith("damage 8 · lethal")
