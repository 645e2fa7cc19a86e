"""Faults that are reported against other trackers, each tried in every preset that could have it."""

import pytest

from tests.support.fight_driver import Table, question
from tracker.campaign import Campaign
from tracker.campaign.between_fights import enlist
from tracker.rules.character import PLAYERS, Character
from tracker.rules.commands import Next, Reorder
from tracker.rules.commands.edits import Add, Edit, Remove, SetEffect
from tracker.rules.commands.tags import TagEffect, TagWound
from tracker.rules.fight import TimedEffect
from tracker.rules.items import Fixture
from tracker.rules.memories import InitiativeRoll
from tracker.rules.presets import preset
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.rules.turn.initiative_rows import lineup
from tracker.wording import words

WITH_DICE = ["pool", "vampire", "combined"]


def three(game):
    cast = (
        Character(name, PLAYERS, {"west": {"speed": speed}}) for name, speed in zip("ABC", (14, 12, 10), strict=True)
    )
    return Table(game, *cast)


def roll(table, dice=(9, 5, 1), **more):
    faces = {f"initiative.{table[name].id}": Throw((die,)) for name, die in zip("ABC", dice, strict=True)}
    table.next(faces | more)


def play_until(table, done):
    while not done():
        if table.fight.phase == "initiative":
            roll(table)
        else:
            table.next()


def acts(table, name):
    return table.active == name and table.fight.phase != "declare"


def figures(table):
    """Highest first, whichever way the phase runs."""
    lines = lineup(table.rules, preset(table.fight.preset), table.fight)
    names = [line.character.name for line in lines]
    return "".join(reversed(names) if table.fight.phase == "declare" else names)


@pytest.mark.parametrize("game", ["west", *WITH_DICE])
@pytest.mark.parametrize("name", "AB")
def test_a_one_turn_effect_covers_the_next_action_and_no_later_one(game, name):
    table = three(game)
    table.do(TagEffect(table[name].id), {"name": "smoke"})
    play_until(table, lambda: acts(table, name))
    assert [effect.name for effect in table.fight.effects] == ["smoke"]
    play_until(table, lambda: table.fight.turn == 2)
    assert not table.fight.effects


def test_an_effect_until_the_first_characters_turn_outlasts_the_fights_first_action():
    table = three("west")
    table.do(SetEffect(TimedEffect("smoke", 1, "start", table["A"].id, table["A"].id)))
    table.next()
    assert table.fight.effects
    play_until(table, lambda: table.fight.turn == 2)
    assert not table.fight.effects


@pytest.mark.parametrize("game", WITH_DICE)
@pytest.mark.parametrize(("answers", "order"), [({}, "BAC"), ({"keep_order": True}, "CAB")])
def test_after_a_drag_the_next_dice_decide_unless_the_gm_keeps_the_order(game, answers, order):
    table = three(game)
    roll(table)
    table.do(Reorder(table["C"].id, 2 if table.fight.phase == "declare" else 0))
    assert figures(table) == "CAB"
    for _ in range(2):
        play_until(table, lambda: table.fight.phase == "initiative")
        roll(table, (5, 9, 1), **answers)
        assert figures(table) == order
        answers = {}


@pytest.mark.parametrize("game", WITH_DICE)
def test_one_brought_back_after_the_roll_gets_a_die_and_only_one(game):
    table = three(game)
    table.edit("C", out=True)
    roll(table)
    back, key = Edit(replace(table["C"], out=False)), f"initiative.{table['C'].id}"
    assert table.preview(back).question.id == key
    table.do(back, {key: Throw((10,))})
    assert table["C"].memory(InitiativeRoll).die == 10
    table.edit("C", out=True)
    assert question(table.preview(Edit(replace(table["C"], out=False))), key) is None


def test_one_taken_out_neither_peeks_nor_rides():
    table = three("west")
    table.edit("B", cover="peeking")
    table.fight = table.fight.with_fixture(Fixture("horse", "Mare", rider=table["B"].id, id=99))
    table.edit("B", out=True)
    assert (table["B"].cover, table.fight.horse_of(table["B"].id)) == ("none", None)


def hidden_by_name(table):
    return {one.name: one.hidden for one in table.fight.characters.values()}


def test_a_bandit_hidden_before_the_start_takes_the_last_number():
    table = Table("west")
    table.do(Add(((Character("Bandit"), 3),)))
    second = table["Bandit 2"].id
    table.edit("Bandit 2", hidden=True)
    assert hidden_by_name(table) == {"Bandit 1": False, "Bandit 2": False, "Bandit 3": True}
    assert table["Bandit 3"].id == second


def test_a_newcomer_in_plain_sight_skips_no_number_and_those_met_keep_theirs():
    table = Table("west")
    table.do(Add(((Character("Bandit"), 2), (Character("Bandit", hidden=True), 1))))
    table.do(Next())
    table.edit("Bandit 1", hidden=True)
    table.do(Add(((Character("Bandit"), 1),)))
    assert hidden_by_name(table) == {"Bandit 1": True, "Bandit 2": False, "Bandit 3": False, "Bandit 4": True}
    assert table.log.splitlines()[-2] == "Bandit 3 joins the fight"
    assert table.log.endswith("Bandit 3 → Bandit 4")


def test_a_member_removed_in_mid_fight_keeps_her_wound_and_dropped_effects_are_listed():
    campaign = Campaign.in_memory("Test")
    campaign.apply(Add(((Character("Anna", PLAYERS), 1), (Character("Bill", PLAYERS), 1))))
    anna, bill = campaign.fight.characters
    for key in (anna, bill):
        enlist(campaign, campaign.fight.characters[key])
    campaign.apply(Next())
    campaign.apply(TagWound(anna), {"part": "belly"})
    campaign.apply(TagEffect(bill), {"name": "poisoned", "count": 9})
    campaign.apply(Remove(anna))
    ended_from = len(campaign.log())
    campaign.end_fight()
    wounds = {member.name: [wound.part for wound in member.wounds] for member in campaign.shelf.party.values()}
    assert wounds == {"Anna": ["belly"], "Bill": []}
    assert any("poisoned" in words(event.text) for event in campaign.log()[ended_from:])
