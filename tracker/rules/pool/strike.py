"""An attack by the table, from its pool through the defence to a wound."""

from functools import partial
from math import ceil
from typing import NamedTuple

from tracker.rules import limits
from tracker.rules.character import Character
from tracker.rules.harm.gm_attacks import ask_result, give_wound
from tracker.rules.harm.wounding import Exposure, chances_of_going_out, propose_wound
from tracker.rules.pool import holds, rows, rulings
from tracker.rules.pool.data import PoolRules
from tracker.rules.pool.deeds import Defended
from tracker.rules.pool.odds import attack_odds, fright_odds, severity_for
from tracker.rules.pool.tally import Tally, heading
from tracker.rules.pool.unrolled_attack import Attempt, Known
from tracker.rules.resolving.asking import NO_TERMS
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.secrecy.lines import own
from tracker.rules.words import Label, Sum, Term, add_up, say, series


class Pool(NamedTuple):
    """The table's answer."""

    dice: Sum
    can_defend: bool
    exposure: Exposure
    details: tuple[Label, ...]


class Successes(NamedTuple):
    number: int
    words: Label


class Struck(NamedTuple):
    """The size of the pool, and whether it has been rolled and has net successes."""

    dice: int
    hits: bool = False


def strike(act: Resolution, attempt: Attempt, known: Known) -> Struck:
    rules, target = act.rules[PoolRules], attempt.target
    holds.before_attack(act, attempt.actor, target.id, attempt.kind)
    pool = _gather(act, attempt, known)
    act.show("pool", say("pool.pool"), pool.dice.whole, pool.dice)
    if act.fight.gm_decides:
        return Struck(pool.dice.whole, _by_the_gm(act, attempt, pool))
    with heading(act, "pool.roll_heading", face=rules.amount("success_from")):
        dice = pool.dice.whole if pool.dice.whole > 0 else _allowed_dice(act, pool.dice.whole)
        defence_dice, behind = (0, NO_TERMS) if attempt.harmless else _defence_dice(act, target, pool.can_defend)
        if dice <= limits.POOL_DICE:
            wounds = attempt.kind != "wrestling"
            going_out = chances_of_going_out(act, target.id, pool.exposure) if wounds else None
            attacks = partial(attack_odds, rules, dice, defence_dice, going_out)
            act.odds.append(partial(fright_odds, rules, dice) if attempt.harmless else attacks)
        if (attack := _roll(act, "hit", say("pool.attack"), dice, attempt.actor)) is None:
            return Struck(pool.dice.whole)
        defence: Successes | None = Successes(0, "")
        if attack.number and defence_dice:
            defence = _defend(act, target.id, defence_dice, behind, once_a_phase=known.one_defence_a_phase)
    if defence is None:
        return Struck(pool.dice.whole)
    net = max(attack.number - defence.number, 0)
    act.show("net", say("pool.net"), net)
    result = "too_early" if attempt.harmless else "hit" if net else "pool.defended" if attack.number else "miss"
    net_words = say("named", name=say("pool.net"), value=net)
    _log(act, attempt, pool, result, attack.words, own(target.who, defence.words) if defence.words else "", net_words)
    if net and attempt.kind == "wrestling":
        holds.wrestle(act, attempt.actor, target.id)
    elif not attempt.harmless and (severity := severity_for(rules, net)):
        propose_wound(act, target.id, severity, pool.exposure)
    return Struck(pool.dice.whole, net > 0)


def _by_the_gm(act: Resolution, attempt: Attempt, pool: Pool) -> bool:
    """The table's pool is the text's. How it is rolled, defended against and wounds is ours, so the GM says."""
    shown = say("named", name=say("pool.pool"), value=pool.dice)
    if (result := ask_result(act, shown, too_early=attempt.harmless)) is None:
        return False
    _log(act, attempt, pool, "too_early" if result == "fright" else result)
    if result == "hit" and attempt.kind == "wrestling":
        holds.wrestle(act, attempt.actor, attempt.target.id)
    elif result == "hit":
        give_wound(act, attempt.target.id)
    return result == ("fright" if attempt.harmless else "hit")


def _log(act: Resolution, attempt: Attempt, pool: Pool, result: str, *rolls: Label) -> None:
    kind, who, target = act.rules[PoolRules].attacks[attempt.kind].name, act[attempt.actor].who, attempt.target
    headline = say("pool.attacks", who=who, whom=target.who, kind=kind, result=say(result))
    act.log(headline, say("named", name=say("pool.pool"), value=pool.dice), *rolls, *pool.details, target=target.id)


def target_terms(act: Resolution, attempt: Attempt, known: Known) -> Sum:
    """What the target's place and pace alone do to an attack."""
    tally = Tally(act, attempt.kind)
    _ask_about_target(tally, attempt, known)
    return add_up(*tally.terms, *known.terms)


def _ask_about_target(tally: Tally, attempt: Attempt, known: Known) -> rows.Target:
    with heading(tally.act, "pool.target_heading"):
        rulings.ask_cover_dice(tally, attempt)
        rows.ask_range(tally, attempt)
        return rows.ask_target(tally, attempt, known)


def _gather(act: Resolution, attempt: Attempt, known: Known) -> Pool:
    tally, me = Tally(act, attempt.kind), act[attempt.actor]
    tally.terms += tally.own_dice(me, attempt.item)
    target = _ask_about_target(tally, attempt, known)
    with heading(act, "pool.attacker_heading"):
        posture = rows.ask_attacker(tally, attempt, known)
    with heading(act, "pool.rulings_heading"):
        exposure, burst = rulings.ask_called_shot(tally, target.exposure), rulings.ask_burst(tally, attempt)
        rulings.ask_circumstances(tally, attempt, prone=posture == "prone")
        rows.ask_added_rows(tally)
    modifiers = tally.modifiers.terms(me, "attack", on=attempt.occasion)
    terms = *tally.terms, *modifiers, *(term for term in known.terms if term.amount)
    return Pool(Sum(terms), target.can_defend, exposure, (burst,) if burst else attempt.details)


def _allowed_dice(act: Resolution, total: int) -> int:
    act.object(say("pool.no_dice", dice=total))
    offered = act.rules[PoolRules].amount("ruling_dice")
    allowed = act.whole("allowed_dice", say("pool.allowed_dice"), offered, 1, limits.POOL_DICE)
    act.show("allowed_dice", say("pool.allowed_dice"), allowed)
    return allowed


def _defence_dice(act: Resolution, target: Character, can_defend: bool) -> tuple[int, Sum]:
    """The dice, and where they come from unless the GM has given another number."""
    if not can_defend:
        act.show("defenceless", say("pool.defence"), say("no"))
        return 0, NO_TERMS
    pool = act.rules[PoolRules]
    modifiers = Modifiers(act.rules, pool, act.fight)
    share = pool.amounts["defence_reaction_percent"]
    reaction = Term(
        say("pool.share_of_reaction", percent=share.value),
        ceil(modifiers.trait(target, "reaction") * share.value / 100),
    )
    usual = add_up(reaction, *modifiers.trait_terms(target, "defence"))
    offered = min(max(usual.whole, 0), limits.POOL_DICE)
    act.show("defence", say("pool.defence"), offered, usual)
    with act.folded():
        dice = act.whole("defence_dice", say("pool.defence_dice"), offered, 0, limits.POOL_DICE)
    return dice, usual if usual.whole == dice else NO_TERMS


def _defend(act: Resolution, target: int, dice: int, behind: Sum, *, once_a_phase: bool) -> Successes | None:
    before, now = act[target].memory(Defended), (act.fight.turn, act.fight.phase)
    if once_a_phase and (before.turn, before.phase) == now:
        return Successes(
            before.successes, say("pool.same_defence", successes=say("pool.successes", n=before.successes))
        )
    defence = _roll(act, "defence", say("pool.defence"), dice, target, behind)
    if once_a_phase and defence:
        act.put(act[target].remembering(Defended(*now, defence.number)))
    return defence


def _roll(act: Resolution, key: str, label: Label, dice: int, by: int, terms: Sum = NO_TERMS) -> Successes | None:
    rules = act.rules[PoolRules]
    needs = rules.amount("success_from")
    throw = act.roll(
        key, label, dice, rules.amount("die"), "successes", by=by, terms=terms, note=say("pool.from_face", face=needs)
    )
    if throw is None:
        return None
    number = sum(face >= needs for face in throw.faces) if throw.faces else throw.total or 0
    if not 0 <= number <= dice:
        act.object(say("out_of_range", what=say("pool.successes_of", roll=label), low=0, high=dice), final=True)
        return None
    successes = say("pool.successes", n=number)
    act.read_roll(successes)
    shown = say("leads_to", what=series(throw.faces), result=successes) if throw.faces else successes
    return Successes(number, say("named", name=label, value=shown))
