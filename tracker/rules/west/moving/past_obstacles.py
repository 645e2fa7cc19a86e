"""A Wild West move on the map: the turns that it may make, and the steps that get it past doors and fences."""

from tracker.rules.resolving.moves_on_map import Way
from tracker.rules.value_types import Metres
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.data import Move
from tracker.rules.west.simple.bought_steps import BoughtStep
from tracker.rules.words import say


def check_way(effort: Effort, way: Way, move: Move, metres: Metres, steps: list[BoughtStep]) -> None:
    """Objects to whatever lies within the metres and has no step to answer it."""
    act, journey = effort.act, way.journey
    if journey is None:
        return
    if move.sharpest_turn is not None and journey.sharpest_turn(metres) > move.sharpest_turn:
        act.object(say("turns_at_most", move=move.name, degrees=move.sharpest_turn))
    doors, climbs = _doors_opened(effort, steps), _climbs(effort, move, steps)
    passable = {thing.id for thing in act.fight.fixtures if thing.open or thing.broken}
    for hurdle in journey.hurdles(metres):
        if hurdle.kind == "door":
            passed = _use_one(doors, [door for door in doors if door in ("", str(hurdle.obstacle))])
        elif hurdle.kind == "window" and hurdle.obstacle not in passable:
            passed = False
        else:
            passed = _use_one(climbs, ["fence"] if hurdle.kind == "high" else ["vault", "fence"])
        if not passed:
            journey.object_to(hurdle)


def first_hurdle(way: Way, metres: Metres) -> Metres:
    """How far along lies the first thing that needs a step; 0 if the map shows none."""
    return next((hurdle.metres for hurdle in way.journey.hurdles(metres)), 0) if way.journey else 0


def _use_one(steps: list[str], that_would_do: list[str]) -> bool:
    """Each step gets the mover past one thing."""
    for step in that_would_do:
        if step in steps:
            steps.remove(step)
            return True
    return False


def _doors_opened(effort: Effort, steps: list[BoughtStep]) -> list[str]:
    """The ids of the doors that these steps open, with "" for a step that names none."""
    return [str(effort.act.answer(f"{step.entry}.fixture") or "") for step in steps if _opens_a_door(effort, step)]


def _climbs(effort: Effort, move: Move, steps: list[BoughtStep]) -> list[str]:
    """A move that may go unrolled, and does, has one vault without buying it."""
    bought = (step for step in steps if step.action == "climb_over")
    climbs = [str(effort.act.answer(f"{step.entry}.variant") or "vault") for step in bought]
    return [*climbs, "vault"] if move.no_roll and not effort.rolled and "vault" not in climbs else climbs


def _opens_a_door(effort: Effort, step: BoughtStep) -> bool:
    """Breaking one in may fail, so it is no way through until it is done."""
    return step.action == "door" and effort.act.answer(f"{step.entry}.variant") in (None, "open", "run_through")
