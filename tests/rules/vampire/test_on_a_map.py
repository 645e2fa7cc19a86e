import pytest

from tests.rules.map.scenes import Ground
from tests.rules.vampire.vampires import MISS, kindred, rolled, started, typed
from tests.support.fight_driver import Refused
from tracker.rules.commands import Act


def on_a_map(gear, **points):
    cast = (kindred(name, gear) for name in points)
    return started(rolled(Ground("vampire", *cast, **points), (10, 1, 1, 1, 1)))


def test_a_close_attacker_goes_up_to_the_target_but_no_farther_than_a_run():
    table = on_a_map("sword", A=(0, 0), B=(10, 0))
    table.act("A", "attack", MISS)
    assert table.at("A") == (9, 0)
    with pytest.raises(Refused, match="reach"):
        on_a_map("sword", A=(0, 0), B=(30, 0)).act("A", "attack", MISS)


def test_the_strip_picks_its_targets_and_the_nearest_gets_the_odd_success():
    table = on_a_map("assault_rifle", A=(0, 0), B=(20, 0), C=(10, 1.4), D=(10, -1.6))
    outcome = table.preview(Act(table["A"].id, "strafe"), typed(hit=3) | {"target": str(table["B"].id)})
    dice = {one.section.name: one.count for one in outcome.questions if one.id.endswith(".damage")}
    assert dice == {"C": 8, "B": 7}
