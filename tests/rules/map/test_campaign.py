"""The map in a whole campaign: samples, corrections, and a fight that has none."""

import subprocess
import sys

import pytest

from tests import ROOT
from tests.rules.map.scenes import through
from tests.support.map_hand import mapped
from tracker.campaign import Campaign
from tracker.campaign.correcting import Correction
from tracker.rules.commands import Act
from tracker.rules.map.sight import between
from tracker.rules.presets import PRESETS
from tracker.rules.questions import Throw
from tracker.wording import words


@pytest.mark.parametrize("preset", PRESETS)
def test_in_each_sample_everyone_is_on_the_map_and_has_a_foe_in_sight(preset):
    campaign = Campaign.sample(preset, "ru")
    people = campaign.fight.characters.values()
    for one in people:
        views = [between(campaign.rules, campaign.fight, one.id, foe.id) for foe in people if foe.side != one.side]
        assert any(view.seen for view in views), one.name


def test_after_a_corrected_move_the_map_is_asked_afresh_and_what_was_typed_stays():
    """Beyond a Colt's 20 m a shot takes -3 for distance."""
    campaign = mapped(A=(0, 0), B=(24, 0), C=(0, 9))
    a, b, c = campaign.fight.characters
    campaign.apply(Act(a, "run"), through((8, 0)))
    run = campaign.file.cursor(1)
    campaign.apply(Act(b, "snap_shot"), {"target": str(a), "hit": Throw((1,))})
    campaign.apply(Act(c, "snap_shot"), {"target": str(a), "range": 30, "hit": Throw((1,))})

    def far_shots():
        return ["distance" in words(event.details[0]) for event in campaign.log() if "shoots" in words(event.text)]

    assert far_shots() == [False, True]
    correction = Correction(campaign, run)
    correction.answer(Act(a, "run"), through((2, 0)))
    correction.confirm()
    assert (far_shots(), campaign.fight.positions[a].at) == ([True, True], (200, 0))


def test_a_fight_with_no_map_loads_none_of_the_geometry():
    script = """
import sys
from tests.support.scenes import gunfight
from tracker.rules.commands import Act
campaign = gunfight()
for action in campaign.preset.actions(campaign.rules):
    campaign.preview(Act(campaign.fight.active, action.id))
campaign.apply(Act(campaign.fight.active, "run"))
print(*sorted(name.rpartition(".")[2] for name in sys.modules if name.startswith("tracker.rules.map.")))
"""
    loaded = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    assert loaded.stdout.split() == ["data", "labels", "path_answer", "records"]
