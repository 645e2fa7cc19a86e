"""The roll and the purchases of the main actions that are ours, and how Takt spends tokens."""

import pytest

from tests.rules.west.scenes import FAIL, die, person, refused, scene, thing, try_out
from tests.support.fight_driver import SHIPPED, Table, question
from tracker.rules.presets import GAMES, preset
from tracker.rules.west.data import WestRules

WEST = SHIPPED[WestRules]
CALM = {"reaction": (2, None), "calm_down": (2, None)}
SHAKEN = {"easier_to_hit": (1, None), "worry": (1, None)}
ATTACK = (
    {"more_accurate": (1, 3), "harder_to_hit": (1, 1), **CALM},
    {
        "less_accurate": (1, None),
        "slower": (1, 2),
        **SHAKEN,
        "exposed": (2, None),
        "foul_weapon": (3, None),
        "drop_large": (3, None),
    },
)
RELOAD = (
    {"early": (2, 1), **CALM},
    {"round_fewer": (1, None), **SHAKEN, "drop_small": (2, None), "foul_weapon": (3, None)},
)
ANY_OTHER = CALM, {"slower": (1, 2), **SHAKEN}
LISTS = {"shoot": ATTACK, "aim": ATTACK, "melee": ATTACK, "reload": RELOAD}


def armed(**hero):
    return scene(thing("colt", "right", rounds=3), thing("matches"), **hero)


@pytest.mark.parametrize("action", WEST.mains)
def test_every_main_action_takes_a_roll_and_has_our_purchases(action):
    rule = WEST.mains[action]
    lists = tuple({key: (one.price, one.cap) for key, one in side.items()} for side in (rule.nice, rule.damnit))
    assert lists == LISTS.get(action, ANY_OTHER)
    assert {one.origin for one in (*rule.nice.values(), *rule.damnit.values())} == {"house"}
    outcome = try_out(Table("west", person("A", thing("colt", "right")), person("B")), "A", action)
    assert question(outcome, "roll").wanted
    assert outcome.figures["roll_modifier"].value == (4 if action in (*LISTS, "prepare", "ride") else 0)


def test_bought_accuracy_counts_in_every_shot_of_the_turn():
    table = armed()
    first = table.act("A", "shoot", roll=die(8, 8), buy_nice=("more_accurate",) * 2, hit=FAIL)
    table.next()
    assert [outcome.figures["accuracy"].value for outcome in (first, try_out(table, "A", "shoot"))] == [12, 12]


@pytest.mark.parametrize("action", ["shoot", "aim"])
def test_dropping_the_gun_with_the_rolls_own_damnit_spends_the_turn(action):
    table = armed()
    table.act("A", action, damnit=3, buy_damnit=("drop_large",))
    assert [item.weapon.rounds for item in table.fight.ground] == [3]
    with refused("main action|not their turn"):
        table.act("A", "walk")


def test_the_gm_names_an_action_and_its_area():
    table = armed(survival=3)
    outcome = table.act("A", "other", what="Douse the fire", area="survival", roll=die(7, 8), buy_nice=())
    assert (outcome.figures["roll_modifier"].value, question(outcome, "nice").value) == (3, 1)
    assert "A: Douse the fire" in table.log


@pytest.mark.parametrize(
    ("action", "token", "count", "spent"),
    [
        ("shoot", "nice", 5, ["more_accurate"] * 3),
        ("run", "nice", 2, ["harder_to_hit"] * 2),
        ("recover", "nice", 2, []),
        ("shoot", "damnit", 4, ["less_accurate", "easier_to_hit", "worry", "less_accurate"]),
        ("run", "damnit", 3, ["shorter", "easier_to_hit", "worry"]),
    ],
)
def test_how_takt_spends_tokens(action, token, count, spent):
    assert list(question(try_out(armed(), "A", action, {token: count}), f"buy_{token}").proposal) == spent


@pytest.mark.parametrize("action", [*WEST.moves, "shoot", "reload", "recover"])
def test_takt_spends_every_damnit_and_never_on_a_drop_or_a_stumble(action):
    purchases = (WEST.moves | WEST.mains)[action].damnit
    for count in range(1, 5):
        basket = question(try_out(armed(), "A", action, damnit=count), "buy_damnit").proposal
        assert sum(purchases[key].price for key in basket) == count
        assert {purchases[key].effect for key in basket} <= {"own_accuracy", "metres", "accuracy_against", "stress"}


def test_a_figure_of_ours_has_our_origin():
    assert WEST.simple["break_in"].variants["shoot_lock"].origin == "house"
    assert {WEST.moves["walk"].nice["catch_breath"].origin, WEST.moves["run"].nice["even_breath"].origin} == {"reading"}
    traits = (trait for game in GAMES for trait in SHIPPED[preset(game).games[0]].traits.values())
    assert [trait.name.en for trait in traits if trait.default and trait.origin == "text"] == []


def test_shooting_ends_when_the_gun_is_empty():
    table, slots = scene(thing("colt", "right", rounds=1)), []
    table.act("A", "shoot", hit=FAIL)
    while table.fight.turn == 1:
        slots.append(table.active)
        table.next()
    assert slots == ["B", "B"]
    with refused("empty"):
        table.act("A", "shoot", damnit=1, buy_damnit=("slower",))
