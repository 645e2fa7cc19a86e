"""Set TAKT_KILLS for a longer run; `-s` shows where the kills fell."""

import os
import random
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing

from tests import ROOT
from tests.store.campaign import killed_fight
from tracker.campaign import Campaign

KILLS = int(os.environ.get("TAKT_KILLS", "20"))


def play_until_killed(path, first_step, seconds):
    """The last step that the child reported as done."""
    command = [sys.executable, killed_fight.__file__, str(path), str(first_step)]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment) as child:
        try:
            reports = child.stdout.readline()
            time.sleep(seconds)
            assert reports and child.poll() is None, "the child ended by itself"
        finally:
            child.kill()
        reports += child.stdout.read()
    return int(reports.split("\n")[-2])


def state(campaign):
    """The whole fight, with its turn and active character, and the end of its history."""
    return campaign.fight, campaign.file.cursor(1), campaign.log(5), campaign.step_name(redo=True)


def test_every_action_reported_as_done_is_there_after_a_kill(tmp_path):
    path, chance, step, tally = tmp_path / "killed.takt", random.Random(7), 0, Counter()
    twin = Campaign.sample("west", "en")
    twin.file.copy_to(path)
    for _ in range(KILLS):
        last = play_until_killed(path, step, chance.uniform(0, 0.05))
        tally["inside a transaction"] += path.with_name(path.name + "-journal").exists()
        for number in range(step, last + 1):
            killed_fight.play(twin, number)
        step = last + 1
        with closing(Campaign.open(path)) as found:
            if state(found) != state(twin):
                tally["between a commit and its report"] += 1
                killed_fight.play(twin, step)
                step += 1
            assert state(found) == state(twin)
    with closing(Campaign.open(path)) as found:
        found.file.check()
        assert found.log() == twin.log()
    print(f"{KILLS} kills in {step} actions, none lost: {dict(tally)}")
