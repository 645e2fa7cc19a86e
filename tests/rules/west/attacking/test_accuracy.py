"""The house figures of a shot, and the wound that it makes."""

import pytest

from tests.rules.west.scenes import FAIL, Street, die, person, refused, thing, try_out
from tests.support.fight_driver import question
from tracker.rules.character import Marker, Wound
from tracker.rules.commands.edits import EditScene
from tracker.rules.items import Fixture
from tracker.rules.questions import Throw
from tracker.rules.west.deeds import Riding
from tracker.wording import words

LEG = {"wound.part": "leg"}


def duel(*items, b=None, house_rules=None, **a):
    """A shoots first, at B."""
    shooter = person("A", *items or [thing("colt", "right")], **{"speed": 15} | a)
    return Street(
        "west", shooter, person("B", thing("colt", "right"), side="opponents", **b or {}), house_rules=house_rules
    )


def modifier(table, action="shoot", **answers):
    return try_out(table, "A", action, answers).figures["accuracy"].value


def mount(table, name, gait):
    table.do(EditScene((), (Fixture("horse", "Star", moving=True, rider=table[name].id),)))
    table.edit(name, turn=table[name].remembering(Riding(gait)).turn)


@pytest.mark.parametrize(("metres", "total"), [(2, 12), (2.5, 10), (20, 10), (21, 7), (40, 7), (41, 4)])
def test_distance(metres, total):
    assert modifier(duel(), range=metres) == total


def test_a_shot_waits_for_its_distance_and_its_die_is_the_shooters():
    table = duel()
    assert try_out(table, "A", "shoot", range=None).question.id == "range"
    assert try_out(table, "A", "shoot").question.by == table["A"].id


def test_one_who_peeks_has_partial_cover():
    assert modifier(duel(b={"cover": "peeking"})) == 6


def test_fright_and_a_fouled_weapon_cost_two_each_and_dirt_in_another_weapon_nothing():
    table = duel(thing("colt", "right"), thing("derringer"))
    colt, derringer = table["A"].items
    for fouled, total in ((colt, 6), (derringer, 8)):
        table.edit("A", markers=(Marker("fright", "fright"), Marker("fouled", "fouled", fouled.name)))
        assert (modifier(table), modifier(table, "melee")) == (total, 10 + 4 - 2)


def test_a_blow_takes_only_the_attackers_own_terms():
    table = duel(thing("knife", "right", quality=1), agility=12, stress=3, wounds=["arm:light"], b={"cover": "peeking"})
    assert modifier(table, "melee", nice=1, buy_nice=("more_accurate",)) == 12 + 4 + 1 - 1 - 1 - 2 + 1


@pytest.mark.parametrize(("gait", "shoots", "shot_at"), [("walk", -2, 0), ("trot", -4, -3), ("gallop", -8, -6)])
def test_riding(gait, shoots, shot_at):
    rider, target = duel(), duel()
    mount(rider, "A", gait)
    mount(target, "B", gait)
    assert (modifier(rider), modifier(target, angle="across")) == (10 + shoots, 10 + shot_at)


def test_a_shot_at_a_rider_names_the_gait_as_a_house_rule():
    table = duel()
    mount(table, "B", "trot")
    term = try_out(table, "A", "shoot", angle="across").figures["accuracy"].terms.terms[-1]
    assert (words(term.source), term.amount, term.origin) == ("target: riding at a trot", -3, "house")


def test_a_shipped_modifier_is_switched_off_and_the_gms_own_counts():
    far = {"name": {"en": "far", "ru": "далеко"}, "figure": "shot", "amount": -5, "distance": {"over": 30}}
    table = duel(house_rules={"west/modifiers/distance/in_force": False, "west/modifiers/house_001": far})
    assert (modifier(table, range=30), modifier(table, range=31)) == (10, 5)


@pytest.mark.parametrize("throw", [die(20), Throw(total=20 - 17)])
def test_a_die_of_20_always_hits(throw):
    table = duel(accuracy=1)
    assert try_out(table, "A", "shoot", range=130).odds[-1]().chances[0][1] == 0.05
    table.act("A", "shoot", LEG, range=130, hit=throw)
    assert table["B"].wounds[0].severity == "light"


@pytest.mark.parametrize(
    ("weapon", "action", "metres", "margin", "severity"),
    [
        ("derringer", "shoot", 3, 5, "light"),
        ("derringer", "shoot", 3, 6, "medium"),
        ("winchester", "shoot", 10, 2, "medium"),
        ("winchester", "shoot", 10, 6, "heavy"),
        ("shotgun", "shoot", 20, 4, "heavy"),
        ("shotgun", "shoot", 21, 4, "medium"),
        ("axe", "melee", 1, 2, "medium"),
        ("knife", "melee", 1, 3, "light"),
        ("colt", "melee", 1, 7, "light"),
    ],
)
def test_the_weapons_damage_adds_to_the_margin(weapon, action, metres, margin, severity):
    table = duel(thing(weapon, "both"))
    table.act("A", action, LEG, range=metres, hit=Throw(total=20 + margin))
    assert (table["B"].wounds[0].severity, table["B"].trait("west", "stress")) == (severity, 1)


@pytest.mark.parametrize(("margin", "goes_out"), [(0, False), (4, True)])
def test_going_out_is_proposed_at_a_harm_over_half_endurance(margin, goes_out):
    table = duel(b={"wounds": ["leg:heavy"]})
    assert question(try_out(table, "A", "shoot", LEG, hit=Throw(total=20 + margin)), "wound.out").value is goes_out


@pytest.mark.parametrize(("cover", "sides"), [("none", 20), ("partial", 11), ("head_only", 3)])
def test_the_odds_take_in_cover_damage_and_harm(cover, sides):
    table = duel(thing("winchester", "both"), accuracy=14, b={"wounds": ["leg:medium"]})
    out = hits = 0
    for face in range(1, 21):
        for location in range(1, sides + 1):
            outcome = try_out(table, "A", "snap_shot", {"wound.location": die(location)}, hit=die(face), cover=cover)
            target = outcome.fight.characters[table["B"].id]
            out, hits = out + target.out, hits + len(target.wounds) - 1
    (odds,) = (calculate() for calculate in try_out(table, "A", "snap_shot", cover=cover).odds)
    assert [chance for _, chance in odds.chances] == pytest.approx([hits / 20 / sides, out / 20 / sides])


def test_an_exposed_target_shows_only_the_head():
    table = duel(speed=5, b={"cover": "hidden"})
    table.act("B", "crawl", damnit=2, buy_damnit=("exposed",))
    assert modifier(table, range=8) == 2
    with refused("does not show"):
        table.act("A", "shoot", LEG, hit=die(20))


def test_a_shot_into_cover_at_random_hits_only_by_a_ruling():
    table = duel(b={"cover": "hidden"})
    table.act("A", "shoot", at_random=True, hit=die(20))
    assert (table["B"].wounds, table["A"].items[0].weapon.rounds) == ((), 5)
    table.next()
    table.act("A", "shoot", LEG, at_random=True, hits_anyway=True)
    assert len(table["B"].wounds) == 1


def test_a_wound_does_not_spoil_a_simultaneous_shot_and_tells_right_after_it():
    table = duel(speed=10, b={"stress": 2})
    table.act("A", "shoot", {"wound.part": "arm", "wound.side": "right"}, hit=die(18))
    assert table["B"].wounds == (Wound("arm", "heavy", "right"),)
    assert table.act("B", "shoot", hit=FAIL).figures["accuracy"].value == 10
    assert (table["B"].items, len(table.fight.ground)) == ((), 1)


def test_the_log_does_not_say_house_rule_under_a_shot():
    table = duel(b={"cover": "peeking"})
    table.act("A", "shoot", nice=2, buy_nice=("more_accurate",) * 2, range=30, hit=die(3))
    assert "− 3 (distance) − 4 (partial cover) + 2" in table.log
    assert "house rule" not in table.log
