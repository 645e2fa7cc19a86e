"""The turn as the players follow it: from the slot of one whom they see straight to that of the next."""

from tracker.rules.fight import Event, Fight
from tracker.rules.record import Record, replace
from tracker.rules.resolving.resolution import Preset, Resolution
from tracker.rules.rulebook import Rulebook
from tracker.rules.secrecy.lines import as_read
from tracker.rules.secrecy.perception import is_offered_in_secret, is_theirs, unseen
from tracker.rules.turn import advancing, pending
from tracker.rules.turn.order import INITIATIVE


class NextSeen(Record, frozen=True):
    """The fight at that slot, and the lines on the way to it, such as a new turn's.

    It is `premature` if something that was begun earlier is due by then. What comes of that is not foretold.
    """

    fight: Fight
    events: tuple[Event, ...] = ()
    premature: bool = False


def is_in_secret(fight: Fight) -> bool:
    """Whether play has stopped for something that the players do not know of."""
    return fight.active in unseen(fight, [fight.active]) or is_offered_in_secret(fight)


def next_seen(rules: Rulebook, preset: Preset, fight: Fight) -> NextSeen:
    """As if the unseen had no slots, and the other sides held nothing ready."""
    act = Resolution(rules, preset, _without_foreign_offers(fight), {})
    if fight.status != "running" or not is_in_secret(fight):
        return NextSeen(act.fight)
    out_of_sight = unseen(fight) & fight.characters.keys()
    premature = preset.order.holds_back(fight) or _shows_by_itself(act, out_of_sight)
    while not (first := _first_but(act, out_of_sight)) and act.fight.phase != INITIATIVE:
        if act.fight.turn > fight.turn:
            return NextSeen(replace(_without_foreign_offers(fight), active=0))
        advancing.next_phase(act)
        premature = premature or _shows_by_itself(act, out_of_sight)
    act.change(active=first)
    advancing.begin_character_turn(act)
    is_begun = bool(first and preset.order.due_pending(rules, act.fight, act[first]))
    premature = premature or (is_begun and not advancing.holds_the_turn(rules, preset.order, act.fight))
    return NextSeen(_without_foreign_offers(act.fight), tuple(act.events), premature)


def _first_but(act: Resolution, left_out: set[int]) -> int:
    queue = act.scratch()
    queue.change(characters={key: one for key, one in act.fight.characters.items() if key not in left_out})
    return advancing.first_in_queue(queue)


def _shows_by_itself(act: Resolution, out_of_sight: set[int]) -> bool:
    """Whether the players would perceive something that the unseen have pending ahead of the next of those seen."""
    trial = act.scratch()
    idle = {key for key in out_of_sight if not act[key].turn.pending}
    while (first := _first_but(trial, idle)) in out_of_sight and not any(map(as_read, trial.events)):
        trial.change(active=first)
        if not pending.carry_out_due(trial, first):
            idle.add(first)
    return any(map(as_read, trial.events))


def _without_foreign_offers(fight: Fight) -> Fight:
    for key, one in fight.characters.items():
        if not is_theirs(fight, key) and any(plan.trigger for plan in (*one.turn.plans, *one.turn.pending)):
            plans, begun = (tuple(p for p in kept if not p.trigger) for kept in (one.turn.plans, one.turn.pending))
            fight = fight.with_character(one.with_turn(plans=plans, pending=begun))
    return fight
