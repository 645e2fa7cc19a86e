"""A ticked "Out of the fight" says why."""

import pytest

from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight


@pytest.mark.parametrize(
    ("part", "endurance", "cause"),
    [("head", 30, "a heavy wound to a vital part"), ("leg", 2, "more harm than can be borne")],
)
def test_the_cause_stands_beside_the_tick(open_window, part, endurance, cause):
    shooter = person("A", thing("colt", "right"), speed=15, accuracy=30)
    gm = open_window(gunfight(shooter, person("B", side="opponents", endurance=endurance)))
    gm.press("B")
    gm.give("range", 5)
    gm.give("hit", 19)
    gm.dialog.answer("wound.part", part)
    gm.dialog.answer("wound.severity", "heavy")
    tick = gm.dialog.form.fields["wound.out"]
    assert tick.question.value and cause in tick.text()
