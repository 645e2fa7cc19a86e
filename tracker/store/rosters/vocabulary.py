"""The words that a roster may use for its columns and values, in either language."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import TypeAlias, TypeVar

from tracker.rules.character import NEUTRAL, OPPONENTS, PLAYERS
from tracker.rules.engine.labels import side_label
from tracker.rules.presets import GAMES, game
from tracker.rules.record import Record
from tracker.rules.rulebook import GameRules, Rulebook
from tracker.rules.words import Label, say

Spell: TypeAlias = Callable[[Label, str], str]
"""Puts a label into words in a language, "en" or "ru"."""
T = TypeVar("T")

FIELDS = {
    "name": "Имя персонажа, Персонаж, Кличка, Название, Character name, Combatant",
    "side": "Команда, Фракция, Team, Faction",
    "count": "Кол-во, Кол., Число, Штук, Quantity, Qty, Copies, Amount",
    "items": "Оружие, Вещи, Инвентарь, Экипировка, Броня, Equipment, Weapons, Weapon, Inventory, Armour, Armor",
    "wounds": "Ранения, Injuries",
    "powers": "Способности",
    "markers": "",
    "posture": "",
    "cover": "",
    "hidden": "",
    "out": "",
    "notes": "Заметка, Примечания, Примечание, Комментарий, Комментарии, Описание, Note, Comments, Description",
}
"""The columns that every game has, by the field of a character, with the other headers that people give them."""
_SIDES = {
    PLAYERS: "игрок, партия, отряд, герои, player, party, pc, pcs",
    OPPONENTS: "противник, враги, враг, opponent, enemies, enemy, foes, foe",
    NEUTRAL: "нейтральный, нейтрал, нейтралы, bystander, neutrals",
}
_FLAGS = {1: "1, +, x, х, ✓, ✔, y, д, true, истина", 0: "0, n, н, false, ложь"}


class Column(Record, frozen=True):
    """A trait of a game's sheet or, with no game, one of `FIELDS`."""

    key: str
    game: str = ""


def fold(text: str) -> str:
    """Without what people vary freely: case, ё, spaces and punctuation."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("ё", "е")
    return re.sub(r"[\W_]+", "", plain) or plain.strip()


def field_label(key: str) -> Label:
    return say(f"roster.column.{key}")


class Vocabulary:
    def __init__(self, rules: Rulebook, spell: Spell) -> None:
        self.rules, self.spell = rules, spell
        self.games: dict[str, GameRules] = {name: rules[game(name)] for name in GAMES}
        self.fields = self._with_synonyms(FIELDS, field_label)
        self.sides = self._with_synonyms(_SIDES, side_label)
        self.flags = self._with_synonyms(_FLAGS, lambda on: say("yes" if on else "no"))
        self.traits = {name: self.index(_trait_names(rules)) for name, rules in self.games.items()}
        self.qualified = self.index(
            (self.qualify(label, name), Column(key, name))
            for name, rules in self.games.items()
            for label, key in _trait_names(rules)
        )
        self._headers = {*self.fields, *self.qualified, *(word for names in self.traits.values() for word in names)}

    def spellings(self, label: Label) -> list[str]:
        return [self.spell(label, language) for language in ("en", "ru")]

    def index(self, meanings: Iterable[tuple[Label, T]], key: Callable[[str], str] = fold) -> dict[str, T]:
        """Meanings by their folded spellings. Of two that are spelled alike, the first is kept."""
        return {key(text): meaning for label, meaning in reversed(list(meanings)) for text in self.spellings(label)}

    def qualify(self, trait: Label, game_name: str) -> Label:
        """A header that says whose trait it is, for a table with more than one sheet."""
        return say("aside", text=trait, aside=self.games[game_name].name)

    def known_headers(self, cells: Sequence[str]) -> int:
        return len({fold(cell) for cell in cells if 0 < len(cell) < 200} & self._headers)

    def column(self, header: str, games: Iterable[str]) -> Column | None:
        word = fold(header)
        traits = (Column(self.traits[name][word], name) for name in games if word in self.traits[name])
        return next(traits, Column(self.fields[word]) if word in self.fields else self.qualified.get(word))

    def _with_synonyms(self, synonyms: dict[T, str], label: Callable[[T], Label]) -> dict[str, T]:
        others = ((word, key) for key, words in synonyms.items() for word in (str(key), *words.split(", ")) if word)
        return self.index([*((label(key), key) for key in synonyms), *others])


def _trait_names(rules: GameRules) -> list[tuple[Label, str]]:
    """Each trait by its name, its id, its short name, and its name without the explanation that may follow."""
    traits = rules.traits.items()
    names: list[tuple[Label, str]] = [(trait.name, key) for key, trait in traits]
    names += ((key, key) for key, _ in traits)
    names += ((trait.short, key) for key, trait in traits if trait.short)
    bare = ((re.split("[(:]", name)[0], key) for key, trait in traits for name in (trait.name.en, trait.name.ru))
    return [*names, *bare]
