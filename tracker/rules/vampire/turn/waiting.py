"""Putting an action off, or letting it go."""

from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire.state import KeptCelerity, Waited
from tracker.rules.vampire.turn import actions_left
from tracker.rules.words import say


def wait(act: Resolution, actor: int) -> None:
    """The first wait moves the slot, with its declaration, to the end of the phase; a second lets that go by too."""
    me = act[actor]
    if act.fight.phase != actions_left.ACT or not actions_left.has_first_action(me):
        act.rule_out(say("vampire.first_action_waits"))
    act.interrupting = not act.declaring and not actions_left.is_waiting(me)
    waits = (plan for plan in me.turn.plans if plan.action == "wait")
    act.put(actions_left.without_plans(me.with_deed(Waited()), *waits))
    act.show(
        "result",
        say("vampire.result"),
        say("vampire.action_lost" if actions_left.is_waiting(me) else "vampire.waiting"),
    )
    act.log(say("vampire.waits", who=me.who))


def pass_up(act: Resolution, actor: int) -> None:
    """Lets an action go, a declared one too. Those of Celerity are kept for defences."""
    me = act[actor]
    if actions_left.kind_of_action(act.fight, me) == actions_left.CELERITY:
        act.put(me.with_deed(KeptCelerity()))
        act.summary = say("vampire.holds")
        act.show("result", say("vampire.result"), act.summary)
        act.log(say("does", who=me.who, what=act.summary))
    else:
        act.show("result", say("vampire.result"), say("vampire.action_lost"))
        act.log(say("passes", who=me.who))
