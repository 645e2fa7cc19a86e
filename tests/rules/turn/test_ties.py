"""In any game, those who act at the same moment meet the fight as it stood before either."""

import pytest

from tests.rules.map.scenes import Ground, line, through
from tests.rules.pool import duel
from tests.support.fight_driver import question
from tracker.rules.character import PLAYERS, Character
from tracker.rules.commands import Act


@pytest.mark.parametrize("runner_first", [False, True])
@pytest.mark.parametrize(("die", "cover"), [(5, "none"), (6, "full")])
def test_a_run_behind_a_wall_escapes_only_a_shot_that_is_strictly_later(runner_first, die, cover):
    shooter = Character("A", PLAYERS, {"pool": duel.NINE_DICE}, items=(duel.gear("pistol", "right", range=20),))
    cast = [shooter, Character("B", sheets={"pool": duel.NINE_DICE})]
    ground = Ground("pool", *(reversed(cast) if runner_first else cast), A=(0, 0), B=(10, 0))
    ground.draw(line("wall", (9, 2), (9, 12)))
    duel.roll_initiative(ground, *((die, 5) if runner_first else (5, die)))
    if ground.active == "B":
        ground.act("B", "move", through((10, 8)))
        if ground.active == "B":
            ground.next()
    shot = ground.preview(Act(ground["A"].id, "shooting"))
    assert question(shot, "cover").value == cover
    if cover == "none":
        assert duel.dice(shot) == 9
