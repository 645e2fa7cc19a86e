"""Whatever changes a counter says so in the log."""

import random

import pytest

from tests.support.long_play import play_actions
from tracker.campaign import Campaign
from tracker.campaign.past import steps_from
from tracker.rules.commands.ending import Reset
from tracker.rules.presets import PRESETS
from tracker.rules.vampire.health import track_label
from tracker.wording import words

# The health track is logged as the marks that are left on it.
TRACK = "bashing", "lethal", "aggravated"


@pytest.mark.parametrize("preset", PRESETS)
def test_every_change_of_a_counter_is_logged(preset):
    campaign = Campaign.sample(preset, "en")
    first = campaign.file.cursor(campaign.fight_number) + 1
    play_actions(campaign, 80, random.Random(20))
    games = [campaign.rules[game] for game in campaign.preset.games]
    counters = [(game, key) for game in games for key, trait in game.traits.items() if trait.kind == "counter"]
    changes, unlogged = 0, []
    for step in (step for step in steps_from(campaign, first) if not isinstance(step.order.command, Reset)):
        log = "\n".join(words(line) for event in step.entry.events for line in (event.text, *event.details))
        for after in step.after.characters.values():
            for game, key in counters:
                old, new = (game.value(one, key) for one in (step.before.characters.get(after.id, after), after))
                if old != new:
                    changes += 1
                    told = [words(track_label(after))] if key in TRACK else [f"{old} →", f"→ {new}"]
                    if not all(part in log for part in told):
                        unlogged.append((after.name, key, new, log))
    assert changes or preset == "pool", "only the GM gives penalty tokens"
    assert unlogged == []
