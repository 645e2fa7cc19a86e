"""What the map hands to the action dialog."""

import pytest

from tests.support.map_hand import Hand, line, mapped, room


@pytest.mark.parametrize(("x", "gait", "metres"), [(12, "walk", 6), (19, "run", 13)])
def test_a_door_is_gone_up_to_at_a_gait_that_reaches(open_window, x, gait, metres):
    gm = open_window(mapped(room((x, 6), (x + 4, 14)), line("door", (x, 9.5), (x, 10.5))))
    hand = Hand(gm)
    hand.click((x, 10))
    hand.pick("A: Go up to it")
    assert (gm.dialog.action, gm.dialog.form.fields["metres"].question.value) == (gait, metres)
