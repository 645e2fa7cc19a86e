"""Vampire characters from actors that Foundry's WoD20 system exports as JSON.

Only base values are read: Foundry's stored totals and soak already include bonuses that Takt applies itself.
"""

import json
import re
from collections.abc import Iterator

from tracker.rules.character import Character, Power
from tracker.rules.engine.naming import name_refusal
from tracker.rules.vampire.data import VAMPIRE
from tracker.rules.words import Label, say, series
from tracker.store.errors import TaktError
from tracker.store.rosters.defaults import completed
from tracker.store.rosters.foundry_items import GEAR, Node, gear
from tracker.store.rosters.foundry_names import name_of
from tracker.store.rosters.roster import Roster, at, check_combatants, quoted
from tracker.store.rosters.vocabulary import Vocabulary

_KINDS = ("vampire", "mortal", "ghoul", "")
_ATTRIBUTES = ("strength", "dexterity", "stamina", "wits", "perception")
_ABILITIES = ("brawl", "melee", "firearms", "archery", "athletics")
_ABILITY_GROUPS = ("talent", "skill", "knowledge")
_DAMAGE = ("bashing", "lethal", "aggravated")
_POOLS = ("willpower", "bloodpool")
_STORY = ("concept", "clan", "sect", "sire", "nature", "demeanor", "appearance", "background", "notes", "gear")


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

    def character(self, side: str) -> Character:
        traits = self.words.games[VAMPIRE].traits
        sheet = {key: node.whole(0, traits[key].low, traits[key].high) for key, node in self._figures() if node.given}
        # Foundry leaves out an ability that was never learnt.
        sheet = dict.fromkeys(_ABILITIES, 0) | sheet
        if self.kind:
            sheet["vampire"] = int(self.kind == "vampire")
        if "generation" in sheet:
            lowered = self.system["generationmod"].either(self.system["bio.splatfields.generation.mod"])
            sheet["generation"] -= lowered.whole(0, 0, sheet["generation"] - traits["generation"].low)
        items = tuple(gear(item) for item in self.items if item["type"].text in GEAR)
        powers = tuple(Power(item["name"].text, _dots(item)) for item in self.items if _is_discipline(item))
        return completed(self.words, Character(self.name, side, {VAMPIRE: sheet}, items=items, powers=powers), [])

    def _figures(self) -> Iterator[tuple[str, Node]]:
        system, abilities = self.system, self._abilities()
        yield from ((key, system[f"attributes.{key}.value"]) for key in _ATTRIBUTES)
        yield from ((key, abilities[key]["value"]) for key in _ABILITIES if key in abilities)
        yield from ((key, system[f"health.damage.{key}"]) for key in _DAMAGE)
        pools = self._items_by_id("Advantage")
        willpower, blood = (pools.get(key, system[f"advantages.{key}"].either(system[key])) for key in _POOLS)
        yield "willpower", willpower["permanent"]
        yield "willpower_points", willpower["temporary"]
        yield "blood", blood["temporary"]
        yield "generation", system["bio.splatfields.generation.value"].either(system["generation"])

    def _abilities(self) -> dict[str, Node]:
        """In groups, by themselves or as items. An actor that Foundry has migrated may keep an older shape too."""
        stored = self.system["abilities"]
        grouped = {key: node for group in _ABILITY_GROUPS for key, node in stored[group].entries().items()}
        flat = {key: node for key, node in stored.entries().items() if node["value"].given}
        return grouped | flat | self._items_by_id("Ability")

    def _items_by_id(self, kind: str) -> dict[str, Node]:
        of_kind = (item for item in self.items if item["type"].text == kind)
        return {(item["system.id"].text or item["name"].text).lower(): item["system"] for item in of_kind}

    def leftovers(self) -> Iterator[Label]:
        attributes = self.system["attributes"].entries()
        shown = {key: node for key, node in attributes.items() if node["isvisible"].value is not False}
        advantages = self.system["advantages"]
        ratings = advantages.entries() | advantages["virtues"].entries() | self._items_by_id("Advantage")
        story: list[Label] = [name_of(key) for key in _STORY if self.system[key].text or self.system[f"bio.{key}"].text]
        groups: dict[str, list[Label]] = {
            "attributes": _rated(shown, "value", _ATTRIBUTES),
            "abilities": _rated(self._abilities(), "value", _ABILITIES),
            "advantages": _rated(ratings, "permanent", _POOLS),
            "bonuses": _rated(attributes, "bonus", ()),
            "items": [item["name"].text for item in self.items if not _is_taken(item)],
            "accuracy": [item["name"].text for item in self.items if _is_set(item["system.attack.accuracy"])],
            "story": story,
        }
        return (say(f"roster.left.{group}", what=series(names)) for group, names in groups.items() if names)


def _is_set(figure: Node) -> bool:
    return figure.text not in ("", "0")


def _rated(nodes: dict[str, Node], figure: str, taken: tuple[str, ...]) -> list[Label]:
    left = ((key, node[figure]) for key, node in nodes.items() if key not in taken and _is_set(node[figure]))
    return [say("roster.rated", name=name_of(key), rating=rating.text) for key, rating in left]


def _dots(power: Node) -> int:
    return power["system.value"].whole(0, 0, 10)


def _is_discipline(item: Node) -> bool:
    return item["type"].text == "Power" and item["system.type"].text == "wod.types.discipline" and _dots(item) > 0


def _is_taken(item: Node) -> bool:
    return item["type"].text in (*GEAR, "Ability", "Advantage") or _is_discipline(item)
