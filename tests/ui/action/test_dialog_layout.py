"""What the action dialog shows, and where."""

import pytest
from PySide6.QtCore import QPoint, QRect

from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tests.support.starting import launch_fixture  # noqa: F401
from tracker.campaign import Campaign
from tracker.rules.commands.edits import Add
from tracker.ui.keys import GROUP_KEYS


@pytest.fixture
def gm(open_window):
    return open_window(gunfight())


@pytest.mark.parametrize(("key", "title"), [("W", "Wound: A"), ("K", "Marker: A"), ("T", "Timed effect: A")])
def test_a_small_dialog_says_what_it_adds(gm, key, title):
    gm.press(key)
    assert gm.dialog.title.text() == title


def test_the_dice_of_initiative_stand_in_a_column(open_window):
    campaign = Campaign.in_memory("Test", "combined")
    campaign.apply(Add(((person("A"), 1), (person("A longer name"), 1))))
    gm = open_window(campaign)
    gm.press("Return")
    assert len({field.faces.parentWidget().x() for field in gm.dialog.form.fields.values()}) == 1


def test_every_action_is_reached_by_its_groups_key(gm):
    actions, met = list(gm.campaign.preset.actions(gm.campaign.rules)), set()
    for action in actions:
        gm.press(GROUP_KEYS[action.group])
        met.add(gm.dialog.action)
    for group in {action.group for action in actions}:
        for _ in (action for action in actions if action.group == group):
            gm.press(GROUP_KEYS[group])
            met.add(gm.dialog.action)
    assert met == {action.id for action in actions}


def test_a_rare_question_shows_on_request_and_stays_once_answered(gm):
    gm.press("M")
    assert "terrain" not in gm.dialog.form.fields
    gm.choose("terrain", "stairs")
    gm.press("Shift+I")
    assert gm.dialog.form.fields["terrain"].question.value == "stairs" and not gm.dialog.shown.unfolded


def test_a_declaration_can_be_dropped_from_its_dialog(gm):
    gm.press("Ctrl+D", "B", "Return")
    while (gm.active.name, gm.fight.phase) != ("C", "takt1"):
        gm.press("Space")
    gm.click("Drop it")
    assert gm.dialog is None and not gm.named("C").turn.plans and not gm.named("C").rounds_spent


def test_only_a_game_that_has_a_timeline_shows_one(gm):
    gm.campaign.new_fight("Alley", "vampire")
    assert gm.window.timeline is None and not gm.window.show_timeline.isVisible()


def test_a_rolls_modifier_is_named(gm):
    gm.act("walk")
    name = gm.dialog.form.fields["roll"].name
    assert name.text() == "Roll 2d10 +3" and "+3 (Walk)" in name.toolTip()


def test_the_ruling_never_stands_where_another_button_stood(gm):
    def place(button):
        return QRect(button.mapTo(gm.window, QPoint()), button.size())

    gm.press("M")
    buttons = [place(button) for button in (gm.dialog.cancel_button, gm.dialog.confirm_button)]
    gm.press("D", "3")
    assert gm.dialog.waive_button.isVisible() and not any(map(place(gm.dialog.waive_button).intersects, buttons))


def test_buying_moves_no_purchase(gm):
    gm.press("M")
    rows = [row for basket in gm.dialog.form.baskets for row in basket.buttons.values()]
    places = [row.mapTo(gm.window, QPoint()) for row in rows]
    gm.press("Q", "W", "X", "H")
    assert [row.mapTo(gm.window, QPoint()) for row in rows] == places


def test_the_tokens_fold_to_a_line_once_the_shot_is_rolled_and_open_again(gm):
    gm.press("A")
    gm.give("range", 10)
    gm.give("roll", 14)
    gm.choose("buy_nice", "more_accurate")
    form = gm.dialog.form
    assert len(form.baskets) == 2 and form.focused.question.id == "hit"
    gm.type("1")
    assert not form.baskets and form.tokens_line.text() == "✓ Roll 18: Accuracy +1"
    gm.click("change")
    assert [basket.list.isVisible() for basket in form.baskets] == [True, True]


def test_a_roll_that_takt_spent_starts_folded(open_window):
    gm = open_window(gunfight(person("A", thing("colt", "right"), side="opponents", speed=15), person("B")))
    gm.press("A")
    gm.give("range", 10)
    assert len(gm.dialog.form.baskets) == 2
    gm.press("Return")
    assert not gm.dialog.form.baskets and gm.dialog.form.tokens_line.isVisible()


def test_the_sums_open_on_demand_and_stay_as_they_were_left(gm):
    gm.press("B")
    gm.give("range", 10)
    assert gm.dialog.result.text().startswith("To hit: ") and "(Accuracy)" not in gm.dialog.result.text()
    gm.dialog.result.label.linkActivated.emit("sums")
    assert "(Accuracy)" in gm.dialog.result.text()
    gm.press("Esc", "M")
    assert "(Run)" in gm.dialog.result.text() and "Stress" not in gm.dialog.result.text()


def test_the_column_says_why_a_character_is_next(gm):
    assert (gm.panel.title.text(), gm.panel.why.text()) == ("A", "is the fastest of those left: 15")
    gm.press("Down")
    assert (gm.panel.title.text(), gm.panel.why.text()) == ("B", "out of turn: A acts now")
