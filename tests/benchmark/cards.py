"""The clicks that the cards take."""

from tests.benchmark.fights import at_window
from tests.support.by_mouse import wound_by_hand
from tests.support.scenes import gunfight


def clicks(folder, keys):
    with at_window(gunfight()) as gm:
        count = wound_by_hand(gm, "B", "left leg", "Medium")
        assert len(gm.named("B").wounds) == 1
    return {"wound_by_hand": (count, None)}
