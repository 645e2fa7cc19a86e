"""The words that a roster may use for its columns and values, in either language."""

import re
import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from typing import TypeVar

from tracker.rules.labels import side_label
from tracker.rules.presets import GAMES, game
from tracker.rules.record import Record
from tracker.rules.rulebook import GameRules, Rulebook
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.words import Label, Text, say
from tracker.store.rosters import synonyms
from tracker.wording import i18n, words
from tracker.wording.i18n import Language

T = TypeVar("T")
_LONGEST_LABEL = 60


class Column(Record, frozen=True):
    """A trait of a game's sheet or, with no game, a field."""

    key: str
    game: str = ""


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """Without what people vary freely: case, ё, spaces and punctuation."""
    plain = unicodedata.normalize("NFKC", text).casefold().replace("ё", "е")
    return re.sub(r"[\W_]+", "", plain) or plain.strip()


def folded(words: str) -> set[str]:
    return set(map(fold, words.split(", ")))


def field_label(key: str) -> Label:
    return say(f"roster.column.{key}")


class Vocabulary:
    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        self.games: dict[str, GameRules] = {name: rules[game(name)] for name in GAMES}
        self.fields = self._with_synonyms(synonyms.FIELDS, field_label)
        self.fields |= self._with_synonyms(synonyms.READ_ONLY_FIELDS, str)
        self._labels = {word: key for key, more in synonyms.TEXT_FIELDS.items() for word in folded(more)} | self.fields
        self.sides = self._with_synonyms(synonyms.SIDES, side_label)
        self.flags = self._with_synonyms(synonyms.FLAGS, lambda on: say("yes" if on else "no"))
        self.natures = self._with_synonyms(synonyms.NATURES, str)
        self.nobody = folded(synonyms.NOBODY)
        names = (name for one in rules[VampireRules].disciplines.values() for name in (one.name, one.also) if name)
        self._disciplines = folded(", ".join([synonyms.DISCIPLINES, *(f"{name.en}, {name.ru}" for name in names)]))
        self.traits = {name: self.index(_trait_names(rules)) for name, rules in self.games.items()}
        self.qualified = self.index(
            (self.qualify(label, name), Column(key, name))
            for name, rules in self.games.items()
            for label, key in _trait_names(rules)
        )
        self._all_traits = {*self.qualified, *(word for names in self.traits.values() for word in names)}
        self._headers = {*self.fields, *self._all_traits}
        self.known = cache(self._known)

    @staticmethod
    def spell(label: Label, language: Language) -> str:
        with i18n.speaking(language):
            return words(label)

    def spellings(self, label: Label) -> list[str]:
        if isinstance(label, Text):
            return [label.en, label.ru]
        return [label] if isinstance(label, str) else [self.spell(label, "en"), self.spell(label, "ru")]

    def index(self, meanings: Iterable[tuple[Label, T]], key: Callable[[str], str] = fold) -> dict[str, T]:
        """Meanings by their folded spellings. Of two that are spelled alike, the first is kept."""
        return {key(text): meaning for label, meaning in reversed(list(meanings)) for text in self.spellings(label)}

    def qualify(self, trait: Label, game_name: str) -> Label:
        """A header that says whose trait it is, for a table with more than one sheet."""
        return say("aside", text=trait, aside=self.games[game_name].name)

    def known_headers(self, cells: Sequence[str]) -> int:
        return len({self.known(cell) for cell in cells if 0 < len(cell) < 200} & self._headers)

    def _known(self, label: str) -> str:
        """The folded word that a label stands for. It may be shortened with full stops, or give alternatives.

        "Anim. Ken" and "Conscience/Conviction" are read, but not "Strength/Dexterity".
        """
        word = fold(label)
        if word in self._headers or len(label) > _LONGEST_LABEL:
            return word
        if "/" in label:
            parts = [part for part in map(fold, label.split("/")) if part in self._headers]
        elif re.search(r"[^\W\d]{2}\.", label):
            pattern = re.compile(".*".join(re.escape(fold(part)) for part in label.split(".")))
            parts = sorted(filter(pattern.fullmatch, self._all_traits - self.qualified.keys()))
        else:
            return word
        meanings = [{names[part] for part in parts if part in names} for names in self.traits.values()]
        return parts[0] if parts and all(len(meant) <= 1 for meant in meanings) else word

    def field(self, label: str) -> str:
        """The field that a label names, or a section of a stat block."""
        return self._labels.get(self.known(label), "")

    def is_trait(self, label: str) -> bool:
        return self.known(label) in self._all_traits

    def is_discipline(self, label: str) -> bool:
        """Whether a label names a discipline that is no trait of the sheet."""
        return fold(label) in self._disciplines

    def is_rated(self, label: str) -> bool:
        return self.is_trait(label) or self.is_discipline(label)

    def is_label(self, label: str) -> bool:
        return self.is_rated(label) or bool(self.field(label))

    def column(self, header: str, games: Iterable[str]) -> Column | None:
        word = self.known(header)
        if VAMPIRE in games and self.is_discipline(header) and word not in self.traits[VAMPIRE]:
            return Column("powers")
        traits = (Column(self.traits[name][word], name) for name in games if word in self.traits[name])
        return next(traits, Column(self.fields[word]) if word in self.fields else self.qualified.get(word))

    def columns(self, headers: Sequence[str], games: Sequence[str]) -> dict[int, Column]:
        """Where two headers name one trait, one that is also another trait's short name means that other."""
        found = {index: column for index, header in enumerate(headers) if (column := self.column(header, games))}
        spellings = Counter(column for column, _ in {(column, fold(headers[index])) for index, column in found.items()})
        for index, column in found.items():
            if column.game and spellings[column] > 1:
                traits = self.games[column.game].traits.items()
                short = self.index((trait.short, key) for key, trait in traits if trait.short)
                if fold(headers[index]) not in map(
                    fold, self.spellings(self.games[column.game].traits[column.key].name)
                ):
                    found[index] = Column(short.get(fold(headers[index]), column.key), column.game)
        return found

    def _with_synonyms(self, table: dict[T, str], label: Callable[[T], Label]) -> dict[str, T]:
        others = ((word, key) for key, more in table.items() for word in (str(key), *more.split(", ")) if word)
        return self.index([*((label(key), key) for key in table), *others])


def _trait_names(rules: GameRules) -> list[tuple[Label, str]]:
    """Each trait by its name, its id, its synonyms, its short name, and its name without any explanation."""
    traits = rules.traits.items()
    names: list[tuple[Label, str]] = [(trait.name, key) for key, trait in traits]
    names += ((key, key) for key, _ in traits)
    names += ((word, key) for key, more in synonyms.TRAITS.get(rules.folder, {}).items() for word in more.split(", "))
    names += ((trait.short, key) for key, trait in traits if trait.short)
    bare = ((re.split("[(:]", name)[0], key) for key, trait in traits for name in (trait.name.en, trait.name.ru))
    return [*names, *bare]
