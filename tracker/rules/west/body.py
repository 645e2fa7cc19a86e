"""Simple actions of the body: posture, turning, cover, leaps, climbing over, speech and the senses."""

import math
from typing import cast

from msgspec.structs import replace

from tracker.rules.character import Posture
from tracker.rules.west import takts
from tracker.rules.west.data import WEST
from tracker.rules.west.step import Step
from tracker.rules.words import Label, Term, add_up, say

_POSTURES = {"kneel": "kneeling", "lie_down": "prone", "stand_up": "standing"}


def posture(step: Step) -> None:
    now = step.me.posture
    variant = step.pick_variant(lambda key: say(f"already.{now}") if _POSTURES[key] == now else "")
    ducks = variant != "stand_up" and step.act.flag("duck", say("and_ducks"))
    change_posture(step, variant, ducks=ducks)


def change_posture(step: Step, variant: str, *, ducks: bool = False) -> None:
    step.variant_id = variant
    step.summary = step.variant.name
    from_the_ground = variant == "stand_up" and step.me.posture == "prone"
    step.spend(*([step.west.amounts["rise_from_ground"].as_term] if from_the_ground else []), ducks=ducks)
    step.act.put(
        replace(step.me, posture=cast(Posture, _POSTURES[variant]), cover="hidden" if ducks else step.me.cover)
    )
    step.log_plainly(say("cover.hidden") if ducks else "")


def turn(step: Step) -> None:
    step.spend(*([step.west.amounts["turn_prone"].as_term] if step.me.posture == "prone" else []))
    step.log_plainly()


def cover(step: Step) -> None:
    hidden = step.me.cover == "hidden"
    variant = step.pick_variant(lambda key: say(f"already.{key}") if (key == "hide") == hidden else "")
    step.spend(ducks=variant == "hide", peeks=variant == "peek")
    step.act.put(replace(step.me, cover="hidden" if variant == "hide" else "peeking"))
    step.log_plainly()


def leap(step: Step) -> None:
    me, west, act = step.me, step.west, step.act
    move = takts.move_deed(me)

    def refusal(key: str) -> Label:
        if key == "roll":
            return say("only_low") if me.posture == "standing" else ""
        if me.posture != "standing" and key != "down":
            return say("only_standing")
        sprinted = move and move.action == "sprint" and move.figures["metres"] >= west.amount("run_up")
        if key == "running" and not (sprinted and step.takt == 2):
            return say("needs_run_up", metres=west.amount("run_up"))
        return ""

    if sum(deed.action == step.id and bool(deed.detail) for deed in me.deeds("simple")) >= west.amount(
        "leaps_per_turn"
    ):
        act.forbid(say("at_most_a_turn", n=west.amount("leaps_per_turn")))
    variant = step.pick_variant(refusal)
    fives = me.trait(WEST, "agility") // west.amount("leap_agility")
    by_agility = Term(west.traits["agility"].name, fives * west.amount("leap_cm") / 100, "text")
    terms, details = [by_agility], []
    if extra := {"forward": "forward_cm", "running": "forward_cm", "back": "back_cm"}.get(variant):
        terms.append(west.amounts[extra].term(west.amount(extra) / 100))
    if variant == "running":
        terms.append(step.variant.term(by_agility.amount))
        stretches = act.flag("stretch", say("stretches"))
        tested = step.effort.trait("agility"), step.effort.trait("athletics")
        if stretches and (verdict := step.effort.test("test", say("stretches"), *tested)):
            halves = 0 if verdict.margin < 0 else 1 if verdict.margin == 0 else 2
            terms.append(Term(say("stretches"), halves * west.amount("leap_cm") / 100, "text"))
            details.append(verdict.words)
    metres = 0 if variant == "down" else max(add_up(*terms).total, 0)
    step.spend(leaps=1, metres=metres)
    if variant == "down":
        step.log_plainly(say("gm_rules_on_wounds"))
        return
    act.show("leap_metres", say("leap_length"), say("metres", metres=metres), add_up(*terms))
    step.log_plainly(say("metres", metres=metres), *details)


def climb_over(step: Step) -> None:
    effort = step.effort
    if step.pick_variant() == "vault":
        free = effort.free_vaults > 0
        effort.free_vaults -= free
        step.spend(free=free)
        step.log_plainly()
        return
    last = next(reversed(step.me.turn.deeds), None)
    retry = bool(step.me.turn.memory.get("at_fence")) and (last is None or last.action == step.id)
    results: list[Label] = []
    for attempt in range(1, 100):
        step.spend(free=retry)
        terms = effort.trait("agility"), effort.trait("athletics")
        verdict = effort.test(f"test{attempt}", step.variant.name, *terms, odds=attempt == 1)
        if verdict is None:
            break
        results.append(verdict.words)
        step.act.put(step.me.remembering(at_fence=not verdict.passed))
        step.make_room(step.variant.time)
        out_of_time = takts.time_used(step.me, step.takt) + step.variant.time > step.west.amount("takt_time")
        if verdict.passed or out_of_time:
            break
        retry = True
    stuck = step.me.turn.memory.get("at_fence")
    step.log(say("stuck_at_fence" if stuck else "clears_fence", who=step.me.who), *results)


def speak(step: Step) -> None:
    act = step.act
    variant = step.pick_variant()
    typed = act.words("words", say("words_or_number"))
    counted = typed.isascii() and typed.isdigit()
    words = int(typed[:4]) if counted else sum(any(map(str.isalnum, word)) for word in typed.split())
    threes = max(math.ceil(words / step.west.amount("words_per_time")), 1)
    sprints = variant == "shout" and (move := takts.move_deed(step.me)) is not None and move.action == "sprint"
    breath = threes * step.west.amount("sprint_shout_fatigue")
    step.spend(step.variant.term(threes * step.variant.time), shouted=breath if variant == "shout" else 0)
    if sprints:
        step.tire(breath)
    reach = step.variant.about or ""
    act.show("reach", say("heard"), reach)
    if typed and not counted:
        step.log(say(f"speech.{variant}", who=step.me.who, words=typed), reach)
    else:
        step.log_plainly(reach)


def look(step: Step) -> None:
    step.pick_variant()
    step.spend()
    step.log_plainly(step.rule.about or "")


def listen(step: Step) -> None:
    step.pick_variant()
    step.spend()
    if verdict := step.effort.test("test", step.rule.name, step.effort.trait("attention")):
        step.log_plainly(verdict.words, say("hears_much" if verdict.passed else "hears_little"))


def examine(step: Step) -> None:
    variant = step.pick_variant()
    step.spend()
    details: list[Label] = [step.act.words("what", say("what"))]
    if variant == "appraise":
        area = Term(say("area"), step.act.whole("area", say("area"), 0, -20, 20))
        if verdict := step.effort.test("test", step.variant.name, step.effort.trait("experience"), area):
            details += verdict.words, say("learns_much" if verdict.passed else "learns_little")
    step.log_plainly(*details)
