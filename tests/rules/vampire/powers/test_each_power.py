"""Each shipped power, with the figures of the published table."""

import pytest

from tests.campaign.retargeting import LoadedTable
from tests.rules.map.scenes import area, through
from tests.rules.vampire.powers.casting import adept, at, has, mapped, rolls, states
from tests.rules.vampire.vampires import MISS, declaring, fight, kindred, next_turn, shown, started, typed
from tests.support.fight_driver import SHIPPED, Refused
from tracker.play.referee import Referee
from tracker.rules.commands import Act
from tracker.rules.commands.ending import End, Reset
from tracker.rules.questions import Roll, Throw
from tracker.rules.secrecy.lines import public_log
from tracker.rules.vampire import health
from tracker.rules.vampire.data import VampireRules
from tracker.wording import words
from tracker.wording.i18n import speaking

GAME = SHIPPED[VampireRules]


def mortal(name, **traits):
    return kindred(name, vampire=0, blood=0, **traits)


def in_the_dark(character):
    table = mapped(character, kindred("B"), A=(0, 0), B=(10, 0))
    table.draw(area("dark", (8, -2), (12, 2)))
    table.put("B", facing=180)
    return table


def test_eyes_of_the_beast_see_in_the_dark():
    table = in_the_dark(adept("Protean", 1, "light_pistol"))
    with pytest.raises(Refused, match="cannot see"):
        table.act("A", "attack", MISS)
    table.act("A", "eyes_of_the_beast")
    assert rolls(next_turn(table), "A", "attack") == {"hit": (3, 6)} and has(table, "A", "blood") == 10


def test_heightened_senses_allow_a_shot_into_the_dark_at_one_more():
    table = in_the_dark(adept("Auspex", 1, "light_pistol"))
    table.act("A", "heightened_senses")
    assert rolls(table, "A", "attack") == {"hit": (3, 7)}
    table.act("A", "attack", MISS)


def test_feral_claws_cost_a_blood_and_a_turn_and_deal_strength_and_one_aggravated():
    table = fight(adept("Protean", 2, strength=3, celerity=1), kindred("B"))
    table.act("A", "celerity")
    table.act("A", "feral_claws")
    table.next()
    with pytest.raises(Refused, match="next turn"):
        table.act("A", "attack", MISS, item="feral_claws")
    assert rolls(next_turn(table), "A", "attack", typed(hit=1))["damage"] == (4, 6)
    table.act("A", "attack", typed(hit=1, damage=2))
    assert (has(table, "B", "aggravated"), has(table, "A", "blood")) == (2, 8)


@pytest.mark.parametrize(("power", "after_a_move"), [("cloak_of_shadows", False), ("unseen_presence", True)])
def test_obfuscate_hides_until_an_attack_and_the_cloak_only_while_still(power, after_a_move):
    table = fight(adept("Obfuscate", 2), kindred("B"))
    table.act("A", power)
    assert table["A"].hides_from(table["B"]) and table.active == "A"
    table.act("A", "move", metres=3, free=True)
    assert table["A"].hides_from(table["B"]) == after_a_move
    table.act("A", "attack", MISS)
    assert states(table, "A") == []


@pytest.mark.parametrize(("successes", "hidden"), [(1, False), (3, False), (4, True)])
def test_vanish_is_rolled_against_the_best_onlooker(successes, hidden):
    table = fight(adept("Obfuscate", 4, charisma=3, stealth=4), kindred("B"), kindred("C", wits=4, alertness=3))
    assert rolls(table, "A", "vanish") == {"roll": (7, 7)}
    table.act("A", "vanish", typed(roll=successes))
    assert table["A"].hides_from(table["B"]) == hidden
    assert hidden or shown(table, "attack", "B")["difficulty"] == 8


def test_dread_gaze_takes_a_die_a_success_from_the_targets_next_action():
    table = fight(adept("Presence", 2, charisma=4, intimidation=2), kindred("B", wits=3, courage=4, brawl=4))
    assert rolls(table, "A", "dread_gaze") == {"roll": (6, 7)}
    table.act("A", "dread_gaze", typed(roll=2))
    assert shown(table, "attack", "B")["pool"] == 4
    assert shown(next_turn(table), "attack", "B")["pool"] == 6


def test_dread_gaze_on_one_who_has_acted_covers_their_next_turn_and_three_successes_rout():
    table = fight(adept("Presence", 2), kindred("B"), dice=(1, 10))
    table.act("B", "attack", MISS)
    table.act("A", "dread_gaze", typed(roll=3))
    with pytest.raises(Refused, match="only flee"):
        next_turn(table, (1, 10)).act("B", "attack", MISS)
    table.act("B", "move", metres=20)
    assert states(next_turn(table), "B") == []


def test_majesty_costs_willpower_and_an_attacker_who_fails_courage_loses_the_action():
    table = fight(
        adept("Presence", 5, charisma=6, intimidation=5), kindred("B", courage=4), kindred("C"), dice=(9, 5, 1)
    )
    table.act("A", "majesty")
    table.next()
    assert has(table, "A", "willpower_points") == 4 and rolls(table, "B", "attack") == {"dare.roll": (4, 10)}
    table.act("B", "attack", typed(dare_roll=0))
    assert table.active == "C" and "hit" in rolls(table, "C", "attack", typed(dare_roll=1))


@pytest.mark.parametrize(("generation", "obeys"), [(7, False), (8, True), (13, True)])
def test_command_is_rolled_at_present_willpower_and_fails_on_a_lower_generation(generation, obeys):
    victim = kindred("B", generation=generation, willpower=8, willpower_points=4)
    table = declaring(adept("Dominate", 1, manipulation=4, intimidation=1), victim)
    table.act("B", "attack")
    assert rolls(started(table), "A", "command") == {"roll": (5, 4)}
    table.act("A", "command", typed(roll=1), word="Kneel")
    assert [marker.about for marker in table["B"].markers] == ["Kneel"] * obeys
    assert bool(table["B"].turn.plans) != obeys


def test_shadow_play_makes_shots_at_the_user_harder_and_blows_no_harder():
    table = fight(adept("Obtenebration", 1), kindred("B", "light_pistol"))
    table.act("A", "shadow_play")
    assert [shown(table, "attack", "B", **item)["difficulty"] for item in ({}, {"item": "punch"})] == [7, 6]
    assert has(table, "A", "blood") == 9


def test_shadow_play_on_a_target_takes_a_die_of_soak():
    table = fight(adept("Obtenebration", 1), kindred("B", stamina=4))
    table.act("A", "shadow_smother")
    assert shown(table, "attack")["soak"] == 3


@pytest.mark.parametrize(("successes", "caught"), [(1, "B"), (2, "BC"), (3, "BCD")])
def test_a_shroud_is_three_metres_wide_and_doubles_with_each_further_success(successes, caught):
    foes = (kindred(name, "light_pistol", stamina=3) for name in "BCD")
    table = mapped(
        adept("Obtenebration", 2, "light_pistol", occult=3), *foes, A=(0, 0), B=(20, 0), C=(20, 2.5), D=(20, -5)
    )
    assert rolls(table, "A", "shroud_of_night") == {"roll": (5, 7)}
    table.act("A", "shroud_of_night", typed(roll=successes) | at(table, "B"))
    for name in "BCD":
        soak = shown(table, "attack", **at(table, name))["soak"]
        objections = [words(one.reason) for one in table.preview(Act(table[name].id, "attack")).objections]
        assert (soak, "cannot see the target" in objections) == ((1, True) if name in caught else (3, False))


def test_a_shroud_spares_its_maker_is_left_on_foot_and_reaches_fifty_metres():
    table = mapped(adept("Obtenebration", 2), kindred("B"), kindred("C"), A=(0, 0), B=(1, 0), C=(51, 0))
    table.put("B", facing=180)
    with pytest.raises(Refused, match="50 m"):
        table.act("A", "shroud_of_night", typed(roll=1) | at(table, "C"))
    table.act("A", "shroud_of_night", typed(roll=1) | at(table, "B"))
    assert (rolls(table, "A", "attack")["hit"], rolls(table, "B", "attack")["hit"]) == ((5, 6), (3, 8))
    table.act("B", "move", through((9, 0)))
    assert shown(table, "attack", **at(table, "B"))["soak"] == 2


def test_without_a_map_the_gm_ticks_who_is_in_a_shroud():
    table = fight(adept("Obtenebration", 2), kindred("B"), kindred("C"), kindred("D"), dice=(10, 5, 1, 1))
    table.act("A", "shroud_of_night", typed(roll=2) | {f"who.{table['D'].id}": True})
    assert [states(table, name) for name in "BCD"] == [["dark"], [], ["dark"]]
    table.act("B", "move", metres=3)
    assert states(table, "B") == []


def test_arms_of_the_abyss_are_fighters_that_go_with_their_maker():
    table = fight(adept("Obtenebration", 4, stamina=3, fortitude=1, occult=2), kindred("B"), dice=(10, 1))
    assert rolls(table, "A", "arms_of_the_abyss") == {"roll": (4, 7)}
    table.act("A", "arms_of_the_abyss", typed(roll=2))
    arm = "Arm of the Abyss 2"
    assert (has(table, arm, "strength", "dexterity"), health.boxes(GAME, table[arm])) == ((4, 4), 4)
    assert (table.active, table[arm].side, has(table, "A", "blood")) == ("B", "players", 9)
    assert shown(table, "attack", "B", **at(table, arm))["soak"] == 4
    next_turn(table, (1, 1, 1, 10)).act(arm, "attack", typed(hit=1) | {"damage": Throw((6,) * 5)} | typed(soak=0))
    assert has(table, "B", "lethal") == 5
    table.edit("A", out=True)
    assert next_turn(table)[arm].out


@pytest.mark.parametrize("command", [End(), Reset()])
def test_nothing_conjured_outlasts_the_fight(command):
    table = mapped(adept("Obtenebration", 3), kindred("B"), A=(0, 0), B=(9, 0))
    table.act("A", "shadow_play")
    table.act("A", "shroud_of_night", typed(roll=1))
    next_turn(table).act("A", "arms_of_the_abyss", typed(roll=3))
    table.do(command)
    assert (len(table.fight.characters), len(table.fight.positions), table.fight.obstacles) == (2, 2, {})
    assert states(table, "A") == []


@pytest.mark.parametrize(("language", "maker", "name"), [("ru", "A", "Рука Бездны"), ("en", "Я", "Arm of the Abyss")])
def test_summoned_fighters_are_named_in_the_language_of_the_window(language, maker, name):
    table = fight(adept("Obtenebration", 4, name=maker), kindred("B"), dice=(10, 1))
    referee = Referee(LoadedTable(table.fight, {}, 1))
    with speaking(language):
        assert referee.act("arms_of_the_abyss", **typed(roll=1))
    assert [one.name for one in referee.fight.characters.values()] == [maker, "B", name]


def test_blood_rage_spends_the_targets_blood_and_makes_frenzy_harder():
    table = fight(adept("Path of Blood", 2, willpower=7), kindred("B"))
    assert rolls(table, "A", "blood_rage") == {"roll": (7, 5)}
    table.act("A", "blood_rage", typed(roll=3))
    assert (has(table, "A", "blood"), has(table, "B", "blood")) == (9, 7)
    assert rolls(table, "B", "frenzy", {"provocation": "taunts"}) == {"roll": (3, 7)}


def test_theft_of_vitae_takes_a_blood_a_success_within_fifteen_metres():
    table = fight(adept("Path of Blood", 4, lethal=4), kindred("B", blood=2))
    assert rolls(table, "A", "theft_of_vitae") == {"roll": (5, 7)}
    with pytest.raises(Refused, match="15 m"):
        table.act("A", "theft_of_vitae", typed(roll=3), range=15.5)
    table.act("A", "theft_of_vitae", typed(roll=3), range=15)
    assert (has(table, "A", "blood"), has(table, "B", "blood")) == (11, 0)


def test_a_botch_of_thaumaturgy_costs_willpower():
    table = fight(adept("Path of Blood", 4), kindred("B"))
    table.act("A", "theft_of_vitae", typed(roll=-1))
    assert (has(table, "A", "blood", "willpower_points"), has(table, "B", "blood")) == ((9, 4), 10)


def test_cauldron_of_blood_destroys_blood_deals_aggravated_and_kills_a_mortal():
    table = fight(adept("Path of Blood", 5), kindred("B", "armour_3"), mortal("C"))
    assert rolls(table, "A", "cauldron_of_blood") == {"roll": (5, 8)}
    table.act("A", "cauldron_of_blood", typed(roll=3))
    next_turn(table).act("A", "cauldron_of_blood", typed(roll=1) | at(table, "C"))
    assert (has(table, "B", "blood", "aggravated"), health.state(table["C"])) == ((7, 3), "dead")


def test_a_touch_goes_up_to_its_target_on_a_map():
    table = mapped(adept("Path of Blood", 2), kindred("B"), A=(0, 0), B=(6, 0))
    table.act("A", "blood_rage", typed(roll=1))
    assert table.at("A") == (5, 0)


FLAMES = [("candle", 1, 3), ("palm", 1, 4), ("campfire", 2, 5), ("bonfire", 2, 7), ("inferno", 3, 9)]


@pytest.mark.parametrize(("dots", "flames"), list(enumerate(FLAMES, 1)))
def test_the_lure_of_flames(dots, flames):
    name, levels, difficulty = flames
    table = fight(adept("Lure of Flames", dots), kindred("B", "armour_3", fortitude=2))
    asked = rolls(table, "A", f"flames_{name}", typed(roll=1))
    assert (asked["roll"], asked["fire.2.soak"]) == ((5, dots + 3), (2, difficulty))
    table.act("A", f"flames_{name}", typed(roll=1, fire_2_soak=0, rotschreck_2_roll=5))
    assert (has(table, "B", "aggravated"), has(table, "A", "blood")) == (levels, 9)


@pytest.mark.parametrize(("successes", "levels"), [(2, 0), (3, 1)])
def test_flames_reach_ten_metres_a_success(successes, levels):
    table = mapped(adept("Lure of Flames", 1), mortal("B"), A=(0, 0), B=(25, 0))
    table.act("A", "flames_candle", typed(roll=successes))
    assert has(table, "B", "aggravated") == levels == len(table.fight.obstacles)


def test_bonecraft_needs_a_hold_and_deals_a_lethal_level_a_success():
    table = fight(adept("Vicissitude", 3, strength=3, medicine=2), kindred("B"))
    with pytest.raises(Refused, match="holds nobody"):
        table.act("A", "bonecraft", typed(roll=3))
    table.act("A", "hold", typed(hit=1))
    assert rolls(next_turn(table), "A", "bonecraft") == {"roll": (5, 7)}
    table.act("A", "bonecraft", typed(roll=3, soak=1))
    assert (has(table, "B", "lethal"), has(table, "A", "blood")) == (2, 9)


def test_horrid_form_adds_three_to_the_body_a_die_to_brawling_and_takes_all_charm():
    table = fight(adept("Vicissitude", 4, "knife", charisma=4), kindred("B"))
    table.act("A", "horrid_form")
    punch = shown(table, "attack", item="punch")
    assert (punch["pool"], punch["damage"], shown(table, "attack", item="3")["damage"]) == (6, 6, 6)
    assert (shown(table, "attack", "B")["soak"], has(table, "A", "blood")) == (5, 8)
    assert shown(table, "roll", first="charisma", second="brawl")["pool"] == 1


def test_horrid_form_is_past_a_thin_blooded_vampires_limit():
    with pytest.raises(Refused, match="limited to 1"):
        fight(adept("Vicissitude", 4, generation=13), kindred("B")).act("A", "horrid_form")


def test_baals_caress_makes_one_hit_aggravated_for_each_blood():
    table = fight(adept("Quietus", 4, "knife"), kindred("B"))
    table.act("A", "baals_caress")
    table.act("A", "attack", MISS)
    next_turn(table).act("A", "attack", typed(hit=1, damage=1))
    next_turn(table).act("A", "attack", typed(hit=1, damage=2, soak=0))
    assert (has(table, "B", "aggravated", "lethal"), has(table, "A", "blood")) == ((1, 2), 9)


def test_eyes_of_the_serpent_freeze_a_mortal_while_the_gaze_lasts():
    table = fight(adept("Serpentis", 1), mortal("B"))
    table.act("A", "eyes_of_the_serpent")
    next_turn(table).act("A", "pass")
    assert (table.fight.turn, states(table, "B")) == (3, ["frozen"])
    next_turn(table).act("A", "move", metres=1)
    assert table.active == "B"


@pytest.mark.parametrize(("successes", "left"), [(0, ["frozen"]), (1, [])])
def test_a_vampire_resists_the_serpents_eyes_with_willpower_at_nine(successes, left):
    table = fight(adept("Serpentis", 1), kindred("B", willpower=6))
    assert rolls(table, "A", "eyes_of_the_serpent") == {"resist.roll": (6, 9)}
    table.act("A", "eyes_of_the_serpent", typed(resist_roll=successes))
    assert states(table, "B") == left


def test_the_tongue_of_the_asp_deals_strength_aggravated_at_once():
    table = fight(adept("Serpentis", 2, strength=3, dexterity=4, brawl=2), kindred("B"))
    table.act("A", "tongue_of_the_asp")
    assert rolls(table, "A", "attack", typed(hit=1)) == {"hit": (6, 6), "damage": (3, 6)}
    table.act("A", "attack", typed(hit=1, damage=2))
    assert has(table, "B", "aggravated") == 2


def test_the_skin_of_the_adder_soaks_at_five_and_lets_stamina_soak_claws_but_not_fire():
    table = fight(adept("Serpentis", 3, stamina=4), kindred("B", "claws"), kindred("C", "torch"))
    table.act("A", "skin_of_the_adder")
    blow = typed(hit=1, damage=2)
    assert (rolls(table, "B", "attack", blow)["soak"], has(table, "A", "blood", "willpower_points")) == ((4, 5), (9, 4))
    assert "soak" not in rolls(table, "C", "attack", blow)


def test_the_players_read_only_what_a_foes_power_shows():
    table = fight(kindred("A"), adept("Dominate", 1, name="B"), dice=(1, 10))
    table.act("B", "command", typed(roll=2), word="Kneel")
    told = " ".join(
        words(one) for event in public_log(table.fight, table.events) for one in (event.text, *event.details)
    )
    assert "says one word" in told and "B: Command" not in told and "Manipulation" not in told


@pytest.mark.parametrize("power", GAME.powers)
def test_no_power_asks_for_anything_but_dice(power):
    rule = GAME.powers[power]
    table = fight(adept(GAME.disciplines[rule.discipline].name, 5, "knife"), kindred("B"))
    if rule.reach == "hold":
        table.act("A", "hold", typed(hit=1))
        next_turn(table)
    outcome = table.preview(Act(1, power), typed(roll=3))
    assert not outcome.refusals and all(isinstance(one, Roll) for one in outcome.questions if one.unanswered)


def test_one_who_is_routed_runs_from_the_gazer_in_place_of_what_they_declared():
    table = mapped(adept("Presence", 2), kindred("B"), A=(0, 0), B=(4, 0))
    table.act("A", "dread_gaze", typed(roll=3))
    [flight] = table["B"].turn.plans
    table.act("B", flight.action)
    assert table.at("B") == (4 + 20 + 3 * 2, 0)


def test_theft_of_vitae_says_that_a_ghoul_loses_the_blood_of_the_veins_and_not_of_the_pool():
    table = fight(adept("Path of Blood", 4), kindred("B", vampire=0, ghoul=1, blood=2))
    table.act("A", "theft_of_vitae", typed(roll=3))
    details = [words(detail) for event in table.events for detail in event.details]
    assert "blood in the veins: 10 → 7" in details and has(table, "B", "blood", "blood_lost") == (2, 3)
