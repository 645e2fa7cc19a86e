"""Characters and fights for the tests of Vampire."""

from tests.support.fight_driver import SHIPPED, Table
from tracker.rules.character import OPPONENTS, PLAYERS, Character
from tracker.rules.commands import Act
from tracker.rules.questions import Throw
from tracker.rules.vampire.data import VampireRules


def kindred(name, *gear, powers=(), **traits):
    """Unless told otherwise: attributes 2, Brawl, Melee, Firearms and Athletics 1. Only "A" is a player's."""
    items = tuple(SHIPPED[VampireRules].gear[one].item() if isinstance(one, str) else one for one in gear)
    return Character(name, PLAYERS if name == "A" else OPPONENTS, {"vampire": traits}, items=items, powers=powers)


def declaring(*characters, dice=(10, 1, 1, 1), house_rules=None):
    """A fight with initiative rolled. By default the first character is far ahead."""
    return rolled(Table("vampire", *characters, house_rules=house_rules), dice)


def rolled(table, dice=(10, 1, 1, 1)):
    table.next({f"initiative.{key}": Throw((die,)) for key, die in zip(table.fight.characters, dice, strict=False)})
    return table


def started(table):
    """With the remaining declarations passed over."""
    while table.fight.phase == "declare":
        table.next()
    return table


def fight(*characters, **options):
    return started(declaring(*characters, **options))


def next_turn(table, dice=(10, 1, 1, 1)):
    while table.fight.phase != "initiative":
        table.next()
    return started(rolled(table, dice))


def typed(**successes):
    """Answers that give rolls as successes; `defence_roll` stands for "defence.roll"."""
    return {key.replace("_", "."): Throw(total=total) for key, total in successes.items()}


MISS = typed(hit=0)


def shown(table, action, name="A", **answers):
    """The figures of an action's preview."""
    return {key: figure.value for key, figure in table.preview(Act(table[name].id, action), answers).figures.items()}
