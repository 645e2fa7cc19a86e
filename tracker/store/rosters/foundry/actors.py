"""Vampire characters from actors that Foundry's WoD20 system exports as JSON."""

import json
import re
from collections.abc import Iterator

from tracker.rules import limits
from tracker.rules.character import Character, Check, Power, Usage
from tracker.rules.items import Item
from tracker.rules.naming import name_refusal
from tracker.rules.record import replace
from tracker.rules.vampire.data import VAMPIRE
from tracker.rules.words import Label, say, series
from tracker.store.errors import TaktError
from tracker.store.rosters.defaults import completed, sheet_discipline
from tracker.store.rosters.foundry.items import ABILITIES, GEAR, Node, gear
from tracker.store.rosters.foundry.names import name_of
from tracker.store.rosters.foundry.sheet import SheetReader, is_secondary_ability
from tracker.store.rosters.roster import Roster, at, check_combatants, quoted
from tracker.store.rosters.vocabulary import Vocabulary, fold

_KINDS = ("vampire", "mortal", "ghoul", "creature", "")
_DISCIPLINE, _SINGLE_POWERS = "wod.types.discipline", ("disciplinepower", "disciplinepathpower", "combination", "power")
_STORY = ("concept", "sect", "sire", "nature", "demeanor", "appearance", "background", "notes", "gear")
_USUAL_ATTACKS = {
    **dict.fromkeys(("bite", "укус"), ("aggravated", 1)),
    **dict.fromkeys(("kick", "tackle", "пинок", "ударногой"), ("bashing", 1)),
    **dict.fromkeys(
        ("punch", "strike", "grapple", "clinch", "hold", "удар", "ударрукой", "захват", "клинч"), ("bashing", 0)
    ),
}
"""The kind of damage, and what is added to Strength. One with other figures is the character's own, and is kept."""


def is_json(text: str) -> bool:
    return bool(re.match(r'\s*(\[\s*)?\{\s*["}]|\s*\[\s*\]\s*\Z', text))


def read_actors(text: str, words: Vocabulary, side: str) -> Roster:
    """One actor, or a list of them."""
    try:
        data = json.loads(text, strict=False)
    except json.JSONDecodeError as error:
        near = quoted(" ".join(text[max(error.pos - 40, 0) : error.pos + 20].split()))
        raise TaktError(say("roster.bad_json", line=str(error.lineno), column=str(error.colno), text=near)) from None
    except (ValueError, RecursionError):
        raise TaktError(say("roster.not_an_actor")) from None
    documents = data if isinstance(data, list) else [data]
    check_combatants(len(documents))
    actors = [_Actor(Node(document), words) for document in documents]
    arrivals = tuple((actor.character(side), 1) for actor in actors)
    left = (at(actor.name, what) if len(actors) > 1 else what for actor in actors for what in actor.leftovers())
    return Roster(arrivals, tuple(left))


class _Actor:
    def __init__(self, actor: Node, words: Vocabulary) -> None:
        self.words, self.system, self.name = words, actor["system"], actor["name"].text
        self.items = actor["items"].elements()
        kind = actor["type"].text
        self.kind = (self.system["settings.splat"].text if kind.lower() == "pc" else kind).lower()
        if kind and self.system.entries() and self.kind not in _KINDS:
            raise TaktError(say("roster.unsupported_actor", type=self.system["settings.splat"].text or kind))
        if not kind or not self.system["attributes.dexterity"].entries():
            raise TaktError(say("roster.not_an_actor"))
        if refusal := name_refusal(self.name):
            raise TaktError(at("name", refusal if self.name else say("roster.no_name")))
        if self.kind in ("mortal", "creature") and self.system["settings.variant"].text.lower() == "ghoul":
            self.kind = "ghoul"
        self.reader = SheetReader(self.system, self.items, words)
        self.remarks: list[Label] = []

    def character(self, side: str) -> Character:
        sheet = self.reader.read(has_blood=self.kind in ("vampire", "ghoul"))
        if self.kind:
            sheet |= {"vampire": int(self.kind == "vampire"), "ghoul": int(self.kind == "ghoul")}
        if self.kind == "creature":
            self.remarks.append(say("roster.creature"))
        own = [item for item in self.items if self._is_own_attack(item)]
        if own:
            self.remarks.append(say("roster.own_attacks", what=series(item["name"].text for item in own)))
        items = tuple(self._gear(item) for item in self.items if item["type"].text in GEAR and item not in own)
        disciplines = [Power(item["name"].text, _dots(item["system.value"])) for item in self._disciplines()]
        powers = (self._power(item) for item in self.items if _is_single_power(item) and not self._is_built_in(item))
        character = Character(self.name, side, {VAMPIRE: sheet}, items=items, powers=(*disciplines, *powers))
        return completed(self.words, replace(character, clan=self._told("clan")), self.remarks)

    def _told(self, key: str) -> str:
        """Foundry keeps a clan as the key of its translation, such as "wod.bio.vampire.brujah"."""
        places = (key, f"bio.{key}", f"bio.splatfields.{key}.value")
        text = next(filter(None, (self.system[place].text for place in places)), "")[: limits.NAME_LETTERS]
        return text.rpartition(".")[2].capitalize() if text.startswith("wod.") else text

    def _is_own_attack(self, item: Node) -> bool:
        """Foundry lists a punch or a grapple as a weapon. Takt gives everyone those, and every vampire a bite."""
        usual = _USUAL_ATTACKS.get(fold(item["name"].text))
        if (
            item["type"].text != "Melee Weapon"
            or usual is None
            or (usual[0] == "aggravated" and self.kind != "vampire")
        ):
            return False
        return (item["system.damage.type"].text, item["system.damage.bonus"].whole(0, -99, 99)) == usual

    def _disciplines(self) -> list[Node]:
        return [item for item in self.items if _is_discipline(item) and _dots(item["system.value"])]

    def _with_id(self, key: Node) -> Node:
        return next((item for item in self.items if key.text and item["_id"].text == key.text), Node(None))

    def _is_built_in(self, item: Node) -> bool:
        """Whether a power or a bonus only spells out a discipline that the sheet has."""
        taken = {discipline["name"].text for discipline in self._disciplines()}
        names = item["name"].text, self._with_id(item["system.parentid"])["name"].text
        return names[0] in taken or (item["type"].text == "Bonus" and bool(sheet_discipline(self.words, names[1])))

    def _is_applied(self, item: Node) -> bool:
        """Takt works out the bonuses of Celerity, Fortitude and Potence itself."""
        return item["type"].text == "Power" and bool(sheet_discipline(self.words, item["name"].text))

    def _gear(self, item: Node) -> Item:
        attack = item["system.attack"]
        custom = attack["ability"].text == "custom"
        named = self._with_id(attack["secondaryabilityid"])["name"].text if custom else attack["ability"].text
        taken = gear(item, ability := self.reader.trait_named(named))
        if weapon := taken.weapon:
            rolled = ("strength" if weapon.by_strength else "dexterity", ABILITIES[weapon.use])
            given = attack["attribute"].text, ability or named or attack["ability"].text
            if any(theirs and theirs != ours for theirs, ours in zip(given, rolled, strict=True)):
                traits = series(self.reader.traits[key].name for key in rolled)
                self.remarks.append(say("roster.other_roll", name=taken.name, given=" + ".join(given), taken=traits))
        return taken

    def _power(self, item: Node) -> Power:
        system, name = item["system"], item["name"].text.lstrip("•●· ")
        if refusal := name_refusal(name):
            raise TaktError(at(item["name"].path, refusal))
        dice = [part.text for part in (system["dice1"], system["dice2"]) if part.text]
        traits = tuple(filter(None, map(self.reader.trait_named, dice)))
        if len(traits) < len(dice):
            taken = series(self.reader.traits[key].name for key in traits) if traits else "—"
            self.remarks.append(say("roster.other_roll", name=name, given=" + ".join(dice), taken=taken))
        # A difficulty of -1 is one that varies.
        check = Check(traits, system["bonus"].whole(0, -20, 20), max(system["difficulty"].whole(0, -1, 10), 0))
        usage = Usage(check) if traits else None
        return Power(name, _dots(system["level"]) or 1, int(system["spendblood"].on), usage)

    def leftovers(self) -> Iterator[Label]:
        story: list[Label] = [name_of(key) for key in _STORY if self.system[key].text or self.system[f"bio.{key}"].text]
        groups: dict[str, list[Label]] = self.reader.left | {
            "items": [item["name"].text for item in self.items if not (_is_taken(item) or self._is_built_in(item))],
            "accuracy": [item["name"].text for item in self.items if item["system.attack.accuracy"].is_set],
            "story": story,
        }
        listed = (item for item in self.items if item["system.bonuslist"].value and not self._is_applied(item))
        groups["bonuses"] = [*groups["bonuses"], *(item["name"].text for item in listed)]
        yield from (*self.reader.remarks, *self.remarks)
        yield from (say(f"roster.left.{group}", what=series(names)) for group, names in groups.items() if names)


def _dots(figure: Node) -> int:
    return figure.whole(0, 0, 10)


def _is_discipline(item: Node) -> bool:
    return item["type"].text == "Power" and item["system.type"].text == _DISCIPLINE


def _is_single_power(item: Node) -> bool:
    return item["type"].text == "Power" and item["system.type"].text.removeprefix("wod.types.") in _SINGLE_POWERS


def _is_taken(item: Node) -> bool:
    """A discipline with no dots has nothing to take."""
    listed = item["type"].text in (*GEAR, "Ability", "Advantage")
    return listed or is_secondary_ability(item) or _is_discipline(item) or _is_single_power(item)
