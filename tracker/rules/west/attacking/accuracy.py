"""The Wild West's own strike, a house rule: a test of Accuracy, or of Agility in melee, and the wound that it makes."""

from functools import partial

from tracker.rules.harm.gm_attacks import ask_result, give_wound
from tracker.rules.harm.wounding import chances_of_going_out, over_cover, propose_wound
from tracker.rules.labels import unready
from tracker.rules.record import Memory, Record, replace
from tracker.rules.resolving import on_map
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.resolving.situation import ARMS_LENGTH, Situation
from tracker.rules.value_types import Severity
from tracker.rules.west import counters
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking import movement_modifiers
from tracker.rules.west.attacking.fright import frighten
from tracker.rules.west.attacking.unrolled_attack import Attack
from tracker.rules.west.deeds import MainDeed
from tracker.rules.west.odds import attack_odds, fright_odds, severity_for
from tracker.rules.west.turn import takts
from tracker.rules.words import Label, Sum, Term, add_up, say


class InTheDark(Record, Memory, frozen=True, tag="west.in_the_dark"):
    on: bool = False


def accuracy_test(effort: Effort, attack: Attack) -> None:
    act, west = effort.act, effort.west
    if act.fight.gm_decides:
        _by_the_gm(effort, attack)
        return
    if attack.cover == "full":
        _shoot_at_random(effort, attack)
        return
    modifier, wounding = _modifier(effort, attack), _wounding(effort, attack)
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
    changes = add_up(*_own_terms(effort, attack), *([] if attack.melee else _target_terms(effort, attack)))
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
    return add_up(*(term for term in terms if term not in own), *_target_terms(effort, attack))


def _modifier(effort: Effort, attack: Attack) -> Sum:
    """All that is added to the die: the attacker's own terms, for a shot the target's too, and the GM's own number."""
    terms = [effort.west.trait_term(effort.me, _attribute(attack)), *_own_terms(effort, attack)]
    terms += [] if attack.melee else _target_terms(effort, attack)
    with effort.act.folded():
        return add_up(*terms, Situation(effort.act, effort.actor, attack.target.id).modifier())


def _attribute(attack: Attack) -> str:
    return "agility" if attack.melee else "accuracy"


def _own_terms(effort: Effort, attack: Attack) -> list[Term]:
    me, modifiers, occasion = effort.me, effort.modifiers, attack.occasion
    weapon = attack.item.weapon if attack.item else None
    attribute = modifiers.terms(me, _attribute(attack), on=occasion)
    kind_of_attack = [attack.bonus] if attack.bonus and _bonus_holds(effort) else []
    skills = (Term(one.name, one.bonus) for one in me.skills if f"{attack.kind}_shot" in one.actions)
    skill = max(skills, key=lambda term: term.amount, default=Term("", 0))
    quality = Term(say("shot.quality"), weapon.quality if weapon else 0)
    range_cover_and_state = modifiers.terms(me, "attack", "melee" if attack.melee else "shot", on=occasion)
    bought = movement_modifiers.bought_by_shooter(effort, attack)
    pace = movement_modifiers.shooter_on_foot(effort, attack) + movement_modifiers.shooter_on_horseback(effort)
    return [
        *attribute,
        *kind_of_attack,
        skill,
        quality,
        *range_cover_and_state,
        bought,
        *([] if attack.melee else pace),
    ]


def _bonus_holds(effort: Effort) -> bool:
    """The figure of the main action under way, such as the bonus of an aimed shot."""
    actions = [deed.action for deed in effort.me.deeds(MainDeed)] or ["aim"]
    return movement_modifiers.holds(effort, f"mains/{actions[-1]}/amount")


def _target_terms(effort: Effort, attack: Attack) -> list[Term]:
    doing = movement_modifiers.target_motion(effort, attack)
    moving = movement_modifiers.leap_terms(effort, doing) + movement_modifiers.move_terms(effort, attack, doing)
    return [*moving, movement_modifiers.bought_by_target(effort, attack), *_darkness(effort, attack)]


def _darkness(effort: Effort, attack: Attack) -> list[Term]:
    """The map knows who is in the dark. Without one the GM ticks it, and it stays with the target."""
    act, target = effort.act, attack.target.id
    if not movement_modifiers.holds(effort, "amounts/in_the_dark"):
        return []
    view, kept = on_map.sighting(act, effort.actor, target), act[target].memory(InTheDark).on
    with act.folded(not (view.in_the_dark if view else kept)):
        dark = on_map.flag(
            act, "dark", effort.west.amounts["in_the_dark"].name, view.in_the_dark if view else None, kept
        )
    if view is None and dark != kept:
        act.put(act[target].remembering(InTheDark(dark)))
    return [effort.west.amounts["in_the_dark"].as_term] if dark and (attack.metres or 0) > ARMS_LENGTH else []


def _wounding(effort: Effort, attack: Attack) -> int:
    """What the weapon adds to the margin of a hit. Shot spreads, so a shotgun adds nothing beyond its range."""
    item, changes = attack.item, effort.modifiers.total(effort.me, "wounding", on=attack.occasion)
    if item is None or item.weapon is None:
        return effort.west.amount("fist_wounding") + changes
    spread = "shotgun" in item.tags and 0 < item.weapon.range < (attack.metres or 0)
    return (0 if spread else item.weapon.wounding) + changes


def _shoot_at_random(effort: Effort, attack: Attack) -> None:
    """Nobody is hit behind full cover, but by the GM's ruling."""
    hits = effort.act.flag("hits_anyway", say("shot.hits_anyway"))
    _log(effort, attack, "hit" if hits else "miss", say("shot.into_cover"), say("by_the_gm") if hits else "")
    if hits:
        _wound(effort, attack, severity_for(effort.west, _wounding(effort, attack)))


def _log(effort: Effort, attack: Attack, result: str, *details: Label) -> None:
    text = say("strikes" if attack.melee else "shoots", who=effort.me.who, whom=attack.target.who, result=say(result))
    effort.act.log(text, *details, *attack.details, target=attack.target.id)


def _wound(effort: Effort, attack: Attack, severity: Severity) -> None:
    victim = attack.target.id
    propose_wound(effort.act, victim, severity, over_cover(attack.cover), partial(_stress_of_a_wound, effort, victim))


def _wound_stress(effort: Effort) -> int:
    return effort.west.amount("wound_stress") if movement_modifiers.holds(effort, "amounts/wound_stress") else 0


def _stress_of_a_wound(effort: Effort, victim: int) -> list[Label]:
    stress = Term(say("wound_heading"), _wound_stress(effort), "house")
    return counters.settle(effort.act, victim, (), (stress,))
