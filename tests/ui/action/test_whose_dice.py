"""Takt waits for the dice that are typed, and rolls all the others."""

import pytest

from tests.rules.vampire.vampires import kindred
from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tests.support.starting import launch_fixture  # noqa: F401
from tracker.campaign import Campaign
from tracker.rules.commands.edits import Add
from tracker.rules.memories import InitiativeRoll
from tracker.rules.questions import Throw


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


def alley(open_window):
    campaign = Campaign.in_memory("Alley", "vampire")
    campaign.apply(Add(((kindred("A", "sword", wits=5, dexterity=5), 1), (kindred("B"), 1))))
    return open_window(campaign)


def throws(gm):
    return {key for key, answer in gm.dialog.answers.items() if isinstance(answer, Throw)}


def focused(gm):
    return gm.dialog.form.focused.question.id


def test_enter_stops_at_a_players_die_and_never_rolls_it(gm):
    gm.act("snap_shot")
    gm.give("range", 10)
    gm.press("Return", "Return", "Return")
    assert (focused(gm), throws(gm), gm.fight.status) == ("hit", set(), "prepared")
    gm.press("R")
    assert len(gm.dialog.answers["hit"].faces) == 1


def test_where_a_players_hit_lands_is_rolled_as_soon_as_the_die_is_typed(gm):
    gm.act("snap_shot")
    gm.type("10")
    gm.press("Tab")
    gm.type("20")
    assert throws(gm) == {"hit", "wound.location"}
    gm.press("Return")
    assert len(gm.named("B").wounds) == 1


def test_an_opponents_dice_are_rolled_and_the_tokens_spent_but_only_once_the_gm_has_chosen(gm):
    spent = 0
    gm.press("Space")
    gm.act("zigzag")
    assert throws(gm) == set()
    for _ in range(8):
        gm.press("Return")
        assert "roll" in throws(gm) and gm.dialog.draft.ready
        spent += len(gm.dialog.answers.get("buy_damnit", ())) + len(gm.dialog.answers.get("buy_nice", ()))
        gm.click(gm.dialog.form.fields["roll"].clear)
    assert spent


def test_the_gms_own_purchase_replaces_what_takt_chose(gm):
    gm.press("Space", "Z", "D", "1")
    assert gm.dialog.form.fields["damnit"].left.text() == "spent for you"
    gm.choose("buy_damnit", "winded")
    assert gm.dialog.answers["buy_damnit"] == ("winded",) and not gm.dialog.outcome.refusals


def test_real_dice_can_be_typed_over_takts(gm):
    gm.press("Space", "Z", "Return", "Shift+R", "Backspace")
    assert throws(gm) == set()
    gm.type("9 8")
    assert gm.dialog.answers["roll"] == Throw((9, 8))


def test_those_in_earshot_of_a_noise_roll_to_hear_it(gm):
    gm.act("sneak")
    gm.press("D", "2")
    gm.choose("buy_damnit", "noise")
    gm.press("Return")
    assert gm.dialog is None and gm.log.count("(d20)") >= 2


def test_initiative_waits_for_the_players_alone(open_window):
    gm = alley(open_window)
    gm.press("Shift+Space")
    assert (focused(gm), throws(gm)) == (f"initiative.{gm.named('A').id}", {f"initiative.{gm.named('B').id}"})
    gm.type("7")
    gm.press("Return")
    assert (gm.fight.phase, gm.named("A").memory(InitiativeRoll).die) == ("declare", 7)


def test_a_player_who_joins_in_mid_turn_gives_their_own_initiative(open_window):
    gm = alley(open_window)
    gm.press("R")
    gm.window.controller.run_rolling(Add(((kindred("A"), 1),)))
    gm.settle()
    assert len(gm.fight.characters) == 2
    gm.type("4")
    gm.press("Return")
    assert gm.named("A 2").memory(InitiativeRoll).die == 4


def test_whose_dice_are_typed_is_changed_in_the_menu_and_kept_with_the_campaign(launch, tmp_path):
    path = tmp_path / "game.takt"
    gunfight(person("A", speed=15), person("B", thing("colt"), side="opponents"), path=path).close()
    gm = launch(path)
    for side in ("Players", "Opponents"):
        gm.menu("Fight", "Real dice", side)
    gm = launch(path)
    gm.press("Z", "Return")
    assert throws(gm) >= {"roll"} and "buy_damnit" not in gm.dialog.answers
    gm.press("Esc", "Space", "Z", "Tab")
    assert (focused(gm), throws(gm)) == ("roll", set())
