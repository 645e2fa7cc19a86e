"""Where an attack is aimed, and from where: called shots, flank, cover and distance."""

from tracker.rules.items import Weapon
from tracker.rules.questions import Option
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.resolving.situation import Situation
from tracker.rules.value_types import Metres, Shelter
from tracker.rules.vampire.data import Circumstance, VampireRules
from tracker.rules.vampire.powers import darkness
from tracker.rules.words import Label, Sum, Term, add_up, say

_COVER_ROWS: dict[Shelter, str] = {"partial": "wall", "head_only": "head_only", "full": "head_only"}
_PRONE = "prone"
_SIDES = ("flank", "rear")


def _note(row: Circumstance) -> Label:
    return say("signed", amount=row.difficulty or row.dice)


def _one_row(act: Resolution, key: str, label: Label, table: dict[str, Circumstance]) -> list[Circumstance]:
    """At most one row of a table."""
    if not table:
        return []
    options = [Option("none", say("no")), *(Option(name, row.name, _note(row)) for name, row in table.items())]
    chosen = act.choose(key, label, options)
    return [table[chosen]] if chosen in table else []


def _added(table: dict[str, Circumstance], *shipped: str) -> dict[str, Circumstance]:
    """The rows that the GM has added, of which the situation knows nothing."""
    return {key: row for key, row in table.items() if key not in shipped}


def called_shot(act: Resolution) -> list[Circumstance]:
    with act.folded():
        return _one_row(act, "called", say("vampire.called_shot"), act.rules[VampireRules].called_shots)


def side(situation: Situation) -> list[Circumstance]:
    act, sides = situation.act, situation.act.rules[VampireRules].sides
    with act.folded():
        flank = situation.flank({"flank": _note(sides["flank"]), "rear": _note(sides["rear"])})
        added = _one_row(act, "side", say("vampire.other_side"), _added(sides, *_SIDES))
    return added or ([sides[flank]] if flank in sides else [])


def cover(situation: Situation) -> tuple[Shelter, list[Circumstance]]:
    """Lying flat counts only for a target who has nothing better."""
    act, covers = situation.act, situation.act.rules[VampireRules].covers
    shelter = situation.cover({key: _note(covers[row]) for key, row in _COVER_ROWS.items() if key != "full"})
    if shelter == "full":
        act.object(say("vampire.no_line_of_fire"))
    added = _one_row(act, "other_cover", say("vampire.other_cover"), _added(covers, _PRONE, *_COVER_ROWS.values()))
    row = _COVER_ROWS.get(shelter, _PRONE if act[situation.target].posture == "prone" else "")
    return shelter, added or ([covers[row]] if row else [])


def distance(situation: Situation, weapon: Weapon) -> tuple[Metres, list[Term]]:
    """The metres, and what they do to the difficulty. A weapon with no range on its sheet reaches anywhere."""
    act, game = situation.act, situation.act.rules[VampireRules]
    close, usual, reach = game.amount("close_metres"), game.amount("usual_metres"), weapon.range
    note = say("vampire.range.bands", close=close, usual=reach, long=2 * reach) if reach else ""
    stops = (close, reach, 2 * reach) if reach else (close,)
    metres = situation.metres(note=note, stops=stops, usual=min(usual, reach or usual)) or 0
    if reach and metres > 2 * reach:
        act.object(say("vampire.out_of_range", metres=2 * reach))
    if metres <= close:
        band = game.amounts["close_difficulty"]
    elif reach and metres > reach:
        band = game.amounts["long_difficulty"]
    else:
        return metres, []
    return metres, [band.term(band.value - game.amount("difficulty"))]


def exposure(act: Resolution, shooter: int, target: int) -> Sum | None:
    """What the target's distance and cover add to the difficulty of a shot."""
    carried = sorted(act[shooter].items, key=lambda item: not item.in_hand)
    weapon = next((item.weapon for item in carried if item.weapon and item.weapon.ranged), None)
    if weapon is None or darkness.sight(act, shooter, target) == "blind":
        return None
    situation = Situation(act, shooter, target)
    (_, by_range), (_, rows) = distance(situation, weapon), cover(situation)
    return add_up(*by_range, *(row.term(row.difficulty) for row in rows))
