"""Fire and sunlight: lighting them, the fear that they bring, and the burn of each turn."""

from collections.abc import Collection, Mapping
from typing import Literal, TypeAlias, TypeVar

from tracker.rules.character import Character, Marker
from tracker.rules.commands import Command
from tracker.rules.map.records import Point
from tracker.rules.questions import Option
from tracker.rules.record import Record, replace
from tracker.rules.resolving import several
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import Rule
from tracker.rules.value_types import Cause
from tracker.rules.vampire import beast, health
from tracker.rules.vampire.attacking import damage
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.powers import areas, lasting, sheet
from tracker.rules.vampire.powers.parts import WIDEST
from tracker.rules.vampire.state import Burned
from tracker.rules.words import Label, Name, Sum, say

Kind: TypeAlias = Literal["fire", "sunlight"]
KINDS: tuple[Kind, ...] = ("fire", "sunlight")
_FEW = 3
R = TypeVar("R", bound=Rule)


class Blaze(Record, frozen=True):
    """`fear` is the difficulty of Rötschreck for those near it."""

    kind: Kind
    name: Name
    cause: Cause
    fear: int


def _can_burn(character: Character, kind: Kind) -> bool:
    return health.state(character) != "dead" and (kind == "fire" or health.is_vampire(character))


def _burn(act: Resolution, victim: int, kind: Kind, cause: Cause) -> None:
    game, hurt = act.rules[VampireRules], act[victim]
    clan, name = sheet.clan_of(game, hurt), game.notes[kind].name
    levels = cause.levels + (clan.sun_levels if clan and kind == "sunlight" else 0)
    act.put(hurt.with_deed(Burned(kind)))
    act.log(say(f"vampire.burns.{kind}", who=hurt.who), say("named", name=say("vampire.levels"), value=levels))
    with act.section(say("named", name=name, value=hurt.who), f"{kind}.{victim}"):
        blow = damage.blow_to(act, act[victim], "aggravated", Sum(), armoured=False)
        damage.land(act, victim, replace(blow, soak=replace(blow.soak, difficulty=cause.difficulty)), levels)


def burn_those_due(act: Resolution) -> None:
    """Everyone in fire or sunlight burns once a turn, by the worst of each."""
    for key in act.fight.characters:
        for kind in KINDS:
            _burn_once(act, key, kind, areas.over(act, act[key], kind))


def burn_on_the_way(act: Resolution, mover: int) -> None:
    """Burns someone whose path has crossed fire or sunlight."""
    for kind in KINDS:
        _burn_once(act, mover, kind, areas.crossed(act, mover, kind))


def _burn_once(act: Resolution, victim: int, kind: Kind, causes: list[Cause]) -> None:
    if act.declaring or act.glancing or act.fight.status != "running":
        return
    worst = max(causes, key=lambda cause: (cause.levels, cause.difficulty), default=None)
    if worst and worst.levels and _can_burn(act[victim], kind) and Burned(kind) not in act[victim].deeds(Burned):
        _burn(act, victim, kind, worst)


def light_area(act: Resolution, blaze: Blaze, centre: Point) -> None:
    from tracker.rules.map.editing.changes import draw

    draw(act, [areas.circle(blaze.kind, centre, blaze.cause)])
    radius, further = blaze.cause.width / 2, act.rules[VampireRules].amount("fear_metres")
    inside, near = (several.around_point(act.fight, centre, metres) for metres in (radius, radius + further))
    _flare_up(act, blaze, inside, near)


def set_alight(act: Resolution, blaze: Blaze, victims: Collection[int], *, lasts: bool = True) -> None:
    marker = Marker(blaze.kind, blaze.name, cause=blaze.cause)
    for key in victims:
        if lasts and _can_burn(act[key], blaze.kind):
            kept = tuple(one for one in act[key].markers if (one.kind, one.name) != (marker.kind, marker.name))
            act.put(replace(act[key], markers=(*kept, marker)))
    # The sun that falls on one person does not frighten the next.
    further = act.rules[VampireRules].amount("fear_metres") if blaze.kind == "fire" else 0
    _flare_up(act, blaze, victims, {other for key in victims for other in several.around(act.fight, key, further)})


def _flare_up(act: Resolution, blaze: Blaze, inside: Collection[int], near: Collection[int]) -> None:
    """It burns at once, and brings one check of Rötschreck. One's own flames bring none."""
    if act.fight.status != "running":
        return
    game = act.rules[VampireRules]
    timid = [one for one in act.fight.characters.values() if beast.can_fear(one) and one.id != blaze.cause.user]
    with act.section(say("vampire.who_is_near")):
        frightened = several.ask(act, "near", timid, near)
    for key in inside:
        if _can_burn(act[key], blaze.kind):
            _burn(act, key, blaze.kind, blaze.cause)
    for key in frightened:
        if not act[key].out:
            burned = game.provocations["burned"].difficulty if key in inside else 0
            beast.check(act, key, "rotschreck", max(blaze.fear, burned))


def _one_of(act: Resolution, key: str, label: Label, table: Mapping[str, R], usual: str) -> R:
    options = (Option(name, rule.name) for name, rule in table.items())
    return table[act.choose(key, label, options, usual, keyed=len(table) <= _FEW) or ""]


class Kindle(Command, frozen=True):
    """Fire or sunlight on a `character` and on others, or as an area `at` a point of the map."""

    stored_as = "vampire.Kindle"
    character: int = 0
    at: Point | None = None

    @property
    def subject(self) -> int | None:
        return self.character or None

    def apply(self, act: Resolution) -> None:
        game, fight = act.rules[VampireRules], act.fight
        names: dict[Kind, Label] = {kind: game.notes[kind].name for kind in KINDS}
        kind = act.one_of("kind", say("what"), names, "fire", keyed=True)
        heats, sizes = (game.fires, game.fire_sizes) if kind == "fire" else (game.sunlights, game.sun_sizes)
        heat = _one_of(act, f"{kind}_heat", say("vampire.heat"), heats, "torch" if kind == "fire" else "direct")
        size = _one_of(act, f"{kind}_size", say("vampire.covers"), sizes, "")
        since = fight.turn if fight.status == "running" else 0
        cause = Cause(since=since, levels=size.levels, difficulty=heat.difficulty)
        blaze = Blaze(kind, game.notes[kind].name, cause, heat.fear)
        act.name = say("aside", text=blaze.name, aside=heat.name)
        act.log_for_gm(act.name)
        if self.at is None:
            lasts = act.flag("lasts", say("vampire.each_turn"), True) or not since
            with act.section(say("vampire.who_burns")):
                victims = several.ask(act, "who", fight.characters.values(), {self.character}, needed=True)
            set_alight(act, blaze, victims, lasts=lasts)
        elif fight.map is None:
            act.rule_out(say("map.none"))
        else:
            width = act.number("width", say("vampire.width"), 3, 0.5, WIDEST) or 0
            light_area(act, replace(blaze, cause=replace(cause, width=width)), self.at)
        lasting.end_with_their_makers(act)
