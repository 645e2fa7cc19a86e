import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.random_gm import any_throw
from tracker.play.typed_dice import read_throw, write_throw
from tracker.rules.questions import Roll, Throw
from tracker.rules.words import Sum, Term
from tracker.store.errors import TaktError


def roll(count, sides, takes):
    return Roll(id="", label="Roll", count=count, sides=sides, takes=takes, throw=None, terms=Sum((Term("skill", 4),)))


PAIR, D20, POOL = roll(2, 10, "sum"), roll(1, 20, "test"), roll(3, 10, "successes")
INITIATIVE, LONE = roll(1, 10, "total"), roll(1, 10, "successes")


@pytest.mark.parametrize(
    "text",
    [
        *("7 6", "7,6", " 7; 6 ", "7+6", "7/6", "7\u00a06\n", "[7, 6]", "(7+6)+4 = 17", "7+6=13", "7 + 6 + 4 = 17"),
        "Result: 2d10 (**7**, 6) + 4 Total: 17",
        "` 17 ` ⟵ [7, 6] 2d10 + 4",
        "Request: [2d10+4] Roll: [7, 6] Result: 17",
        "2к10+4: [7] + [6] + 4",
    ],
)
def test_faces_are_read_as_people_and_bots_write_them(text):
    assert read_throw(text, PAIR) == Throw((7, 6))


@pytest.mark.parametrize(
    ("text", "asked", "throw"),
    [
        ("", PAIR, None),
        ("13", PAIR, Throw(total=13)),
        ("=17", PAIR, Throw(total=13)),
        ("0 0", PAIR, Throw((10, 10))),
        ("17", D20, Throw((17,))),
        ("= 17", D20, Throw(total=17)),
        ("=–2", D20, Throw(total=-2)),
        ("[7, 8, 3]", POOL, Throw((7, 8, 3))),
        ("2 успеха", POOL, Throw(total=2)),
        ("−1", POOL, Throw(total=-1)),
        ("Botch", POOL, Throw(total=-1)),
        ("1", LONE, Throw(total=1)),
        ("[1]", LONE, Throw((1,))),
        ("0", INITIATIVE, Throw((10,))),
        ("12", INITIATIVE, Throw(total=12)),
    ],
)
def test_one_figure_is_a_face_a_sum_a_count_or_a_total(text, asked, throw):
    assert read_throw(text, asked) == throw


@pytest.mark.parametrize(
    "text",
    ["1-5", "2d10+4", "=", "-", "7,", "1.5", "7 6 4", "21", "=5", "[17]", "2d6: [5, 6]", "7+6=14", "x", "9" * 5000],
)
def test_anything_else_is_complained_of(text):
    with pytest.raises(TaktError):
        read_throw(text, PAIR)


@given(st.sampled_from([PAIR, D20, POOL, INITIATIVE, LONE]), st.randoms(use_true_random=False))
def test_a_throw_reads_back_as_it_is_written(asked, chance):
    throw = any_throw(asked, chance)
    assert read_throw(write_throw(throw, asked), asked) == (throw if throw.passed is None else None)
