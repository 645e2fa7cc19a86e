"""Those who act at the same moment do not hinder each other: what befalls one of them waits until they have acted."""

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
            for plan in (plan for plan in act[victim].turn.plans if plan.phase != actions_left.DEFENCE):
                act.put(actions_left.without_plans(act[victim], plan))
                act.log(say("withdraws", who=act[victim].who, what=plan.summary), private=True)
    if what.falls:
        act.put(replace(act[victim], posture="prone"))
    for item in act[victim].items:
        if what.drops and item.id == what.drops:
            act.drop(victim, item)


def catch_up(act: Resolution, *, but: int = 0) -> None:
    """Lets it happen to everyone whose moment is over."""
    for key, character in act.fight.characters.items():
        waiting = character.deeds(Befalls)
        if waiting and key != but and not act.tied_slot(key):
            act.put(character.with_turn(deeds=tuple(deed for deed in character.turn.deeds if deed not in waiting)))
            for what in waiting:
                _happen(act, key, what)
