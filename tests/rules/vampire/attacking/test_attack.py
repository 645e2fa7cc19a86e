import pytest

from tests.rules.vampire.vampires import MISS, declaring, fight, kindred, next_turn, started, typed
from tests.support.fight_driver import Refused, Table, question
from tracker.rules.character import Character
from tracker.rules.commands import Act
from tracker.rules.commands.edits import Edit
from tracker.rules.items import Armour, Item, Weapon
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.rules.secrecy.lines import as_read
from tracker.rules.vampire import health
from tracker.rules.vampire.attacking.damage import Hurt
from tracker.rules.vampire.preset import Reflex
from tracker.wording import words

ABILITIES = {"dexterity": 3, "brawl": 1, "melee": 2, "firearms": 3, "archery": 4, "athletics": 5, "strength": 3}


def figures(table, **answers):
    shown = table.preview(Act(table["A"].id, "attack"), answers).figures
    return tuple(shown[key].value for key in ("pool", "difficulty", "damage", "soak"))


def off(switch):
    return {f"vampire/switches/{switch}/value": False}


@pytest.mark.parametrize(
    ("gear", "pool", "damage"),
    [("claws", 4, 4), ("sword", 5, 5), ("rifle", 6, 8), ("crossbow", 7, 5), ("throwing_knife", 8, 4)],
)
def test_each_kind_of_attack_rolls_dexterity_and_its_ability(gear, pool, damage):
    assert figures(fight(kindred("A", gear, **ABILITIES), kindred("B")))[:3] == (pool, 6, damage)


@pytest.mark.parametrize(
    ("answers", "expected"),
    [
        ({"called": "limb"}, (6, 7, 7)),
        ({"called": "head"}, (6, 8, 8)),
        ({"called": "hand"}, (6, 8, 8)),
        ({"called": "eye"}, (6, 9, 9)),
        ({"called": "heart"}, (6, 9, 9)),
        ({"cover": "partial"}, (6, 8, 7)),
        ({"cover": "head_only"}, (6, 9, 7)),
        ({"flank": "flank"}, (7, 6, 7)),
        ({"flank": "rear"}, (8, 6, 7)),
        ({"burst": True}, (8, 7, 7)),
        ({"range": 150}, (6, 6, 7)),
        ({"range": 151}, (6, 8, 7)),
        ({"range": 300}, (6, 8, 7)),
        ({"automatic": True, "called": "head"}, (16, 8, 7)),
        ({"range": 2}, (6, 4, 7)),
        ({"range": 200, "called": "eye"}, (6, 10, 9)),
        ({"modifier": -2, "harder": -1}, (4, 5, 7)),
        ({"item": "kick"}, (4, 7, 4)),
    ],
)
def test_circumstances_change_dice_difficulty_and_damage(answers, expected):
    assert figures(fight(kindred("A", "assault_rifle", **ABILITIES), kindred("B")), **answers)[:3] == expected


def test_a_prone_target_is_filled_in():
    table = fight(kindred("A", "rifle"), kindred("B"))
    table.edit("B", posture="prone")
    assert figures(table)[1] == 7


def test_wounds_and_worn_armour_come_off_the_attack_but_not_off_damage_or_soak():
    table = fight(kindred("A", "armour_4", **ABILITIES, lethal=2), kindred("B", bashing=6))
    assert figures(table) == (1, 6, 3, 2)


def test_an_empty_pool_is_refused_and_so_is_one_over_60():
    with pytest.raises(Refused, match="no dice"):
        fight(kindred("A"), kindred("B")).act("A", "attack", MISS, modifier=-3)
    table = fight(kindred("A", "small_smg", dexterity=10, firearms=10, celerity=1), kindred("B"))
    with pytest.raises(Refused, match="at most 60"):
        table.act("A", "attack", MISS, modifier=30, automatic=True)


def test_a_bullet_to_the_head_is_lethal_to_a_vampire_and_so_is_a_bolt_anywhere():
    for gear, called, marks in (("rifle", "none", "/"), ("rifle", "head", "XX"), ("crossbow", "none", "XX")):
        table = fight(kindred("A", gear), kindred("B"))
        table.act("A", "attack", typed(hit=1, damage=2, soak=0), called=called)
        assert health.marks(table["B"]) == marks


def test_armour_has_a_figure_for_each_kind_and_none_against_fire():
    vest = Item("Vest", place="body", armour=Armour(bashing=1, lethal=2, aggravated=3))
    spare = Item("Spare", place="bag", armour=Armour(5, 5, 5))
    for gear, soak in (("club", 4), ("sword", 5), ("claws", 4), ("torch", 1)):
        assert figures(fight(kindred("A", gear), kindred("B", vest, spare, fortitude=1)))[3] == soak


@pytest.mark.parametrize(("gear", "vampire", "soak"), [("sword", 0, 0), ("claws", 1, 1), ("sword", 1, 6)])
def test_soak_may_keep_to_the_letter_of_the_text(gear, vampire, soak):
    target = kindred("B", "armour_3", vampire=vampire, fortitude=1)
    assert figures(fight(kindred("A", gear), target, house_rules=off("armour_soaks_all")))[3] == soak


@pytest.mark.parametrize(("house_rules", "marks"), [(None, "XX"), (off("ones_spare_damage"), "X")])
def test_ones_cancel_damage_only_by_a_setting(house_rules, marks):
    table = fight(kindred("A", "knife"), kindred("B", vampire=0), house_rules=house_rules)
    table.act("A", "attack", typed(hit=1), damage=Throw((1, 6, 10)))
    assert health.marks(table["B"]) == marks


def test_a_defence_takes_successes_off_the_attack():
    table = fight(kindred("A"), kindred("B"))
    answers = typed(hit=3, defence_abort=1, defence_roll=1) | {"defence.variant": "block"}
    assert table.preview(Act(table["A"].id, "attack"), answers).question.count == 3


@pytest.mark.parametrize(
    ("gear", "target", "usable"),
    [
        ("club", kindred("B"), {"dodge", "block"}),
        ("sword", kindred("B", "knife"), {"dodge", "parry"}),
        ("sword", kindred("B", fortitude=1), {"dodge", "block"}),
        ("claws", kindred("B", "armour_1"), {"dodge", "block"}),
        ("rifle", kindred("B", "knife"), {"dodge"}),
    ],
)
def test_not_every_defence_meets_every_attack(gear, target, usable):
    table = fight(kindred("A", gear), target)
    options = question(table.preview(Act(table["A"].id, "attack")), "defence.variant").options
    assert {option.id for option in options if not option.refusal} == usable | {"none"}


def test_potence_is_dice_or_for_a_blood_point_successes():
    table = fight(kindred("A", "knife", potence=2), kindred("B", vampire=0))
    assert figures(table)[2] == 5 and figures(table, potence=True)[2] == 3
    table.act("A", "attack", typed(hit=1, damage=1), potence=True)
    assert health.marks(table["B"]) == "XXX" and table["A"].trait("vampire", "blood") == 9


def test_one_willpower_point_a_turn():
    table = fight(kindred("A", celerity=1))
    table.act("A", "celerity")
    table.act("A", "other", typed(roll=1), rolls=True, willpower=True)
    with pytest.raises(Refused, match="already spent"):
        table.act("A", "other", typed(roll=1), rolls=True, willpower=True)


def test_aiming_adds_a_die_a_turn_up_to_perception_for_one_shot():
    table, pools = fight(kindred("A", "light_pistol"), kindred("B")), []
    for _ in range(3):
        table.act("A", "aim")
        pools.append(figures(next_turn(table))[0])
    table.act("A", "attack", MISS)
    assert [*pools, figures(next_turn(table))[0]] == [4, 5, 5, 3]


def test_a_weapon_keeps_to_its_rounds_and_its_rate():
    table = fight(kindred("A", "crossbow", celerity=3), kindred("B"))
    crossbow = str(table["A"].items[0].id)
    table.act("A", "celerity", actions=3)
    table.act("A", "attack", MISS)
    table.next()
    with pytest.raises(Refused, match="empty"):
        table.act("A", "attack", MISS, item=crossbow)
    table.act("A", "reload")
    with pytest.raises(Refused, match="rate of fire"):
        table.act("A", "attack", MISS, item=crossbow)


def test_a_burst_takes_three_rounds_and_a_thrown_knife_stays_on_the_ground():
    table = fight(kindred("A", "small_smg"), kindred("B", "throwing_knife"))
    table.act("A", "attack", MISS, burst=True)
    table.act("B", "attack", MISS)
    assert table["A"].items[0].weapon.rounds == 14
    assert not table["B"].items and [words(item.name) for item in table.fight.ground] == ["Throwing knife"]


def test_blood_heals_lethal_and_bashing_within_the_generations_limit_and_never_aggravated():
    table = fight(kindred("A", generation=9, survival=3, aggravated=1, lethal=1, bashing=2), kindred("B"))
    table.act("A", "heal", typed(roll=1), boxes=2, acting=True)
    assert (health.marks(table["A"]), table["A"].trait("vampire", "blood"), table.active) == ("*/", 8, "A")
    with pytest.raises(Refused, match="limited to 2"):
        table.act("A", "heal")
    next_turn(table).act("A", "heal")
    with pytest.raises(Refused, match="nothing that blood can heal"):
        table.act("A", "heal")


def test_an_incapacitated_vampire_heals_back_into_the_fight_but_not_from_torpor():
    table = fight(kindred("A"), kindred("B", lethal=7), kindred("C"))
    table.do(Reflex(table["B"].id, "heal"), typed(initiative_2=9))
    assert not table["B"].out
    table.do(Hurt(table["C"].id), {"kind": "lethal", "levels": 8})
    with pytest.raises(Refused, match="torpor"):
        table.do(Reflex(table["C"].id, "heal"))
    with pytest.raises(Refused, match="clear some damage"):
        table.edit("C", out=False)


def test_a_setting_gives_vampires_the_mortals_way_to_torpor():
    table = Table("vampire", kindred("A"), house_rules=off("torpor_at_once"))
    for levels, state in ((14, "incapacitated"), (1, "torpor")):
        table.do(Hurt(table["A"].id), {"levels": levels})
        assert (health.marks(table["A"]), health.state(table["A"])) == ("XXXXXXX", state)


def test_sunlight_typed_by_the_gm_is_soaked_by_fortitude_alone():
    table = Table("vampire", kindred("A", "armour_5", fortitude=1))
    answers = {"kind": "aggravated", "levels": 3, "soaks": True, "fire": True, "soak": Throw((6,))}
    table.do(Hurt(table["A"].id), answers)
    assert health.marks(table["A"]) == "**"


def test_a_new_character_is_whole_and_counters_keep_within_their_pools():
    table = Table("vampire", Character("A"))
    assert [table["A"].trait("vampire", key) for key in ("blood", "willpower_points")] == [10, 5]
    table.do(Edit(table["A"].with_traits("vampire", blood=30, generation=7, willpower=3, lethal=5, bashing=5)))
    assert [table["A"].trait("vampire", key) for key in ("blood", "willpower_points")] == [20, 3]
    assert health.marks(table["A"]) == "XXXXX//" and table["A"].out


def test_the_players_see_no_figure_of_an_opponent():
    table = fight(kindred("A", "sword"), kindred("B"))
    outcome = table.act("A", "attack", typed(hit=2, damage=3, soak=1))
    read = " ".join(words(label) for event in outcome.events for label in as_read(event))
    assert "damage:" in read and "soak:" in table.log and "soak:" not in read and "track" not in read
    assert not any(letter.isdigit() for event in outcome.events for letter in words(event.text))


@pytest.mark.parametrize(
    ("gear", "before", "after"),
    [
        (("knife", "heavy_pistol"), ("belt", "holster"), ("belt", "right")),
        (("knife", "heavy_pistol"), ("right", "holster"), ("right", "left")),
        (("heavy_pistol", "rifle"), ("right", "back"), ("holster", "both")),
        (("rifle", "knife"), ("both", "belt"), ("back", "right")),
        (("claws", "knife"), ("both", "belt"), ("both", "right")),
    ],
)
def test_the_weapon_of_an_attack_ends_in_hand(gear, before, after):
    items = (replace(item, place=place) for item, place in zip(kindred("A", *gear).items, before, strict=True))
    table = fight(kindred("A", *items), kindred("B"))
    table.act("A", "attack", MISS, item=str(table["A"].items[1].id))
    assert tuple(item.place for item in table["A"].items) == after


def test_a_carried_weapon_is_offered_before_the_sheets_own_grapple():
    grapple = Item("Grapple", place="body", weapon=Weapon("brawl"))
    table = fight(kindred("A", grapple, "heavy_pistol"), kindred("B"))
    assert question(table.preview(Act(table["A"].id, "attack")), "item").value == str(table["A"].items[1].id)


@pytest.mark.parametrize(("fire", "said"), [("burst", "burst"), ("automatic", "automatic fire")])
def test_a_declaration_says_how_the_gun_is_fired(fire, said):
    table = declaring(kindred("A", "assault_rifle"), kindred("B"))
    table.next()
    table.act("A", "attack", **{fire: True})
    assert words(table["A"].turn.plans[0].summary) == f"attack → B (Assault rifle, {said})"


def test_an_abort_says_what_it_gives_up_and_a_failed_one_that_there_is_no_defence():
    table = declaring(kindred("A"), kindred("B", "knife"))
    table.act("B", "attack")
    attack, dodge = Act(started(table)["A"].id, "attack"), typed(hit=1) | {"defence.variant": "dodge"}
    assert "A (Knife)" in words(table.preview(attack, dodge).figures["defence.given_up"].value)
    failed = table.preview(attack, dodge | typed(defence_abort=0))
    assert words(question(failed, "defence.abort").result) == "0 successes, no defence"


def test_a_friend_is_not_offered_as_the_target_once_every_foe_is_down():
    table = fight(kindred("A"), kindred("B"), kindred("C"))
    table.edit("C", side=table["A"].side)
    table.edit("B", out=True)
    asked = {one.id: one for one in table.preview(Act(table["A"].id, "attack")).questions}
    assert asked["target"].value == str(table["B"].id)
