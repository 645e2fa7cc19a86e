"""Phrases of the players' log and of the report."""

PHRASES: dict[str, str | tuple[str, str]] = {
    "someone": "someone",
    "own": "{what}",
    "comes_into_view": "{who} comes into view",
    "renumbered_as_met": "renumbered in the order that the players meet them: {changes}",
    "something_else": "something else",
    # An attack and what came of it
    "told.shoots.misses": "{who} fires{times} at {whom} and misses",
    "told.shoots.hits": "{who} fires{times} at {whom} and hits",
    "told.shoots.wounds": "{who} fires{times} at {whom} and hits: {harm}",
    "told.strikes.misses": "{who} strikes{times} at {whom} and misses",
    "told.strikes.hits": "{who} strikes{times} at {whom} and hits",
    "told.strikes.wounds": "{who} strikes{times} at {whom} and hits: {harm}",
    "told.attacks.misses": "{who} attacks {whom}{times} ({how}) and misses",
    "told.attacks.hits": "{who} attacks {whom}{times} ({how}) and hits",
    "told.attacks.wounds": "{who} attacks {whom}{times} ({how}) and hits: {harm}",
    "told.twice": " twice",
    "told.times": (" {n} time", " {n} times"),
    "told.damage": "damage",
    # How a character stands
    "told.whole_fight": "The whole fight",
    "told.mounted": "mounted",
    "told.counter": "{name} {value}",
    "told.sees": "sees: {whom}",
    "told.metres": "{metres} m",
    "told.cover.none": "in the open",
    "told.cover.partial": "partly covered",
    "told.cover.head_only": "only the head shows",
    "told.cover.full": "in full cover",
}
