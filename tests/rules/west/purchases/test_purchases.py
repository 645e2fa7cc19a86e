from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rules.west.scenes import FAIL, PASS, die, refused, scene, thing, try_out
from tests.support.fight_driver import SHIPPED, question
from tracker.rules.questions import Roll
from tracker.rules.west.data import WestRules
from tracker.rules.west.deeds import Moved
from tracker.rules.west.odds import token_odds, tokens_for
from tracker.rules.west.purchases.effect_table import EFFECTS, Effect
from tracker.store.rule_data.loading import load_rules
from tracker.wording import words
from tracker.wording.i18n import set_language

WEST = SHIPPED[WestRules]
COUNTS = {
    "walk": (5, 7), "run": (5, 8), "crawl": (4, 9), "crouch": (4, 7), "sprint": (2, 8), "zigzag": (2, 8),
    "sneak": (3, 6), "climb": (3, 6),
}  # fmt: skip
# Read off the movement text: id, price, and ×cap where it states one.
PRICES = {
    "walk": "farther 1×3, harder_to_hit 1×1, reaction 2, catch_breath 2×1, calm_down 2, shorter 1, slower 1×2, "
    "easier_to_hit 1, worry 1, stumble 2, drop_small 2, drop_large 3",
    "run": "farther 1×3, harder_to_hit 1×3, even_breath 1×1, reaction 2, calm_down 2, shorter 1, slower 1×2, "
    "easier_to_hit 1, winded 1, worry 1, stumble 2, drop_small 2, drop_large 3",
    "crawl": "farther 1×3, harder_to_hit 1×3, reaction 2, calm_down 2, shorter 1, slower 1×2, easier_to_hit 1, "
    "winded 1, worry 1, exposed 2, drop_small 2, drop_large 3, foul_weapon 3",
    "crouch": "farther 1×3, harder_to_hit 1×3, reaction 2, calm_down 2, shorter 1, slower 1×2, easier_to_hit 1, "
    "worry 1, exposed 2, drop_small 2, drop_large 3",
    "sprint": "farther 1×3, harder_to_hit 1×3, shorter 1, slower 1×2, easier_to_hit 1, winded 1, worry 1, stumble 2, "
    "drop_small 2, drop_large 3",
    "zigzag": "farther 1×3, harder_to_hit 1×3, shorter 1, slower 1×2, easier_to_hit 1, winded 1, worry 1, stumble 2, "
    "drop_small 2, drop_large 3",
    "sneak": "farther 1×3, harder_to_hit 1×1, reaction 2, shorter 1, worry 1, noise 2, stumble 3, drop_small 3, "
    "drop_large 4",
    "climb": "farther 1×3, farther_hard 2×2, harder_to_hit 1×1, shorter 1, worry 1, stall 2, fall 3, drop_small 1, "
    "drop_large 2",
}


def test_there_are_87_purchases_in_the_stated_lists():
    assert {key: (len(move.nice), len(move.damnit)) for key, move in WEST.moves.items()} == COUNTS
    assert [sum(counts) for counts in zip(*COUNTS.values(), strict=True)] == [28, 59]


@pytest.mark.parametrize("action", PRICES)
def test_prices_and_caps_are_the_texts(action):
    purchases = WEST.moves[action].nice | WEST.moves[action].damnit
    listed = (f"{key} {one.price}" + (f"×{one.cap}" if one.cap else "") for key, one in purchases.items())
    assert ", ".join(listed) == PRICES[action]


@pytest.mark.parametrize(
    ("action", "base", "farther", "shorter"),
    [
        ("walk", 10, 11, 7), ("run", 26, 28, 20), ("crawl", 6, 7, 2), ("crouch", 9, 10, 5), ("sprint", 56, 62, 41),
        ("zigzag", 34, 37, 24), ("sneak", 6, 7, 2), ("climb", 5, 6, 3),
    ],
)  # fmt: skip
def test_distances_at_agility_12(action, base, farther, shorter):
    def metres(**answers):
        return try_out(scene(agility=12), "A", action, answers).figures["metres"].value

    assert metres(nice=0) == base
    assert metres(nice=1, buy_nice=("farther",)) == farther
    assert metres(damnit=1, buy_damnit=("shorter",)) == shorter


@given(st.data())
def test_whatever_is_offered_is_accepted_and_any_damnit_can_be_spent(data):
    kit = data.draw(st.lists(st.sampled_from(["matches", "colt", "backpack"]), max_size=3))
    wounds = data.draw(st.sampled_from([(), ("leg:light",)]))
    table = scene(*map(thing, kit), cover=data.draw(st.sampled_from(["none", "hidden"])), wounds=wounds)
    action = data.draw(st.sampled_from(list(COUNTS)))
    answers = {"nice": data.draw(st.integers(0, 8)), "damnit": data.draw(st.integers(0, 14))}
    answers["hard_slope"] = data.draw(st.booleans())
    for basket in ("buy_nice", "buy_damnit"):
        while True:
            asked = question(try_out(table, "A", action, answers), basket)
            if not (allowed := [offer.id for offer in asked.offers if not offer.refusal]):
                break
            answers[basket] = (*asked.value, data.draw(st.sampled_from(allowed)))
    assert asked.left == 0
    while isinstance(roll := try_out(table, "A", action, answers).question, Roll):
        assert roll.id not in answers, "the answer does not fit"
        faces = st.builds(die, *[st.integers(1, roll.sides)] * roll.count)
        answers[roll.id] = data.draw(st.sampled_from([PASS, FAIL]) if roll.takes == "test" else faces)
    assert table.act("A", action, answers).ready


@pytest.mark.parametrize("action", COUNTS)
@pytest.mark.parametrize("damnit", [1, 4, 13])
def test_the_proposal_is_a_legal_way_to_spend_the_tokens(action, damnit):
    table, answers = scene(thing("matches"), thing("colt")), {"nice": 3, "damnit": damnit}
    outcome = try_out(table, "A", action, answers)
    answers |= {key: question(outcome, key).proposal for key in ("buy_nice", "buy_damnit")}
    outcome = try_out(table, "A", action, answers)
    assert not outcome.objections
    assert question(outcome, "buy_damnit").left == 0
    assert answers["buy_nice"]


@pytest.mark.parametrize(
    ("total", "tokens"),
    [
        (8, (0, 3)),
        (10, (0, 2)),
        (11, (0, 1)),
        (12, (0, 1)),
        (13, (0, 0)),
        (17, (0, 0)),
        (18, (1, 0)),
        (19, (1, 0)),
        (20, (2, 0)),
    ],
)
def test_the_house_table_turns_a_roll_into_tokens(total, tokens):
    assert tokens_for(WEST, total) == tokens


def test_the_odds_of_tokens_count_the_hundred_pairs_of_dice():
    # At +3, Nice! needs 15 or more (21 pairs) and Damnit! 9 or less (36 pairs).
    assert [chance for _, chance in token_odds(WEST, 3).chances] == pytest.approx([0.21, 0.36])


def test_typed_dice_add_the_area_and_the_bonus():
    outcome = try_out(scene(athletics=2, survival=7), "A", "run", roll=die(9, 6))
    assert question(outcome, "nice").value == 2
    assert try_out(scene(athletics=2, survival=7), "A", "sneak").figures["roll_modifier"].value == 7


def test_a_dropped_item_lands_on_the_ground():
    table = scene(thing("matches"), thing("colt", "right"))
    table.act("A", "run", damnit=3, buy_damnit=("drop_large",))
    assert [item.name.en for item in table.fight.ground] == ["Colt"]
    assert [item.name.en for item in table["A"].items] == ["Matches"]


def test_one_item_cannot_be_dropped_twice():
    with refused("nothing to drop"):
        scene(thing("matches")).act("A", "run", damnit=4, buy_damnit=("drop_small", "drop_small"))


def test_a_reaction_and_a_fouled_weapon_become_markers():
    table = scene(thing("colt"))
    table.act("A", "crawl", nice=2, damnit=3, buy_nice=("reaction",), buy_damnit=("foul_weapon",))
    assert [marker.kind for marker in table["A"].markers] == ["reaction", "fouled"]
    assert table["A"].posture == "prone"


@pytest.mark.parametrize(("action", "posture"), [("run", "standing"), ("sprint", "prone"), ("zigzag", "prone")])
def test_a_failed_stumble_floors_only_a_sprinter(action, posture):
    table = scene()
    table.act("A", action, {"stumble1.test": die(9)}, damnit=2, buy_damnit=("stumble",), stop_roll=die(3))
    assert (table["A"].posture, table["A"].trait("west", "stress")) == (posture, 1)


def test_a_passed_stumble_costs_nothing():
    table = scene()
    outcome = table.act("A", "sprint", {"stumble1.test": die(10)}, damnit=2, buy_damnit=("stumble",))
    assert (outcome.figures["metres"].value, table["A"].trait("west", "stress")) == (50, 0)


def test_a_clatter_gives_opponents_an_attention_roll_at_plus_four():
    table = scene(thing("colt"))
    key = f"drop_large1.hears{table['B'].id}"
    table.act("A", "sneak", {key: die(6)}, damnit=4, buy_damnit=("drop_large",))
    assert "B hears it" in table.log


def test_a_stalled_climber_stays_put_and_tires_and_a_fallen_one_lies_prone():
    table = scene()
    tests = {"stall1.test": FAIL, "fall1.test": FAIL}
    outcome = table.act("A", "climb", tests, damnit=5, buy_damnit=("stall", "fall"))
    assert (outcome.figures["metres"].value, table["A"].trait("west", "fatigue")) == (0, 2)
    assert table["A"].posture == "prone"


def test_the_gm_may_leave_damnit_unspent_and_the_log_says_so():
    table = scene()
    table.act("A", "run", damnit=2, waive=True)
    assert "overruled: spend 2 more Damnit!" in table.log


def test_getting_up_first_is_free_of_tokens_only_in_a_free_takt():
    with refused("starts from standing"):
        scene(posture="prone").act("A", "run")
    with refused("needs 4 Nice!"):
        scene(posture="prone").act("A", "run", get_up=True)
    assert scene(posture="prone").act("A", "run", get_up=True, nice=4).ready
    table = scene(posture="prone")
    table.act("A", "run", get_up=True, metres=8)
    assert table["A"].deeds(Moved)[0].takts == (2,)
    assert table["A"].posture == "standing"


def test_a_muzzle_loader_is_not_reloaded_on_the_move():
    with refused("muzzle-loader"):
        scene(thing("hawken", "both")).act("A", "walk", parallel="reload")


@pytest.mark.parametrize(
    ("rule", "value", "answers", "figure", "usual", "changed"),
    [
        ("switches/lost_metres_from_declared", False, {"metres": 14, "buy_damnit": ("shorter",)}, "metres", 8, 14),
        ("amounts/parallel", -1, {"parallel": "shoot"}, "parallel_modifier", -2, -1),
    ],
)
def test_a_starred_reading_can_be_set_the_other_way(rule, value, answers, figure, usual, changed):
    assert try_out(scene(), "A", "run", answers).figures[figure].value == usual
    table = scene(house_rules={f"west/{rule}/value": value})
    assert try_out(table, "A", "run", answers).figures[figure].value == changed


def test_the_log_counts_a_purchase_made_several_times_and_omits_a_counter_that_stays_at_nothing():
    table = scene()
    table.act("A", "walk", nice=3, buy_nice=("farther",) * 3, metres=5)
    log = str(table.log)
    assert ("(×3)" in log, "0 → 0" in log) == (True, False)


@pytest.mark.parametrize(("action", "priced"), [("run", True), ("shoot", False)])
def test_ducking_is_listed_with_a_price_only_where_it_has_one(action, priced):
    steps = question(try_out(scene(thing("colt", "right")), "A", action, nice=2), "steps")
    assert bool(next(one.note for one in steps.options if one.id == "cover")) == priced


@pytest.mark.parametrize(("metres", "shortened"), [(2, False), (6, False), (6.1, False), (15, True)])
def test_the_proposal_shortens_a_run_by_half_at_most(metres, shortened):
    basket = question(try_out(scene(), "A", "run", metres=metres, damnit=3), "buy_damnit").proposal
    assert (len(basket), "shorter" in basket) == (3, shortened)


def test_every_effect_has_a_row_in_the_table():
    assert tuple(EFFECTS) == get_args(Effect)


@pytest.mark.parametrize("language", ["en", "ru"])
def test_every_purchase_has_a_short_name(language):
    set_language(language)
    west = load_rules()[WestRules]
    for action in (*west.moves.values(), *west.mains.values()):
        for purchase in (*action.nice.values(), *action.damnit.values()):
            assert 0 < len(words(purchase.short_on(hard_slope=False))) <= 18
