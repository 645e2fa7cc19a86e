"""The words that a roster may use for its columns and values, in either language."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from tracker.rules.labels import side_label
from tracker.rules.presets import GAMES, game
from tracker.rules.record import Record
from tracker.rules.rulebook import GameRules, Rulebook
from tracker.rules.words import Label, say
from tracker.store.rosters.synonyms import FIELDS, FLAGS, SIDES, TRAITS
from tracker.wording import i18n, words
from tracker.wording.i18n import Language

T = TypeVar("T")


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
    def __init__(self, rules: Rulebook) -> None:
        self.rules = rules
        self.games: dict[str, GameRules] = {name: rules[game(name)] for name in GAMES}
        self.fields = self._with_synonyms(FIELDS, field_label)
        self.sides = self._with_synonyms(SIDES, side_label)
        self.flags = self._with_synonyms(FLAGS, lambda on: say("yes" if on else "no"))
        self.traits = {name: self.index(_trait_names(rules)) for name, rules in self.games.items()}
        self.qualified = self.index(
            (self.qualify(label, name), Column(key, name))
            for name, rules in self.games.items()
            for label, key in _trait_names(rules)
        )
        self._headers = {*self.fields, *self.qualified, *(word for names in self.traits.values() for word in names)}

    @staticmethod
    def spell(label: Label, language: Language) -> str:
        with i18n.speaking(language):
            return words(label)

    def spellings(self, label: Label) -> list[str]:
        return [label] if isinstance(label, str) else [self.spell(label, "en"), self.spell(label, "ru")]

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

    def columns(self, headers: Sequence[str], games: Sequence[str]) -> dict[int, Column]:
        """Where two headers name one trait, one that is also another trait's short name means that other."""
        found = {index: column for index, header in enumerate(headers) if (column := self.column(header, games))}
        for index, column in found.items():
            twins = {fold(headers[other]) for other, same in found.items() if same == column}
            if column.game and len(twins) > 1:
                traits = self.games[column.game].traits.items()
                short = self.index((trait.short, key) for key, trait in traits if trait.short)
                if fold(headers[index]) not in map(
                    fold, self.spellings(self.games[column.game].traits[column.key].name)
                ):
                    found[index] = Column(short.get(fold(headers[index]), column.key), column.game)
        return found

    def _with_synonyms(self, synonyms: dict[T, str], label: Callable[[T], Label]) -> dict[str, T]:
        others = ((word, key) for key, more in synonyms.items() for word in (str(key), *more.split(", ")) if word)
        return self.index([*((label(key), key) for key in synonyms), *others])


def _trait_names(rules: GameRules) -> list[tuple[Label, str]]:
    """Each trait by its name, its id, its synonyms, its short name, and its name without any explanation."""
    traits = rules.traits.items()
    names: list[tuple[Label, str]] = [(trait.name, key) for key, trait in traits]
    names += ((key, key) for key, _ in traits)
    names += ((word, key) for key, more in TRAITS.get(rules.folder, {}).items() for word in more.split(", "))
    names += ((trait.short, key) for key, trait in traits if trait.short)
    bare = ((re.split("[(:]", name)[0], key) for key, trait in traits for name in (trait.name.en, trait.name.ru))
    return [*names, *bare]
