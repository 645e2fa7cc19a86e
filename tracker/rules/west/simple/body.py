"""Simple actions of the body: posture, turning, cover, speech and the senses."""

import math

from tracker.rules.record import replace
from tracker.rules.resolving import on_map
from tracker.rules.value_types import Posture
from tracker.rules.west import hearing
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.deeds import SimpleDeed
from tracker.rules.west.moving import move_by_takts
from tracker.rules.west.simple.step import Step
from tracker.rules.west.turn import takts
from tracker.rules.words import Label, Term, say

_POSTURES: dict[str, Posture] = {"kneel": "kneeling", "lie_down": "prone", "stand_up": "standing"}
_FREE_TURN = 90


def posture(step: Step) -> None:
    step.forbid_on_horseback()
    now = step.me.posture
    variant = step.pick_variant(lambda key: say(f"already.{now}") if _POSTURES[key] == now else "")
    ducks = variant != "stand_up" and step.act.flag("duck", say("and_ducks"))
    change_posture(step, variant, ducks=ducks, ends_move=takts.move_deed(step.me, step.takt) is not None)


def change_posture(step: Step, variant: str, *, ducks: bool = False, ends_move: bool = False) -> None:
    step.variant_id = variant
    step.summary = step.variant.name
    from_the_ground = variant == "stand_up" and step.me.posture == "prone"
    time = [step.west.amounts["rise_from_ground"].as_term] if from_the_ground else []
    step.note(replace(step.spend(*time), ducks=ducks))
    step.act.put(replace(step.me, posture=_POSTURES[variant], cover="hidden" if ducks else step.me.cover))
    step.log_plainly(say("cover.hidden") if ducks else "")
    if ends_move:
        move_by_takts.end_move(step.act, step.effort.actor, step.summary)


def turn(step: Step) -> None:
    _spend_turning(step)
    on_map.turn_by(step.act, step.effort.actor, 180)


def _spend_turning(step: Step) -> None:
    move = takts.moving(step.me, step.takt)
    rule = step.west.moves.get(move.action) if move else None
    if rule and rule.sharpest_turn is not None and rule.sharpest_turn <= _FREE_TURN:
        step.act.forbid(say("turns_at_most", move=rule.name, degrees=rule.sharpest_turn))
    step.spend(*([step.west.amounts["turn_prone"].as_term] if step.me.posture == "prone" else []))
    step.log_plainly()


def must_turn_to_shoot(effort: Effort) -> bool | None:
    """Whether the map shows the target of a shot too far round to be faced for free."""
    act = effort.act
    if not act.fight.located(effort.actor):
        return None
    trial = act.scratch(act.answers)
    trial.prefix = act.prefix
    target = trial.pick_target(effort.actor)
    degrees = on_map.turn_needed(act.fight, effort.actor, target.id) if target else None
    return None if degrees is None else abs(degrees) > _FREE_TURN


def turn_first(step: Step) -> None:
    """The turn is part of the action that needs it, so a quick draw's loss of Speed still falls on that action."""
    loss = takts.quick_draw_loss(step.west, step.me, step.takt)
    _spend_turning(step)
    step.note(replace(step.me.deeds(SimpleDeed)[-1], slows=loss))


def cover(step: Step) -> None:
    hidden = step.me.cover == "hidden"
    variant = step.pick_variant(lambda key: say(f"already.{key}") if (key == "hide") == hidden else "")
    shooting = takts.is_shooting(step.me, step.takt)
    time = 0 if shooting or (variant == "hide" and _has_just_got_down(step)) else step.variant.time
    _change_cover(step, time)
    step.act.stays = shooting and variant == "hide" and step.me.id == step.act.fight.active


def peek_to_shoot(step: Step) -> None:
    """In Shooting a peek takes no time, even one that was made for time just before."""
    last = next(reversed(step.me.deeds(SimpleDeed)), None)
    if step.me.cover == "hidden":
        step.variant_id, step.summary = "peek", step.rule.variants["peek"].name
        _change_cover(step, 0)
    elif last and last.variant == "peek" and last.time and step.takt in last.takts:
        step.note(replace(last, time=0, free=True))


def _change_cover(step: Step, time: int) -> None:
    hides = step.variant_id == "hide"
    step.note(replace(step.spend(step.variant.term(time)), ducks=hides, peeks=not hides))
    step.act.put(replace(step.me, cover="hidden" if hides else "peeking"))
    step.log_plainly()


def _has_just_got_down(step: Step) -> bool:
    """Ducking comes free with kneeling or lying down, also when the GM enters it separately."""
    last = next(reversed(takts.timed_deeds(step.me)), None)
    return isinstance(last, SimpleDeed) and last.variant in ("kneel", "lie_down") and step.takt in last.takts


def speak(step: Step) -> None:
    variant = step.pick_variant()
    typed = step.act.words("words", say("words_or_number"))
    counted = typed.isascii() and typed.isdigit()
    words = int(typed[:4]) if counted else sum(any(map(str.isalnum, word)) for word in typed.split())
    _spend_breath(step, words)
    reach = step.variant.about or ""
    step.act.show("reach", say("heard"), reach)
    if typed and not counted:
        step.log(say(f"speech.{variant}", who=step.me.who, words=typed), reach)
    else:
        step.log_plainly(reach)


def _spend_breath(step: Step, words: int) -> None:
    """A shout tires a sprinter at once. Its deed keeps the figure for a sprint later in the turn."""
    threes = max(math.ceil(words / step.west.amount("words_per_time")), 1)
    breath = threes * step.west.amount("sprint_shout_fatigue") if step.variant_id == "shout" else 0
    step.note(replace(step.spend(step.variant.term(threes * step.variant.time)), breath=breath))
    if (move := takts.move_deed(step.me)) and move.action == "sprint":
        step.tire(breath)


def look(step: Step) -> None:
    step.pick_variant()
    step.spend()
    step.log_plainly(step.rule.about or "")


def listen(step: Step) -> None:
    step.pick_variant()
    step.spend()
    if verdict := step.effort.test("test", step.rule.name, *step.effort.test_terms("attention")):
        step.log_plainly(verdict.words, say("hears_much" if verdict.passed else "hears_little"))
        if verdict.passed:
            hearing.listen_well(step.act, step.effort.actor, (step.takt,))


def examine(step: Step) -> None:
    variant = step.pick_variant()
    step.spend()
    details: list[Label] = [step.act.words("what", say("what"))]
    if variant == "appraise":
        area = Term(say("area"), step.act.whole("area", say("area"), 0, -20, 20))
        if verdict := step.effort.test("test", step.variant.name, *step.effort.test_terms("experience"), area):
            details += verdict.words, say("learns_much" if verdict.passed else "learns_little")
    step.log_plainly(*details)
