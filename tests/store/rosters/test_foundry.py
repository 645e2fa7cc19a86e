import json

import pytest

from tests.store.rosters.small_roster import only, read, refusal, remarks
from tracker.rules.character import Check, Power, Usage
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
    expected |= {"charisma": 2, "occult": 4}
    assert only(SHAPES[shape].encode()).sheets["vampire"].items() >= expected.items()
    assert remarks(SHAPES[shape]) == ""


def test_disciplines_are_known_by_name_in_either_language():
    powers = [discipline("СТОЙКОСТЬ", "2"), discipline("Celerity", 1), discipline("Мощь (Potence)", 3)]
    powers += [discipline("Прорицание", 2), item("Чутьё", "Power", type="wod.types.disciplinepower", value=1)]
    irma = only(actor(items=powers))
    assert [irma.trait("vampire", key) for key in ("fortitude", "celerity", "potence")] == [2, 1, 3]
    assert irma.powers == (Power("Прорицание", 2), Power("Чутьё"))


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
        ('{"a":' * 50_000 + "1" + "}" * 50_000, "not an actor"),
    ],
    ids=lambda value: f"{len(value)}",
)
def test_an_actor_that_cannot_be_taken_says_why(source, message):
    assert message in refusal(source)


def test_virtues_and_the_path_are_taken_and_a_rating_with_no_line_is_named():
    advantages = {"virtues": {"selfcontrol": {"permanent": 2}, "courage": {"permanent": 5}}, "path": {"permanent": 4}}
    source = actor(advantages=advantages, abilities={"animalken": {"value": 3}, "dodge": {"value": 2}})
    wanted = {"self_control": 2, "courage": 5, "humanity": 4, "animal_ken": 3}
    assert only(source).sheets["vampire"].items() >= wanted.items()
    assert remarks(source) == "abilities not taken: Dodge 2"


def test_a_single_power_brings_its_roll_and_cost_unless_it_only_repeats_its_discipline():
    single = {"type": "wod.types.disciplinepower", "level": "2"}
    gaze = item("•• Взор", "Power", dice1="charisma", dice2="intimidation", difficulty="7", spendblood=True, **single)
    source = actor(items=[discipline("Fortitude", 2), item("Fortitude", "Power", **single), gaze])
    assert only(source).powers == (Power("Взор", 2, 1, Usage(Check(("charisma", "intimidation"), 0, 7))),)
    assert (only(source).trait("vampire", "fortitude"), remarks(source)) == (2, "")


def test_an_attack_on_strength_rolls_strength_and_any_other_roll_is_remarked_on():
    hug = item("Хватка", "Melee Weapon", attack={"attribute": "strength", "ability": "brawl"})
    whip = item("Кнут", "Melee Weapon", attack={"attribute": "wits", "ability": "melee"})
    assert [one.weapon.by_strength for one in only(actor(items=[hug, whip])).items] == [True, False]
    assert remarks(actor(items=[hug, whip])) == "“Кнут” rolls wits + melee in the file; here it rolls Dexterity, Melee"


def test_an_archer_has_archery_as_a_secondary_ability_and_a_bow_that_names_it():
    archery = item("Archery", "Trait", type="wod.types.skillsecondability", value=3) | {"_id": "a1"}
    source = actor(
        items=[archery, item("Лук", "Ranged Weapon", attack={"ability": "custom", "secondaryabilityid": "a1"})]
    )
    assert (only(source).trait("vampire", "archery"), only(source).items[0].weapon.use, remarks(source)) == (
        3,
        "bow",
        "",
    )


def test_extra_health_levels_are_taken_and_an_odd_track_is_remarked_on():
    source = actor(health={"damage": {"lethal": 7}, "bruised": {"value": 3}})
    assert (only(source).trait("vampire", "extra_health"), remarks(source)) == (2, "")
    assert "1 / 2 / 1 / 1 / 1 / 1 / 1; it gets 8 boxes" in remarks(actor(health={"hurt": {"value": 2}}))


def test_bonuses_and_pools_left_at_0_are_named():
    pools = {"willpower": {"permanent": 0, "temporary": 0}, "bloodpool": {"temporary": 0}}
    source = actor(advantages=pools, initiative={"bonus": 2}, settings={"soak": {"lethal": {"bonus": 1}}})
    assert [only(source).trait("vampire", key) for key in ("willpower", "willpower_points", "blood")] == [5, 5, 10]
    assert "Blood is 0 in the file" in remarks(source)
    assert "bonuses not taken: initiative 2, dice of soak (Lethal damage) 1" in remarks(source)


@pytest.mark.parametrize(
    ("source", "nature"),
    [(actor("Mortal", settings={"variant": "ghoul"}), [0, 1, 2]), (actor("PC", settings={"splat": "ghoul"}), [0, 1, 2]),
     (actor("Creature"), [0, 0, 0])],
    ids=["variant", "splat", "creature"],
)  # fmt: skip
def test_ghouls_and_creatures_come_in(source, nature):
    assert [only(source).trait("vampire", key) for key in ("vampire", "ghoul", "blood")] == nature


def test_a_punch_and_a_vampires_bite_are_takts_own_but_a_beasts_bite_is_kept():
    def natural(name, bonus, kind):
        return item(
            name, "Melee Weapon", isnatural=True, damage={"attribute": "strength", "bonus": bonus, "type": kind}
        )

    items = [natural("Punch", 0, "bashing"), natural("Bite", 1, "aggravated"), natural("Kick", 3, "bashing")]
    assert [one.name for one in only(actor(items=items)).items] == ["Kick"]
    assert "own attacks in place of these: Punch, Bite" in remarks(actor(items=items))
    assert [one.name for one in only(actor("Creature", items)).items] == ["Bite", "Kick"]


def test_the_bonuses_of_a_power_are_named_and_the_clan_is_taken():
    power = item("Iron Skin", "Power", type="wod.types.disciplinepower", bonuslist=[{"type": "soak_buff", "value": 2}])
    source = actor(items=[power], clan="wod.bio.vampire.gangrel")
    assert "bonuses not taken: Iron Skin" in remarks(source)
    assert only(source).clan == "Gangrel"
