"""How the attacker sees the target: how far, behind what cover, or not at all."""

from typing import TYPE_CHECKING, get_args

from tracker.rules.pool.data import PoolRules
from tracker.rules.pool.rulings import usual_cover_dice
from tracker.rules.pool.tally import Tally, heading
from tracker.rules.pool.unrolled_attack import Attempt
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving import on_map, situation
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.resolving.situation import Situation
from tracker.rules.value_types import Metres, Shelter
from tracker.rules.words import Label, say

if TYPE_CHECKING:
    from tracker.rules.map.sight import Sighting

_RANGES_STEPPED = 20


def take_sight(act: Resolution, attempt: Attempt) -> Attempt | None:
    """The attempt with its distance, its cover and whom it really goes against. None if nobody is there."""
    tally = Tally(act, attempt.kind)
    with heading(act, "pool.target_heading"):
        cover = _ask_cover(tally, attempt) if attempt.ranged else "none"
    if (found := follow_sight(act, replace(attempt, cover=cover))) is None:
        return None
    on_map.turn_to(act, found.actor, found.target.id)
    if not found.ranged:
        act.object(on_map.beyond_reach(act, found.actor, found.target.id))
        situation.closed_in(act, found.actor, found.target.id)
        return found
    with act.part("lead"):
        return replace(found, metres=_ask_distance(tally, found))


def follow_sight(act: Resolution, attempt: Attempt, view: "Sighting | None" = None) -> Attempt | None:
    """The attempt as it is or, if the target is unseen, redirected at whoever is on its line, with no cover.

    `view` is for a game that knows better how the map shows the target, as when they are on the move.
    """
    view = view or on_map.sighting(act, attempt.actor, attempt.target.id)
    with heading(act, "pool.target_heading"):
        blind = _ask_if_blind(Tally(act, attempt.kind), attempt.cover, view)
        return _follow_line(act, replace(attempt, cover="none")) if blind else attempt


def _ask_cover(tally: Tally, attempt: Attempt) -> Shelter:
    dice = {cover: usual_cover_dice(tally, replace(attempt, cover=cover)) for cover in get_args(Shelter)}
    notes: dict[Shelter, Label] = {cover: say("signed", amount=amount) for cover, amount in dice.items() if amount}
    return Situation(tally.act, attempt.actor, attempt.target.id).cover(notes)


def _ask_if_blind(tally: Tally, cover: Shelter, view: "Sighting | None") -> bool:
    """Full cover hides a target, and so does the dark on a map."""
    in_the_dark = view is not None and view.in_the_dark and view.cover != "full"
    blind = tally.tick("target_unseen", cover == "full" or in_the_dark, rare=True)
    on_map.mark(tally.act, "target_unseen", in_the_dark or None)
    return blind


def _follow_line(act: Resolution, attempt: Attempt) -> Attempt | None:
    """The attacker names a line, and the GM says who is on it."""
    others = [one for one in act.fight.characters.values() if one.id not in (attempt.actor, attempt.target.id)]
    people = [Option(str(one.id), one.who) for one in (attempt.target, *others)]
    mapped = on_map.on_the_line(act, attempt.actor, attempt.target.id)
    offered = None if mapped is None else str(mapped[0]) if mapped else "nobody"
    found = act.choose("on_the_line", say("pool.on_the_line"), [*people, Option("nobody", say("pool.nobody"))], offered)
    on_map.mark(act, "on_the_line", mapped)
    if found == "nobody":
        kind = act.rules[PoolRules].attacks[attempt.kind].name
        act.log(say("pool.hits_nothing", who=act[attempt.actor].who, kind=kind), *attempt.details)
        return None
    if found is None or int(found) == attempt.target.id:
        return replace(attempt, unseen=True)
    return replace(attempt, unseen=True, harmless=False, target=act[int(found)])


def _ask_distance(tally: Tally, attempt: Attempt) -> Metres | None:
    optimal = attempt.weapon.range if attempt.weapon else 0
    note: Label = say("pool.optimal_is", metres=optimal) if optimal else ""
    ranges = (round(optimal * times, 2) for times in range(1, _RANGES_STEPPED + 1))
    stops = (tally.pool.amount("close_metres"), *ranges)
    return Situation(tally.act, attempt.actor, attempt.target.id).metres(note=note, stops=stops)
