import pytest

from tests.rules.vampire.vampires import kindred
from tests.support.fight_driver import SHIPPED, Table
from tracker.rules.party.rest import rested


@pytest.mark.parametrize(
    ("nights", "ticked", "left"),
    [
        (3, [], (3, 17, 2)),
        (1, ["aggravated"], (0, 4, 0)),
        (2, ["aggravated"], (0, 3, 1)),
        (3, ["aggravated"], (0, 2, 2)),
        (9, ["aggravated"], (1, 1, 2)),
        (30, ["aggravated"], (3, 0, 2)),
        (3, ["aggravated", "blood"], (0, 20, 2)),
    ],
)
def test_a_night_costs_a_blood_and_an_aggravated_level_five_and_a_day_or_else_willpower(nights, ticked, left):
    hurt = Table("vampire", kindred("A", generation=7, blood=20, aggravated=3, willpower_points=2))["A"]
    after = rested(SHIPPED, hurt, [f"vampire/{key}" for key in ticked], nights)
    assert tuple(after.trait("vampire", key) for key in ("aggravated", "blood", "willpower_points")) == left
