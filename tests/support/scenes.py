"""Campaigns for tests of the window."""

from tests.rules.west.scenes import person, thing
from tracker.campaign import Campaign
from tracker.rules.commands.edits import Add


def gunfight(*characters, path=None):
    """A Wild West fight; by default of three armed characters, A, B and C in that order."""
    characters = characters or [
        person(name, thing("colt", "right"), thing("matches"), side=side, speed=speed)
        for name, side, speed in (("A", "players", 15), ("B", "opponents", 12), ("C", "opponents", 9))
    ]
    campaign = Campaign.in_memory("Test")
    if path:
        campaign.move_to(path)
    campaign.apply(Add(tuple((character, 1) for character in characters)))
    return campaign
