"""Giving a past command again, in a fight that has come to differ from the one that it was given in."""

from collections.abc import Iterable

from tracker.rules.character import Character, Plan
from tracker.rules.commands.edits import Edit, EditScene, SetEffect
from tracker.rules.commands.merging import merged, merged_character
from tracker.rules.commands.play import Act, Command, Next, settled
from tracker.rules.commands.tags import TagMarker, TagWound
from tracker.rules.fight import Fight
from tracker.rules.questions import TARGET, Answers, Question, Roll, Throw
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Preset, Resolution
from tracker.rules.rulebook import Rulebook
from tracker.rules.turn import advancing
from tracker.rules.turn.declared import declared_answers
from tracker.rules.turn.pending import choices_made, due_plan
from tracker.rules.turn.repeating import LEADER, LastAction
from tracker.rules.words import Label, say


def restated(rules: Rulebook, preset: Preset, command: Command, then: Fight, now: Fight) -> Command | None:
    """A command that carries a copy of some state, made to mean the same now. None if what it named is gone."""
    if command.subject is not None and command.subject not in now.characters:
        return None
    match command:
        case Edit(character=edited):
            return Edit(merged_character(rules, preset, then.characters[edited.id], edited, now.characters[edited.id]))
        case EditScene():
            return merged(EditScene(then.ground, then.fixtures), command, EditScene(now.ground, now.fixtures))
        case SetEffect(effect=effect) if effect.id:
            was, present = ({one.id: one for one in fight.effects}.get(effect.id) for fight in (then, now))
            return SetEffect(merged(was, effect, present)) if was and present else None
        case TagWound(character=key, index=int(index)):
            wound, wounds = then.characters[key].wounds[index], now.characters[key].wounds
            return replace(command, index=wounds.index(wound)) if wound in wounds else None
        case TagMarker(character=key, index=int(index)):
            marker, markers = then.characters[key].markers[index], now.characters[key].markers
            return replace(command, index=markers.index(marker)) if marker in markers else None
    return command


def inherited_anew(
    rules: Rulebook, preset: Preset, command: Command, answers: Answers, then: Fight, now: Fight
) -> tuple[Command, Answers]:
    """Answers that came from a plan are taken again from the corrected plan. Those that the GM changed stay."""
    answers = _as_the_leader(answers, then, now)
    if not isinstance(command, Act) or command.actor not in then.characters.keys() & now.characters.keys():
        return command, answers
    was, actor = then.characters[command.actor], now.characters[command.actor]
    old_plan, plan = due_plan(then, was), due_plan(now, actor)
    if not (old_plan and old_plan.action == command.action and (plan or old_plan.begun)):
        return command, answers
    old = declared_answers(rules, preset, then, was, old_plan.action)
    chosen = {key: answer for key, answer in answers.items() if answer != old.get(key)}
    if plan is None:
        return command, chosen  # What had to wait has now been done at once, and leaves nothing to inherit.
    new = declared_answers(rules, preset, now, actor, plan.action)
    still_unused = {key for key in old.keys() - answers.keys() if old[key] == new.get(key)}
    return Act(actor.id, plan.action), {key: one for key, one in new.items() if key not in still_unused} | chosen


def _as_the_leader(answers: Answers, then: Fight, now: Fight) -> Answers:
    """Answers that were copied from the leader's action are copied again from the corrected one."""
    leader = answers.get(LEADER)
    if not (isinstance(leader, int) and leader in then.characters and leader in now.characters):
        return answers
    old, new = (fight.characters[leader].memory(LastAction) for fight in (then, now))
    copied = (key for key, answer in old.answers.items() if answers.get(key) == answer and old.action == new.action)
    return answers | {key: new.answers[key] for key in copied if key in new.answers}


def others_dice(then: Iterable[Question], now: Iterable[Question]) -> set[str]:
    """The rolls that have come to be another character's, as a defence does when the target changes."""
    owners = {one.id: one.by for one in then if isinstance(one, Roll) and one.throw}
    return {one.id for one in now if isinstance(one, Roll) and owners.get(one.id, one.by) != one.by}


def facts_given(answers: Answers) -> set[str]:
    """The answers that say how things stand between the actor and a target."""
    return {key for key in answers if key.rpartition(".")[2] in ("range", "cover", "angle", "flank")}


def others_facts(answers: Answers, then: Iterable[Question], now: Iterable[Question]) -> set[str]:
    """Those of them that were given about someone who is no longer the target."""
    old, new = choices_made(then), choices_made(now)
    targets = {key: key.removesuffix(key.rpartition(".")[2]) + TARGET for key in facts_given(answers)}
    return {key for key, target in targets.items() if old.get(target) != new.get(target)}


def with_dice_passed_on(command: Command, answers: Answers, old_result: Fight, result: Fight) -> Fight:
    """A part of an action that was done at once, and now has to wait, takes its dice along."""
    if not isinstance(command, Act) or command.actor not in old_result.characters.keys() & result.characters.keys():
        return result
    was, actor = old_result.characters[command.actor].turn, result.characters[command.actor]
    waited = {plan.action for plan in (*was.plans, *was.pending)}

    def with_dice(plan: Plan) -> Plan:
        if not plan.begun or plan.trigger or plan.action in waited:
            return plan
        throws = {key: one for key, one in answers.items() if isinstance(one, Throw)}
        own = {key.partition(".")[2]: one for key, one in throws.items() if key.startswith(f"{plan.action}#")}
        return replace(plan, answers=(throws if plan.action == command.action else own) | plan.answers)

    plans, pending = (tuple(map(with_dice, kept)) for kept in (actor.turn.plans, actor.turn.pending))
    return result.with_character(actor.with_turn(plans=plans, pending=pending))


def takes_a_slot(command: Command, then: Fight) -> bool:
    return isinstance(command, Next) or (isinstance(command, Act) and command.actor == then.active)


def same_phase(then: Fight, now: Fight) -> bool:
    return (then.turn, then.phase) == (now.turn, now.phase)


def is_gone(character: int, fight: Fight) -> bool:
    one = fight.characters.get(character)
    return one is None or (one.out and fight.active != character)


def wasted(rules: Rulebook, preset: Preset, command: Command, chosen: Answers, then: Fight, now: Fight) -> Label:
    """Why an attack would not have been made: its target, who was in the fight then, is out of it now."""
    action = preset.action(rules, command.action) if isinstance(command, Act) else None
    for was in then.characters.values() if action and action.group == "attack" else ():
        target = now.characters.get(was.id, was)
        if str(was.id) == chosen.get("target") and target.out and not (was.out or target.turn.final_slot):
            return say("is_out", who=target.who)
    return ""


def mistimed(command: Command, then: Fight, now: Fight) -> Label:
    """Why this is no longer the moment for a command, if it is not."""
    if not isinstance(command, Act | Next):
        return ""
    if same_phase(then, now) and then.active == now.active and not _would_give_up(command, then, now):
        return ""
    actor = command.actor if isinstance(command, Act) else then.active
    if actor and is_gone(actor, now) and not is_gone(actor, then):
        return say("is_out", who=then.characters[actor].who)
    if same_phase(then, now) and not takes_a_slot(command, then):
        return ""
    if active := now.characters.get(now.active):
        return say("correction.another_acts", who=active.who, moment=advancing.heading(now))
    return say("correction.another_moment", moment=advancing.heading(now))


def _would_give_up(command: Act | Next, then: Fight, now: Fight) -> bool:
    """Whether the command would take the place of something begun that was not due when it was given."""
    if not now.active or due_plan(then, then.characters[now.active]):
        return False
    plan = due_plan(now, now.characters[now.active])
    return plan is not None and plan.begun and command != Act(now.active, plan.action)


def with_result(rules: Rulebook, preset: Preset, before: Fight, after: Fight, now: Fight) -> Fight:
    """The fight with what a step did to another. Out of its moment, it leaves the course of the turn alone."""
    on_time = same_phase(before, now) and before.active == now.active
    if not on_time:
        counts = {effect.id: effect for effect in before.effects}
        effects = tuple((counts | {one.id: one for one in after.effects if one.id not in counts}).values())
        after = replace(after, turn=before.turn, phase=before.phase, active=before.active, effects=effects)

    def carried_over(character: Character) -> Character:
        was, present = before.characters.get(character.id), now.characters.get(character.id)
        if was is None or present is None:
            return character
        changed = merged_character(rules, preset, was, after.characters[character.id], present)
        return preset.review(rules, changed if on_time else replace(changed, turn=present.turn))

    fight = merged(before, after, now)
    characters = {key: carried_over(one) for key, one in fight.characters.items()}
    act = Resolution(rules, preset, replace(fight, characters=characters), {})
    if fight.map is None and (fight.obstacles or fight.positions or fight.opening_positions):
        from tracker.rules.map.editing.changes import clear

        clear(act)  # The step was taken on a map that the corrected fight does not have.
    settled(act, now)
    return act.fight
