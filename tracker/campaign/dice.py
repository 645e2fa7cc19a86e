"""To whom and to what a die belongs."""

from collections.abc import Iterable

from tracker.rules.commands import Act, Command
from tracker.rules.commands.orders import Order
from tracker.rules.fight import Fight
from tracker.rules.presets import preset
from tracker.rules.questions import Question, Roll, Throw
from tracker.rules.record import replace
from tracker.rules.rulebook import Rulebook
from tracker.store.campaign.dice import Purpose, Thrown, Unused, first_for


def occasion(rules: Rulebook, number: int, fight: Fight, command: Command) -> Purpose:
    """All the gaits count as one action, and so do all the attacks: choosing another is no reason to roll again."""
    if not isinstance(command, Act | Order):
        return Purpose(number, fight.turn, fight.phase, command.subject or 0, command.stored_as)
    action = preset(fight.preset).action(rules, command.action)
    name = action.group if action and action.group in ("move", "attack") else command.action
    actor = command.actor if isinstance(command, Act) else command.character
    return Purpose(number, fight.turn, fight.phase, actor, name)


def purpose_of(roll: Roll, occasion: Purpose) -> Purpose:
    return replace(occasion, question=roll.id, by=roll.by, sides=roll.sides)


def in_full(throw: Throw, shown: Throw | None) -> Throw:
    """A pool that has shrunk still has the dice that it lost, in case it grows again."""
    return shown if shown and throw.faces and shown.faces[: len(throw.faces)] == throw.faces else throw


def used_by(questions: Iterable[Question], occasion: Purpose, unused: Unused) -> Unused:
    throws = {purpose_of(one, occasion): one.throw for one in questions if isinstance(one, Roll) and one.throw}
    return tuple(Thrown(purpose, in_full(throw, first_for(unused, purpose))) for purpose, throw in throws.items())
