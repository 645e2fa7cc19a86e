"""Harm, limbs, where a hit can land, and going out."""

import pytest

from tests.rules.pool.duel import duel, gear, look, reasons
from tests.support.fight_driver import question
from tracker.rules.character import Wound
from tracker.rules.commands.edits import EditScene
from tracker.rules.commands.going_out import GoOut
from tracker.rules.commands.tags import TagWound
from tracker.rules.items import Fixture
from tracker.rules.labels import out_label
from tracker.rules.questions import Throw
from tracker.wording import words

HEAD = {"head", "mouth", "throat"}
UPPER_BODY = HEAD | {"chest", "lungs", "arm"}


def every_wound(table, **answers):
    answers |= {"hit": Throw(total=3)}  # More than a light wound, which does not reach the lungs.
    sides = question(look(table, **answers), "wound.location").sides
    outcomes = (look(table, **answers, **{"wound.location": Throw((face,))}) for face in range(1, sides + 1))
    return {outcome.fight.characters[table["Bob"].id].wounds[0] for outcome in outcomes}


@pytest.mark.parametrize(
    ("answers", "parts"),
    [
        ({}, UPPER_BODY | {"belly", "leg"}),
        ({"cover": "partial"}, UPPER_BODY),
        ({"cover": "head_only"}, HEAD),
        ({"target_posture": "prone"}, UPPER_BODY),
        ({"target_posture": "prone", "range": 2}, UPPER_BODY | {"belly", "leg"}),
    ],
)
def test_a_hit_lands_only_where_the_target_shows(answers, parts):
    assert {wound.part for wound in every_wound(duel(), **answers)} == parts


def test_one_who_lies_across_is_hit_on_the_near_side():
    assert {wound.side for wound in every_wound(duel(), target_posture="prone", lies="left")} == {"", "left"}


def test_a_part_that_does_not_show_needs_a_ruling():
    assert "does not show" in reasons(look(duel(), cover="partial", hit=Throw(total=1), **{"wound.part": "leg"}))
    called = {"called_shot": True, "called_shot_penalty": 2, "aimed_at": "leg"}
    assert "does not show" in reasons(look(duel(), cover="head_only", **called))


@pytest.mark.parametrize(("successes", "goes_out"), [(1, False), (3, True)])
def test_going_out_is_proposed_at_a_harm_above_body(successes, goes_out):
    table = duel(bob={"body": 3})
    table.edit("Bob", wounds=(Wound("leg", "medium"),))
    outcome = look(table, hit=Throw(total=successes), **{"wound.part": "arm"})
    assert question(outcome, "wound.out").value is goes_out


@pytest.mark.parametrize(
    ("place", "wound", "then"),
    [
        ("right", {"side": "right", "severity": "heavy"}, None),
        ("right", {"side": "right", "tag": "arm_hanging"}, None),
        ("left", {"side": "left", "tag": "arm_unresponsive"}, None),
        ("right", {"side": "right", "severity": "medium", "tag": "fingers"}, "right"),
        ("right", {"side": "left", "severity": "heavy"}, "right"),
        ("both", {"side": "right", "severity": "heavy"}, "left"),
    ],
)
def test_a_useless_hand_lets_go(place, wound, then):
    table = duel(gear("rifle" if place == "both" else "pistol", place))
    table.do(TagWound(table["Ann"].id), {"part": "arm"} | wound)
    assert [item.place for item in table["Ann"].items] == ([then] if then else [])
    assert len(table.fight.ground) == (then is None)


def test_a_wound_typed_on_the_sheet_opens_the_hand_unless_that_rule_is_off():
    for house_rules, held in ((None, 0), ({"common/switches/limbs_are_lost/value": False}, 1)):
        table = duel(house_rules=house_rules)
        table.edit("Ann", wounds=(Wound("arm", "heavy", "right"),))
        assert len(table["Ann"].items) == held


@pytest.mark.parametrize(
    ("take_out", "label"),
    [
        (lambda table: table.edit("Bob", out=True), "out"),
        (lambda table: table.do(GoOut(table["Bob"].id), {"fate": "surrendered"}), "surrendered"),
        (
            lambda table: table.do(TagWound(table["Bob"].id), {"part": "head", "severity": "heavy", "fate": "dead"}),
            "dead",
        ),
    ],
)
def test_whoever_goes_out_stops_peeking_and_riding_and_the_gm_can_say_how(take_out, label):
    table = duel()
    table.edit("Bob", cover="peeking")
    table.do(EditScene((), (Fixture("horse", "Star", rider=table["Bob"].id),)))
    take_out(table)
    bob = table["Bob"]
    assert (bob.out, bob.cover, table.fight.horse_of(bob.id), words(out_label(bob))) == (True, "none", None, label)
