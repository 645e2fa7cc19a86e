"""The values in a Foundry actor, and its weapons and armour as items."""

from __future__ import annotations

from typing import cast, get_args

from tracker.rules.items import Armour, DamageKind, Item, Weapon
from tracker.rules.naming import name_refusal
from tracker.rules.record import Record
from tracker.rules.value_types import ItemTag, Use, limits_of
from tracker.rules.weapons import place_for
from tracker.rules.words import say, series
from tracker.store.errors import TaktError
from tracker.store.rosters import values
from tracker.store.rosters.roster import at, quoted
from tracker.store.rosters.spreadsheets.cells import tidy

GEAR = ("Melee Weapon", "Ranged Weapon", "Armor")
ABILITIES: dict[Use, str] = {
    "firearm": "firearms",
    "bow": "archery",
    "thrown": "athletics",
    "melee": "melee",
    "brawl": "brawl",
}
"""What each use of a weapon rolls."""
_RANGED_USES: dict[str, Use] = {"archery": "bow", "athletics": "thrown"}


class Node(Record, frozen=True):
    """A value that knows its path, for messages. Numbers may be strings, and anything may be missing."""

    value: object
    path: str = ""

    def __getitem__(self, keys: str) -> Node:
        value = self.value
        for key in keys.split("."):
            value = value.get(key) if isinstance(value, dict) else None
        return Node(value, f"{self.path}.{keys}".lstrip("."))

    @property
    def text(self) -> str:
        if not isinstance(self.value, str | int | float):
            return ""
        # JSON can spell half of a surrogate pair, which no file can store.
        return tidy(str(self.value).encode(errors="replace").decode())

    @property
    def given(self) -> bool:
        return self.value is not None and not (isinstance(self.value, str) and values.is_blank(self.text))

    @property
    def is_set(self) -> bool:
        return self.given and self.text != "0"

    @property
    def on(self) -> bool:
        return self.text.lower() in ("true", "1")

    def either(self, other: Node) -> Node:
        return self if self.given else other

    def entries(self) -> dict[str, Node]:
        found = self.value.items() if isinstance(self.value, dict) else ()
        return {Node(key).text: Node(value, f"{self.path}.{key}") for key, value in found}

    def elements(self) -> list[Node]:
        if self.given and not isinstance(self.value, list):
            raise TaktError(at(self.path, say("roster.not_an_actor")))
        found = self.value if isinstance(self.value, list) else ()
        return [Node(value, f"{self.path}[{Node(value)['name'].text or index}]") for index, value in enumerate(found)]

    def whole(self, default: int, low: int, high: int) -> int:
        try:
            return values.whole(self.text or str(self.value), low, high) if self.given else default
        except TaktError as error:
            raise TaktError(at(self.path, error.reason)) from None

    def figure(self, record: type, field: str) -> int:
        """Within the limits of a record's field, and 0 if it is not given."""
        return self.whole(0, *(limits_of(record, field) or (0, 0)))


def gear(item: Node, ability: str) -> Item:
    name, kind, system = item["name"].text, item["type"].text, item["system"]
    if refusal := name_refusal(name):
        raise TaktError(at(item["name"].path, refusal if name else say("roster.no_name")))
    if kind == "Armor":
        soak = {harm: system[f"soak.{harm}"].figure(Armour, harm) for harm in get_args(DamageKind)}
        armour = Armour(**soak, dexterity_penalty=abs(system["dexpenalty"].whole(0, -99, 99)))
        return Item(name, "large", "body" if system["isequipped"].on else "bag", armour=armour)
    weapon = _weapon(system, ability, ranged=kind == "Ranged Weapon")
    tags: tuple[ItemTag, ...] = ("burst",) if system["mode.hasburst"].on or system["mode.hasfullauto"].on else ()
    return Item(name, "large", "body" if system["isnatural"].on else place_for(weapon), weapon, tags=tags)


def _weapon(system: Node, ability: str, *, ranged: bool) -> Weapon:
    harm = system["damage.type"]
    if harm.given and harm.text not in get_args(DamageKind):
        cause = say("roster.not_a_choice", text=quoted(harm.text), choices=series(get_args(DamageKind)))
        raise TaktError(at(harm.path, cause))
    capacity, difficulty = system["clip.max"].figure(Weapon, "capacity"), system["difficulty"]
    # Foundry writes these where a weapon has no difficulty of its own.
    is_usual = not difficulty.given or difficulty.text in ("-1", "0", "1")
    return Weapon(
        use=_RANGED_USES.get(ability, "firearm") if ranged else "brawl" if ability == "brawl" else "melee",
        hands=2 if system["istwohanded"].on else 1,
        capacity=capacity,
        # An empty clip is nearly always one that nobody has filled in.
        rounds=min(system["clip.value"].figure(Weapon, "rounds"), capacity) or capacity,
        range=float(system["range"].figure(Weapon, "range")),
        damage=system["damage.bonus"].figure(Weapon, "damage"),
        damage_kind=cast(DamageKind, harm.text or "lethal"),
        adds_strength=system["damage.attribute"].text == "strength",
        by_strength=system["attack.attribute"].text == "strength",
        difficulty=Weapon().difficulty if is_usual else difficulty.figure(Weapon, "difficulty"),
        rate=system["rate"].figure(Weapon, "rate") or 1,
    )
