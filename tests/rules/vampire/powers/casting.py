"""Characters with disciplines, and looks at what their powers did."""

from tests.rules.map.scenes import Ground
from tests.rules.vampire.vampires import kindred, rolled, started
from tracker.rules.character import Power
from tracker.rules.commands import Act
from tracker.rules.record import replace
from tracker.wording import words


def adept(discipline, dots, *gear, name="A", **traits):
    """Of the 8th generation, so with 3 blood a turn, and 10 in the pool."""
    return kindred(name, *gear, powers=(Power(discipline, dots),), **{"generation": 8} | traits)


def of_clan(clan, character):
    return replace(character, clan=clan)


def mapped(*characters, dice=(10, 1, 1, 1, 1), **points):
    return started(rolled(Ground("vampire", *characters, **points), dice))


def has(table, name, *traits):
    values = tuple(table[name].trait("vampire", trait) for trait in traits)
    return values if len(values) > 1 else values[0]


def states(table, name):
    return [marker.kind for marker in table[name].markers]


def at(table, name):
    return {"target": str(table[name].id)}


def rolls(table, name, action, answers=None):
    """The dice and the difficulty of each roll that the action has come to."""
    asked = table.preview(Act(table[name].id, action), answers or {}).questions
    return {one.id: (one.count, _difficulty(one)) for one in asked if hasattr(one, "sides")}


def _difficulty(roll):
    return int(words(roll.note).split(",")[0].split()[-1])
