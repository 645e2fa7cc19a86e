"""Changing a declaration, which is open to the GM until the turn has begun to be played."""

from tracker.rules.character import Character
from tracker.rules.commands.play import OnCharacter
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.turn import advancing
from tracker.rules.turn.order import DECLARE, declarations_are_open
from tracker.rules.words import say, series


class DeclareAgain(OnCharacter, frozen=True):
    """Takes back all that a character has declared, and makes it their turn to declare."""

    stored_as = "commands.DeclareAgain"

    def apply(self, act: Resolution) -> None:
        character = act[self.character]
        act.name = say("step.withdraw", who=character.who)
        if not declarations_are_open(act.fight):
            act.rule_out(say("declarations_are_closed"))
            return
        if act.fight.phase != DECLARE:
            act.change(phase=DECLARE)
            act.log(advancing.heading(act.fight), tone="phase")
        if declared := [plan.summary for plan in character.turn.plans if not plan.begun]:
            openly = act.preset.order.declares_openly
            heard = say("declares_again", who=character.who)
            act.log(say("withdraws", who=character.who, what=series(declared)), private=not openly, shows=heard)
        act.put(_undeclared(character))
        act.change(active=character.id)


def _undeclared(character: Character) -> Character:
    return character.with_turn(plans=tuple(plan for plan in character.turn.plans if plan.begun), taken=())
