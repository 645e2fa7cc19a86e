"""The dice-pool part of a card."""

from tracker.rules.character import Character
from tracker.rules.pool.data import PoolRules
from tracker.ui.board import Row
from tracker.ui.card_parts import Panel, counter_row, traits_row
from tracker.ui.desk import Desk


def _rows(desk: Desk, character: Character) -> list[Row]:
    pool = desk.rules[PoolRules]
    return [
        traits_row(desk, character, pool, "reaction", "body", "wits"),
        counter_row(desk, character, pool, "penalty_tokens", "harm", 5),
    ]


PANEL = Panel(_rows, counters=(("penalty_tokens", "J"),))
