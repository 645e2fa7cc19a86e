"""A few of the fights that `python -m tests.balance` plays."""

from tests.balance.fights import MOST_TURNS, Skirmish
from tests.balance.figures import RANGES, SHOOTING, measure


def test_a_few_fights_of_every_line_end_and_give_every_figure():
    figures = measure(2)
    assert list(figures) == list(RANGES)
    assert all(1 <= figures[f"{game}_turns"] < MOST_TURNS / 5 for game in ("west", "pool", "combined"))
    assert 1 <= figures["most_wounds"] <= 6


def test_a_seed_decides_a_fight():
    first, second = (Skirmish("west", 10, SHOOTING, SHOOTING, seed=5) for _ in range(2))
    assert first.play() == second.play()
    assert first.fight == second.fight and first.fight.decided
