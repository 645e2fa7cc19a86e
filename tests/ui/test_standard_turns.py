"""What a usual turn costs the GM."""

from tests.support.standard_turns import SIDES, vampire_campaign, vampire_turn, west_campaign, west_turn
from tracker.rules.vampire import health


def test_a_wild_west_turn_takes_at_most_sixty_inputs(open_window):
    gm = open_window(west_campaign())
    inputs = west_turn(gm)
    shots = {name: gm.named(name).rounds_spent for name in SIDES}
    wounds = {name: len(gm.named(name).wounds) for name in SIDES}
    assert shots == {"Ann": 4, "Doc": 4, "Dog": 4, "Kid": 4, "Bill": 0, "Sam": 0}
    assert (wounds["Dog"], wounds["Kid"], wounds["Bill"] + wounds["Doc"]) == (2, 2, 2)
    assert "Bill: Run, 18 m" in gm.log and "Sam: Zigzag" in gm.log
    assert not any(one.out for one in gm.fight.characters.values())
    assert inputs <= 60
    print(inputs)


def test_a_vampire_turn_takes_at_most_forty_five_inputs(open_window):
    gm = open_window(vampire_campaign())
    inputs = vampire_turn(gm)
    levels = {name: len(health.marks(gm.named(name))) for name in SIDES}
    assert levels == {"Ann": 0, "Sam": 0, "Bill": 1, "Doc": 2, "Dog": 4, "Kid": 1}
    assert not any(one.out for one in gm.fight.characters.values())
    assert inputs <= 45
    print(inputs)
