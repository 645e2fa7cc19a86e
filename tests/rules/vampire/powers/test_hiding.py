import pytest

from tests.rules.vampire.powers.casting import adept, has, rolls, states
from tests.rules.vampire.vampires import MISS, fight, kindred, next_turn, rolled, shown, started, typed
from tests.support.fight_driver import Refused, Table
from tracker.rules.character import Marker
from tracker.rules.secrecy.lines import public_log
from tracker.rules.secrecy.perception import unseen
from tracker.rules.vampire.preset import Reflex
from tracker.wording import words


def watched_by(auspex):
    seer = adept("Auspex", auspex, perception=3, awareness=2)
    return fight(seer, adept("Obfuscate", 2, name="B", manipulation=3, subterfuge=1), dice=(1, 10))


@pytest.mark.parametrize(
    ("auspex", "asked"),
    [(1, {}), (2, {"look.1.2.roll": (5, 7), "look.1.2.resist": (4, 7)}), (4, {"look.1.2.roll": (5, 5)})],
)
def test_auspex_against_obfuscate(auspex, asked):
    assert rolls(watched_by(auspex), "B", "unseen_presence") == asked


@pytest.mark.parametrize(("looked", "found"), [(2, False), (3, True)])
def test_the_players_lose_sight_of_a_foe_unless_their_auspex_wins(looked, found):
    table = watched_by(2)
    table.act("B", "unseen_presence", typed(look_1_2_roll=looked, look_1_2_resist=2))
    table.act("B", "move", metres=7)
    told = " ".join(words(event.text) for event in public_log(table.fight, table.events))
    assert (unseen(table.fight) == set(), "7 m" in told) == (found, found)


def test_someone_unnoticed_cannot_be_attacked_and_shows_themselves_by_attacking():
    table = watched_by(1)
    table.act("B", "unseen_presence")
    table.next()
    with pytest.raises(Refused, match="has not noticed"):
        table.act("A", "attack", MISS)
    next_turn(table, (1, 10)).act("B", "attack", MISS)
    assert unseen(table.fight) == set()
    with pytest.raises(Refused, match="plain view"):
        table.act("B", "unseen_presence")


def test_a_search_finds_one_who_lurks():
    table = fight(kindred("A", stealth=3), kindred("B", alertness=2))
    table.act("A", "hide")
    assert rolls(table, "B", "search") == {"look.2.1.roll": (4, 6), "look.2.1.resist": (5, 6)}
    table.act("B", "search", typed(look_2_1_roll=2, look_2_1_resist=1))
    assert not table["A"].hides_from(table["B"])


def ambush(crept, watched, **more):
    table = Table("vampire", kindred("A", stealth=3), kindred("B", alertness=1))
    return table, typed(ambush_roll=crept, ambush_resist=watched, **more)


def dice_of(table, answers):
    return {one.id: getattr(one, "count", None) for one in table.preview(Reflex(1, "ambush"), answers).questions}


def test_an_ambush_won_is_a_free_attack_with_the_margin_as_dice_and_no_defence():
    table, answers = ambush(3, 1, hit=1, damage=2, soak=0)
    asked = dice_of(table, answers)
    assert (asked["ambush.roll"], asked["ambush.resist"], asked["hit"]) == (5, 3, 5) and "defence.variant" not in asked
    table.do(Reflex(1, "ambush"), answers)
    assert has(table, "B", "bashing") == 1 and started(rolled(table)).active == "A"


def test_an_ambush_tied_is_the_turns_first_attack_and_can_be_defended():
    table, answers = ambush(2, 2, hit=0)
    assert dice_of(table, answers)["hit"] == 3 and "defence.variant" in dice_of(table, answers)
    table.do(Reflex(1, "ambush"), answers)
    assert started(rolled(table)).active == "B"


def test_an_ambush_lost_only_gives_the_ambusher_away():
    table, answers = ambush(1, 2)
    table.do(Reflex(1, "hide"))
    table.do(Reflex(1, "ambush"), answers)
    assert states(table, "A") == [] and "attacks" not in table.log


def test_no_ambush_in_plain_view_once_the_fight_is_on():
    table = fight(kindred("A"), kindred("B"))
    table.act("A", "attack", MISS)
    with pytest.raises(Refused, match="from hiding"):
        table.act("B", "ambush", typed(ambush_roll=1, ambush_resist=2))


def test_the_blind_cannot_shoot_strike_at_two_more_and_give_attackers_two_dice():
    table = fight(kindred("A", "light_pistol"), kindred("B"))
    table.edit("A", markers=(Marker("blind", "blind"),))
    assert (shown(table, "attack", item="punch")["difficulty"], shown(table, "attack", "B")["pool"]) == (8, 5)
    assert shown(table, "attack") == shown(table, "attack", item="punch")
    with pytest.raises(Refused, match="cannot see"):
        table.act("A", "attack", MISS, item=str(table["A"].items[0].id))
