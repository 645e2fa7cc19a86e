"""Cases of the kind `sight`: a map drawn with the window's commands, and read as the rules read it for a shot."""

import math
from fractions import Fraction

from tests.support.fight_driver import Table
from tracker.rules.character import PLAYERS, Character
from tracker.rules.map.editing.edits import Draw, NewMap, Place, SetFixture
from tracker.rules.map.path_answer import PATH, path_answer
from tracker.rules.map.records import Obstacle
from tracker.rules.presets import preset
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.resolving.situation import Situation

KINDS = {"wall": "wall", "door": "door", "open_door": "door", "window": "window", "low": "low"}
RUN_CM = 900
"""Short enough for anyone's first takt."""


def _cm(point):
    x, y = point
    return round(x * 100), round(y * 100)


def _stride(heading):
    """A run in that direction: exactly so, where whole centimetres allow it."""
    x, y = (Fraction(str(part)) for part in heading)
    whole = [int(part * x.denominator * y.denominator) for part in (x, y)]
    x, y = (part // math.gcd(*whole) for part in whole)
    times = RUN_CM / math.hypot(x, y)
    return round(x * (int(times) or times)), round(y * (int(times) or times))


def _run_to(table, at, heading):
    (x, y), (dx, dy) = _cm(at), _stride(heading)
    table.do(Place(table["Target"].id, (x - dx, y - dy)))
    table.act("Target", "run", {PATH: path_answer([(x, y)])})


def _stand(table, name, at, posture="standing", elevation=0, *, has_run=False):
    table.do(Place(table[name].id, None if has_run else _cm(at), elevation=round(elevation * 100)))
    table.edit(name, posture=posture)


def _draw(table, kind, to, height=1, **rest):
    start = rest.pop("from")
    assert not rest, f"unknown: {list(rest)}"
    table.do(Draw((Obstacle(KINDS[kind], (_cm(start), _cm(to)), height=round(height * 100) if kind == "low" else 0),)))
    if kind == "open_door":
        table.do(SetFixture(replace(table.fight.fixtures[-1], open=True)))


def sight(shooter, target, obstacles=()):
    table = Table("west", Character("Target", sheets={"west": {"speed": 20}}), Character("Shooter", PLAYERS))
    table.do(NewMap())
    target = dict(target)
    heading = target.pop("heading", None)
    has_run = heading is not None and any(heading)
    # A case says nothing of where the run began, so it is made before there is anything to run into.
    if has_run:
        _run_to(table, target["at"], heading)
    _stand(table, "Target", **target, has_run=has_run)
    _stand(table, "Shooter", **shooter)
    for obstacle in obstacles:
        _draw(table, **obstacle)
    act = Resolution(table.rules, preset("west"), table.fight, {})
    situation = Situation(act, table["Shooter"].id, table["Target"].id)
    angle = situation.angle(dict.fromkeys(("along", "oblique", "across"), ""))
    return {"metres": situation.metres(), "cover": situation.cover(), "angle": angle}
