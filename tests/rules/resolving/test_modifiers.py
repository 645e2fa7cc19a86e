"""Whatever carries a modifier, it is a term of its figure's sum in every preset, and no stored trait changes."""

import pytest

from tests.support.fight_driver import SHIPPED, Table
from tracker.rules.character import PLAYERS, Character, Marker, Wound
from tracker.rules.commands import Act
from tracker.rules.commands.tags import TagEffect, TagMarker, TagWound
from tracker.rules.fight import Fight
from tracker.rules.items import Item, Weapon
from tracker.rules.modifiers import Band, Condition, Modifier
from tracker.rules.presets import game
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.rules.resolving.modifiers import Modifiers, Occasion
from tracker.wording import words

GUN = Item("gun", "large", "right", Weapon(capacity=6, rounds=6, range=20, adds_strength=False))
SHOTS = {
    "west": ("west/shot", "snap_shot", "accuracy"),
    "pool": ("pool/attack", "shooting", "pool"),
    "combined": ("pool/attack", "snap_shot", "pool"),
    "vampire": ("vampire/attack_dice", "attack", "pool"),
}
"""By preset: the figure of a shot, the action, and the line of the preview."""


def duel(preset):
    table = Table(preset, Character("A", PLAYERS, items=(GUN,)), Character("B"))
    if table.fight.phase == "initiative":
        table.next({f"initiative.{table[name].id}": Throw((die,)) for name, die in (("A", 9), ("B", 1))})
    while table.fight.phase == "declare":
        table.next()
    return table


def terms(table):
    _, action, line = SHOTS[table.fight.preset]
    outcome = table.preview(Act(table["A"].id, action), {"range": 10})
    return {words(term.source): term.amount for term in outcome.figures[line].terms.terms}


@pytest.mark.parametrize("preset", SHOTS)
@pytest.mark.parametrize(("command", "more"), [(TagEffect, {}), (TagMarker, {}), (TagWound, {"part": "none"})])
@pytest.mark.parametrize("bearer", ["A", "B"])
def test_an_effect_a_marker_or_a_wound_changes_its_bearers_shots_or_those_at_them(preset, command, more, bearer):
    table = duel(preset)
    before, sheets = terms(table), table["A"].sheets
    modifier = {"modifier1.figure": SHOTS[preset][0], "modifier1.amount": -2, "modifier1.against": bearer == "B"}
    table.do(command(table[bearer].id), {"name": "smoke"} | more | modifier)
    assert (terms(table), table["A"].sheets) == (before | {"smoke": -2}, sheets)


@pytest.mark.parametrize("preset", SHOTS)
def test_an_item_counts_while_it_is_at_work(preset):
    table, (folder, figure) = duel(preset), SHOTS[preset][0].split("/")
    before, bonus = terms(table), (Modifier(figure=figure, amount=1, game=folder),)
    spare = replace(GUN, name="spare", place="holster", modifiers=bonus)
    carried = Item("glasses", place="hat", modifiers=bonus), Item("charm", place="pack", modifiers=bonus), spare
    table.edit("A", items=(replace(GUN, modifiers=bonus), *carried))
    assert terms(table) == before | {"gun": 1, "glasses": 1}


def test_a_modifier_goes_with_its_effect():
    table = duel("west")
    table.do(TagEffect(table["A"].id), {"name": "smoke", "edge": "end", "modifier1.figure": "west/shot"})
    assert terms(table)["smoke"] == -2
    while table.fight.turn == 1:
        table.next()
    assert "smoke" not in terms(table)


def hurt(*wounds):
    return {"wounds": tuple(Wound(*wound) for wound in wounds)}


@pytest.mark.parametrize(
    ("when", "actor", "occasion", "times"),
    [
        ({"actor": Condition(wound="leg", severity="medium")}, hurt(("leg", "light"), ("arm", "heavy")), {}, 0),
        ({"actor": Condition(wound="leg", severity="medium")}, hurt(("leg", "heavy")), {}, 1),
        ({"actor": Condition(wound="chest")}, hurt(("lungs",)), {}, 1),
        ({"actor": Condition(wound="limp")}, hurt(("leg", "light", "", "limp")), {}, 1),
        ({"actor": Condition(wound="weapon_arm")}, hurt(("arm", "light", "left")), {"item": GUN}, 0),
        ({"actor": Condition(wound="weapon_arm")}, hurt(("arm", "light", "right")), {"item": GUN}, 1),
        ({"actor": Condition(counter="fatigue", past=5)}, {"sheets": {"west": {"fatigue": 5}}}, {}, 0),
        ({"actor": Condition(counter="fatigue", past=5)}, {"sheets": {"west": {"fatigue": 9}}}, {}, 1),
        ({"actor": Condition(counter="stress", each=3)}, {"sheets": {"west": {"stress": 8}}}, {}, 2),
        ({"actor": Condition(posture=("prone",))}, {"posture": "kneeling"}, {}, 0),
        ({"target": Condition(posture=("prone",))}, {}, {"target": Character("B", posture="prone")}, 1),
        ({"target": Condition(posture=("prone",))}, {"posture": "prone"}, {}, 0),
        ({"distance": Band(over=10, up_to=20)}, {}, {"metres": 10}, 0),
        ({"distance": Band(over=10, up_to=20)}, {}, {"metres": 20}, 1),
        ({"distance": Band(over=10, up_to=20)}, {}, {}, 0),
        ({"distance": Band(ranges="each_further")}, {}, {"metres": 41, "item": GUN}, 2),
        ({"distance": Band(ranges="within")}, {}, {"metres": 21, "item": GUN}, 0),
        ({"cover": ("partial",), "attacks": ("snap",)}, {}, {"cover": "partial", "attack": "snap"}, 1),
        ({"cover": ("partial",), "attacks": ("snap",)}, {}, {"cover": "partial", "attack": "aimed"}, 0),
        ({"weapon_tags": ("shotgun",)}, {}, {"item": replace(GUN, tags=("shotgun",))}, 1),
        ({"weapon_tags": ("shotgun",)}, {}, {"item": GUN}, 0),
        ({"game": "pool"}, {}, {}, 0),
    ],
)
def test_each_condition_holds_where_it_says(when, actor, occasion, times):
    marker = Marker("note", "own", modifiers=(Modifier(figure="roll", amount=-3, **when),))
    modifiers = Modifiers(SHIPPED, SHIPPED[game("west")], Fight("", "west"))
    assert modifiers.total(Character("A", markers=(marker,), **actor), "roll", on=Occasion(**occasion)) == -3 * times
