import json

import pytest

from tests.store.rosters.small_roster import only, read, refusal, remarks
from tracker.rules.character import Power
from tracker.rules.items import Armour, Weapon

ATTRIBUTES = {
    key: {"value": value, "total": 9}
    for key, value in {"strength": 3, "dexterity": "4", "stamina": 1, "wits": 5, "perception": 3, "charisma": 2}.items()
}
WILLPOWER, BLOOD = {"permanent": 7, "temporary": "4"}, {"temporary": 8, "max": 12}
ABILITIES = {"brawl": {"value": 3}, "firearms": {"value": "2"}, "occult": {"value": 4}}


def item(name, kind, **system):
    return {"name": name, "type": kind, "system": system}


def discipline(name, dots):
    return item(name, "Power", type="wod.types.discipline", value=dots)


def actor(kind="Vampire", items=(), **system):
    return json.dumps({"name": "Ирма", "type": kind, "system": {"attributes": ATTRIBUTES} | system, "items": items})


CLASSIC = {"advantages": {"willpower": WILLPOWER, "bloodpool": BLOOD}, "generation": "11"}
SHAPES = {
    "grouped": actor(
        abilities={
            "talent": {"brawl": ABILITIES["brawl"]},
            "skill": {"firearms": ABILITIES["firearms"]},
            "knowledge": {"occult": ABILITIES["occult"]},
        },
        **CLASSIC,
    ),
    "flat": actor(abilities=ABILITIES, **CLASSIC),
    "items": actor(
        "PC",
        [
            *(item("Способность", "Ability", id=key, **ability) for key, ability in ABILITIES.items()),
            item("Воля", "Advantage", id="willpower", **WILLPOWER),
            item("Кровь", "Advantage", id="bloodpool", **BLOOD),
        ],
        bio={"splatfields": {"generation": {"value": "11"}}},
        settings={"splat": "vampire"},
    ),
}


@pytest.mark.parametrize("shape", SHAPES)
def test_each_shape_of_actor_gives_the_base_values(shape):
    expected = {"strength": 3, "dexterity": 4, "stamina": 1, "wits": 5, "perception": 3, "brawl": 3, "firearms": 2}
    expected |= {"melee": 0, "willpower": 7, "willpower_points": 4, "blood": 8, "generation": 11, "vampire": 1}
    assert only(SHAPES[shape].encode()).sheets["vampire"].items() >= expected.items()
    assert remarks(SHAPES[shape]) == "attributes not taken: Charisma 2\nabilities not taken: Occult 4"


def test_disciplines_are_known_by_name_in_either_language():
    powers = [discipline("СТОЙКОСТЬ", "2"), discipline("Celerity", 1), discipline("Мощь (Potence)", 3)]
    powers += [discipline("Прорицание", 2), item("Чутьё", "Power", type="wod.types.disciplinepower", value=1)]
    irma = only(actor(items=powers))
    assert [irma.trait("vampire", key) for key in ("fortitude", "celerity", "potence")] == [2, 1, 3]
    assert irma.powers == (Power("Прорицание", 2),)
    assert "powers and items not taken: Чутьё" in remarks(actor(items=powers))


def test_weapons_keep_their_figures_and_an_unset_clip_is_full():
    shot = {"damage": {"attribute": "", "bonus": "5", "type": "lethal"}, "range": "30", "rate": 2}
    claw = {"attack": {"ability": "brawl"}, "damage": {"attribute": "strength", "bonus": 1, "type": "aggravated"}}
    items = [item("Наган", "Ranged Weapon", clip={"value": left, "max": 7}, **shot) for left in (0, 3)]
    full, used, claws = only(actor(items=[*items, item("Когти", "Melee Weapon", difficulty=5, **claw)])).items
    assert full.weapon == Weapon(capacity=7, rounds=7, range=30, damage=5, adds_strength=False, rate=2)
    assert used.weapon.rounds == 3
    assert claws.weapon == Weapon("brawl", damage=1, damage_kind="aggravated", difficulty=5)


@pytest.mark.parametrize("worn", [True, False])
def test_armour_is_on_the_body_only_if_equipped(worn):
    coat = item("Плащ", "Armor", soak={"bashing": 2, "lethal": 1}, dexpenalty=-1, isequipped=worn)
    [taken] = only(actor(items=[coat])).items
    assert (taken.armour, taken.place == "body") == (Armour(2, 1, 0, 1), worn)


def test_a_mortal_keeps_their_damage_and_is_no_vampire():
    mortal = only(actor("Mortal", health={"damage": {"bashing": 2, "lethal": "1"}}))
    assert [mortal.trait("vampire", key) for key in ("vampire", "bashing", "lethal", "blood")] == [0, 2, 1, 0]


def test_a_blank_pc_has_default_pools_and_no_items():
    blank = only(actor("PC", settings={"splat": ""}))
    assert (blank.items, blank.trait("vampire", "generation"), blank.trait("vampire", "blood")) == ((), 13, 10)


def test_a_list_of_actors_is_a_roster():
    assert read(f"[{SHAPES['flat']}, {SHAPES['items']}]").combatants == 2


@pytest.mark.parametrize(
    ("source", "message"),
    [
        (actor("Werewolf"), "“Werewolf” are not supported"),
        (actor("PC", settings={"splat": "mage"}), "“mage” are not supported"),
        (actor(generation="Тринадцатое"), "system.generation: “Тринадцатое” is not a whole number"),
        (actor(abilities={"brawl": {"value": 11}}), "system.abilities.brawl.value: “11” must be from 0 to 10"),
        (actor(items=[item("Наган", "Ranged Weapon", range=[1])]), "items[Наган].system.range"),
        (actor()[:-20], "the JSON is broken"),
        ('{"name": "Меч", "price": 3}', "not an actor"),
        ('{"a":' * 50_000, "not an actor"),
    ],
    ids=lambda value: f"{len(value)}",
)
def test_an_actor_that_cannot_be_taken_says_why(source, message):
    assert message in refusal(source)
