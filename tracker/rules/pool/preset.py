"""The dice-pool preset."""

from collections.abc import Iterator

from tracker.rules.pool.data import PoolRules
from tracker.rules.pool.order import PoolOrder
from tracker.rules.resolution import Action, Preset
from tracker.rules.rulebook import Rulebook


def actions(rules: Rulebook) -> Iterator[Action]:
    yield from ()


PRESET = Preset((PoolRules,), PoolOrder(), actions)
