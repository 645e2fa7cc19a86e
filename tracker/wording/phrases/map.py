"""Phrases about the map's rules."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "map.step.new": "new map",
    "map.step.remove": "map removed",
    "map.step.picture": "the map's picture",
    "map.step.players_see": "what the players see of the map",
    "map.step.scale": "the map's scale",
    "map.step.draw": "drawn: {what}",
    "map.step.place": "moved on the map: {what}",
    "map.step.erase": "taken off the map: {what}",
    "map.none": "this fight has no map",
    "map.gone": "that is no longer on the map",
    "map.no_length": "that is too small to lie on the map",
    "map.too_far": "the map ends {most} m from its corner",
    "map.too_high": "a height cannot be more than {most} m",
    "map.too_many_walls": "a map holds at most {most} stretches of wall",
}
