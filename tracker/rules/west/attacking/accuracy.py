"""The Wild West's own strike, a house rule: a test of Accuracy, or of Agility in melee, and the wound that it makes."""

from functools import partial

from tracker.rules.harm.gm_attacks import ask_result, give_wound
from tracker.rules.harm.wounding import chances_of_going_out, over_cover, propose_wound
from tracker.rules.labels import unready
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.resolving.situation import Situation
from tracker.rules.value_types import Severity
from tracker.rules.west import counters
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking import arithmetic
from tracker.rules.west.attacking.fright import frighten
from tracker.rules.west.attacking.target_questions import ask_about_target
from tracker.rules.west.attacking.unrolled_attack import Attack
from tracker.rules.west.odds import attack_odds, fright_odds, severity_for
from tracker.rules.west.turn import takts
from tracker.rules.words import Label, Sum, Term, add_up, say


def accuracy_test(effort: Effort, attack: Attack) -> None:
    act, west = effort.act, effort.west
    if act.fight.gm_decides:
        _by_the_gm(effort, ask_about_target(effort, attack))
        return
    if attack.cover == "full":
        _shoot_at_random(effort, attack)
        return
    attack = ask_about_target(effort, attack)
    with act.folded():
        ruling = Situation(act, effort.actor, attack.target.id).modifier()
    modifier = add_up(*arithmetic.to_hit(effort.modifiers, effort.me, attack), ruling)
    wounding = arithmetic.wounding(effort.modifiers, effort.me, attack)
    act.show("accuracy", say("attack_total"), modifier.whole, modifier, signed=True)
    if attack.too_early:
        act.odds.append(partial(fright_odds, west, modifier.whole))
    else:
        going_out = chances_of_going_out(act, attack.target.id, over_cover(attack.cover))
        act.odds.append(partial(attack_odds, west, modifier.whole, wounding, going_out))
    with act.section(say("attack_heading")):
        verdict = effort.test("hit", say("to_hit"), *modifier.terms, odds=False, attacks=True)
    if verdict is None:
        return
    _log(effort, attack, "too_early" if attack.too_early else "hit" if verdict.passed else "miss", verdict.words)
    if verdict.passed and attack.too_early:
        frighten(act, attack.target)
    elif verdict.passed:
        _wound(effort, attack, severity_for(west, verdict.margin + wounding))


def _by_the_gm(effort: Effort, attack: Attack) -> None:
    """Shows what the texts, the purchases and the GM's own rules do to the attack, and takes the GM's word."""
    changes = add_up(*arithmetic.changes(effort.modifiers, effort.me, attack))
    shown = say("gm.modifiers", total=changes.whole, terms=changes) if changes.terms else say("gm.no_modifiers")
    if (result := ask_result(effort.act, shown, too_early=attack.too_early)) is None:
        return
    _log(effort, attack, "too_early" if result == "fright" else result, shown if changes.terms else "")
    if result == "fright":
        frighten(effort.act, attack.target)
    elif result == "hit":
        give_wound(effort.act, attack.target.id, partial(_stress_of_a_wound, effort, attack.target.id))


def exposure(act: Resolution, shooter: int, target: int) -> Sum | None:
    """What a target's place and pace do to a shot with the weapon in hand."""
    gun = next((item for item in act[shooter].items if item.weapon and item.weapon.ranged and not unready(item)), None)
    if gun is None:
        return None
    effort = Effort(act.scratch(), shooter, accuracy_test)
    between = Situation(effort.act, shooter, target)
    attack = Attack(kind="shooting", target=act[target], item=gun, takt=takts.current_takt(act.fight))
    attack = replace(attack, metres=between.metres(), cover=between.cover())
    anywhere = replace(attack.occasion, target=None, metres=None, cover=None)
    own = effort.modifiers.terms(effort.me, "attack", "shot", on=anywhere)
    terms = effort.modifiers.terms(effort.me, "attack", "shot", on=attack.occasion)
    theirs = arithmetic.of_the_target(effort.west, ask_about_target(effort, attack))
    return add_up(*(term for term in terms if term not in own), *theirs)


def _shoot_at_random(effort: Effort, attack: Attack) -> None:
    """Nobody is hit behind full cover, but by the GM's ruling."""
    hits = effort.act.flag("hits_anyway", say("shot.hits_anyway"))
    _log(effort, attack, "hit" if hits else "miss", say("shot.into_cover"), say("by_the_gm") if hits else "")
    if hits:
        _wound(effort, attack, severity_for(effort.west, arithmetic.wounding(effort.modifiers, effort.me, attack)))


def _log(effort: Effort, attack: Attack, result: str, *details: Label) -> None:
    text = say("strikes" if attack.melee else "shoots", who=effort.me.who, whom=attack.target.who, result=say(result))
    effort.act.log(text, *details, *attack.details, target=attack.target.id)


def _wound(effort: Effort, attack: Attack, severity: Severity) -> None:
    victim = attack.target.id
    propose_wound(effort.act, victim, severity, over_cover(attack.cover), partial(_stress_of_a_wound, effort, victim))


def _wound_stress(effort: Effort) -> int:
    return effort.west.amount("wound_stress") if arithmetic.holds(effort.modifiers, "amounts/wound_stress") else 0


def _stress_of_a_wound(effort: Effort, victim: int) -> list[Label]:
    stress = Term(say("wound_heading"), _wound_stress(effort), "house")
    return counters.settle(effort.act, victim, (), (stress,))
