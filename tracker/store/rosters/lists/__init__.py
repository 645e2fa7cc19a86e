"""Cells that list things: gear, wounds, disciplines and the like."""

from collections.abc import Sequence
from typing import Any

from tracker.rules.items import Item
from tracker.store.rosters.lists.abilities import PowerList, SkillList, SpecialtyList
from tracker.store.rosters.lists.condition import MarkerList, WoundList
from tracker.store.rosters.lists.gear import ArmourList, GearList
from tracker.store.rosters.lists.listing import Listing
from tracker.store.rosters.vocabulary import Vocabulary


def listings(words: Vocabulary, games: Sequence[str], library: Sequence[Item] = ()) -> dict[str, Listing[Any]]:
    """By the field that each one lists."""
    return {
        "items": GearList(words, games, library),
        "armour": ArmourList(words, games, library),
        "wounds": WoundList(words),
        "markers": MarkerList(words),
        "powers": PowerList(words),
        "specialties": SpecialtyList(words),
        "skills": SkillList(words),
    }
