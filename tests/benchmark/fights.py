"""The fights that are measured, and a window on one."""

import shutil
from contextlib import contextmanager
from functools import cache

from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tests.support.window_gm import Gm
from tracker.campaign import Campaign
from tracker.rules.commands import Act
from tracker.ui.window.main_window import MainWindow

SIZES = {"usual": (12, 100), "crowd": (120, 100), "long": (12, 10_000)}
"""Characters, and the moves that they have made."""


def riders(count):
    sides = "players", "opponents"
    return [
        person(f"Rider {n}", thing("colt", "right"), thing("matches"), side=sides[n % 2], speed=1 + n * 7 % 30)
        for n in range(count)
    ]


@cache
def _played(folder, size):
    characters, moves = SIZES[size]
    campaign = gunfight(*riders(characters))
    for _ in range(moves):
        campaign.apply(Act(campaign.fight.active, "run" if campaign.fight.turn % 2 else "walk"))
    campaign.move_to(folder / f"{size}.takt")
    campaign.close()
    return folder / f"{size}.takt"


def campaign_file(folder, size, name):
    """A copy of its own of a Wild West fight of one of the `SIZES`."""
    return shutil.copy(_played(folder, size), folder / f"{name} {size}.takt")


@contextmanager
def at_window(campaign):
    """The campaign in a main window, with the private copy that a session keeps of it."""
    window = MainWindow(campaign)
    window.show()
    campaign.file.database.keep_spare()
    try:
        yield Gm(window)
    finally:
        window.close()
        campaign.close()


@contextmanager
def at_file(path):
    with at_window(Campaign.open(path)) as gm:
        yield gm
