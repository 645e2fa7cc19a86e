"""Applying modifiers: each one that holds is a term of its figure's sum. None ever changes a stored trait."""

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from functools import partial
from math import ceil

from tracker.rules.character import PLAYERS, SEVERITIES, Character, Marker, Wound
from tracker.rules.fight import Fight
from tracker.rules.items import Item
from tracker.rules.labels import wound_label
from tracker.rules.modifiers import Band, Condition, Modifier, NamedModifier
from tracker.rules.record import Record, replace
from tracker.rules.rulebook import GameRules, Rulebook
from tracker.rules.secrecy.lines import secret
from tracker.rules.secrecy.perception import is_foreign
from tracker.rules.value_types import Metres, Shelter
from tracker.rules.words import Label, Term

_PACKED_AWAY = "bag", "pack"


class Occasion(Record, frozen=True, kw_only=True):
    """What a figure is wanted for. A modifier that asks about something unknown here does not hold.

    `attack` is one of the game's kinds of attack.
    """

    target: Character | None = None
    metres: Metres | None = None
    cover: Shelter | None = None
    item: Item | None = None
    attack: str = ""


NO_OCCASION = Occasion()


class Modifiers(Record, frozen=True):
    """The modifiers of one game in a fight. `counting` names the measures that are being worked out.

    `around` gives the named modifiers that a character has from the place where they stand.
    """

    rules: Rulebook
    game: GameRules
    fight: Fight
    counting: tuple[str, ...] = ()
    around: Callable[[Character], Iterable[tuple[Label, Modifier]]] | None = None

    def terms(self, actor: Character, *figures: str, on: Occasion = NO_OCCASION) -> list[Term]:
        """A term for each modifier of any of these figures that holds for the actor."""
        return [
            Term(source, amount, modifier.origin)
            for source, modifier in self._at_hand(actor, figures, on)
            if modifier.figure in figures and (amount := modifier.amount * self._times(modifier, actor, on))
        ]

    def total(self, actor: Character, *figures: str, on: Occasion = NO_OCCASION) -> int:
        terms = self.terms(actor, *figures, on=on)
        return int(sum(term.amount for term in terms)) if terms else 0

    def trait_terms(self, actor: Character, trait: str, on: Occasion = NO_OCCASION) -> list[Term]:
        """A trait as the sheet has it, then what raises or lowers it for now."""
        return [self.game.trait_term(actor, trait), *self.terms(actor, trait, on=on)]

    def trait(self, actor: Character, trait: str) -> int:
        return self.game.value(actor, trait) + self.total(actor, trait)

    def count(self, character: Character, counter: str) -> int:
        """A counter or a measure. A modifier that depends on a measure has no say in that measure itself."""
        if counter in self.counting:
            return 0
        inner = replace(self, counting=(*self.counting, counter))
        return self.game.counted(self.rules, character, counter, partial(inner.trait, character))

    def stops(self, item: Item | None) -> tuple[Metres, ...]:
        """The distances at which a band of the rule data ends, for stepping through them."""
        bands = [one.distance for one in self._of_the_game() if one.distance and one.in_force]
        edges = {edge for band in bands for edge in (band.over, band.up_to) if edge}
        if (reach := _range_of(item)) and any(band.ranges != "any" for band in bands):
            edges |= {reach * times for times in range(1, 6)}
        return tuple(sorted(edges))

    def _of_the_game(self) -> Iterable[NamedModifier]:
        """All that ship are house figures, so a GM who decides attacks has only those that they added or changed."""
        if not self.fight.gm_decides:
            return self.game.modifiers.values()
        table = f"{self.game.folder}/modifiers"
        return [one for key, one in self.game.modifiers.items() if self.rules.is_edited(f"{table}/{key}")]

    def _at_hand(self, actor: Character, figures: tuple[str, ...], on: Occasion) -> Iterator[tuple[Label, Modifier]]:
        yield from [(one.name, one) for one in self._of_the_game() if one.figure in figures and one.in_force]
        yield from self._carried(actor, actor, on.item, against=False)
        if self.around:
            yield from self.around(actor)
        if on.target:
            yield from self._carried(actor, on.target, None, against=True)

    def _carried(
        self, actor: Character, bearer: Character, weapon: Item | None, *, against: bool
    ) -> Iterator[tuple[Label, Modifier]]:
        """A player's sum keeps secret the name of whatever is on another side's character, or comes from one."""
        # Speed is read for every slot of every queue, and mostly nothing at all is carried.
        if not self.fight.effects and not _carries_any(bearer) and not (weapon and weapon.modifiers):
            return
        carriers: list[tuple[Label, tuple[Modifier, ...], int]] = [
            *((one.name, one.modifiers, one.anchor) for one in self.fight.effects if one.bearer == bearer.id),
            *((one.name, one.modifiers, one.cause.user if one.cause else 0) for one in bearer.markers),
            *((wound_label(self.rules, one), one.modifiers, 0) for one in bearer.wounds if one.modifiers),
            *((one.name, one.modifiers, 0) for one in _items_at_work(bearer, weapon)),
        ]
        for name, modifiers, source in carriers:
            is_secret = actor.side == PLAYERS and (bearer.side != PLAYERS or is_foreign(self.fight, source))
            for modifier in modifiers:
                if modifier.game in ("", self.game.folder) and modifier.against == against:
                    label = modifier.called or name
                    yield secret(label) if is_secret else label, modifier

    def _times(self, modifier: Modifier, actor: Character, on: Occasion) -> int:
        """How many times a modifier counts: 0 if it does not hold."""
        if not _suits_the_attack(modifier, on):
            return 0
        return (
            self._times_for(modifier.actor, actor, on.item)
            * self._times_for(modifier.target, on.target, None)
            * _times_at(modifier.distance, on)
        )

    def _times_for(self, condition: Condition | None, character: Character | None, weapon: Item | None) -> int:
        if condition is None:
            return 1
        if character is None or not _is_in(condition, character, weapon):
            return 0
        if not condition.counter:
            return 1
        excess = max(self.count(character, condition.counter) - condition.past, 0)
        return excess // condition.each if condition.each else min(excess, 1)


def _carries_any(bearer: Character) -> bool:
    things: tuple[Marker | Wound | Item, ...] = bearer.markers + bearer.wounds + bearer.items
    return any(thing.modifiers for thing in things)


def _items_at_work(bearer: Character, weapon: Item | None) -> list[Item]:
    """The weapon in use or, with none, those in hand; and anything else that is not packed away."""
    others = [item for item in bearer.items if item.modifiers and not (weapon and item.id == weapon.id)]
    gear = [item for item in others if not item.weapon and item.place not in _PACKED_AWAY]
    return gear + ([weapon] if weapon else [item for item in others if item.weapon and item.in_hand])


def _suits_the_attack(modifier: Modifier, on: Occasion) -> bool:
    use = on.item.weapon.use if on.item and on.item.weapon else "brawl" if on.attack else None
    tags = on.item.tags if on.item else ()
    return (
        (not modifier.cover or on.cover in modifier.cover)
        and (not modifier.attacks or on.attack in modifier.attacks)
        and (not modifier.uses or use in modifier.uses)
        and (not modifier.weapon_tags or any(tag in tags for tag in modifier.weapon_tags))
    )


def _is_in(condition: Condition, character: Character, weapon: Item | None) -> bool:
    return (
        (not condition.posture or character.posture in condition.posture)
        and (not condition.marker or _has_marker(character, condition.marker, weapon))
        and (not condition.wound or any(_is_such_a_wound(wound, condition, weapon) for wound in character.wounds))
    )


def _has_marker(character: Character, kind: str, weapon: Item | None) -> bool:
    """A marker about one item says nothing of another."""
    other_items = {item.name for item in character.items if weapon and item.name != weapon.name}
    return any(marker.kind == kind and marker.about not in other_items for marker in character.markers)


def _is_such_a_wound(wound: Wound, condition: Condition, weapon: Item | None) -> bool:
    if not wound.part or SEVERITIES.index(wound.severity) < SEVERITIES.index(condition.severity):
        return False
    if condition.wound == "weapon_arm":
        # A wound with no side is in the arm at work.
        return wound.part == "arm" and weapon is not None and (not wound.side or weapon.place in (wound.side, "both"))
    return condition.wound in ("any", wound.part, wound.tag) or (condition.wound, wound.part) == ("chest", "lungs")


def _times_at(band: Band | None, on: Occasion) -> int:
    if band is None:
        return 1
    metres, reach = on.metres, _range_of(on.item)
    if metres is None or (band.over is not None and metres <= band.over):
        return 0
    if band.up_to is not None and metres > band.up_to:
        return 0
    further = further_ranges(metres, reach) if reach else 0
    return {"any": 1, "within": int(not further), "beyond": min(further, 1), "each_further": further}[band.ranges]


def further_ranges(metres: Metres, reach: Metres) -> int:
    """How many ranges after the first a distance begins."""
    # In binary fractions 2.1 / 0.7 is a little over 3, which would begin a fourth range.
    return max(ceil(Decimal(str(metres)) / Decimal(str(reach))) - 1, 0)


def _range_of(item: Item | None) -> Metres:
    return item.weapon.range if item and item.weapon else 0
