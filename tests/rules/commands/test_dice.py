import pytest
from hypothesis import given
from hypothesis import strategies as st

from tracker.rules.commands.dice import Dice, WantedRoll, read_dice, read_wanted_roll, roll_note
from tracker.rules.questions import Throw
from tracker.wording import words
from tracker.wording.i18n import set_language


@pytest.mark.parametrize("typed", ["3d6+2", "3к6+2", " 3 D 6 + 2 ", "3Д6+2", "3в6+2", "2+3d6", "d6+2d6+5−3"])
def test_dice_are_read_however_a_gm_types_them(typed):
    assert read_dice(typed) == Dice((6, 6, 6), 2)


@pytest.mark.parametrize(
    "typed",
    ["", "5", "d", "3d", "0d6", "d1", "d6+", "d6-d4", "d6 2", "101d6", "60d6+41d8", "d1001", "d6+10000", "9" * 99],
)
def test_what_is_not_dice_or_is_past_the_limits_is_refused(typed):
    assert read_dice(typed) is None


@given(
    st.lists(st.integers(2, 1000), min_size=1, max_size=100), st.integers(-9999, 9999), st.sampled_from(["en", "ru"])
)
def test_dice_read_back_as_they_are_written(sides, bonus, language):
    set_language(language)
    dice = Dice(tuple(sides), bonus)
    assert read_dice(words(dice.label)) == dice


@pytest.mark.parametrize(
    ("typed", "wanted"),
    [
        *(
            (text, WantedRoll(Dice((10,) * 5), 6))
            for text in ("5d10>=6", "5d10 сл 6", "5к10, сложность 6", "/roll 5d10cs>=6", "!r 5d10 t6", "5 diff 6")
        ),
        ("/r 2d10+5 # Long shot", WantedRoll(Dice((10, 10), 5), None, "Long shot")),
        ("2d10–1", WantedRoll(Dice((10, 10), -1))),
        ("d%", WantedRoll(Dice((100,)))),
        ("5d10>6", None),
        ("4d6kh3", None),
    ],
)
def test_dice_are_read_as_they_are_asked_of_a_bot(typed, wanted):
    assert read_wanted_roll(typed, 10) == wanted


def test_a_sum_adds_the_bonus_to_the_faces_or_to_their_typed_total():
    for throw in (Throw((4, 5, 1)), Throw(total=10)):
        assert words(roll_note(Dice((6, 6, 6), 2), throw).text) == "Roll: 3d6+2 → 12"


def test_a_difficulty_counts_the_faces_that_reach_it_and_the_ones_beside_them():
    note = roll_note(Dice((10,) * 5), Throw((6, 5, 10, 1, 1)), 6, "Alertness")
    assert words(note.text) == "Alertness: 5d10, difficulty 6 → 2 successes"
    assert list(map(words, note.details)) == ["rolled 6, 5, 10, 1, 1", "ones: 2"]


def test_each_face_must_fit_its_own_die():
    dice = Dice((6, 4))
    assert dice.allows(Throw((6, 4))) and dice.allows(Throw(total=10))
    assert not any(map(dice.allows, (Throw((4, 6)), Throw((3,)), Throw((0, 1)), Throw(total=11), Throw(total=1))))
