"""Names for what is on the map."""

from tracker.rules.fight import Fight
from tracker.rules.map.data import MapRules
from tracker.rules.map.records import Obstacle
from tracker.rules.rulebook import Rulebook
from tracker.rules.words import Label


def obstacle_label(rules: Rulebook, obstacle: Obstacle) -> Label:
    data = rules[MapRules]
    return obstacle.name or (data.stamps.get(obstacle.stamp) or data.notes[obstacle.kind]).name


def thing_label(rules: Rulebook, fight: Fight, key: int) -> Label:
    """The name of the character, fixture, dropped item or obstacle with this id."""
    if key in fight.characters:
        return fight.characters[key].who
    names = {thing.id: thing.name for thing in fight.fixtures} | {item.id: item.name for item in fight.ground}
    return names.get(key) or obstacle_label(rules, fight.obstacles[key])
