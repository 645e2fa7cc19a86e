"""In release 2.0 a step inside a move came after its takt's share of the move."""

import pytest

from tracker.store.upgrades.records import UPGRADES


@pytest.mark.parametrize(
    ("entry", "given", "takt", "when"),
    [
        ("snap_shot#1", {"path": "500,1250 250,900"}, "1", "end1"),
        ("snap_shot#1", {"path": "500,1250", "snap_shot#1.takt": "2"}, "2", "end2"),
        ("snap_shot#1", {"metres": 14, "path": "untold"}, "1", None),
        ("door#1", {"metres": 14}, "1", None),
        ("door#1", {"metres": 14, "door#1.takt": "2"}, "2", "end2"),
        ("door#1", {"door#1.takt": "2"}, "2", None),
        ("handle#1", {"path": "500,1250"}, "1", None),
    ],
)
def test_a_step_keeps_its_takt_and_its_place_on_the_way(entry, given, takt, when):
    answers = given | {"steps": [entry]}
    declared = UPGRADES[2]("Character", {"turn": {"plans": [{"answers": answers}]}}, "west")["turn"]["plans"][0]
    for upgraded in (UPGRADES[2]("Answers", answers, "west"), declared["answers"]):
        assert (upgraded[f"{entry}.takt"], upgraded.get(f"{entry}.when")) == (takt, when)
