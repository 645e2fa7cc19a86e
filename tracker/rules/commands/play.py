"""`resolve`, and the commands that play a turn. A command is data; resolving it changes nothing."""

from typing import ClassVar

from tracker.rules.character import Character, Plan, Taken
from tracker.rules.fight import Fight
from tracker.rules.naming import name_refusal
from tracker.rules.questions import Answers, Choice, Option
from tracker.rules.record import Record, replace
from tracker.rules.resolving.outcome import Outcome
from tracker.rules.resolving.resolution import Action, Preset, Resolution
from tracker.rules.rulebook import Rulebook
from tracker.rules.secrecy import meeting
from tracker.rules.turn import advancing, pending, rehearsal, ties
from tracker.rules.turn.initiative_rows import acting_order, lineup
from tracker.rules.turn.order import DECLARE, INITIATIVE, has_taken, with_taken
from tracker.rules.turn.pending import due_plan
from tracker.rules.turn.repeating import remember_action
from tracker.rules.words import Label, people_in, say, series


class Command(Record, frozen=True):
    """A change that the GM asks of a fight."""

    stored_as: ClassVar[str]
    """The name that campaigns know it by. Each command declares its own, which never changes."""

    def apply(self, act: Resolution) -> None:
        """Changes `act.fight`, logs what happened and sets `act.name`, the name of the undo step."""
        raise NotImplementedError

    @property
    def subject(self) -> int | None:
        """The character who must still be in the fight, as a menu may outlive them."""
        return None


class OnCharacter(Command, frozen=True):
    character: int

    @property
    def subject(self) -> int:
        return self.character


def resolve_in(
    rules: Rulebook, preset: Preset, fight: Fight, command: Command, answers: Answers, waive: bool
) -> Outcome:
    act = Resolution(rules, preset, fight, answers)
    if command.subject is None or command.subject in fight.characters:
        command.apply(act)
    else:
        act.rule_out(say("has_left"))
    _roll_for_those_back_in(act, fight)
    settled(act, fight)
    if waive and act.objections:
        reasons = series(objection.reason for objection in act.objections)
        act.log_for_gm(say("waived", reasons=reasons))
    return act.outcome(waive)


def _roll_for_those_back_in(act: Resolution, before: Fight) -> None:
    """Someone who was out when initiative was rolled needs a die of their own."""
    if act.fight.status == "running" and act.fight.phase != INITIATIVE:
        now = act.fight.characters
        back = [key for key, one in before.characters.items() if one.out and key in now and not now[key].out]
        act.preset.order.roll_initiative(act, back)


def settled(act: Resolution, before: Fight) -> None:
    """Brings the turn, the map and what the players know into line with whatever has changed."""
    advancing.settle(act)
    if act.fight.map:
        from tracker.rules.map import leads
        from tracker.rules.map.editing.placing import keep_in_step

        keep_in_step(act, before)
        leads.keep_up(act, before)
    meeting.keep_up(act, before)


def _cannot_play(act: Resolution) -> bool:
    characters = act.fight.characters.values()
    if act.fight.status == "ended":
        act.rule_out(say("fight_is_over"))
    elif not characters:
        act.rule_out(say("nobody_here"))
    elif not act.fight.active and all(character.out for character in characters):
        act.rule_out(say("everybody_out"))
    return bool(act.objections)


class Next(Command, frozen=True):
    """The active character gives up the step that is due, or passes this phase; or initiative is rolled."""

    stored_as = "commands.Next"

    def apply(self, act: Resolution) -> None:
        act.name = say("step.next")
        if _cannot_play(act):
            return
        advancing.start(act)
        fight, order = act.fight, act.preset.order
        active = fight.characters.get(fight.active)
        due = due_plan(fight, active) if active else None
        if fight.phase == INITIATIVE:
            act.name = say("step.initiative")
            order.roll_initiative(act, [key for key, character in fight.characters.items() if not character.out])
            if not any(question.unanswered for question in act.questions):
                advancing.next_phase(act)
        elif active and due and due.begun:
            act.name = say("step.withdraw", who=active.who)
            pending.drop(act, active.id, due, say("by_the_gm"))
            act.put(act[active.id].with_turn(final_slot=None))
        elif active and not advancing.holds_the_turn(act.rules, order, fight):
            _pass(act, active, due)
        advancing.advance(act)


def _pass(act: Resolution, active: Character, due: Plan | None) -> None:
    """The character does nothing more in this phase, whatever they declared for it."""
    fight, order = act.fight, act.preset.order
    under_way = act.preset.action(act.rules, order.under_way(act.rules, fight, active))
    name = "step.cease_fire" if under_way and under_way.group == "attack" else "step.pass"
    act.name = say("step.declared" if fight.phase == DECLARE and active.turn.plans else name, who=active.who)
    slot = advancing.live_slot(act.rules, order, fight, active, fight.phase)
    plans = tuple(plan for plan in active.turn.plans if plan.phase != fight.phase)
    passing = Taken(slot or order.standing(act.rules, fight, active, fight.phase), passed=True)
    act.put(with_taken(active, passing).with_turn(plans=plans, final_slot=None))
    if fight.phase != DECLARE and not has_taken(active, fight.phase) and not order.goes_on(fight, active):
        if not fight.gm_decides:
            act.log(say("passes", who=active.who))
    elif due:
        act.log(say("withdraws", who=active.who, what=due.summary), private=True)
    act.slot = slot
    order.after_passing(act)
    act.slot = None


class Act(Command, frozen=True):
    """A character takes an action, or declares it if this is the declaration phase."""

    stored_as = "commands.Act"
    actor: int
    action: str

    def apply(self, act: Resolution) -> None:
        if _cannot_play(act):
            return
        action, order = act.preset.action(act.rules, self.action), act.preset.order
        if action is None or self.actor not in act.fight.characters:
            act.rule_out(say("no_such_action"))
            return
        if act.fight.phase == INITIATIVE:
            act.rule_out(say("roll_initiative_first"))
            return
        advancing.start(act)
        fight, character = act.fight, act[self.actor]
        act.actor, act.name = self.actor, say("step.action", who=character.who, what=action.rule.name)
        slot = advancing.live_slot(act.rules, order, fight, character, fight.phase)
        act.slot = slot if self.actor == fight.active else None
        if character.out and slot is None and not action.when_out:
            act.forbid(say("is_out", who=character.who))
        if fight.phase == DECLARE:
            rehearsal.declare(act, self.actor, action)
            remember_action(act, self.actor, action)
        else:
            _carry_out(act, self.actor, action)
            if act.glancing:
                return
        slot = slot or order.standing(act.rules, act.fight, character, fight.phase)
        closed = not act.stays and not act.interrupting
        act.put(with_taken(act[self.actor], Taken(slot, act.summary or action.rule.name, closed)))
        if (closed or (act.slot and act.interrupting)) and character.out:
            act.put(act[self.actor].with_turn(final_slot=None))
        if self.actor == fight.active and not (act.stays or act.glancing or act.is_trial):
            advancing.advance(act)


def _carry_out(act: Resolution, actor: int, action: Action) -> None:
    """Performs an action, in the character's slot or as an interruption, and settles the plan that was due."""
    before, plan, offer = act.fight, due_plan(act.fight, act[actor]), pending.due_offer(act.fight, actor)
    if actor != act.fight.active or offer:
        act.preset.order.interrupt(act, actor, action)
    action.perform(act, actor)
    if offer:
        act.put(pending.without(act[actor], offer))
        act.stays = False
    ties.after_acting(act, actor, before)
    if act.glancing or act.interrupting:
        return
    as_planned = plan is not None and plan.action == action.id
    if plan and (as_planned or not act.stays):
        _use_up(act, actor, plan, action.id)
    if not as_planned:
        remember_action(act, actor, action)


def glance(rules: Rulebook, preset: Preset, fight: Fight, command: Act) -> tuple[Label, Label, tuple[Option, ...]]:
    """The figure beside an action's name; the reason that bars it; and its variants."""
    act = Resolution(rules, preset, fight, {})
    act.glancing = True
    command.apply(act)
    ways = next((one.options for one in act.questions if isinstance(one, Choice) and one.id == "variant"), ())
    return act.note, next((objection.reason for objection in act.objections if objection.bars), ""), ways


def try_out(rules: Rulebook, preset: Preset, fight: Fight, command: Act, answers: Answers) -> Outcome:
    """All that an action asks and meets, without the turn moving on after it."""
    act = Resolution(rules, preset, fight, answers)
    act.is_trial = True
    command.apply(act)
    return act.outcome(False)


def _use_up(act: Resolution, actor: int, plan: Plan, action: str) -> None:
    """The slot has gone on this action, whether or not it is the one planned."""
    if plan.begun and plan.action != action:
        pending.drop(act, actor, plan, say("pending.something_else"))
    else:
        pending.forgive(act, plan)
        act.put(pending.without(act[actor], plan))


class Withdraw(Command, frozen=True):
    """Drops the plan that is due, or else the last that the character has declared or has pending."""

    stored_as = "commands.Withdraw"
    actor: int

    def apply(self, act: Resolution) -> None:
        character = act[self.actor]
        act.name = say("step.withdraw", who=character.who)
        last = max(reversed(character.turn.pending), key=lambda plan: plan.phase != act.fight.phase, default=None)
        plan = due_plan(act.fight, character) or next(reversed(character.turn.plans), last)
        if plan and plan.begun:
            pending.drop(act, self.actor, plan, say("by_the_gm"))
        elif plan:
            act.put(pending.without(character, plan))
            act.log(say("withdraws", who=character.who, what=plan.summary), private=True)


class Reorder(OnCharacter, frozen=True):
    """Moves a character to a row of the list. The order is then the GM's until `OrderByRules`."""

    stored_as = "commands.Reorder"
    row: int

    def apply(self, act: Resolution) -> None:
        order = acting_order(act.fight, lineup(act.rules, act.preset, act.fight))
        row = max(0, min(self.row, len(order) - 1))
        order.remove(self.character)
        order.insert(len(order) - row if act.fight.phase == DECLARE else row, self.character)
        act.change(by_hand=tuple(order))
        act.name = say("step.reorder", who=act[self.character].who)
        act.log_for_gm(act.name)


class OrderByRules(Command, frozen=True):
    stored_as = "commands.OrderByRules"

    def apply(self, act: Resolution) -> None:
        act.change(by_hand=())
        act.name = say("step.order_by_rules")
        act.log_for_gm(act.name)


class DeclareFirst(Command, frozen=True):
    """Takes everyone's declarations before each turn, or stops doing so."""

    stored_as = "commands.DeclareFirst"
    on: bool

    def apply(self, act: Resolution) -> None:
        act.change(declare_first=self.on)
        act.name = say("step.declare_first" if self.on else "step.resolve_at_once")
        act.log_for_gm(act.name)
        fight = act.fight
        if fight.status == "running" and not any(character.turn.taken for character in fight.characters.values()):
            phases = act.preset.order.phases(act.rules, replace(fight, phase=""))
            if fight.phase != INITIATIVE:
                act.change(phase=next(phase for phase in phases if phase != INITIATIVE), active=0)


class Note(Command, frozen=True):
    """A line for the log alone, such as a roll from the dice box."""

    stored_as = "commands.Note"
    text: Label
    details: tuple[Label, ...] = ()
    private: bool = False

    def apply(self, act: Resolution) -> None:
        act.name = self.text
        if self.private:
            act.log_for_gm(self.text, *self.details, tone="plain")
        elif any(people_in(self.text)):
            act.log(self.text, *self.details)
        else:
            act.announce(self.text, *self.details)


class Rename(Command, frozen=True):
    stored_as = "commands.Rename"
    name: str

    def apply(self, act: Resolution) -> None:
        act.rule_out(name_refusal(self.name))
        act.fight = replace(act.fight, name=self.name.strip())
        act.name = say("step.rename", name=act.fight.name)
