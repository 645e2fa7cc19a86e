"""Those who act at the same moment do not hinder each other: what one of them does to others waits for them all."""

from tracker.rules.character import Plan
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.secrecy.perception import unseen
from tracker.rules.vampire.state import Befalls
from tracker.rules.vampire.turn import actions_left
from tracker.rules.words import say


def befall(act: Resolution, victim: int, what: Befalls) -> None:
    if (victim != act.actor or what.area) and _is_tied(act):
        act.put(act[victim].with_deed(replace(what, at=act.slot)))
    else:
        _happen(act, victim, what)


def _is_tied(act: Resolution) -> bool:
    """Whether anyone else has yet to act at this moment. No deed in plain sight waits for the unseen."""
    lurkers = unseen(act.fight)
    return any(map(act.tied_slot, act.fight.characters.keys() - (() if act.fight.active in lurkers else lurkers)))


def _happen(act: Resolution, victim: int, what: Befalls) -> None:
    if what.area:
        from tracker.rules.map.editing.changes import draw

        draw(act, [what.area] if act.fight.map else [])
    if what.beast:
        act.put(act[victim].remembering(what.beast))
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


def catch_up(act: Resolution, *, acting: bool = False) -> None:
    """Lets all happen whose moment is over. That of someone who is still `acting` is not."""
    for key in act.fight.characters:
        for what in act[key].deeds(Befalls):
            if not (act.slot and what.at == act.slot and (acting or _is_tied(act))):
                act.put(act[key].with_turn(deeds=tuple(deed for deed in act[key].turn.deeds if deed is not what)))
                _happen(act, key, what)
