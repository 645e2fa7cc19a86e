"""Vampires who have every power use them at random."""

from contextlib import closing, suppress
from random import Random

import pytest

from tests.rules.vampire.vampires import kindred
from tests.support.fight_driver import SHIPPED
from tests.support.random_gm import any_action, any_answers
from tracker.campaign import Campaign
from tracker.rules.character import PLAYERS, Power
from tracker.rules.commands import Next
from tracker.rules.commands.edits import Add
from tracker.rules.commands.ending import End
from tracker.rules.map.editing.edits import NewMap
from tracker.rules.secrecy.lines import public_log
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.powers.fire import Kindle
from tracker.store.errors import TaktError
from tracker.wording import words

GAME = SHIPPED[VampireRules]
EVERYTHING = tuple(Power(one.name, 5) for one in GAME.disciplines.values())


def play(campaign, chance, steps):
    events = []
    campaign.listeners.append(lambda change: events.extend(change.events))
    for _ in range(steps):
        active = campaign.fight.active
        commands = [Next()] + ([Kindle(active), *[any_action(campaign, active, chance)] * 20] if active else [])
        command = Next() if campaign.fight.phase == "declare" and chance.random() < 0.7 else chance.choice(commands)
        with suppress(TaktError):
            campaign.apply(command, any_answers(campaign, command, chance))
    return events


@pytest.mark.parametrize("seed", range(4))
def test_no_power_is_named_to_the_players_lost_from_the_file_or_left_after_the_fight(tmp_path, seed):
    campaign = Campaign.in_memory("Random", "vampire")
    campaign.move_to(tmp_path / "random.takt")
    elder = kindred("Elder", "sword", powers=EVERYTHING, generation=5, blood=40, fortitude=3, extra_health=10)
    campaign.apply(Add(((kindred("A", "shotgun", extra_health=13), 2), (elder, 2))))
    if seed % 2:
        campaign.apply(NewMap())
    events = play(campaign, Random(seed), 90)
    fight = campaign.fight
    read = [words(line) for event in public_log(fight, events) for line in (event.text, *event.details)]
    # A weapon that strikes is seen for what it is.
    secret = [power.name.en for power in GAME.powers.values() if not power.weapon]
    assert [line for line in read if any(name in line for name in secret)] == []
    assert len({name for event in events for name in secret if name in words(event.text)}) >= 3
    campaign.close()
    with closing(Campaign.open(tmp_path / "random.takt")) as reopened:
        assert reopened.fight == fight
        reopened.apply(End())
        left = reopened.fight.characters.values()
        assert [one.side == PLAYERS for one in left] == [True, True, False, False]
        assert not reopened.fight.obstacles and not any(one.markers for one in left)
