"""Fights as long as is wanted, of every preset in turn, played at random."""

from contextlib import suppress

from tests.support.random_gm import any_action, any_answers
from tracker.rules.commands import Next
from tracker.rules.commands.ending import Reset
from tracker.rules.presets import PRESETS
from tracker.store.errors import TaktError


def play_actions(campaign, actions, chance):
    """Only actions that are taken count, and not the passes between them. A fight that is decided begins again."""
    for _ in range(actions * 20):
        fight = campaign.fight
        if not actions:
            return
        if fight.decided:
            campaign.apply(Reset())
        elif fight.active and _acts(campaign, chance):
            actions -= 1
        else:
            _tries(campaign, Next(), chance)
    raise AssertionError("the fight does not go on")


def _acts(campaign, chance):
    return any(_tries(campaign, any_action(campaign, campaign.fight.active, chance), chance) for _ in range(9))


def _tries(campaign, command, chance):
    with suppress(TaktError):
        return campaign.apply(command, any_answers(campaign, command, chance))


def play_fights(campaign, fights, actions, chance):
    for number in range(fights):
        campaign.new_fight(f"Fight {number}", PRESETS[number % len(PRESETS)])
        campaign.play_sample("ru")
        play_actions(campaign, actions, chance)
