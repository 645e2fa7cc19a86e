"""The Wild West's own strike, a house rule: a test with every modifier that the text gives."""

from functools import partial

from tracker.rules.character import Marker
from tracker.rules.engine.wounding import chance_of_vital_part, propose_wound
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.rulebook import CommonRules
from tracker.rules.west import takts
from tracker.rules.west.attack import Attack
from tracker.rules.west.data import ShotsAt, WestRules
from tracker.rules.west.deeds import MainDeed, ShotDeed, SimpleDeed
from tracker.rules.west.odds import attack_odds, odds_of_test, severity_for
from tracker.rules.words import Label, Term, add_up, say

ANGLES = (0, 30, 45, 90)
"""One angle of each kind: along the line of fire, under 45°, exactly 45°, and over."""


def penalty_at(west: WestRules, shots: ShotsAt, metres: float, angle: int) -> int:
    """What a move does to a shot at the mover, in a takt moved."""
    if metres < shots.from_metres:
        return 0
    oblique = angle < 45 or (angle == 45 and west.switches["angle_45_is_oblique"].value)
    return shots.along if angle == 0 else shots.oblique if oblique else shots.across


def bought_terms(attack: Attack) -> list[Term]:
    """The changes to Accuracy that the shooter and the target bought this turn."""
    west, target = attack.effort.west, attack.target
    holds = west.switches["bought_accuracy_lasts"].value or takts.main_deeds(target, attack.takt)
    return [
        Term(say("own_purchases"), takts.bought(attack.effort.me, attack.takt).own_accuracy, "house"),
        Term(say("target_purchases"), takts.bought(target, attack.takt).accuracy_against if holds else 0, "text"),
    ]


def accuracy_test(attack: Attack) -> None:
    effort, act, west, target = attack.effort, attack.effort.act, attack.effort.west, attack.target
    terms = [effort.trait("agility" if attack.melee else "accuracy"), *([attack.bonus] if attack.bonus else [])]
    if not attack.melee:
        terms += [*_own_movement(attack), *_target_movement(attack), *bought_terms(attack)]
    note = say("small_target") if takts.bought(target, attack.takt).exposed and not attack.melee else ""
    terms.append(Term(say("gm_modifier"), act.whole("modifier", say("gm_modifier"), 0, -30, 30, note=note)))
    modifier = add_up(*terms)
    act.show("accuracy", say("attack_total"), modifier.whole, modifier, signed=True)
    if attack.too_early:
        act.odds.append(partial(odds_of_test, west, say("odds.fright"), modifier.whole))
    else:
        act.odds.append(partial(attack_odds, west, modifier.whole, chance_of_vital_part(act.rules[CommonRules])))
    with act.section(say("attack_heading")):
        verdict = effort.test("hit", say("to_hit"), *terms, odds=False)
    if verdict is None:
        return
    severity = None if attack.too_early else severity_for(west, west.amount("test_target") + verdict.margin)
    result = say("too_early" if attack.too_early else "hit" if severity else "miss")
    text = say("strikes" if attack.melee else "shoots", who=effort.me.who, whom=target.who, result=result)
    act.log(text, verdict.words, *attack.details, say("origin.house"))
    if severity:
        propose_wound(act, target.id, severity)
    elif attack.too_early and verdict.passed:
        frighten(attack)


def frighten(attack: Attack) -> None:
    """A good shot that comes too early may frighten; the GM says whether it does."""
    act, target = attack.effort.act, attack.target
    if act.flag("frightens", say("frightens"), True):
        act.put(act[target.id].with_marker(Marker("fright", act.rules[CommonRules].markers["fright"].name)))
        act.log(say("is_frightened", who=target.who))


def _own_movement(attack: Attack) -> list[Term]:
    deed = takts.moving(attack.effort.me, attack.takt)
    move = attack.effort.west.moves.get(deed.action) if deed else None
    if move and "shoot" in move.parallel:
        return [Term(say("own_move", move=move.name), move.parallel["shoot"].accuracy, move.origin)]
    return []


def _target_movement(attack: Attack) -> list[Term]:
    act, west, target = attack.effort.act, attack.effort.west, attack.target
    deed = takts.moving(target, attack.takt)
    doing, metres = (deed.action, deed.metres) if deed else ("", 0.0)
    leaps = (d for d in target.deeds(SimpleDeed) if d.leaps and attack.takt in d.takts)
    leap = next((d for d in leaps if d.start <= attack.start < d.start + max(d.time, 1)), None)
    leap_speed = leap.speed if leap and leap.start == attack.start else None
    if attack.undeclared and leap is None:
        options = [Option("still", say("target_still")), Option("leap", west.simple["leap"].name)]
        options += [Option(key, _far_enough(m.name, m.shots_at)) for key, m in west.moves.items() if m.shots_at.across]
        doing, metres = act.choose("target_does", say("target_does"), options) or "", float("inf")
        leap_speed = act.preset.order.standing(act.rules, act.fight, target, takts.phase_of(attack.takt)).speed
    terms = []
    if (leap or doing == "leap") and not (attack.snap and leap_speed is not None and attack.speed > leap_speed):
        terms.append(west.amounts["shot_at_leap"].as_term)
    if move := west.moves.get(doing):
        penalties = {str(angle): penalty_at(west, move.shots_at, metres, angle) for angle in ANGLES}
        angle: str | None = "0"
        if len(set(penalties.values())) > 1:
            angles = (Option(key, say(f"angle.{key}"), say("signed", amount=value)) for key, value in penalties.items())
            before = next((one.angle for one in reversed(attack.earlier) if one.angle is not None), None)
            angle = act.choose("angle", say("angle"), angles, None if before is None else f"{before:g}", keyed=True)
            if angle and isinstance(last := attack.effort.me.turn.deeds[-1], SimpleDeed | ShotDeed | MainDeed):
                act.put(attack.effort.me.amending(last, replace(last, angle=int(angle))))
        terms.append(Term(say("target_move", move=move.name), penalties[angle] if angle else 0, move.origin))
    return terms


def _far_enough(name: Label, shots: ShotsAt) -> Label:
    return say("move_of_at_least", move=name, metres=shots.from_metres) if shots.from_metres else name
