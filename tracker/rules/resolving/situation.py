"""What lies between two characters: distance, cover, angle, flank and the GM's own modifier.

Every game asks for these here. What the GM gives for a pair holds until either of the two moves.
"""

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, Literal, TypeAlias, TypeVar, get_args

from tracker.rules.character import Character, Cover
from tracker.rules.fight import Fight
from tracker.rules.questions import Option, Source
from tracker.rules.record import Memory, Record, replace
from tracker.rules.resolving import on_map
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.value_types import Metres, Posture, Shelter
from tracker.rules.words import Label, Term, say

if TYPE_CHECKING:
    from tracker.rules.map.sight import Sighting

Angle: TypeAlias = Literal["along", "oblique", "across"]
Flank: TypeAlias = Literal["front", "flank", "rear"]
T = TypeVar("T")
Word = TypeVar("Word", bound=str)

MOST_MODIFIER = 30
ARMS_LENGTH: Metres = 2
_A_STEP: Metres = 1
_DEGREES: dict[Angle, float] = {"along": 0, "oblique": 30, "across": 90}


class Facts(Record, frozen=True):
    """How a target stands to an attacker. None is not known.

    `degrees` is the acute angle between the target's movement and the line of fire.
    """

    metres: Metres | None = None
    cover: Shelter | None = None
    degrees: float | None = None
    flank: Flank | None = None
    modifier: int = 0


class Given(Record, frozen=True):
    """What the GM gave for one target. The cover holds only while the target keeps the stance that it was given for."""

    facts: Facts = Facts()
    stance: tuple[Posture, Cover] = ("standing", "none")


class Surroundings(Record, Memory, frozen=True, tag="engine.surroundings"):
    """`has_moved` says that the character no longer stands where their side began."""

    given: dict[int, Given] = {}
    has_moved: bool = False


def moved(act: Resolution, mover: int, *, same_course: bool = False) -> None:
    """Someone has changed place, so nothing that was given between them and anybody else holds any longer.

    With no map to say better, the angle of their move holds for as long as they keep the `same_course`.
    """
    for other in act.fight.characters.values():
        kept = other.memory(Surroundings)
        if mover in kept.given:
            given = {target: one for target, one in kept.given.items() if target != mover}
            degrees = kept.given[mover].facts.degrees
            if same_course and degrees is not None and not act.fight.located(mover):
                given[mover] = Given(Facts(degrees=degrees))
            act.put(other.remembering(replace(kept, given=given)))
    act.put(act[mover].remembering(Surroundings(has_moved=True)))


def closed_in(act: Resolution, actor: int, target: int) -> None:
    """A blow needs its target near, where the distance is known. With no map, the two are then a step apart."""
    metres = remembered(act[actor], act[target]).metres
    on_the_map = act.fight.located(actor) and act.fight.located(target)
    if (metres is None and on_the_map) or (metres is not None and metres <= ARMS_LENGTH):
        return
    if metres is not None:
        act.object(say("map.beyond_reach", metres=metres))
    moved(act, actor)
    if not on_the_map:
        _keep_distance(act, actor, target, _A_STEP)


def _keep_distance(act: Resolution, one: int, other: int, metres: Metres) -> None:
    for actor, target in ((one, other), (other, one)):
        _keep(act, actor, target, replace(remembered(act[actor], act[target]), metres=metres))


def _keep(act: Resolution, actor: int, target: int, facts: Facts) -> None:
    me, them = act[actor], on_map.scene(act).characters[target]
    kept = me.memory(Surroundings)
    given = kept.given | {target: Given(facts, (them.posture, them.cover))}
    act.put(me.remembering(replace(kept, given=given)))


def remembered(actor: Character, target: Character) -> Facts:
    given = actor.memory(Surroundings).given.get(target.id, Given())
    return given.facts if given.stance == (target.posture, target.cover) else replace(given.facts, cover=None)


def angle_of(degrees: float, *, oblique_at_45: bool = True) -> Angle:
    if degrees == 0:
        return "along"
    return "oblique" if degrees < 45 or (degrees == 45 and oblique_at_45) else "across"


class Situation:
    """Each method asks one question, and offers what the GM gave before, or else what the map shows, or the usual.

    `notes` are the figures to show beside the options.
    """

    def __init__(self, act: Resolution, actor: int, target: int, view: "Sighting | None" = None) -> None:
        """`view` is for a game that knows better how the map shows the target, as when they are on the move."""
        self.act, self.actor, self.target = act, actor, target
        self.them = on_map.scene(act).characters[target]
        self.before = remembered(act[actor], self.them)
        self.mapped = Facts()
        if view := view or on_map.sighting(act, actor, target):
            self.mapped = Facts(view.metres, on_map.shelter(view, self.them), view.degrees, view.flank)

    def metres(self, *, note: Label = "", stops: tuple[float, ...] = (), usual: Metres | None = None) -> Metres | None:
        """None until the GM has given the distance. That of others who stand with these two is only offered."""
        known, source = _first_known(self.before.metres, self.mapped.metres)
        guess = _between_sides(self.act.fight, self.actor, self.target) if known is None else None
        known = usual if known is None and guess is None else known
        metres = self.act.number(
            "range", say("situation.metres"), known, 0, 9999, note=note, stops=stops, offered=guess
        )
        if (self._is_typed("range", source) or source == "remembered") and metres is not None:
            _keep_distance(self.act, self.actor, self.target, metres)
        return metres

    def cover(self, notes: Mapping[Shelter, Label] | None = None, *, usual: Shelter | None = None) -> Shelter:
        """`usual` is for a game that knows better than the target's card and the map, as when a head is exposed."""
        offered, source = _first_known(self.before.cover, None if usual else self.mapped.cover)
        if offered is None and usual is None:
            offered, source = _alike(next(filter(None, (one.cover for one in self._of_the_side())), None))
        offered = offered or usual or on_map.shelter(None, self.them)
        cover = self._choose("cover", get_args(Shelter), offered, notes) or offered
        if self._is_typed("cover", source):
            self._keep(replace(self._kept, cover=cover))
        return cover

    def angle(self, notes: Mapping[Angle, Label], *, oblique_at_45: bool = True) -> Angle | None:
        """Which way a moving target goes. Only the angles in `notes` are offered; without "oblique" it is "across"."""
        degrees, source = _first_known(self.before.degrees, self.mapped.degrees)
        if degrees is None:
            degrees, source = _alike(
                next((one.degrees for one in self._of_the_side() if one.degrees is not None), None)
            )
        offered = None if degrees is None else angle_of(degrees, oblique_at_45=oblique_at_45)
        if offered and offered not in notes:
            offered = "across"
        # Inside another action the letters may run out, and only a list can be reached without one.
        angle = self._choose("angle", tuple(notes), offered, notes, keyed=not self.act.prefix)
        if self._is_typed("angle", source) and angle:
            self._keep(replace(self._kept, degrees=_DEGREES[angle]))
        return angle

    def flank(self, notes: Mapping[Flank, Label] | None = None) -> Flank:
        offered, source = _first_known(self.before.flank, self.mapped.flank)
        flank = self._choose("flank", get_args(Flank), offered or "front", notes) or "front"
        if self._is_typed("flank", source):
            self._keep(replace(self._kept, flank=flank))
        return flank

    def modifier(self, *, note: Label = "") -> Term:
        offered = self.before.modifier
        amount = self.act.whole("modifier", say("gm_modifier"), offered, -MOST_MODIFIER, MOST_MODIFIER, note=note)
        if self._is_typed("modifier", "remembered" if offered else ""):
            self._keep(replace(self._kept, modifier=amount))
        return Term(say("gm_modifier"), amount)

    def _choose(
        self,
        key: str,
        words: tuple[Word, ...],
        offered: Word | None,
        notes: Mapping[Word, Label] | None,
        *,
        keyed: bool = False,
    ) -> Word | None:
        options = (Option(word, say(f"situation.{key}.{word}"), (notes or {}).get(word, "")) for word in words)
        chosen = self.act.choose(key, say(f"situation.{key}"), options, offered, keyed=keyed)
        return next((word for word in words if word == chosen), None)

    def _is_typed(self, key: str, source: Source) -> bool:
        """Whether the GM has answered the question just asked. If not, it is marked with where its default is from."""
        if self.act.answer(key) is not None:
            return True
        self.act.questions[-1] = replace(self.act.questions[-1], source=source)
        return False

    def _of_the_side(self) -> Iterator[Facts]:
        """What was given for this target against those who stand with the actor."""
        return (remembered(one, self.act[self.target]) for one in _standing_with(self.act.fight, self.act[self.actor]))

    @property
    def _kept(self) -> Facts:
        return remembered(self.act[self.actor], self.them)

    def _keep(self, facts: Facts) -> None:
        _keep(self.act, self.actor, self.target, facts)


def _first_known(before: T | None, mapped: T | None) -> tuple[T | None, Source]:
    if before is not None:
        return before, "remembered"
    return mapped, "" if mapped is None else "map"


def _alike(found: T | None) -> tuple[T | None, Source]:
    return found, "" if found is None else "alike"


def _between_sides(fight: Fight, actor: int, target: int) -> Metres | None:
    """The distance given for another pair of the same two sides, to this very target if there is one.

    Two who are within arm's length say nothing of where their sides stand.
    """
    me, them = fight.characters[actor], fight.characters[target]
    if me.side == them.side:
        return None
    ours = [one.memory(Surroundings).given for one in _standing_with(fight, me)]
    distances = (
        given[other.id].facts.metres for other in _standing_with(fight, them) for given in ours if other.id in given
    )
    return next((metres for metres in distances if metres and metres > ARMS_LENGTH), None)


def _standing_with(fight: Fight, character: Character) -> Iterator[Character]:
    """The character, then those of their side who, like them, have not moved."""
    yield character
    if not character.memory(Surroundings).has_moved:
        for other in fight.characters.values():
            if other.side == character.side and not other.memory(Surroundings).has_moved:
                yield other
