"""Simple actions that cover ground: the short move, jumps, rolls and climbing over."""

import math

from tracker.rules.character import Plan
from tracker.rules.harm.limbs import gait_refusal
from tracker.rules.record import replace
from tracker.rules.resolving import moves_on_map, situation
from tracker.rules.turn import pending
from tracker.rules.west.condition import no_arm_to_climb
from tracker.rules.west.deeds import AtFence, SimpleDeed
from tracker.rules.west.moving import move_by_takts
from tracker.rules.west.simple import turning
from tracker.rules.west.simple.step import Step
from tracker.rules.west.turn import takts
from tracker.rules.words import Label, Term, add_up, say

_DIRECTION_CM = {"forward": "forward_cm", "running": "forward_cm", "back": "back_cm"}
_TURNS = {"left": -90, "right": 90, "forward": 0, "back": 180}


def short_move(step: Step) -> None:
    """A metre for each unit of time, and half that on the knees or lying down."""
    act, me, west = step.act, step.me, step.west
    step.forbid_on_horseback()
    step.pick_variant()
    act.forbid(gait_refusal(act.rules, me, "crawl" if me.posture == "prone" else "walk"))
    pace = west.amount("short_move_cm" if me.posture == "standing" else "short_move_low_cm") / 100
    used = sum(deed.time for deed in me.deeds(SimpleDeed) if deed.action == step.id and step.takt in deed.takts)
    most = max(west.amount("short_move_time") - used, 0) * pace
    way = moves_on_map.Way(act, me.id, most)
    with act.part("lead"):
        metres = way.ask_metres(say("distance"), most, note=say("of_metres", metres=most)) or 0
    if not 0 < metres <= most:
        act.object(say("short_move_is_at_most", metres=most), bars=not most)
    way.must_be_clear(metres)
    covered = me.cover != "none" and act.flag("covered", say("stays_covered"), me.posture != "standing")
    turning.turn_first(step.effort, way.first_turn)
    step.summary = say("move_summary", move=step.rule.name, metres=metres)
    way.set_out(metres, metres)
    deed = step.spend(step.variant.term(max(math.ceil(round(metres / pace, 6)), 1)))
    step.note(replace(deed, metres=metres, track=moves_on_map.track_ahead(act.fight, me.id)))
    move_by_takts.cover_share(act, me.id, metres)
    act.put(replace(step.me, cover=me.cover if covered else "none"))
    step.log_plainly()


def leap(step: Step) -> None:
    step.forbid_on_horseback()
    most = step.west.amount("leaps_per_turn")
    if sum(deed.leaps for deed in step.me.deeds(SimpleDeed)) >= most:
        step.act.forbid(say("at_most_a_turn", n=most))
    situation.moved(step.act, step.effort.actor)
    step.act.put(replace(step.me, cover="none"))
    if step.pick_variant(lambda key: _leap_refusal(step, key)) == "down":
        step.spend()
        if hop := moves_on_map.hop(step.act, step.effort.actor):
            hop.drop(by_the_edge=True)
        step.log_plainly(say("gm_rules_on_wounds"))
        return
    stretch, test = _stretch(step)
    length = add_up(*_length(step), stretch)
    metres = max(length.total, 0)
    step.note(replace(step.spend(), metres=metres))
    step.act.show("leap_metres", say("leap_length"), say("metres", metres=metres), length)
    if hop := moves_on_map.hop(step.act, step.effort.actor):
        hop.jump(_TURNS[_direction(step)], metres)
        ends = hop.start, step.act.fight.positions[step.effort.actor]
        step.note(replace(step.me.deeds(SimpleDeed)[-1], track=tuple((*end.at, end.elevation) for end in ends)))
    step.log_plainly(say("metres", metres=metres), test)


def _direction(step: Step) -> str:
    """Which way a token goes. Only a jump to the side and a roll leave a choice."""
    if step.variant_id in _DIRECTION_CM:
        return "back" if step.variant_id == "back" else "forward"
    choices = tuple(_TURNS) if step.variant_id == "roll" else ("left", "right")
    return step.act.one_of(
        "direction", say("map.direction"), {key: say(f"map.direction.{key}") for key in choices}, "left"
    )


def _leap_refusal(step: Step, variant: str) -> Label:
    standing = step.me.posture == "standing"
    if variant == "roll":
        return say("only_low") if standing else ""
    if not standing and variant != "down":
        return say("only_standing")
    if variant == "running" and not _has_run_up(step):
        return say("needs_run_up", metres=step.west.amount("run_up"))
    return ""


def _has_run_up(step: Step) -> bool:
    """The jump ends the turn, and follows its sprint at once."""
    move = takts.move_deed(step.me)
    if move is None or move.action != "sprint" or move.stopped or step.takt != 2 or move.covered < move.metres:
        return False
    since = step.me.turn.deeds[move.ended_after :]
    at_once = not any(isinstance(deed, SimpleDeed) and deed.time for deed in since)
    return at_once and move.covered >= step.west.amount("run_up")


def _length(step: Step) -> list[Term]:
    west = step.west
    by_agility = (
        step.effort.modifiers.trait(step.me, "agility") // west.amount("leap_agility") * west.amount("leap_cm") / 100
    )
    terms = [Term(west.traits["agility"].name, by_agility, "text")]
    if direction := _DIRECTION_CM.get(step.variant_id):
        terms.append(west.amounts[direction].term(west.amount(direction) / 100))
    if step.variant_id == "running":
        terms.append(step.variant.term(by_agility))
    return terms


def _stretch(step: Step) -> tuple[Term, Label]:
    """What a test adds to a running jump that would fall short, and the test's words."""
    effort, label, verdict = step.effort, say("stretches"), None
    if step.variant_id == "running" and step.act.flag("stretch", label):
        verdict = effort.test("test", label, *effort.test_terms("agility", "athletics"))
    halves = 0 if verdict is None or verdict.margin < 0 else 1 if verdict.margin == 0 else 2
    return Term(label, halves * step.west.amount("leap_cm") / 100, "text"), verdict.words if verdict else ""


def climb_over(step: Step) -> None:
    step.forbid_on_horseback()
    step.forbid_lying_down()
    if step.pick_variant(lambda key: no_arm_to_climb(step.act.rules, step.me) if key == "fence" else "") == "vault":
        _vault(step)
        return
    _attempt_fence(step)


def _vault(step: Step) -> None:
    free = step.effort.free_vaults > 0
    step.effort.free_vaults -= free
    step.spend(free=free)
    _get_over(step)
    step.log_plainly()


def _get_over(step: Step) -> None:
    """A move takes its token over by its path; otherwise it goes over whatever is next to it."""
    step.act.put(replace(step.me, cover="none"))
    if not takts.moving(step.me, step.takt) and (hop := moves_on_map.hop(step.act, step.effort.actor)):
        hop.over_nearest(vaults=step.variant_id == "vault")


def _attempt_fence(step: Step) -> None:
    """A failure stops the move and leaves another attempt pending. Only the very first attempt costs tokens."""
    effort, act, last = step.effort, step.act, next(reversed(takts.timed_deeds(step.me)), None)
    goes_on = last is None or last.action == step.id or effort.prepaid is not None
    step.spend(free=step.me.memory(AtFence).stuck and goes_on)
    verdict = effort.test("test", step.variant.name, *effort.test_terms("agility", "athletics"))
    if verdict is None:
        return
    act.put(step.me.remembering(AtFence(stuck=not verdict.passed)))
    step.log(say("clears_fence" if verdict.passed else "stuck_at_fence", who=step.me.who), verdict.words)
    if verdict.passed:
        situation.moved(act, effort.actor)
        _get_over(step)
        return
    if takts.moving(step.me, step.takt) and (hop := moves_on_map.hop(act, effort.actor)):
        hop.back_from_fence()
    if takts.move_deed(step.me, step.takt):
        move_by_takts.end_move(act, effort.actor, step.variant.name)
    if (takt := step.takt_with_room(step.variant.time)) and not act.interrupting:
        again = Plan(step.id, {"variant": step.variant_id}, takts.phase_of(takt), step.summary)
        pending.postpone(act, effort.actor, replace(again, time=takts.clock(step.me, takt)), ahead=True)
