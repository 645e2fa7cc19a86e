"""The sheet of declarations, and the header's button that plays them, by mouse."""

import pytest

from tests.play.test_declared_turn import ATTACKS
from tests.support.map_hand import Hand, mapped
from tests.support.standard_turns import declared_campaign, declared_turn
from tracker.campaign import Campaign
from tracker.rules.commands import Act, DeclareFirst
from tracker.rules.presets import PRESETS
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.ui.map.marks import Stroke
from tracker.wording.i18n import set_language


def row(gm, name):
    return gm.window.sheet.rows[gm.named(name).id]


@pytest.fixture
def gm(open_window):
    campaign = mapped()
    campaign.apply(DeclareFirst(True))
    return open_window(campaign)


def declare_shooting(gm, name):
    gm.click(row(gm, name).declare)
    gm.act("shoot")
    gm.give("roll", 11)
    gm.press("Return")


def test_a_declared_turn_and_its_report_take_at_most_ten_inputs(open_window):
    gm = open_window(declared_campaign())
    inputs = declared_turn(gm)
    everyone = gm.fight.characters.values()
    assert sum(len(one.wounds) for one in everyone) == 3 and not any(one.out for one in everyone)
    assert sum(one.rounds_spent for one in everyone) == 20 and gm.fight.positions[gm.named("Bill").id].at == (
        1000,
        2200,
    )
    assert inputs <= 10


def test_a_played_turn_shows_its_log_until_the_next_declaration(open_window):
    gm = open_window(declared_campaign())
    gm.window.controller.table.dice.randint = lambda low, high: low
    gm.click(gm.window.header.next)
    assert gm.fight.turn == 2 and gm.window.log.isVisible() and not gm.window.playing.panel.notice.text()
    gm.press("Space")
    assert gm.window.sheet.isVisible()


@pytest.mark.parametrize("preset", PRESETS)
def test_a_sample_is_declared_and_played_turn_after_turn_by_the_headers_button(open_window, preset):
    campaign = Campaign.sample(preset, "en")
    campaign.edit_shelf(replace(campaign.shelf, typed_dice=()), "Takt rolls")
    campaign.apply(DeclareFirst(True))
    gm, played = open_window(campaign), 0
    referee, button = gm.window.controller.referee, gm.window.header.next
    for _ in range(150):
        if referee.is_over or gm.fight.turn > 4:
            break
        if gm.fight.phase == "declare":
            assert referee.act(ATTACKS[preset]) or referee.skip()
        elif gm.dialog and gm.fight.phase == "extra" and not referee.pending_action:
            gm.press("Shift+Space" if gm.dialog.draft.stuck else "Return")  # Celerity's actions are not declared.
        else:
            played += button.whole == "Play the turn"
            gm.click(button)
    assert played and (referee.is_over or gm.fight.turn > 4), (button.whole, gm.fight.phase)


def test_the_sheet_has_everyone_and_the_map_their_paths(open_window):
    gm = open_window(declared_campaign())
    assert gm.window.sheet.isVisible() and len(gm.window.sheet.rows) == 7
    assert row(gm, "Ann").actions_line.text() == "Shooting → Dog" and "8, 7" in row(gm, "Bill").details.text()
    paths = [mark.points for mark in Hand(gm).view.marks if isinstance(mark, Stroke)]
    assert ((0, 900), (1000, 2200)) in paths and ((2500, 900), (2000, 2400)) in paths


def test_declarations_come_in_any_order_and_nothing_is_rolled_before_the_turn_is_played(gm):
    for name in "ACB":
        assert gm.window.header.next.whole != "Play the turn"
        declare_shooting(gm, name)
    assert gm.dialog is None and gm.window.sheet.isVisible() and gm.window.header.next.whole == "Play the turn"
    assert not gm.campaign.file.dice


def test_a_change_opens_the_declaration_as_it_was_and_esc_leaves_it(gm):
    for name in "ABC":
        declare_shooting(gm, name)
    declared = gm.fight
    gm.click(row(gm, "A").change)
    assert gm.dialog.action == "shoot" and gm.dialog.answers["roll"].total == 11
    gm.press("Esc")
    assert gm.fight == declared
    gm.click(row(gm, "A").change)
    gm.aim_at("C")
    gm.press("Return")
    assert row(gm, "A").actions_line.text() == "Shooting → C" and gm.window.header.next.whole == "Play the turn"


def test_play_goes_on_by_itself_after_a_typed_die_but_not_after_undo(gm):
    for name in "ABC":
        declare_shooting(gm, name)
    gm.window.controller.table.dice.randint = lambda low, high: low
    gm.click(gm.window.header.next)
    gm.give("hit", 1)
    gm.press("Return")
    assert gm.dialog.character.name == "A" and [gm.named(name).rounds_spent for name in "ABC"] == [1, 1, 1]
    gm.press("Ctrl+Z")
    assert [gm.named(name).rounds_spent for name in "ABC"] == [1, 1, 0]


def test_a_die_that_takt_has_shown_outlasts_esc_undo_and_a_change_of_language(open_window):
    gm = open_window()
    gm.act("snap_shot")
    gm.press("R")
    shown = gm.dialog.answers["hit"]
    gm.press("Esc")
    gm.act("snap_shot")
    assert gm.dialog.answers["hit"] == shown
    gm.dialog.draft.waived = True
    assert gm.dialog.draft.commit()
    gm.press("Esc", "Ctrl+Z")
    set_language("ru")
    gm = open_window(gm.campaign)
    gm.act("snap_shot")
    assert gm.dialog.answers["hit"] == shown


@pytest.mark.parametrize("breaks_off", [False, True])
def test_a_change_opens_each_declared_action_in_turn_with_its_dice(gm, breaks_off):
    referee, a = gm.window.controller.referee, gm.named("A").id
    assert referee.do(Act(a, "walk"), {"parallel": "shoot", "metres": 3, "roll": Throw((5, 5))})
    assert referee.do(Act(a, "shoot"), {"roll": Throw((7, 6))})
    declared = gm.named("A").turn.plans
    gm.click(row(gm, "A").change)
    assert gm.dialog.action == "walk"
    gm.press("Return")
    if breaks_off:
        gm.press("Esc")
        gm.click(row(gm, "A").declare)
        gm.act("shoot")
    assert (gm.dialog.action, gm.dialog.answers["roll"]) == ("shoot", Throw((7, 6)))
    if not breaks_off:
        gm.press("Return")
        assert gm.named("A").turn.plans == declared
