"""The rows of the table that have figures: the range, the target and the attacker."""

from typing import NamedTuple

from tracker.rules.character import Character
from tracker.rules.harm.wounding import Exposure, over_cover
from tracker.rules.pool.data import PACES, POOL, PRINTED_ROWS
from tracker.rules.pool.holds import holder_of
from tracker.rules.pool.tally import Tally
from tracker.rules.pool.unrolled_attack import Attempt, Known
from tracker.rules.record import replace
from tracker.rules.resolving import on_map
from tracker.rules.resolving.modifiers import further_ranges
from tracker.rules.resolving.situation import Situation
from tracker.rules.turn.simultaneous import as_they_act
from tracker.rules.words import Label, Term, say

_ACROSS = 45, 135
"""Between these degrees from where they face, a prone target is seen from the side."""
_POSTURE_ROWS = {"standing": "", "kneeling": "squatting", "prone": "prone"}


class Target(NamedTuple):
    can_defend: bool
    exposure: Exposure


def ask_range(tally: Tally, attempt: Attempt) -> None:
    if not attempt.ranged:
        tally.add("optimal")
        tally.add("close")
        return
    optimal = attempt.weapon.range if attempt.weapon else 0
    optimal = optimal or tally.act.number("optimal", say("pool.optimal"), None, 0.5, 9999) or 0
    if attempt.metres is not None and optimal:
        further = further_ranges(attempt.metres, optimal)
        tally.add("beyond" if further else "optimal", further or 1)


def ask_target(tally: Tally, attempt: Attempt, known: Known) -> Target:
    close = attempt.metres is not None and attempt.metres <= tally.pool.amount("close_metres")
    if attempt.unseen:
        tally.add("target_unseen")
    if close:
        tally.add("close")
    lying = _target_posture(tally, attempt.target, close) == "prone"
    exposure = over_cover(attempt.cover)
    if lying and attempt.ranged and not close and attempt.cover == "none":
        exposure = _how_they_lie(tally, attempt)
    can_defend = _can_defend(tally, attempt.target)
    if tally.tick("withdrew", known.withdrew, rare=not tally.dice("withdrew")):
        tally.add("withdrew")
    if attempt.ranged or tally.dice("target_moving") or tally.dice("target_still"):
        metres = _ask_metres_moved(tally, known)
        if close:
            _close_target(tally, attempt, moved=bool(metres), lying=lying, can_dodge=can_defend)
        else:
            _moving_target(tally, attempt, known, metres)
    return Target(can_defend, exposure)


def ask_attacker(tally: Tally, attempt: Attempt, known: Known) -> str:
    """Returns the attacker's posture."""
    act, pool, me = tally.act, tally.pool, as_they_act(tally.act, attempt.actor)
    postures = ((key, say(f"pool.posture.{key}"), row) for key, row in _POSTURE_ROWS.items())
    posture = tally.one_of("own_posture", say("pool.posture"), postures, me.posture)
    if row := _POSTURE_ROWS[posture]:
        tally.add(row)
    if posture == "prone":
        _check_prone(tally, attempt)
    if pace := tally.one_of("pace", say("pool.pace"), ((key, pool.rows[key].name, key) for key in PACES), known.pace):
        tally.add(pace)
    _penalty_tokens(tally, me)
    with act.folded(not known.aimed_turns):
        turns = act.whole("aimed_turns", say("pool.aimed_turns"), known.aimed_turns)
    tally.add("aimed", turns if pool.switches["aim_adds_up"].value else min(turns, 1))
    further = known.targets - 1
    tally.add("several_targets", min(further, 1) if pool.switches["several_targets_flat"].value else further)
    if tally.tick("awkward", known.awkward, rare=True):
        tally.penalty("awkward", pool.rows["awkward"], tally.dice("awkward"))
    for row, default in (("improvised", attempt.improvised), ("attacker_unseen", False)):
        if tally.tick(row, default, rare=True):
            tally.add(row)
    return posture


def ask_added_rows(tally: Tally) -> None:
    """Each row that the GM has added to the table is a tick."""
    for row in tally.pool.rows:
        if row not in PRINTED_ROWS and tally.tick(row, rare=not tally.dice(row)):
            tally.add(row)


def _penalty_tokens(tally: Tally, me: Character) -> None:
    """Those that the GM gave, then those that come by themselves, as from harm."""
    tally.add("penalty_token", me.trait(POOL, "penalty_tokens"))
    for tokens in tally.modifiers.terms(me, "tokens"):
        tally.terms.append(Term(tokens.source, tokens.amount * tally.dice("penalty_token"), tokens.origin))


def _check_prone(tally: Tally, attempt: Attempt) -> None:
    item = attempt.item
    if item and attempt.kind == "shooting" and "not_prone" in item.tags:
        tally.act.object(say("pool.not_while_prone", item=item.name))
    if item and attempt.thrown and item.size != "small":
        tally.act.object(say("pool.only_small_while_prone"))


def _can_defend(tally: Tally, target: Character) -> bool:
    if not tally.tick("helpless", target.out, rare=True):
        return True
    tally.add("helpless")
    warned = bool(target.trait(POOL, "forewarned")) and not target.out
    return tally.act.flag("forewarned", tally.pool.traits["forewarned"].name, warned)


def _target_posture(tally: Tally, target: Character, close: bool) -> str:
    judged = tally.column == "shooting"
    rows = (
        ("standing", say("pool.posture.standing"), ""),
        ("kneeling", say("pool.target_sits"), "target_squatting"),
        ("prone", say("pool.posture.prone"), "" if judged else "target_prone"),
    )
    posture = tally.one_of("target_posture", say("pool.target_posture"), rows, target.posture)
    if posture == "prone" and judged:
        usual, worst = tally.dice("target_prone"), tally.pool.amount("prone_target_worst")
        tally.penalty("target_prone", tally.pool.rows["target_prone"], 0 if close else usual, -min(worst, usual))
    elif posture != "standing":
        tally.add("target_prone" if posture == "prone" else "target_squatting")
    return posture


def _how_they_lie(tally: Tally, attempt: Attempt) -> Exposure:
    """From afar, one who lies head-on shows only the upper body, and one who lies across only the near side."""
    ways = {"head_on": Exposure("upper"), "left": Exposure(side="left"), "right": Exposure(side="right")}
    names = {way: say(f"pool.lies.{way}") for way in ways}
    turn = on_map.turn_needed(on_map.scene(tally.act), attempt.target.id, attempt.actor)
    across = turn is not None and _ACROSS[0] < abs(turn) < _ACROSS[1]
    lies = tally.act.one_of(
        "lies", say("pool.lies"), names, "head_on" if not across else "right" if (turn or 0) > 0 else "left"
    )
    on_map.mark(tally.act, "lies", turn)
    return ways[lies]


def _ask_metres_moved(tally: Tally, known: Known) -> float:
    note: Label = say("pool.yet_to_act") if known.target_may_move else ""
    stops = 0, 1, tally.pool.amount("moving_metres")
    label = say("pool.target_moved")
    with tally.act.folded(tally.shares_the_form and known.target_moved == 0):
        return tally.act.number("target_moved", label, known.target_moved, 0, 9999, note=note, stops=stops) or 0


def _close_target(tally: Tally, attempt: Attempt, *, moved: bool, lying: bool, can_dodge: bool) -> None:
    """A close target that is free to dodge counts as moving. That takes the place of the row for a running one."""
    dodges_on_the_spot = tally.pool.switches["close_target_dodges"].value and not lying
    if (
        can_dodge
        and (moved or dodges_on_the_spot)
        and not tally.ask("held", say("pool.held"), holder_of(tally.act.fight, attempt.target) is not None)
    ):
        two_handed = attempt.weapon is not None and attempt.weapon.hands == 2
        term = tally.pool.amounts["close_two_handed" if two_handed else "close_one_handed"].as_term
        tally.terms.append(term if moved or term.origin != "text" else replace(term, origin="reading"))
    else:
        tally.add("target_still")


def _moving_target(tally: Tally, attempt: Attempt, known: Known, metres: float) -> None:
    if known.evasion is not None:
        tally.terms += known.evasion
    elif not metres:
        tally.add("target_still")
    elif metres >= tally.pool.amount("moving_metres"):
        situation = Situation(tally.act, attempt.actor, attempt.target.id, known.view)
        if situation.angle({"across": say("signed", amount=tally.dice("target_moving")), "along": ""}) == "across":
            tally.add("target_moving")
