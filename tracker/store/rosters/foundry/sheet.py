"""The sheet of a Foundry actor.

Only base values are read: Foundry's stored totals and soak already include bonuses that Takt applies itself.
"""

from collections.abc import Iterator

from tracker.rules.vampire.data import VAMPIRE
from tracker.rules.words import Label, say
from tracker.store.rosters.foundry.items import Node
from tracker.store.rosters.foundry.names import name_of
from tracker.store.rosters.vocabulary import Vocabulary, fold

_ABILITY_GROUPS = "talent", "skill", "knowledge"
_SECONDARY = tuple(f"wod.types.{group}secondability" for group in _ABILITY_GROUPS)
_DAMAGE = "bashing", "lethal", "aggravated"
_LEVELS = "bruised", "hurt", "injured", "wounded", "mauled", "crippled", "incapacitated"
_POOLS = "willpower", "bloodpool"


class SheetReader:
    """After `read`, `left` has by group the ratings that the sheet has no line for, and `remarks` what was assumed."""

    def __init__(self, system: Node, items: list[Node], words: Vocabulary) -> None:
        self.system, self.items, self.words = system, items, words
        self.traits = words.games[VAMPIRE].traits
        self.sheet: dict[str, int] = {}
        self.left: dict[str, list[Label]] = {}
        self.remarks: list[Label] = []

    def read(self, has_blood: bool) -> dict[str, int]:
        system = self.system
        # Foundry leaves out an ability that was never learnt.
        self.sheet = {key: 0 for key, trait in self.traits.items() if trait.group == self.traits["brawl"].group}
        shown = {key: one for key, one in system["attributes"].entries().items() if one["isvisible"].value is not False}
        self._rate("attributes", shown, "value")
        self._rate("abilities", self._abilities(), "value")
        advantages = self._advantages()
        self._rate("advantages", {key: one for key, one in advantages.items() if key not in _POOLS}, "permanent")
        self._take_pools(advantages, has_blood)
        self._take_health()
        self._take_generation()
        self.left["bonuses"] = list(self._bonuses())
        return self.sheet

    def trait_named(self, name: str) -> str:
        key = self.words.traits[VAMPIRE].get(fold(name), "")
        return key if key and self.traits[key].kind == "number" else ""

    def _take(self, key: str, figure: Node) -> None:
        if figure.given:
            self.sheet[key] = figure.whole(0, self.traits[key].low, self.traits[key].high)

    def _rate(self, group: str, ratings: dict[str, Node], figure: str) -> None:
        for name, rating in ratings.items():
            key = self.trait_named(name)
            # The template gives every actor the Virtues at 0, whether or not their kind has any.
            if key and not self.sheet.get(key) and (rating[figure].is_set or group != "advantages"):
                self._take(key, rating[figure])
            elif rating[figure].is_set:
                self.left.setdefault(group, []).append(_rated(name_of(name), rating[figure]))

    def _abilities(self) -> dict[str, Node]:
        """In groups, by themselves or as items. An actor that Foundry has migrated may keep an older shape too."""
        stored = self.system["abilities"]
        grouped = {key: node for group in _ABILITY_GROUPS for key, node in stored[group].entries().items()}
        flat = {key: node for key, node in stored.entries().items() if node["value"].given}
        secondary = {item["name"].text: item["system"] for item in self.items if is_secondary_ability(item)}
        return grouped | flat | self._items_by_id("Ability") | secondary

    def _advantages(self) -> dict[str, Node]:
        system, stored = self.system, self.system["advantages"]
        oldest = {key: system[key] for key in (*_POOLS, "path") if system[key].given} | system["virtues"].entries()
        return oldest | stored.entries() | stored["virtues"].entries() | self._items_by_id("Advantage")

    def _items_by_id(self, kind: str) -> dict[str, Node]:
        of_kind = (item for item in self.items if item["type"].text == kind)
        return {(item["system.id"].text or item["name"].text).lower(): item["system"] for item in of_kind}

    def _take_pools(self, advantages: dict[str, Node], has_blood: bool) -> None:
        """A pool at 0 is nearly always one that nobody has filled in."""
        willpower, blood = (advantages.get(key, Node(None)) for key in _POOLS)
        pools = {"willpower": willpower["permanent"], "willpower_points": willpower["temporary"]}
        for key, figure in (pools | {"blood": blood["temporary"]}).items():
            if figure.is_set:
                self._take(key, figure)
            elif figure.given and (has_blood or key != "blood"):
                self.remarks.append(say("roster.unset_pool", trait=self.traits[key].name))

    def _take_health(self) -> None:
        for kind in _DAMAGE:
            self._take(kind, self.system[f"health.damage.{kind}"])
        boxes = [self.system[f"health.{level}.value"].whole(1, 0, 99) for level in _LEVELS]
        self.sheet["extra_health"] = min(max(sum(boxes) - len(_LEVELS), 0), self.traits["extra_health"].high)
        if boxes != [1 + self.sheet["extra_health"], *[1] * (len(_LEVELS) - 1)]:
            taken = len(_LEVELS) + self.sheet["extra_health"]
            self.remarks.append(say("roster.health_levels", levels=" / ".join(map(str, boxes)), boxes=taken))

    def _take_generation(self) -> None:
        splat = self.system["bio.splatfields.generation"]
        self._take("generation", splat["value"].either(self.system["generation"]))
        if "generation" in self.sheet:
            lowered = self.system["generationmod"].either(splat["mod"])
            self.sheet["generation"] -= lowered.whole(0, 0, self.sheet["generation"] - self.traits["generation"].low)

    def _bonuses(self) -> Iterator[Label]:
        figures = self.words.games[VAMPIRE].figures
        for key, attribute in self.system["attributes"].entries().items():
            if attribute["bonus"].is_set:
                trait = self.trait_named(key)
                yield _rated(self.traits[trait].name if trait else name_of(key), attribute["bonus"])
        if (initiative := self.system["initiative.bonus"]).is_set:
            yield _rated(figures["initiative"].name, initiative)
        for kind in _DAMAGE:
            if (soak := self.system[f"settings.soak.{kind}.bonus"]).is_set:
                yield _rated(say("aside", text=figures["soak"].name, aside=self.traits[kind].name), soak)


def is_secondary_ability(item: Node) -> bool:
    return item["type"].text == "Trait" and item["system.type"].text in _SECONDARY


def _rated(name: Label, rating: Node) -> Label:
    return say("roster.rated", name=name, rating=rating.text)
