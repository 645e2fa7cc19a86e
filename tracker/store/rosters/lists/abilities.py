"""Lists of disciplines, specialties and named skills."""

import re
from collections.abc import Iterator
from typing import Any

from tracker.rules.character import Power, Skill, Specialty
from tracker.rules.naming import name_refusal
from tracker.rules.vampire.data import VAMPIRE
from tracker.rules.west.data import WestRules
from tracker.rules.words import Label, say, series
from tracker.store.rosters.lists.listing import Listing
from tracker.store.rosters.pairs import pairs
from tracker.store.rosters.roster import quoted
from tracker.store.rosters.values import whole
from tracker.store.rosters.vocabulary import Vocabulary, fold


class PowerList(Listing[Power]):
    def label(self, entry: Power) -> Label:
        return say("roster.rated", name=entry.name, rating=entry.rating)

    def entry(self, text: str) -> Power:
        rated = re.fullmatch(r"(.+) (\d{1,3})", text)
        return Power(rated[1], int(rated[2])) if rated else Power(text)

    def doubt(self, entry: Power, text: str) -> Label:
        unclear = entry.name == text or any(map(str.isdigit, self.words.spell(entry.name, "en")))
        return say("roster.taken_as", text=quoted(text), value=self.label(entry)) if unclear else ""

    def _split(self, cell: str) -> Iterator[tuple[str, dict[str, Any] | None]]:
        for text, figures in super()._split(cell):
            if figures is not None or name_refusal(text):
                yield text, figures
                continue
            for pair in pairs(text):
                name = f"{pair.name} ({pair.aside})" if pair.aside else pair.name
                yield f"{name} {pair.figure.partition('/')[0]}".strip(), None


class SpecialtyList(Listing[Specialty]):
    """As in "Melee (swords)" or "Brawl: boxing". One that names no trait belongs to none."""

    def label(self, entry: Specialty) -> Label:
        trait = self.words.games[VAMPIRE].traits.get(entry.trait)
        return (
            say("aside", text=trait.name, aside=entry.name)
            if trait and entry.name
            else trait.name
            if trait
            else entry.name
        )

    def entry(self, text: str) -> Specialty:
        parts = [part.strip() for part in re.split(r"[(:]| [–—-] ", text.removesuffix(")"), maxsplit=1)]
        for trait, name in (parts, parts[::-1]) if len(parts) == 2 else ((text, ""),):
            if (column := self.words.column(trait, [VAMPIRE])) and column.game:
                return Specialty(column.key, name)
        return Specialty("", text)

    def doubt(self, entry: Specialty, text: str) -> Label:
        return "" if entry.trait else say("roster.specialty_of_nothing", text=quoted(text))


class SkillList(Listing[Skill]):
    """As in "Fanning 2 (Shooting)". With no actions in brackets, a skill serves the one that it is named after."""

    def __init__(self, words: Vocabulary) -> None:
        super().__init__(words)
        self._names = words.rules[WestRules].skill_actions
        self._actions = words.index((name, key) for key, own in self._names.items() for name in (own, key))

    def label(self, entry: Skill) -> Label:
        rated = say("roster.rated", name=entry.name, rating=entry.bonus)
        served = series(self._names.get(key, key) for key in entry.actions)
        return say("aside", text=rated, aside=served) if entry.actions else rated

    def entry(self, text: str) -> Skill:
        found = pairs(text)
        if len(found) != 1 or not re.fullmatch(r"[+−-]?\d{1,2}", found[0].figure):
            return Skill(text)
        name, aside = found[0].name, found[0].aside
        listed = (self._actions[word] for word in map(fold, aside.split(",")) if word in self._actions)
        actions = dict.fromkeys(listed if aside else self._named_after(name))
        return Skill(name, whole(found[0].figure, -99, 99), tuple(actions))

    def _named_after(self, skill: str) -> list[str]:
        """The actions that have the skill's word in their names: "Running" serves a run."""
        forms = {fold(skill), fold(re.sub(r"(.)\1?ing\Z", r"\1", skill))}
        spelt = ((key, " ".join(self.words.spellings(name))) for key, name in self._names.items())
        exact = [self._actions[form] for form in sorted(forms) if form in self._actions]
        return exact or [key for key, name in spelt if forms & set(map(fold, name.split()))]

    def doubt(self, entry: Skill, text: str) -> Label:
        return "" if entry.actions else say("roster.skill_of_nothing", text=quoted(text))
