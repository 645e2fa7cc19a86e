"""An opponent's proposal in the window."""

from tests.support.map_hand import Hand
from tests.support.opponents import bandits_campaign, opponents_turn
from tracker.rules.commands import DeclareFirst
from tracker.rules.party.fighters import as_member
from tracker.ui.map.marks import Stroke


def at_sam(open_window):
    gm = open_window(bandits_campaign())
    assert not gm.panel.proposal.isVisible()
    gm.press("Space")
    assert gm.active.name == "Sam"
    return gm


def test_a_turn_of_five_opponents_who_wound_twice_takes_at_most_eight_inputs(open_window):
    gm = open_window(bandits_campaign())
    assert opponents_turn(gm) <= 8
    assert sum(len(one.wounds) for one in gm.fight.characters.values()) == 2
    assert all(gm.named(name).rounds_spent for name in ("Sam", "Dog", "Kid", "Lee"))
    assert gm.named("Joe").items[0].weapon.rounds == 6


def test_a_proposal_shows_its_reason_and_path_rolls_nothing_and_is_taken_by_one_click(open_window):
    gm = at_sam(open_window)
    box, hand, start = gm.panel.proposal, Hand(gm), gm.fight.positions[gm.active.id].at
    assert box.line.text().startswith("Goes into cover") and box.line.text().endswith("fires (Colt) → Ann")
    assert box.reason.text().startswith("stands in the open, the nearest foe, 19 m")
    path = (start, *gm.window.controller.referee.proposal.path)
    assert any(isinstance(mark, Stroke) and mark.points == path for mark in hand.view.tool.marks())
    assert not gm.campaign.file.dice
    gm.click(box.button)
    assert gm.fight.positions[gm.named("Sam").id].at != start
    assert gm.named("Sam").rounds_spent or gm.dialog.action == "shoot"


def test_the_stance_is_set_from_the_card_and_goes_to_the_library(open_window):
    gm = at_sam(open_window)
    for stance, line in (("Holds a position", "Fires (Colt) → Ann"), ("Left to the GM", None)):
        gm.click(gm.card("Sam").spot("Sheet, markers"))
        gm.pick("Stance")
        gm.pick(stance)
        assert (gm.panel.proposal.line.text() if gm.panel.proposal.isVisible() else None) == line
    assert as_member(gm.named("Sam"), 0).tactic == "gm"


def test_playing_on_takes_the_declarations_and_leaves_the_turn_unplayed(open_window):
    campaign = bandits_campaign()
    campaign.apply(DeclareFirst(True))
    gm = open_window(campaign)
    for _ in range(8):
        if gm.fight.phase == "declare":
            gm.press("Space" if gm.active.side == "players" else "O")
    opponents = [one for one in gm.fight.characters.values() if one.side == "opponents"]
    assert all(one.turn.plans and not one.rounds_spent for one in opponents)
    assert gm.window.controller.referee.waits_to_be_played
