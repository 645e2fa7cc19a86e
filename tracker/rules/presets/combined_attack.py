"""How the dice-pool table reads a Wild West attack, in the combined preset. All of it is house rules."""

from collections.abc import Iterable
from math import ceil, copysign, inf

from tracker.rules.harm.wound_sum import house_figure_holds
from tracker.rules.modifiers import Modifier
from tracker.rules.pool.data import PoolRules
from tracker.rules.pool.deeds import NamedSeveral
from tracker.rules.pool.holds import holder_of
from tracker.rules.pool.sighting import follow_sight
from tracker.rules.pool.strike import strike
from tracker.rules.pool.tally import Tally
from tracker.rules.pool.unrolled_attack import Attempt, Known
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving import on_map
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.turn.pending import due_plan
from tracker.rules.value_types import Metres
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking import arithmetic, target_questions
from tracker.rules.west.attacking.fright import frighten
from tracker.rules.west.attacking.unrolled_attack import Attack, Motion
from tracker.rules.west.deeds import SHOTS, SimpleDeed
from tracker.rules.west.turn import takts
from tracker.rules.west.turn.standing import foreseen
from tracker.rules.words import Label, Term, say

PACES = {
    "sneak": "slow_walk", "crouch": "slow_walk", "walk": "walk", "run": "run", "sprint": "fast_run",
    "zigzag": "fast_run", "crawl": "crawl", "climb": "still",
}  # fmt: skip
_EVASIVE_MOVES = ("sprint", "zigzag")


def by_the_table(effort: Effort, attack: Attack) -> None:
    act = effort.act
    # This is about whom the shot is meant for, though a blind one may find somebody else.
    act.object(target_refusal(act, effort.actor, attack.target.id))
    attempt = Attempt(
        actor=effort.actor, kind=_kind(effort, attack), item=attack.item, target=attack.target, metres=attack.metres,
        cover=attack.cover, harmless=attack.too_early, details=attack.details,
    )  # fmt: skip
    if (found := follow_sight(act, attempt, attack.view)) is None:
        return
    if found.target.id != attack.target.id:
        attack = replace(
            attack, target=foreseen(act, on_map.scene(act), found.target.id), standing=None, undeclared=False
        )
    if strike(act, found, _known(effort, attack, found.kind)).hits and found.harmless:
        frighten(act, attack.target)


def _kind(effort: Effort, attack: Attack) -> str:
    act, weapon = effort.act, attack.item and attack.item.weapon
    kinds: tuple[str, ...]
    if attack.melee:
        is_held = holder_of(act.fight, effort.me) is not None
        kinds = ("wrestling",) if is_held else ("melee",) if weapon else ("melee", "wrestling")
    else:
        kinds = ("hurling", "tossing") if weapon and weapon.use == "thrown" else ("shooting",)
    options = (Option(kind, act.rules[PoolRules].attacks[kind].name) for kind in kinds)
    return act.choose("kind", say("pool.kind"), options) or kinds[0]


def _known(effort: Effort, attack: Attack, kind: str) -> Known:
    move = takts.move_deed(effort.me)
    moving = move.action if move and move.takts[0] <= attack.takt else ""
    targets = len(_targets(effort))
    several = _names_several(effort, attack, kind, targets)
    known = Known(
        pace=PACES.get(moving) if moving else "still",
        awkward=moving == "climb",
        targets=max(targets, 2) if several else 1,
        terms=_own_terms(effort, attack),
        one_defence_a_phase=True,
    )
    return known if attack.melee else with_target_motion(effort, attack, known)


def target_refusal(act: Resolution, attacker: int, target: int) -> Label:
    """Several targets are named before the first shot. Whoever has brought theirs down may still turn to another."""
    if act.fight.gm_decides or act[attacker].memory(NamedSeveral).turn == act.fight.turn:
        return ""
    earlier = {deed.target for deed in takts.timed_deeds(act[attacker])} - {target}
    standing = (key for key in earlier if key in act.fight.characters and not act[key].out)
    return say("pool.name_targets_first") if any(standing) else ""


def _names_several(effort: Effort, attack: Attack, kind: str, targets: int) -> bool:
    act = effort.act
    named = effort.me.memory(NamedSeveral).turn == act.fight.turn
    several = Tally(act, kind).tick("several_targets", named or targets > 1, rare=attack.kind != "shooting")
    if several:
        act.put(effort.me.remembering(NamedSeveral(act.fight.turn)))
    return several


def _targets(effort: Effort) -> set[int]:
    """Everyone attacked this turn, and everyone at whom a later shot is declared or bought."""
    me = effort.me
    due = due_plan(effort.act.fight, me)
    later = [plan for plan in me.turn.plans if plan is not due and plan.action in (*SHOTS, "shoot")]
    later += (plan for plan in me.turn.pending if plan.action in SHOTS and not plan.trigger)
    declared = {int(target) for plan in later if isinstance(target := plan.answers.get("target"), str)}
    return declared | {deed.target for deed in takts.timed_deeds(me) if deed.target}


def _own_terms(effort: Effort, attack: Attack) -> tuple[Term, ...]:
    """The kind of shot, a die for each point of Accuracy bought, and half of what the attacker's state costs."""
    kinds = {"snap": "combined_snap", "aimed": "combined_aimed"}
    rules, key = effort.act.rules, kinds.get(attack.kind)
    holds = key and house_figure_holds(rules, effort.act.fight, f"pool/amounts/{key}")
    terms = [rules[PoolRules].amounts[key].as_term] if key and holds else []
    kept = {key: one for key, one in effort.west.modifiers.items() if not _has_a_row(one)}
    modifiers = replace(effort.modifiers, game=replace(effort.west, modifiers=kept))
    state = modifiers.terms(
        effort.me,
        "attack",
        *(("melee",) if attack.melee else ("shot", "accuracy")),
        on=attack.occasion,
    )
    state += [] if attack.melee else arithmetic.on_horseback(effort.modifiers, effort.me)
    return *terms, *_halved(state), arithmetic.bought_by_attacker(effort.me, attack)


def _has_a_row(modifier: Modifier) -> bool:
    """Whether the table, or its penalty tokens, already count what a Wild West modifier is for."""
    harm = modifier.actor is not None and (bool(modifier.actor.wound) or modifier.actor.counter == "harm")
    return harm or any((modifier.distance, modifier.cover, modifier.target, modifier.attacks))


def with_target_motion(effort: Effort, attack: Attack, known: Known) -> Known:
    """A sprint, a zigzag and a jump cost half the text's figure, in place of the row for a moving target."""
    doing = target_questions.motion_of(effort, attack)
    evasive = doing.move in _EVASIVE_MOVES and doing.metres >= effort.west.moves[doing.move].shots_at.from_metres
    evasion = arithmetic.evasion(effort.west, target_questions.with_angle(effort, attack, doing) if evasive else doing)
    return replace(
        known,
        target_moved=_metres_moved(effort, attack, doing),
        view=attack.view,
        evasion=tuple(_halved(evasion)) if evasive or doing.evades else None,
        terms=(*known.terms, arithmetic.bought_by_target(effort.west, attack)),
    )


def _metres_moved(effort: Effort, attack: Attack, doing: Motion) -> Metres:
    """The target's ride, or their move and leaps that have begun by this attack. One who has fallen is still."""
    if doing.metres == inf:
        move = effort.west.moves[doing.move]
        return max(move.shots_at.from_metres, move.least_metres)
    deed = takts.move_deed(attack.target)
    earlier = deed.metres if deed and deed.takts[0] < attack.takt and not deed.stopped else 0
    leaps = (one for one in attack.target.deeds(SimpleDeed) if (one.takts[0], one.start) <= (attack.takt, attack.start))
    return (doing.metres or earlier) + sum(leap.metres for leap in leaps)


def _halved(terms: Iterable[Term]) -> list[Term]:
    """Each rounded away from zero."""
    halves = (Term(term.source, int(copysign(ceil(abs(term.amount) / 2), term.amount)), "house") for term in terms)
    return [half for half in halves if half.amount]
