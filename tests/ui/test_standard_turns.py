"""What a usual turn costs the GM."""

import re

import pytest

from tests.support.standard_turns import (
    SIDES,
    vampire_campaign,
    vampire_turn,
    west_campaign,
    west_campaign_on_map,
    west_turn,
)
from tracker.rules.vampire import health


@pytest.mark.parametrize(("campaign", "most"), [(west_campaign, 39), (west_campaign_on_map, 37)])
def test_a_wild_west_turn_takes_at_most_39_inputs_and_37_on_a_map(open_window, campaign, most):
    gm = open_window(campaign())
    inputs = west_turn(gm)
    shots = {name: gm.named(name).rounds_spent for name in SIDES}
    wounds = {name: len(gm.named(name).wounds) for name in SIDES}
    assert shots == {"Ann": 4, "Doc": 4, "Dog": 4, "Kid": 4, "Bill": 0, "Sam": 0}
    assert (wounds["Dog"], wounds["Kid"], wounds["Bill"] + wounds["Doc"]) == (2, 2, 2)
    assert re.search(r"Bill runs (18|17\.9|18\.1) m", gm.log) and "Sam zigzags" in gm.log
    assert all(map(gm.fight.located, gm.fight.positions))
    assert not any(one.out for one in gm.fight.characters.values())
    assert inputs <= most
    print(inputs)


def test_a_vampire_turn_takes_at_most_thirty_four_inputs(open_window):
    gm = open_window(vampire_campaign())
    inputs = vampire_turn(gm)
    levels = {name: len(health.marks(gm.named(name))) for name in SIDES}
    assert levels == {"Ann": 0, "Sam": 0, "Bill": 1, "Doc": 2, "Dog": 4, "Kid": 1}
    assert not any(one.out for one in gm.fight.characters.values())
    assert inputs <= 34
    print(inputs)
