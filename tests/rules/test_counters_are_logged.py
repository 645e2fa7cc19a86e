"""Whatever changes a counter says so in the log."""

import random

import pytest

from tests.rules.west.scenes import Street, die, person, thing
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
    changed, unlogged = set(), []
    for step in (step for step in steps_from(campaign, first) if not isinstance(step.order.command, Reset)):
        log = "\n".join(words(line) for event in step.entry.events for line in (event.text, *event.details))
        for after in step.after.characters.values():
            for game, key in counters:
                old, new = (game.value(one, key) for one in (step.before.characters.get(after.id, after), after))
                if old != new:
                    changed.add(key)
                    told = [words(track_label(after))] if key in TRACK else [f"{old} →", f"→ {new}"]
                    if not all(part in log for part in told):
                        unlogged.append((after.name, key, new, log))
    assert changed or preset == "pool", "only the GM gives penalty tokens"
    assert preset != "vampire" or changed & set(TRACK)
    assert unlogged == []


def test_the_stress_of_a_wound_is_logged():
    table = Street("west", person("A", thing("colt", "right"), speed=12), person("B", side="opponents"))
    table.act("A", "snap_shot", {"wound.location": die(11)}, hit=die(20))
    assert (stress := table["B"].trait("west", "stress")) and f"0 → {stress}" in table.log
