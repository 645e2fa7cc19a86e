"""The rows whose sections of the text are lost. The GM types their dice, and Takt remembers those that will recur."""

from tracker.rules.engine.wounding import part_options
from tracker.rules.pool.attempt import Attempt, Known
from tracker.rules.pool.data import POOL
from tracker.rules.pool.tally import MOST_TYPED, Tally
from tracker.rules.record import replace
from tracker.rules.rulebook import CommonRules
from tracker.rules.words import Label, Term, say


def ask_called_shot(tally: Tally) -> str | None:
    """Returns the part of the body that is aimed at."""
    if _ruling(tally, "called_shot", rare=False, hinders=True) is None:
        return None
    return tally.act.choose("aimed_at", say("pool.aimed_at"), part_options(tally.act.rules[CommonRules]), None)


def ask_burst(tally: Tally, attempt: Attempt) -> Label:
    """Spends a burst's rounds after the first, and returns the words for the log."""
    act, item, weapon = tally.act, attempt.item, attempt.weapon
    if not item or not weapon or attempt.kind != "shooting":
        return ""
    if _ruling(tally, "burst", rare="burst" not in item.tags) is None or not weapon.capacity:
        return ""
    most = max(weapon.rounds, 1)
    rounds = act.whole("burst_rounds", say("pool.rounds"), min(tally.pool.amount("burst_rounds"), most), 1, most)
    carried = next(one for one in act[attempt.actor].items if one.id == item.id)
    return act.spend_rounds(attempt.actor, carried, rounds - 1)


def ask_circumstances(tally: Tally, attempt: Attempt, known: Known, *, prone: bool) -> None:
    act, pool, target = tally.act, tally.pool, attempt.target.id
    cover = act[target].turn.old_memory.get("cover_dice")
    cover = _ruling(tally, "cover", cover, on=known.target_covered, rare=False, hinders=True)
    if cover is not None:
        act.put(act[target].old_remembering(cover_dice=cover))
    light = act[attempt.actor].turn.old_memory.get("lighting_dice")
    light = _ruling(tally, "lighting", light, on=bool(light))
    act.put(act[attempt.actor].old_remembering(lighting_dice=light or 0))
    size = act[target].trait(POOL, "size")
    if (typed := _ruling(tally, "size", size or None, on=bool(size))) is not None:
        act.put(act[target].with_traits(POOL, size=typed))
    _quality(tally, attempt)
    if prone and attempt.kind == "shooting" and act.flag("braced", pool.notes["braced"].name):
        tally.typed("braced", pool.notes["braced"], None)
    asked = tally.unfolded or act.answer("modifier")
    if asked and (dice := act.whole("modifier", say("gm_modifier"), 0, -MOST_TYPED, MOST_TYPED)):
        tally.terms.append(Term(say("gm_modifier"), dice))


def _quality(tally: Tally, attempt: Attempt) -> None:
    act, item = tally.act, attempt.item
    if item is None:
        return
    kept = attempt.weapon.quality if attempt.weapon else 0
    typed = _ruling(tally, "quality", kept or None, on=bool(kept))
    if typed is None or attempt.weapon is None:
        return
    for carried in act[attempt.actor].items:
        if carried.id == item.id and carried.weapon:
            act.put(act[attempt.actor].with_item(replace(carried, weapon=replace(carried.weapon, quality=typed))))


def _ruling(
    tally: Tally, row: str, offered: int | None = None, *, on: bool = False, rare: bool = True, hinders: bool = False
) -> int | None:
    """The dice of a row that the GM has ticked, or None. A house rule may give the row a figure to offer.

    A row that `hinders` takes no bonus, unless the figure offered is one.
    """
    if not tally.tick(row, on, rare=rare):
        return None
    rule = tally.pool.rows[row]
    offered = rule.dice(tally.column) if offered is None else offered
    return tally.typed(row, rule, offered, high=0 if hinders and (offered or 0) <= 0 else MOST_TYPED)
