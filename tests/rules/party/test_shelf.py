import pytest

from tests.support.fight_driver import SHIPPED, Table
from tracker.rules import limits
from tracker.rules.character import PLAYERS, Character, Marker, Power, Wound
from tracker.rules.items import Fixture, Item, Weapon
from tracker.rules.party.fighters import UpdateFromParty, absent, as_fighter, recruits, written_back
from tracker.rules.party.rest import reliefs, rested
from tracker.rules.party.shelf import Shelf, stock_refusal, stocked, without
from tracker.rules.presets import preset
from tracker.rules.record import replace
from tracker.rules.sheets import with_sheets
from tracker.rules.validation import loaded_with, outfit_refusal, scene_refusal, wielded
from tracker.wording import words

COLT = Item("Colt", place="right", weapon=Weapon(capacity=6, rounds=2, spent_cases=4, open=True))
WOUNDS = Wound("arm", "light"), Wound("leg", "medium"), Wound("chest", "heavy"), Wound(name="#deaf")


def member(game="west", **traits):
    return with_sheets(SHIPPED, preset(game).games, Character("Ann", PLAYERS)).with_traits(game, **traits)


def party(*names):
    return stocked(Shelf(), "party", [Character(name, PLAYERS) for name in names])


def test_an_id_is_not_given_again_after_a_removal():
    shelf = stocked(without(party("Ann", "Bill"), "party", 2), "party", [Character("Cid")])
    assert {key: one.name for key, one in shelf.party.items()} == {1: "Ann", 3: "Cid"}


def test_only_the_party_needs_names_that_differ():
    shelf = stocked(party("Ann"), "library", [Character("Ann")])
    assert "already called" in words(stock_refusal(shelf, "party", Character("Ann")))
    assert not stock_refusal(shelf, "party", shelf.party[1])
    assert not stock_refusal(shelf, "library", Character("Ann"))


def test_a_full_rack_takes_changes_but_nobody_new():
    shelf = party(*map(str, range(limits.COMBATANTS)))
    assert "at most 1000" in words(stock_refusal(shelf, "party", Character("Ann")))
    assert not stock_refusal(shelf, "party", replace(shelf.party[1], name="Ann"))


def test_who_is_absent_and_who_could_join():
    shelf = party("Ann", "Bill")
    table = Table("west", as_fighter(shelf.party[1]), Character("Cid", PLAYERS), Character("Bandit"))
    assert [one.name for one in absent(shelf, table.fight)] == ["Bill"]
    assert [one.name for one in recruits(shelf, table.fight)] == ["Cid"]


def test_a_fighter_leaves_the_moment_behind_but_not_the_wounds():
    shelf = party("Ann")
    markers = Marker("reaction", "reaction"), Marker("note", "cursed")
    fighter = replace(
        as_fighter(shelf.party[1]), wounds=WOUNDS, markers=markers, posture="prone", out=True, hidden=True
    )
    assert written_back(shelf, [fighter]).party[1] == replace(shelf.party[1], wounds=WOUNDS, markers=markers[1:])


@pytest.mark.parametrize(("in_the_fight", "afterwards"), [("Ann 2", "Ann"), ("Bill", "Ann"), ("Annie", "Annie")])
def test_a_new_name_is_written_back_unless_it_is_a_numbering_or_taken(in_the_fight, afterwards):
    shelf = party("Ann", "Bill")
    assert written_back(shelf, [replace(as_fighter(shelf.party[1]), name=in_the_fight)]).party[1].name == afterwards


def test_an_update_from_the_party_follows_a_rename_and_keeps_where_the_gm_put_the_fighter():
    shelf = party("Ann")
    table = Table("west", as_fighter(shelf.party[1]))
    table.edit("Ann", posture="prone", cover="hidden", hidden=True)
    table.do(UpdateFromParty((replace(shelf.party[1], name="Annie", wounds=WOUNDS),)))
    annie = table["Annie"]
    assert (annie.wounds, annie.posture, annie.cover, annie.hidden) == (WOUNDS, "prone", "hidden", True)


@pytest.mark.parametrize(("ticked", "gone"), [("light", 0), ("medium", 1), ("heavy", 2), ("tags", 3)])
def test_a_rest_heals_only_the_ticked_wounds(ticked, gone):
    ann = replace(member(fatigue=3), wounds=WOUNDS, items=(COLT,))
    assert rested(SHIPPED, ann, [ticked]) == replace(ann, wounds=WOUNDS[:gone] + WOUNDS[gone + 1 :])


def test_clearing_fatigue_also_drops_the_ruling_on_being_tired():
    assert rested(SHIPPED, member(fatigue=5, stress=2, tired=1), ["west/fatigue"]) == member(stress=2)


def test_a_rest_reloads_and_closes_weapons():
    [colt] = rested(SHIPPED, replace(member(), items=(COLT,)), ["reload"]).items
    assert colt.weapon == Weapon(capacity=6, rounds=6)


def test_blood_and_willpower_are_refilled_to_what_the_vampire_holds():
    hungry = member("vampire", generation=8, blood=1, willpower=7, willpower_points=0)
    fed = rested(SHIPPED, hungry, ["vampire/blood", "vampire/willpower_points"])
    assert fed == hungry.with_traits("vampire", blood=15, willpower_points=7)


def test_a_mortal_gains_no_blood_pool_from_a_rest():
    mortal = member("vampire", vampire=0, blood=0)
    assert rested(SHIPPED, mortal, ["vampire/blood"]) == mortal


def test_healing_raises_the_incapacitated_but_not_the_dead():
    down, dead = member("vampire", bashing=7, state=1), member("vampire", bashing=7, state=3)
    assert [rested(SHIPPED, one, ["vampire/bashing"]).trait("vampire", "state") for one in (down, dead)] == [0, 3]


def test_a_rest_offers_only_what_would_change_someone():
    members = [replace(member(stress=1), wounds=WOUNDS[:1]), member("vampire", blood=4), member("pool")]
    offered = {key: words(name) for key, name in reliefs(SHIPPED, members).items()}
    assert offered == {"light": "heal light wounds", "west/stress": "Stress: clear", "vampire/blood": "Blood: refill"}


@pytest.mark.parametrize(
    "fault",
    [
        {"items": (Item(" "),)},
        {"items": (Item("Colt", weapon=Weapon(capacity=6, rounds=7)),)},
        {"wounds": (Wound(),)},
        {"markers": (Marker("note", ""),)},
        {"powers": (Power("x" * 201),)},
    ],
)
def test_a_nameless_or_overloaded_thing_is_refused(fault):
    sound = Character("Ann", items=(COLT,), wounds=WOUNDS)
    assert not outfit_refusal(sound)
    assert words(outfit_refusal(replace(sound, **fault)))


def test_nobody_rides_two_horses():
    horse = Fixture("horse", "Bay", rider=1)
    assert not scene_refusal((), (horse, replace(horse, rider=0), replace(horse, rider=0)))
    assert "two horses" in words(scene_refusal((), (horse, horse)))


def test_live_rounds_push_out_spent_cases_and_a_rifle_takes_both_hands():
    assert loaded_with(COLT, 5).weapon.spent_cases == 1
    assert wielded(Item("Rifle", weapon=Weapon(hands=2))).place == "both"


@pytest.mark.parametrize(
    ("sheet", "ticked", "left"),
    [
        ({"blood": 8}, ["bashing"], [0, 3, 6]),
        ({"blood": 8}, ["bashing", "lethal"], [0, 0, 3]),
        ({"blood": 3}, ["bashing", "lethal"], [0, 2, 0]),
        ({"blood": 3}, ["bashing", "lethal", "blood"], [0, 0, 10]),
        ({"blood": 0, "vampire": 0}, ["bashing"], [0, 3, 0]),
    ],
)
def test_a_resting_vampire_pays_a_point_of_blood_for_each_box(sheet, ticked, left):
    hurt = member("vampire", bashing=2, lethal=3, generation=13, **sheet)
    after = rested(SHIPPED, hurt, [f"vampire/{key}" for key in ticked])
    assert [after.trait("vampire", key) for key in ("bashing", "lethal", "blood")] == left
