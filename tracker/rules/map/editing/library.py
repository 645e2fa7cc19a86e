"""Maps that a campaign keeps for later fights. `NewMap` brings one into a fight."""

from tracker.rules.fight import Fight
from tracker.rules.map.records import Map, SavedMap
from tracker.rules.party.shelf import Shelf
from tracker.rules.record import replace


def saved_map(fight: Fight, name: str) -> SavedMap:
    """A fight's map, with its doors, windows and horses as they were at the opening."""
    started = fight.status != "prepared"
    fixtures = fight.opening_fixtures if started else fight.fixtures
    positions = fight.opening_positions if started else fight.positions
    kept = tuple(replace(one, rider=0) for one in fixtures if one.id in fight.obstacles or one.id in positions)
    horses = {one.id: positions[one.id] for one in kept if one.id in positions}
    drawn = tuple(one for one in fight.obstacles.values() if not (one.cause and one.cause.since))
    return SavedMap(name, fight.map or Map(), drawn, kept, horses)


def with_map(shelf: Shelf, saved: SavedMap) -> Shelf:
    """With this map in the library, in place of the one that has its name."""
    key = next((key for key, other in shelf.maps.items() if other.name == saved.name), shelf.serial + 1)
    return replace(shelf, maps=shelf.maps | {key: replace(saved, id=key)}, serial=max(shelf.serial, key))


def without_map(shelf: Shelf, key: int) -> Shelf:
    return replace(shelf, maps={other: saved for other, saved in shelf.maps.items() if other != key})
