"""Playing at the real window with the real file. Each figure runs from a key's press until all is painted."""

from contextlib import ExitStack
from functools import partial
from unittest.mock import patch

from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from tests.benchmark.fights import at_file, at_window, campaign_file, riders
from tests.benchmark.timing import clock, durable_commits, in_turns, page, until_painted
from tests.support import by_mouse, standard_turns
from tests.support.scenes import gunfight
from tracker.rules.commands import Act, Next
from tracker.rules.questions import Throw
from tracker.ui.correction.steps import correct

STEPS_BACK = 30
_SIZE_OF = {"action_pages": "usual", "crowd": "crowd", "history": "long"}


def timed_press(gm, key):
    gm.settle()
    press = partial(QTest.keyClick, QApplication.focusWidget(), QKeySequence(key)[0].key())
    return until_painted(press)


def confirm_a_move(gm):
    """It ends with the next character's actions on offer. Choosing an opponent's proposal has a key of its own."""
    gm.settle()
    gm.press("M")
    gm.type("18")
    before, referee, proposing = gm.fight, gm.window.controller.referee, []

    def propose():
        started, proposal = clock(), type(referee).propose(referee)
        proposing.append(clock() - started)
        return proposal

    with patch.object(referee, "propose", propose):
        seconds = timed_press(gm, "Return") - sum(proposing)
    assert gm.fight != before and gm.dialog is None and gm.window.playing.is_open
    return seconds


def moves(folder, keys):
    with ExitStack() as stack:
        sizes = sorted({"usual", *map(_SIZE_OF.get, keys)})
        gms = {size: stack.enter_context(at_file(campaign_file(folder, size, "moves"))) for size in sizes}
        timed = {size: partial(confirm_a_move, gm) for size, gm in gms.items()}
        took = in_turns(61, **timed, commit=stack.enter_context(durable_commits(folder)), page=page)
    over_a_page = took["usual"] - took["commit"], took["page"]
    return {key: over_a_page if key == "action_pages" else (took[_SIZE_OF[key]], took["usual"]) for key in keys}


def open_a_move(gm):
    """From the closed dialog, and for another character each time."""
    seconds = timed_press(gm, "M")
    assert gm.dialog.choice.by_id[gm.dialog.action].group == "move" and gm.dialog.isVisible()
    gm.press("Esc")
    assert not gm.window.playing.is_open
    gm.campaign.apply(Act(gm.fight.active, "walk"))
    return seconds


def dialog(folder, keys):
    with at_file(campaign_file(folder, "usual", "dialog")) as gm:
        took = in_turns(61, dialog=partial(open_a_move, gm), page=page)
    return {"dialog_pages": (took["dialog"], took["page"])}


def skirmish(path):
    """Among twelve, a run and then so many more steps: runs, and shots that miss. Returns the run's step too."""
    campaign = gunfight(*riders(12), path=path)
    first = campaign.file.cursor(campaign.fight_number) + 1
    for number in range(STEPS_BACK + 1):
        actor = campaign.fight.active
        ways = (Act(actor, "snap_shot"), {"range": 15, "hit": Throw((2,))}), (Act(actor, "run"), {}), (Next(), {})
        campaign.apply(*next(way for way in ways[number % 2 == 0 :] if campaign.preview(*way).ready))
    return campaign, first


def correct_a_run(gm, number):
    """Opening the step, having the later ones resolved again and shown, and storing it all. It is then undone."""
    gm.settle()
    seconds = until_painted(partial(correct, gm.window.controller, number))
    gm.act("sprint")
    gm.give("nice", 0)
    seconds += timed_press(gm, "Return")
    correction = gm.dialog.correction
    later = zip(correction.old[1:], correction.new[1:], strict=True)
    # A step that meets the fight as it was is copied, which would be quicker.
    assert sum(old.before != new.before and old.order == new.order for old, new in later) == STEPS_BACK
    seconds += timed_press(gm, "Return")
    assert gm.fight == correction.fight != correction.began_at
    gm.settle()
    gm.press("Ctrl+Z")
    return seconds


def correction(folder, keys):
    campaign, number = skirmish(folder / "skirmish.takt")
    with at_window(campaign) as gm:
        took = in_turns(15, correction=partial(correct_a_run, gm, number), page=page)
    return {"correction_pages": (took["correction"], took["page"])}


def turns(folder, keys):
    """The inputs that each standard turn takes, and each usual thing by mouse."""
    known = {
        "west_turn": (standard_turns.west_turn, standard_turns.west_campaign),
        "west_turn_on_map": (standard_turns.west_turn, standard_turns.west_campaign_on_map),
        "declared_turn": (standard_turns.declared_turn, standard_turns.declared_campaign),
        "vampire_turn": (standard_turns.vampire_turn, standard_turns.vampire_campaign),
        "run_by_mouse": (by_mouse.run_by_mouse, standard_turns.west_campaign),
        "gm_miss": (by_mouse.gm_miss, by_mouse.decided_by_the_gm),
        "gm_hit": (by_mouse.gm_hit, by_mouse.decided_by_the_gm),
    }
    counts = {}
    for key in keys:
        turn, campaign = known[key]
        with at_window(campaign()) as gm:
            counts[key] = turn(gm), None
    return counts
