import re

import pytest

from tests import ROOT
from tracker.play.referee import Referee
from tracker.rules.presets import PRESETS


def test_the_fight_in_the_manual_is_played_to_its_end(capsys):
    (program,) = re.findall(r"```python\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.DOTALL)
    names = {}
    exec(program, names)
    assert names["referee"].fight.decided and capsys.readouterr().out


@pytest.mark.parametrize("preset", PRESETS)
def test_one_seed_gives_one_fight(preset):
    def played():
        referee = Referee.sample(preset, seed=3)
        while referee.fight.turn < 4 and not referee.is_over:
            assert referee.step() or referee.skip()
        return referee.fight

    assert played() == played()
