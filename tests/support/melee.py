"""A dice-pool melee in a campaign: Ann, then Bob, then Cy, with 14 dice each and no defence."""

from tracker.campaign import Campaign
from tracker.rules.character import OPPONENTS, PLAYERS, Character
from tracker.rules.commands import Act, Next
from tracker.rules.commands.edits import Add
from tracker.rules.questions import Throw

SHEET = {"pool": {"melee": 5, "body": 9, "reaction": 0}}


def melee():
    campaign = Campaign.in_memory("Melee", "pool")
    cast = (Character(name, PLAYERS if name == "Ann" else OPPONENTS, SHEET) for name in ("Ann", "Bob", "Cy"))
    campaign.apply(Add(tuple((one, 1) for one in cast)))
    roll_initiative(campaign)
    return campaign


def roll_initiative(campaign):
    dice = zip(campaign.fight.characters, (9, 6, 3), strict=True)
    campaign.apply(Next(), {f"initiative.{key}": Throw((die,)) for key, die in dice})


def named(campaign, name):
    return next(one for one in campaign.fight.characters.values() if one.name == name)


def severities(campaign, name):
    return [wound.severity for wound in named(campaign, name).wounds]


def blow(campaign, who, whom, successes, more=None):
    """Returns the number of its step."""
    answers = {"target": str(named(campaign, whom).id), "hit": Throw(total=successes), "wound.part": "leg"}
    campaign.apply(Act(named(campaign, who).id, "melee"), answers | (more or {}))
    return campaign.standing(1)[0][0]
