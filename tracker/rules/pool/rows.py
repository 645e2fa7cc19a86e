"""The rows of the table that have figures: the range, the target and the attacker."""

from decimal import Decimal
from math import ceil

from tracker.rules.character import Character
from tracker.rules.pool.attempt import Attempt, Known
from tracker.rules.pool.data import PACES, POOL
from tracker.rules.pool.tally import Tally
from tracker.rules.questions import Option
from tracker.rules.words import Label, say, series

_POSTURE_ROWS = {"standing": "", "kneeling": "squatting", "prone": "prone"}
_RANGES_STEPPED = 20


def ask_range(tally: Tally, attempt: Attempt, known: Known) -> float | None:
    """Adds the row for the range, and returns the metres once the GM has given them."""
    act = tally.act
    if tally.column == "melee":
        tally.add("optimal")
        tally.add("close")
        return None
    optimal = attempt.weapon.range if attempt.weapon else 0
    note: Label = say("pool.optimal_is", metres=optimal) if optimal else ""
    if known.range is not None and act.answer("range") is None:
        note = series(filter(None, (say("pool.as_before"), note)))
    ranges = (round(optimal * times, 2) for times in range(1, _RANGES_STEPPED + 1))
    stops = (tally.pool.amount("close_metres"), *ranges)
    metres = act.number("range", say("pool.range"), known.range, 0, 9999, note=note, stops=stops)
    optimal = optimal or act.number("optimal", say("pool.optimal"), None, 0.5, 9999) or 0
    if metres is not None and optimal:
        # In binary fractions 2.1 / 0.7 is a little over 3, which would begin a fourth range.
        further = max(ceil(Decimal(str(metres)) / Decimal(str(optimal))) - 1, 0)
        tally.add("beyond" if further else "optimal", further or 1)
    return metres


def ask_target(tally: Tally, attempt: Attempt, known: Known, metres: float | None) -> bool:
    """Returns whether the target can defend."""
    close = metres is not None and metres <= tally.pool.amount("close_metres")
    if attempt.unseen:
        tally.add("target_unseen")
    if close:
        tally.add("close")
    _target_posture(tally, attempt.target, close)
    can_defend = _can_defend(tally, attempt.target)
    if tally.tick("withdrew", rare=not tally.dice("withdrew")):
        tally.add("withdrew")
    if tally.column == "shooting" or tally.dice("target_moving") or tally.dice("target_still"):
        _target_movement(tally, attempt, known, close)
    return can_defend


def _can_defend(tally: Tally, target: Character) -> bool:
    if not tally.tick("helpless", target.out):
        return True
    tally.add("helpless")
    warned = bool(target.trait(POOL, "forewarned")) and not target.out
    return tally.act.flag("forewarned", tally.pool.traits["forewarned"].name, warned)


def ask_attacker(tally: Tally, attempt: Attempt, known: Known) -> str:
    """Returns the attacker's posture."""
    act, pool, me = tally.act, tally.pool, tally.act[attempt.actor]
    postures = ((key, say(f"pool.posture.{key}"), row) for key, row in _POSTURE_ROWS.items())
    posture = tally.one_of("own_posture", say("pool.posture"), postures, me.posture)
    if row := _POSTURE_ROWS[posture]:
        tally.add(row)
    if posture == "prone":
        _check_prone(tally, attempt)
    if pace := tally.one_of("pace", say("pool.pace"), ((key, pool.rows[key].name, key) for key in PACES), known.pace):
        tally.add(pace)
    tally.add("penalty_token", me.trait(POOL, "penalty_tokens"))
    turns = act.whole("aimed_turns", say("pool.aimed_turns"), known.aimed_turns)
    tally.add("aimed", turns if pool.switches["aim_adds_up"].value else min(turns, 1))
    announced = any("several_targets" in deed.figures for deed in me.turn.old_deeds)
    if tally.tick("several_targets", announced or known.targets > 1):
        flat = pool.switches["several_targets_flat"].value
        tally.add(
            "several_targets", 1 if flat else act.whole("targets", say("pool.targets"), max(known.targets, 2), 2) - 1
        )
    if tally.tick("awkward", known.awkward, rare=True):
        tally.typed("awkward", pool.rows["awkward"], tally.dice("awkward"))
    for row, default in (("improvised", attempt.improvised), ("attacker_unseen", False)):
        if tally.tick(row, default, rare=True):
            tally.add(row)
    return posture


def _check_prone(tally: Tally, attempt: Attempt) -> None:
    item = attempt.item
    if item and attempt.kind == "shooting" and "not_prone" in item.tags:
        tally.act.object(say("pool.not_while_prone", item=item.name))
    if item and attempt.thrown and item.size != "small":
        tally.act.object(say("pool.only_small_while_prone"))


def _target_posture(tally: Tally, target: Character, close: bool) -> None:
    judged = tally.column == "shooting"
    rows = (
        ("standing", say("pool.posture.standing"), ""),
        ("kneeling", say("pool.target_sits"), "target_squatting"),
        ("prone", say("pool.posture.prone"), "" if judged else "target_prone"),
    )
    posture = tally.one_of("target_posture", say("pool.target_posture"), rows, target.posture)
    if posture == "prone" and judged:
        usual, worst = tally.dice("target_prone"), tally.pool.amount("prone_target_worst")
        rule = tally.pool.rows["target_prone"]
        tally.typed("target_prone", rule, 0 if close else usual, min(worst, usual), max(usual, 0))
    elif posture != "standing":
        tally.add("target_prone" if posture == "prone" else "target_squatting")


def _target_movement(tally: Tally, attempt: Attempt, known: Known, close: bool) -> None:
    act, pool = tally.act, tally.pool
    note: Label = say("pool.yet_to_act") if known.target_may_move else ""
    stops = 0, 1, pool.amount("moving_metres")
    moved = act.number("target_moved", say("pool.target_moved"), known.target_moved, 0, 9999, note=note, stops=stops)
    if not moved:
        tally.add("target_still")
    elif close:
        two_handed = attempt.weapon is not None and attempt.weapon.hands == 2
        tally.terms.append(pool.amounts["close_two_handed" if two_handed else "close_one_handed"].as_term)
    elif moved >= pool.amount("moving_metres"):
        across = Option("across", say("pool.across"), say("signed", amount=tally.dice("target_moving")))
        ways = across, Option("along", say("pool.along"))
        # Inside another action the letters may run out, and only a list can be reached without one.
        if act.choose("way", say("pool.way"), ways, known.way, keyed=not act.prefix) == "across":
            tally.add("target_moving")
