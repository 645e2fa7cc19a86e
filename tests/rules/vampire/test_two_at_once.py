"""The text's sentences about two actions or two characters, with a map and without."""

import pytest

from tests.rules.map.scenes import Ground, through
from tests.rules.vampire.powers.casting import adept, has, states
from tests.rules.vampire.vampires import MISS, fight, kindred, next_turn, rolled, shown, started, typed
from tests.support.fight_driver import Refused, Table
from tracker.rules.commands.edits import Add
from tracker.rules.map.editing.edits import NewMap
from tracker.rules.questions import Throw
from tracker.rules.vampire.movement import covered
from tracker.rules.vampire.state import Beast


@pytest.fixture(params=["map", "no map"])
def declaring(request):
    def begin(*cast, dice=(10, 1), house_rules=None):
        if request.param == "no map":
            return rolled(Table("vampire", *cast, house_rules=house_rules), dice)
        table = Ground("vampire", *cast, house_rules=house_rules, A=(0, 0), B=(1, 0))
        table.put("B", facing=180)
        return rolled(table, dice)

    return begin


def away(table):
    return through((-5, 0)) if table.fight.map else {"metres": 5}


def test_equal_totals_go_by_rating_and_the_slower_declares_first(declaring):
    table = declaring(kindred("A"), kindred("B", wits=3), dice=(6, 5))
    assert table.active == "A" and started(table).active == "B"


@pytest.mark.parametrize("move", [{"free": True}, {"more": True}])
@pytest.mark.parametrize("first", ["move", "attack"])
def test_a_declared_move_and_attack_both_happen_in_either_order(declaring, move, first):
    table = declaring(kindred("A", "light_pistol"), kindred("B"))
    table.next()
    table.act("A", "move", away(table) | move)
    table.act("A", "attack")
    answers = {"move": table["A"].turn.plans[0].answers, "attack": MISS}
    table.act("A", first, answers.pop(first))
    assert table.active == "A"
    table.act("A", *answers.popitem())
    assert (table.active, covered(table["A"]), table["A"].rounds_spent) == ("B", 5, 1)


def test_the_move_that_follows_an_attack_is_no_second_attack(declaring):
    table = declaring(kindred("A"), kindred("B"))
    table.next()
    table.act("A", "move", away(table), free=True)
    table.act("A", "attack")
    table.act("A", "attack", MISS)
    with pytest.raises(Refused, match="was declared"):
        table.act("A", "attack", MISS)


def test_one_who_waits_steps_in_before_someone_slower(declaring):
    table = started(declaring(kindred("A", "axe"), kindred("B", vampire=0, lethal=6)))
    table.act("A", "wait")
    assert table.active == "B"
    table.act("A", "attack", typed(hit=1, damage=1))
    assert table["B"].out and table.fight.turn == 2


def test_a_second_attack_waits_for_the_end_of_the_turn_and_a_second_dodge_does_not(declaring):
    table = declaring(kindred("A", brawl=4), kindred("B", athletics=4))
    table.act("B", "defend", more=True)
    table.act("B", "defend")
    table.act("A", "attack", more=True)
    table.act("A", "attack")
    for phase in ("act", "extra"):
        figures = shown(table, "attack")
        assert (table.fight.phase, figures["pool"], figures["defence.pool"]) == (phase, 3, 3)
        table.act("A", "attack", typed(hit=1, defence_roll=1))


BLOWS = {
    "attack": typed(hit=1, damage=4, soak=0),
    "disarm": typed(hit=1, damage=3),
    "sweep": typed(hit=1, damage=0, balance=0),
    "hold": typed(hit=1),
    "dread_gaze": typed(roll=3),
}


@pytest.mark.parametrize("action", BLOWS)
def test_in_a_tie_neither_hinders_the_other_whoever_was_entered_first(declaring, action):
    table = started(declaring(*(adept("Presence", 2, "sword", name=name, lethal=3) for name in "AB"), dice=(5, 5)))
    before = shown(table, "attack", "B")
    table.act("A", action, BLOWS[action])
    after = shown(table, "attack", "B")
    assert (after["difficulty"], after["damage"]) == (before["difficulty"], before["damage"])
    assert after["pool"] == before["pool"]
    table.act("B", action, BLOWS[action])
    first, second = (
        (one.out, one.posture, len(one.items), states(table, one.name)) for one in (table["A"], table["B"])
    )
    assert first == second and has(table, "A", "lethal") == has(table, "B", "lethal")


def test_with_declarations_off_the_first_attack_says_how_many_follow(declaring):
    off = {"vampire/switches/declarations/value": False}
    table = declaring(kindred("A", brawl=4), kindred("B"), house_rules=off)
    assert (table.fight.phase, table.active, shown(table, "attack", further=1)["pool"]) == ("act", "A", 3)
    table.act("A", "attack", MISS, further=1)
    table.next()
    assert (table.fight.phase, shown(table, "attack", item="kick")["pool"]) == ("extra", 3)
    table.act("A", "sweep", MISS)
    assert table.fight.turn == 2


def test_an_initiative_total_of_twelve_is_taken():
    table = Table("vampire", kindred("A"), kindred("B"))
    table.next({"initiative.1": Throw(total=12), "initiative.2": Throw((7,))})
    assert started(table).active == "A"


def test_two_in_a_clinch_stand_together_on_a_new_map():
    table = fight(kindred("A"), kindred("B"), kindred("C"))
    table.act("A", "clinch", typed(hit=1, damage=0))
    table.do(NewMap())
    assert Ground.sees(table, "A", "B").metres == 1 and Ground.sees(table, "A", "C").metres > 10


def tied(declaring, *cast):
    return started(declaring(*cast, dice=(5, 5)))


def test_a_shroud_falls_only_once_the_one_tied_with_its_maker_has_acted(declaring):
    table = tied(declaring, adept("Obtenebration", 2), kindred("B"))
    before = shown(table, "attack", "B")
    table.act("A", "shroud_of_night", typed(roll=1), **{"who.2": True})
    assert shown(table, "attack", "B") == before
    table.act("B", "attack", MISS)
    assert shown(next_turn(table), "attack", "B")["difficulty"] == before["difficulty"] + 2


def test_what_waits_for_the_one_tied_also_happens_if_he_passes(declaring):
    table = tied(declaring, adept("Lure of Flames", 1), kindred("B"))
    table.act("A", "flames_candle", typed(roll=1, rotschreck_2_roll=0), **{"who.2": True, "near.2": True})
    table.do(Add(((kindred("C"), 1),)), {f"initiative.{table.fight.serial + 1}": Throw((1,))})
    table.next()
    assert table.active == "C" and table["B"].memory(Beast).rotschreck.rules


def test_rotschreck_takes_hold_only_once_the_one_tied_has_acted(declaring):
    table = tied(declaring, adept("Lure of Flames", 1), kindred("B"))
    table.act("A", "flames_candle", typed(roll=1, rotschreck_2_roll=0), **{"who.2": True, "near.2": True})
    table.act("B", "attack", MISS)
    assert table["B"].memory(Beast).rotschreck.rules


def test_in_a_tie_neither_can_abort_the_action_of_that_moment(declaring):
    table = tied(declaring, kindred("A"), kindred("B"))
    for name in "AB":
        with pytest.raises(Refused, match="to give up"):
            table.act(name, "attack", MISS, **{"defence.variant": "dodge", "defence.abort_by": "point"})
        table.act(name, "attack", MISS)
