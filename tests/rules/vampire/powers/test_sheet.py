"""What a sheet's own words offer: powers, a clan's weakness, specialties; and powers that the GM adds."""

import pytest

from tests.rules.vampire.powers.casting import adept, at, has, of_clan, rolls
from tests.rules.vampire.vampires import fight, kindred, shown, typed
from tests.support.fight_driver import SHIPPED, Refused, Table
from tracker.rules.character import Power, Specialty
from tracker.rules.presets import preset
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.powers.sheet import known_powers
from tracker.rules.vampire.powers.using import purpose, usable_powers
from tracker.rules.vampire.preset import Reflex
from tracker.rules.words import Text
from tracker.store.rule_data.house_rules import checked

GAME = SHIPPED[VampireRules]


@pytest.mark.parametrize(
    ("listed", "offered"),
    [
        ([("Protean", 1)], ["eyes_of_the_beast"]),
        ([("превращение ", 2)], ["eyes_of_the_beast", "feral_claws"]),
        ([(Text("Presence", "Присутствие"), 2)], ["dread_gaze"]),
        ([("Власть над тенью", 1)], ["shadow_play", "shadow_smother"]),
        ([("Затемнение", 1)], ["cloak_of_shadows"]),
        ([("Thaumaturgy", 2)], ["blood_rage"]),
        ([("Thaumaturgy", 4), ("The Lure of Flames", 1)], ["flames_candle"]),
        ([("Тауматургия (Игра с огнем)", 1)], ["flames_candle"]),
        ([("Unseen Presence", 2)], ["unseen_presence"]),
        ([("Animalism", 5), ("Protean", 0)], []),
    ],
)
def test_dots_offer_powers_under_any_of_a_disciplines_names(listed, offered):
    assert list(known_powers(GAME, kindred("A", powers=tuple(Power(*one) for one in listed)))) == offered


def test_a_power_belongs_only_to_those_who_have_it():
    table = fight(adept("Protean", 1), kindred("B"))
    own = [one.id for one in table.actions if one.group == "power" and one.belongs_to(table["A"])]
    assert own == ["eyes_of_the_beast"]
    with pytest.raises(Refused, match="not on the sheet"):
        table.act("A", "feral_claws", waive=True)


def test_usable_powers_leave_out_what_cannot_be_paid_for_or_is_at_work():
    table = fight(adept("Obtenebration", 3, blood=1), kindred("B"))
    table.act("A", "shadow_play")
    usable = usable_powers(Resolution(table.rules, preset("vampire"), table.fight, {}), table["A"].id, table["B"].id)
    assert {key: purpose(power) for key, power in usable.items()} == {"shroud_of_night": "hinder"}


def test_claws_may_be_out_before_the_fight():
    table = Table("vampire", adept("Protean", 2, generation=13), kindred("B"))
    table.do(Reflex(1, "feral_claws"))
    table.next({"initiative.1": Throw((10,)), "initiative.2": Throw((1,))})
    table.next(), table.next()
    table.act("A", "raise")
    table.act("A", "attack", typed(hit=1, damage=1))
    assert (has(table, "B", "aggravated"), has(table, "A", "blood")) == (1, 8)


def test_a_gm_adds_a_discipline_and_a_power_from_the_same_parts():
    def named(text):
        return {"name": {"en": text, "ru": text}}

    shriek = {"discipline": "house_001", "aim": "area", "width": 6, "roll": {"first": "stamina"}, "damage": 2}
    shriek |= {"damage_kind": "bashing", "state": "blind", "needed": 2, "lasts": "turn"}
    house = checked(
        {"vampire/disciplines/house_001": named("Song"), "vampire/powers/house_002": named("Shriek") | shriek}
    )
    table = fight(adept("song", 1), kindred("B"), kindred("C"), house_rules=house)
    table.act("A", "house_002", typed(roll=2, at2_soak=0, at3_soak=2) | at(table, "B") | {"who.3": True})
    assert [has(table, name, "bashing") for name in "BC"] == [2, 1] and table["C"].has_marker("blind")


@pytest.mark.parametrize(("clan", "difficulty"), [("", 6), ("Gangrel", 6), ("Бруха", 8), ("brujah", 8)])
def test_a_blow_provokes_frenzy_at_six_and_a_brujah_at_two_more(clan, difficulty):
    table = fight(of_clan(clan, kindred("A")), kindred("B"))
    assert rolls(table, "A", "frenzy", {"provocation": "blow"}) == {"roll": (3, difficulty)}
    assert rolls(table, "A", "rotschreck", {"provocation": "torch"}) == {"roll": (3, 5)}


@pytest.mark.parametrize(
    ("name", "weapon", "successes"),
    [("swords", "sword", 2), ("Мечи", "sword", 2), ("swords", "axe", 1), ("knives", "knife", 2), ("feints", "axe", 2)],
)
def test_a_specialty_counts_a_ten_twice_by_itself_unless_it_names_another_weapon(name, weapon, successes):
    table = fight(replace(kindred("A", weapon), specialties=(Specialty("melee", name),)), kindred("B"))
    damage = rolls(table, "A", "attack", {"hit": Throw((10, 2, 2))})["damage"][0]
    assert damage - shown(table, "attack")["damage"] + 1 == successes
