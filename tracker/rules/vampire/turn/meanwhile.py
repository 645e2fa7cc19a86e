"""Those who act at the same moment do not hinder each other: what befalls one of them waits until they have acted."""

from tracker.rules.character import Plan
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire.state import Befalls
from tracker.rules.vampire.turn import actions_left
from tracker.rules.words import say


def befall(act: Resolution, victim: int, what: Befalls) -> None:
    if victim != act.actor and act.tied_slot(victim):
        act.put(act[victim].with_deed(what))
    else:
        _happen(act, victim, what)


def _happen(act: Resolution, victim: int, what: Befalls) -> None:
    if what.marker:
        act.put(act[victim].with_marker(what.marker))
        if what.marker.kind in ("fleeing", "obeying"):
            _give_up_plans(act, victim, flees=what.marker.kind == "fleeing")
    if what.falls:
        act.put(replace(act[victim], posture="prone"))
    for item in act[victim].items:
        if what.drops and item.id == what.drops:
            act.drop(victim, item)


def _give_up_plans(act: Resolution, victim: int, *, flees: bool) -> None:
    """Terror or an order takes the place of what was declared."""
    me = act[victim]
    dropped = [plan for plan in me.turn.plans if plan.phase != actions_left.DEFENCE]
    for plan in dropped:
        act.log(say("withdraws", who=me.who, what=plan.summary), private=True)
    kept = actions_left.without_plans(me, *dropped).turn.plans
    flight = Plan("move", {}, actions_left.ACT, say("vampire.flight"))
    act.put(me.with_turn(plans=(flight, *kept) if flees and actions_left.has_first_action(me) else kept))


def catch_up(act: Resolution, *, but: int = 0) -> None:
    """Lets it happen to everyone whose moment is over."""
    for key, character in act.fight.characters.items():
        waiting = character.deeds(Befalls)
        if waiting and key != but and not act.tied_slot(key):
            act.put(character.with_turn(deeds=tuple(deed for deed in character.turn.deeds if deed not in waiting)))
            for what in waiting:
                _happen(act, key, what)
