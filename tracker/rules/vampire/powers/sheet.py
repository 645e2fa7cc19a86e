"""What the words on a sheet mean to the rules: its disciplines and their powers, its clan and its specialties."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache

from tracker.rules.character import Character, Specialty
from tracker.rules.items import Item
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.powers.parts import Clan, Named, PowerRule
from tracker.rules.words import Name, Text


@lru_cache(maxsize=1024)
def _spellings(*names: Name | None) -> tuple[str, ...]:
    """Each part of these names, as in "Thaumaturgy (The Path of Blood)", without case or article."""
    texts = (text for name in names if name for text in ((name.en, name.ru) if isinstance(name, Text) else (name,)))
    parts = (part for text in texts for part in re.split(r"[,:;()/—–]| - ", text.casefold().replace("ё", "е")))
    return tuple(filter(None, (" ".join(part.replace("'", "’").split()).removeprefix("the ") for part in parts)))


def _key_in(table: Mapping[str, Named], name: Name) -> str:
    """The last part of a name is the most exact, as a path is after its discipline."""
    parts = reversed(_spellings(name))
    return next((key for part in parts for key, rule in table.items() if part in _spellings(rule.name, rule.also)), "")


def clan_of(game: VampireRules, character: Character) -> Clan | None:
    return game.clans.get(_key_in(game.clans, character.clan))


def disciplines(game: VampireRules, character: Character) -> dict[str, int]:
    """The dots of each discipline and path that the rule data knows."""
    dots: dict[str, int] = {}
    for listed in character.powers:
        if key := _key_in(game.disciplines, listed.name):
            dots[key] = max(dots.get(key, 0), listed.rating)
    for key, rating in list(dots.items()):
        paths = [path for path, rule in game.disciplines.items() if rule.path_of == key]
        if paths and dots.keys().isdisjoint(paths):
            dots[paths[0]] = rating
    return dots


def knows(game: VampireRules, power: PowerRule, character: Character) -> bool:
    """By the dots of its discipline, or because the sheet lists it by name."""
    if not character.powers:
        return False
    by_name = (_spellings(listed.name) for listed in character.powers if listed.rating)
    own = _spellings(power.name), _spellings(power.name.en), _spellings(power.name.ru)
    return disciplines(game, character).get(power.discipline, 0) >= power.level or any(one in own for one in by_name)


def known_powers(game: VampireRules, character: Character) -> dict[str, PowerRule]:
    return {key: power for key, power in game.powers.items() if knows(game, power, character)}


def specialty_in(
    game: VampireRules, character: Character, traits: Iterable[str], used: Item | None
) -> Specialty | None:
    """The specialty of one of these traits. One that names a weapon holds only with such a weapon."""
    arms = [gear.name for gear in game.gear.values() if gear.weapon] + [one.name for one in game.unarmed.values()]
    for one in character.specialties:
        if one.trait in traits and (not _alike(one.name, *arms) or (used and _alike(one.name, used.name))):
            return one
    return None


def _alike(name: Name, *others: Name) -> bool:
    """Whether they share a word but for its ending, as "swords" and "Sword" do."""
    words, theirs = (" ".join(_spellings(*names)).split() for names in ((name,), others))
    stems = ((word, other, max(len(word) - 3, len(other) - 2, 3)) for word in words for other in theirs)
    return any(word[:length] == other[:length] for word, other, length in stems)
