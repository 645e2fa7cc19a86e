"""The one turn model. A turn is a list of phases; a phase is a queue of slots.

Resolved slots are stored on the character. Unresolved ones are derived from what the character has done, so a
change of Speed, an arrival or a removal reorders only those and there is no queue to keep in step.
"""

from __future__ import annotations

from abc import ABC, abstractmethod

from tracker.rules.character import Character, Plan, Slot, Taken
from tracker.rules.engine.pending import answers_to_keep, without
from tracker.rules.engine.resolution import Action, Resolution
from tracker.rules.fight import Fight
from tracker.rules.record import replace
from tracker.rules.rulebook import Rulebook
from tracker.rules.words import Label, say

INITIATIVE, DECLARE = "initiative", "declare"


class TurnOrder(ABC):
    """A game's way of ordering a turn. By default each character has one slot in each phase."""

    may_declare_first = False
    """Whether the GM may choose between resolving actions as they come and taking declarations first."""
    declares_openly = False
    """Whether the players hear the opponents' declarations."""

    @abstractmethod
    def phases(self, rules: Rulebook, fight: Fight) -> tuple[str, ...]:
        """The phases of this turn. In INITIATIVE nobody is active, and Next calls `roll_initiative`."""

    @abstractmethod
    def standing(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Slot:
        """The character's place in a phase, whether or not they have anything left to do in it."""

    def slot(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Slot | None:
        """The character's next unresolved slot in a phase."""
        return None if has_closed(character, phase) else self.standing(rules, fight, character, phase)

    def seat(self, character: Character) -> tuple[int, ...]:
        """The character's rank in every turn, where no die decides it."""
        return ()

    def roll_initiative(self, act: Resolution, characters: list[int]) -> None:  # noqa: B027
        """Asks for the dice of a new turn, or of those who join in mid-turn."""

    def start_turn(self, act: Resolution) -> None:  # noqa: B027
        """Called when a new turn has begun, after the characters' turn states are cleared."""

    def end_turn(self, act: Resolution) -> None:  # noqa: B027
        """Called before the characters' turn states are cleared."""

    def interrupt(self, act: Resolution, actor: int, action: Action) -> None:
        """Decides whether a character may act outside their slot."""
        act.object(say("not_their_turn", who=act[actor].who))

    def suggest(self, rules: Rulebook, fight: Fight, character: Character) -> str:
        """The action that the dialog opens at, where the character is in the middle of something."""
        return ""

    def under_way(self, rules: Rulebook, fight: Fight, character: Character) -> str:
        """The action that the character's next slot goes on with, where that is no plan: the next of several shots."""
        return ""

    def due_pending(self, rules: Rulebook, fight: Fight, character: Character) -> Plan | None:
        """The pending plan that the character's next slot in this phase is for."""
        return None

    def carry_out(self, act: Resolution, actor: int, plan: Plan) -> None:
        if action := act.preset.action(act.rules, plan.action):
            action.perform(act, actor)
        else:
            act.rule_out(say("no_such_action"))

    def give_up(self, act: Resolution, actor: int, plan: Plan) -> None:  # noqa: B027
        """Called when a begun plan has been dropped."""

    def has_paid_to_act(self, fight: Fight, character: Character) -> bool:
        """Whether the slot that has come was bought, so that Next offers the actions instead of letting it go."""
        return False

    def ordered_by(self, rules: Rulebook, fight: Fight) -> Label:
        """What the figures of the order are in this phase, if not the usual ones."""
        return ""

    def goes_on(self, fight: Fight, character: Character) -> Label:
        """An action from an earlier phase that lasts through this one."""
        return ""

    def status(self, rules: Rulebook, fight: Fight, character: Character) -> Label:
        """A few words for the initiative list in place of the usual ones, such as "waiting"."""
        return ""

    def declare(self, act: Resolution, actor: int, action: Action) -> None:
        """Checks an action against the fight as the actor will meet it, and keeps it as a plan."""
        real, act.declaring = act.fight, True
        act.fight = self.rehearse(act, actor)
        self.before_declaring(act, actor)
        phase = act.fight.phase
        act.fight = self.rehearse_pending(act, actor, phase)
        action.perform(act, actor)
        plan = Plan(
            action.id, answers_to_keep(act, act.questions), phase, act.summary or action.rule.name, act.speed_change
        )
        act.fight, act.events = real, []
        act.put(act[actor].with_turn(plans=(*act[actor].turn.plans, plan)))
        act.log(say("declares", who=act[actor].who, what=plan.summary), private=not self.declares_openly)
        act.stays = self.may_declare_more(act, actor)

    def before_declaring(self, act: Resolution, actor: int) -> None:  # noqa: B027
        """May ask which phase a declaration is for, and move the rehearsed fight there."""

    def may_declare_more(self, act: Resolution, actor: int) -> bool:
        return act.stays

    def rehearse(self, act: Resolution, actor: int) -> Fight:
        """The fight after the actor's own declarations, with their dice left unrolled."""
        fight = replace(act.fight.with_character(act[actor].with_turn(plans=())), active=actor)
        if fight.phase == DECLARE:
            phases = self.phases(act.rules, fight)
            fight = replace(fight, phase=phases[phases.index(DECLARE) + 1])
        trial = Resolution(act.rules, act.preset, fight, {})
        for plan in act[actor].turn.plans:
            if not plan.begun:
                trial.fight = self.rehearse_pending(trial, actor, plan.phase)
            trial.fight = self._try_out(trial, actor, plan)
        return trial.fight

    def rehearse_pending(self, act: Resolution, actor: int, last_phase: str) -> Fight:
        """The fight in a phase, after all that the actor has pending up to its end."""
        trial, phases = act.scratch(), self.phases(act.rules, act.fight)
        for phase in phases[: phases.index(last_phase) + 1] if last_phase in phases else ():
            while plan := next((plan for plan in trial[actor].turn.pending if plan.phase == phase), None):
                trial.put(without(trial[actor], plan))
                trial.fight = self._try_out(trial, actor, plan)
        return replace(trial.fight, phase=last_phase)

    def rehearse_turn(self, act: Resolution, actor: int) -> Fight:
        """The fight after all that the actor has declared or begun."""
        trial = Resolution(act.rules, act.preset, self.rehearse(act, actor), {})
        return self.rehearse_pending(trial, actor, self.phases(act.rules, act.fight)[-1])

    def _try_out(self, act: Resolution, actor: int, plan: Plan) -> Fight:
        plans = act[actor].turn.plans
        fight = act.fight.with_character(act[actor].with_turn(plans=(plan,) if plan.begun else plans))
        trial = Resolution(act.rules, act.preset, replace(fight, phase=plan.phase), plan.answers)
        trial.declaring = True
        self.carry_out(trial, actor, plan)
        return trial.fight.with_character(trial[actor].with_turn(plans=plans)) if plan.begun else trial.fight


def has_taken(character: Character, phase: str) -> bool:
    return any(taken.slot.phase == phase for taken in character.turn.taken)


def has_closed(character: Character, phase: str) -> bool:
    return any(taken.closed and taken.slot.phase == phase for taken in character.turn.taken)


def has_passed(character: Character, phase: str) -> bool:
    return any(taken.passed and taken.slot.phase == phase for taken in character.turn.taken)


def with_taken(character: Character, taken: Taken) -> Character:
    return character.with_turn(taken=(*character.turn.taken, taken))
