"""One wound, marker, effect or damage for several characters, in one step."""

import pytest

from tests.support.fight_driver import Table
from tracker.rules.character import Character
from tracker.rules.commands.tags import TagEffect, TagMarker, TagWound
from tracker.rules.presets import PRESETS
from tracker.rules.questions import Throw
from tracker.rules.vampire.attacking.damage import Hurt

ALSO_C = {"who.3": True}


def three(preset):
    return Table(preset, *map(Character, "ABC"))


@pytest.mark.parametrize("preset", PRESETS)
def test_a_marker_and_an_effect_go_to_all_who_are_ticked(preset):
    table = three(preset)
    table.do(TagMarker(1), ALSO_C | {"name": "soaked"})
    table.do(TagEffect(1), ALSO_C | {"name": "smoke"})
    assert [len(table[name].markers) for name in "ABC"] == [1, 0, 1]
    assert [(effect.bearer, effect.anchor) for effect in table.fight.effects] == [(1, 1), (3, 3)]


@pytest.mark.parametrize("preset", ["west", "pool", "combined"])
def test_a_wound_goes_to_all_who_are_ticked_and_each_goes_out_or_not(preset):
    table = three(preset)
    table.do(TagWound(1), ALSO_C | {"part": "leg", "at3.out": True})
    assert [(len(table[name].wounds), table[name].out) for name in "ABC"] == [(1, False), (0, False), (1, True)]


def test_each_soaks_the_same_damage_apart():
    table = three("vampire")
    soaks = {"soaks": True, "soak": Throw(total=1), "at3.soak": Throw(total=0)}
    table.do(Hurt(1), ALSO_C | soaks | {"levels": 3, "kind": "lethal"})
    assert [table[name].trait("vampire", "lethal") for name in "ABC"] == [2, 0, 3]
