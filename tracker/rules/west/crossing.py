"""A Wild West move on the map: the turns that it may make, and the steps that get it past doors and fences."""

from tracker.rules.engine.ways import Way
from tracker.rules.items import Metres
from tracker.rules.west.data import Move
from tracker.rules.west.effort import Effort
from tracker.rules.west.simple import BoughtStep
from tracker.rules.words import say


def check_way(effort: Effort, way: Way, move: Move, metres: Metres, steps: list[BoughtStep]) -> None:
    """Objects to whatever lies within the metres and has no step to answer it."""
    act, journey = effort.act, way.journey
    if journey is None:
        return
    if move.sharpest_turn is not None and journey.sharpest_turn(metres) > move.sharpest_turn:
        act.object(say("turns_at_most", move=move.name, degrees=move.sharpest_turn))
    doors = [str(act.answer(f"{step.entry}.fixture") or "") for step in steps if _opens_a_door(effort, step)]
    climbs = [str(act.answer(f"{step.entry}.variant") or "vault") for step in steps if step.action == "climb_over"]
    if move.no_roll and not effort.rolled and "vault" not in climbs:
        climbs.append("vault")
    passable = {thing.id for thing in act.fight.fixtures if thing.open or thing.broken}
    for hurdle in journey.hurdles(metres):
        if hurdle.kind == "door":
            means, left = [door for door in doors if door in ("", str(hurdle.obstacle))], doors
        elif hurdle.kind == "window" and hurdle.obstacle not in passable:
            means, left = [], []
        else:
            enough = (climb for climb in climbs if hurdle.kind != "high" or climb != "vault")
            means, left = sorted(enough, key=lambda climb: climb != "vault"), climbs
        if means:
            left.remove(means[0])
        else:
            journey.object_to(hurdle)


def _opens_a_door(effort: Effort, step: BoughtStep) -> bool:
    """Breaking one in may fail, so it is no way through until it is done."""
    return step.action == "door" and effort.act.answer(f"{step.entry}.variant") in (None, "open", "run_through")
