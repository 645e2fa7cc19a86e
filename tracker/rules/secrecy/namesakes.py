"""Numbering namesakes so that the numbers tell the players of nobody hidden."""

from tracker.rules.character import Character
from tracker.rules.naming import split_number
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.words import say, series


def number_the_hidden_last(act: Resolution, newcomers: set[int]) -> None:
    """Among namesakes whom the players have not met, those in plain sight take the lowest numbers."""
    fight = act.fight

    def unmet(one: Character) -> bool:
        hidden_all_along = one.hidden and fight.opening.get(one.id, one).hidden
        return fight.status == "prepared" or one.id in newcomers or hidden_all_along

    families: dict[str, list[Character]] = {}
    for one in fight.characters.values():
        if unmet(one) and not one.party_id:
            families.setdefault(split_number(one.name)[0], []).append(one)
    for family in families.values():
        family.sort(key=lambda one: split_number(one.name)[1])
        hidden_last = sorted(family, key=lambda one: one.hidden)
        moved = [(one, place.name) for one, place in zip(hidden_last, family, strict=True) if one is not place]
        act.change(characters=act.fight.characters | {one.id: replace(one, name=name) for one, name in moved})
        if changes := [say("becomes", old=one.name, new=name) for one, name in moved if one.id not in newcomers]:
            act.log(say("renumbered", changes=series(changes)), tone="ruling", private=True)
