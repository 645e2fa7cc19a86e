"""What binds from one action, or one character, to the next."""

import pytest

from tests.rules.vampire.vampires import MISS, declaring, fight, kindred, shown, started, typed
from tests.support.fight_driver import Refused, question
from tracker.rules.commands import Act
from tracker.rules.presets import preset
from tracker.rules.turn.initiative_rows import lineup
from tracker.rules.vampire.attacking.damage import Hurt
from tracker.rules.vampire.data import VampireRules
from tracker.wording import words


def declared(action, *gear, **answers):
    """A has declared this, and is about to act."""
    table = declaring(kindred("A", *gear), kindred("B"), kindred("C"), dice=(10, 5, 1))
    table.next()
    table.next()
    table.act("A", action, **answers)
    return table


@pytest.mark.parametrize(
    ("declaration", "action", "answers"),
    [
        ("move", "attack", MISS),
        ("move", "move", {"free": True}),
        ("pass", "attack", MISS),
        ("attack", "move", {}),
        ("attack", "clinch", MISS),
        ("attack", "attack", MISS | {"item": "kick"}),
        ("attack", "attack", MISS | {"target": "3"}),
    ],
)
def test_doing_something_else_is_an_objection(declaration, action, answers):
    table = declared(declaration)
    with pytest.raises(Refused, match="something else was declared"):
        table.act("A", action, answers)
    table.act("A", action, answers, waive=True)


def test_a_declared_attack_keeps_its_target_and_may_still_move_wait_or_be_let_go():
    table = declared("attack", target="3")
    for action, answers in (("wait", {}), ("pass", {}), ("move", {"free": True})):
        assert table.preview(Act(table["A"].id, action), answers).ready
    table.act("A", "attack", MISS)
    assert "A attacks C" in table.log


@pytest.mark.parametrize("defence", ["defend", "full_defence"])
def test_turning_a_declaration_into_any_defence_is_an_abort(defence):
    table = declared("attack")
    assert table.preview(Act(table["A"].id, defence)).question.id == "abort"
    table.act("A", defence, typed(abort=0))
    assert table.active == "A" and [plan.action for plan in table["A"].turn.plans] == ["attack"]
    with pytest.raises(Refused, match="roll failed"):
        table.act("A", defence, typed(abort=1), abort_by="roll")
    table.act("A", defence, abort_by="point")
    assert [plan.action for plan in table["A"].turn.plans] == [defence]
    assert (table.active, table["A"].trait("vampire", "willpower_points")) == ("B", 4)


def test_a_defence_other_than_the_declared_one_is_an_abort_too():
    table = declaring(kindred("A"), kindred("B"))
    table.act("B", "defend", variant="dodge")
    block = started(table).preview(Act(table["A"].id, "attack"), typed(hit=1) | {"defence.variant": "block"})
    assert block.question.id == "defence.abort"


def test_one_may_abort_to_a_full_defence_when_attacked():
    table = fight(kindred("A"), kindred("B", athletics=3), kindred("C"), dice=(10, 1, 5))
    abort = {"defence.variant": "dodge", "defence.abort_by": "point", "defence.full": True}
    first = table.act("A", "attack", typed(hit=1, defence_roll=1) | abort)
    second = table.act("C", "attack", typed(hit=1, defence_roll=1), target=str(table["B"].id))
    assert [question(outcome, "defence.roll").count for outcome in (first, second)] == [5, 4]


def test_a_declaration_is_added_to_only_until_someone_faster_has_declared():
    table = declaring(kindred("A"), kindred("B"), kindred("C"), dice=(10, 5, 1))
    table.act("C", "attack")
    table.act("A", "raise")
    table.act("C", "attack")
    table.act("B", "attack")
    with pytest.raises(Refused, match="faster has already declared: B"):
        table.act("C", "defend")


def test_a_declaration_that_cannot_be_kept_binds_nobody():
    table = declared("attack", target="2")
    table.do(Hurt(table["B"].id), {"levels": 7})
    table.act("A", "move")
    assert table.active == "C"


def test_celerity_that_was_rolled_as_dice_buys_no_actions():
    table = fight(kindred("A", celerity=2), kindred("B"))
    table.act("A", "attack", MISS)
    with pytest.raises(Refused, match="rolled as dice"):
        table.act("A", "celerity")


def test_the_metres_are_the_turns_however_many_moves_share_them():
    table = fight(kindred("A", celerity=3), kindred("B"))
    table.act("A", "celerity", actions=3)
    table.act("A", "move", metres=20)
    table.next()
    with pytest.raises(Refused, match="26 m"):
        table.act("A", "move", metres=7)
    assert "warning" in shown(table, "attack")
    table.act("A", "move", metres=6)
    with pytest.raises(Refused, match="26 m"):
        table.act("A", "attack", MISS, metres=1)


def test_a_defence_spent_on_a_miss_is_logged_and_so_is_one_never_needed():
    table = declaring(kindred("A"), kindred("B"), kindred("C"))
    for name in "BC":
        table.act(name, "defend")
    started(table).act("A", "attack", MISS)
    assert "B spends a defence on a miss: dodge" in table.log and "C had no attack to defend against" in table.log


def test_the_extra_phase_says_why_its_figures_are_lower():
    table = fight(kindred("A", celerity=1))
    table.act("A", "celerity")
    table.next()
    (line,) = lineup(table.rules, preset("vampire"), table.fight)
    note = preset("vampire").order.ordered_by(table.rules, table.fight)
    assert (table.fight.phase, line.slot.speed) == ("extra", 5) and "without the die" in words(note)


def test_a_sheets_default_is_never_passed_off_as_the_text():
    traits = fight(kindred("A")).rules[VampireRules].traits.values()
    assert {trait.origin for trait in traits if trait.default} == {"house"}


def test_a_shot_is_refused_past_double_range_and_through_full_cover():
    table = fight(kindred("A", "light_pistol"), kindred("B"))
    for answers, reason in (({"range": 41}, "40 m at most"), ({"cover": "full"}, "behind cover")):
        with pytest.raises(Refused, match=reason):
            table.act("A", "attack", MISS | answers)
