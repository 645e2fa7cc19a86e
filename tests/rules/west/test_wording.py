"""Words that misled a GM."""

from tests.rules.west.scenes import person
from tests.support.fight_driver import Table
from tracker.rules.commands import Act, DeclareFirst
from tracker.rules.commands.edits import EditScene
from tracker.rules.items import Fixture
from tracker.rules.labels import fixture_label
from tracker.rules.questions import Roll
from tracker.wording import words
from tracker.wording.i18n import set_language


def test_a_declaration_names_its_door():
    table = Table("west", person("A"))
    table.do(EditScene((), (Fixture("door", "Back door"),)))
    table.do(DeclareFirst(True))
    table.act("A", "door", variant="open")
    assert "A declares: Open → Back door" in table.log


def test_a_doors_state_needs_no_gender():
    set_language("ru")
    labels = [
        words(fixture_label(Fixture(kind, name, locked=True))) for kind, name in (("door", "Дверь"), ("door", "Люк"))
    ]
    assert labels == ["Дверь (на замке)", "Люк (на замке)"]


def test_the_test_after_a_stumble_is_named_for_passing_it():
    table = Table("west", person("A"))
    outcome = table.preview(Act(table["A"].id, "run"), {"damnit": 2, "buy_damnit": ("stumble",)})
    rolls = [words(question.label) for question in outcome.questions if isinstance(question, Roll)]
    assert "stay on their feet" in rolls and "stumble" not in rolls
