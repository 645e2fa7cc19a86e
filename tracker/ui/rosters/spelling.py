"""Lends the store the program's own words, so that a roster may use them in either language."""

from typing import cast

from tracker.rules.rulebook import Rulebook
from tracker.rules.words import Label, Text
from tracker.store.rosters.vocabulary import Vocabulary
from tracker.wording import i18n, words


def spell(label: Label, language: str) -> str:
    if isinstance(label, str | Text):
        return label if isinstance(label, str) else str(getattr(label, language))
    shown = i18n.language()
    i18n.set_language(cast(i18n.Language, language))
    try:
        return words(label)
    finally:
        i18n.set_language(shown)


def vocabulary(rules: Rulebook) -> Vocabulary:
    return Vocabulary(rules, spell)
