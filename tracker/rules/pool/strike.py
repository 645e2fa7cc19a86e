"""An attack by the table, from its pool through the defence to a wound."""

from functools import partial
from typing import NamedTuple

from tracker.rules.character import Character
from tracker.rules.engine import limits
from tracker.rules.engine.resolution import Resolution
from tracker.rules.engine.wounding import Exposure, chance_of_vital_part, propose_wound
from tracker.rules.pool import distances, rows, rulings
from tracker.rules.pool.attempt import WAYS, Attempt, Known
from tracker.rules.pool.data import POOL, PoolRules
from tracker.rules.pool.odds import attack_odds, fright_odds, severity_for
from tracker.rules.pool.tally import Tally, heading
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.rulebook import CommonRules
from tracker.rules.words import Label, Sum, say, series


class Pool(NamedTuple):
    """The table's answer."""

    dice: Sum
    can_defend: bool
    aimed_at: str | None
    details: tuple[Label, ...]


class Successes(NamedTuple):
    number: int
    words: Label


def follow_line(act: Resolution, attempt: Attempt) -> Attempt | None:
    """Asks whether the attack is blind and, if so, who is on its line. None while there is nobody to roll against."""
    with heading(act, "pool.target_heading"):
        if not Tally(act, attempt.kind).tick("target_unseen", attempt.unseen):
            return replace(attempt, unseen=False)
        others = [one for one in act.fight.characters.values() if one.id not in (attempt.actor, attempt.target.id)]
        people = (Option(str(one.id), one.who) for one in (attempt.target, *others))
        found = act.choose(
            "on_the_line", say("pool.on_the_line"), [*people, Option("nobody", say("pool.nobody"))], None
        )
    if found == "nobody":
        kind = act.rules[PoolRules].attacks[attempt.kind].name
        act.log(say("pool.hits_nothing", who=act[attempt.actor].who, kind=kind), *attempt.details)
        return None
    if found is None or int(found) == attempt.target.id:
        return replace(attempt, unseen=True)
    return replace(attempt, unseen=True, harmless=False, target=act[int(found)])


def strike(act: Resolution, attempt: Attempt, known: Known) -> bool:
    """Returns whether the attack has been rolled and has net successes."""
    rules, target = act.rules[PoolRules], attempt.target
    pool = _gather(act, attempt, known)
    act.show("pool", say("pool.pool"), pool.dice.whole, pool.dice)
    with heading(act, "pool.roll_heading", face=rules.amount("success_from")):
        dice = pool.dice.whole if pool.dice.whole > 0 else _allowed_dice(act, pool.dice.whole)
        defence_dice = 0 if attempt.harmless else _defence_dice(act, target, pool.can_defend)
        if dice <= limits.POOL_DICE:
            attacks = partial(attack_odds, rules, dice, defence_dice, _vital_share(act, pool.aimed_at))
            act.odds.append(partial(fright_odds, rules, dice) if attempt.harmless else attacks)
        if (attack := _roll(act, "hit", say("pool.attack"), dice)) is None:
            return False
        defence: Successes | None = Successes(0, "")
        if attack.number and defence_dice:
            defence = _roll(act, "defence", say("pool.defence"), defence_dice)
    if defence is None:
        return False
    net = max(attack.number - defence.number, 0)
    act.show("net", say("pool.net"), net)
    result = "too_early" if attempt.harmless else "hit" if net else "pool.defended" if attack.number else "miss"
    kind, who = rules.attacks[attempt.kind].name, act[attempt.actor].who
    headline = say("pool.attacks", who=who, whom=target.who, kind=kind, result=say(result))
    sum_words = say("named", name=say("pool.pool"), value=pool.dice)
    net_words = say("aside", text=say("named", name=say("pool.net"), value=net), aside=say("origin.house"))
    act.log(headline, sum_words, attack.words, defence.words, net_words, *pool.details)
    if not attempt.harmless and (severity := severity_for(rules, net)):
        propose_wound(act, target.id, severity, Exposure(aimed=pool.aimed_at or ""))
    return net > 0


def _gather(act: Resolution, attempt: Attempt, known: Known) -> Pool:
    tally = Tally(act, attempt.kind)
    kind = tally.pool.attacks[attempt.kind]
    tally.terms += (tally.pool.trait_term(act[attempt.actor], trait) for trait in (kind.ability, kind.attribute))
    metres = rows.ask_range(tally, attempt, known)
    with heading(act, "pool.target_heading"):
        can_defend = rows.ask_target(tally, attempt, known, metres)
    with heading(act, "pool.attacker_heading"):
        posture = rows.ask_attacker(tally, attempt, known)
    with heading(act, "pool.rulings_heading"):
        aimed_at, burst = rulings.ask_called_shot(tally), rulings.ask_burst(tally, attempt)
        rulings.ask_circumstances(tally, attempt, known, prone=posture == "prone")
        act.flag("all_rows", say("pool.all_rows"))
    _note_for_next_attack(act, act[attempt.actor], metres)
    distances.remember(act, attempt.actor, attempt.target.id, metres)
    terms = *tally.terms, *(term for term in known.terms if term.amount)
    return Pool(Sum(terms), can_defend, aimed_at, (burst,) if burst else attempt.details)


def _note_for_next_attack(act: Resolution, attacker: Character, metres: float | None) -> None:
    figures = {} if metres is None else {"range": metres}
    figures |= {way: 1 for way in WAYS if act.answer("way") == way}
    if act.answer("several_targets") is True:
        figures["several_targets"] = 1
    act.put(attacker.amending_old_deed(figures))


def _allowed_dice(act: Resolution, total: int) -> int:
    act.object(say("pool.no_dice", dice=total))
    offered = act.rules[PoolRules].amount("ruling_dice")
    allowed = act.whole("allowed_dice", say("pool.allowed_dice"), offered, 1, limits.POOL_DICE)
    act.show("allowed_dice", say("pool.allowed_dice"), allowed)
    return allowed


def _defence_dice(act: Resolution, target: Character, can_defend: bool) -> int:
    if not can_defend:
        act.show("defenceless", say("pool.defence"), say("no"))
        return 0
    name, usual = act.rules[PoolRules].traits["defence"].name, target.trait(POOL, "defence")
    return act.whole("defence_dice", name, usual, 0, limits.POOL_DICE)


def _vital_share(act: Resolution, aimed_at: str | None) -> float:
    common = act.rules[CommonRules]
    return float(common.parts[aimed_at].vital) if aimed_at else chance_of_vital_part(common)


def _roll(act: Resolution, key: str, label: Label, dice: int) -> Successes | None:
    rules = act.rules[PoolRules]
    needs = rules.amount("success_from")
    throw = act.roll(key, label, dice, rules.amount("die"), "successes")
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
