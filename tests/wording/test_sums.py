import pytest

from tracker.rules.character import Wound
from tracker.rules.fight import Event
from tracker.rules.labels import wound_label
from tracker.rules.words import Sum, Term, say
from tracker.store.rule_data.loading import load_rules
from tracker.wording import words
from tracker.wording.i18n import set_language
from tracker.wording.russian import accusative
from tracker.wording.sums import Footnote


def test_like_terms_are_merged_but_dice_are_not():
    die, breath = say("die", sides=10), Term("breath", -1, "text")
    total = Sum((Term(die, 4), Term(die, 4), breath, Term("wound", -1), breath, Term("wound", -2), breath))
    assert words(total) == "4 (d10) + 4 (d10) − 3 (breath × 3) − 3 (wound) = 2"


def test_a_sum_says_house_rule_once():
    total = Sum((Term("a", 1, "house"), Term("b", 2), Term("c", 3, "house")))
    assert words(total).count("house rule") == 1
    assert "a*" in words(total) and "c*" in words(total) and "b*" not in words(total)


def test_a_log_says_house_rule_once():
    shot = Event("shot", (Sum((Term("a", 1, "house"), Term("b", 2))),))
    lines = [[words(line) for line in event.details] for event in map(Footnote().marked, [Event("x"), shot, shot])]
    assert lines == [[], ["1 (a*) + 2 (b) = 3", "* house rule"], ["1 (a*) + 2 (b) = 3"]]


@pytest.mark.parametrize(
    ("wound", "russian", "english"),
    [
        (Wound("lungs"), "лёгкое ранение в лёгкие", "light wound to the lungs"),
        (Wound("arm", "medium", "left"), "среднее ранение в левую руку", "medium wound to the left arm"),
        (Wound("head", "heavy"), "тяжёлое ранение в голову", "heavy wound to the head"),
    ],
)
def test_a_wound_is_worded_as_people_say_it(wound, russian, english):
    label = wound_label(load_rules(), wound)
    assert words(label) == english
    set_language("ru")
    assert words(label) == russian


def test_the_accusative_of_a_part_that_the_gm_adds():
    parts = "шея", "мочка уха", "нижняя челюсть", "правое плечо", "живот"
    assert list(map(accusative, parts)) == ["шею", "мочку уха", "нижнюю челюсть", "правое плечо", "живот"]
