"""Set TAKT_KILLS for a longer run; `-s` shows where the kills fell."""

import os
import random
import shutil
import subprocess
import sys
import time
from collections import Counter
from contextlib import closing

import pytest

from tests import ROOT
from tests.store.campaign import killed_chores, killed_fight
from tests.store.campaign.stored import run_sql
from tests.store.format_sample import FOLDER
from tracker.campaign import Campaign, between_fights

KILLS = int(os.environ.get("TAKT_KILLS", "20"))


def run_until_killed(program, arguments, seconds):
    """The last number that the child reported as done."""
    command = [sys.executable, program.__file__, *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True, env=environment) as child:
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
        last = run_until_killed(killed_fight, (path, step), chance.uniform(0, 0.05))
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


def whole(path):
    with closing(Campaign.open(path)) as found:
        found.file.check()
        return found.shelf, {number: found.file.fight(number) for number in found.file.ledger.fights}, found.log()


@pytest.mark.parametrize("chore", killed_chores.CHORES)
def test_a_long_change_that_is_killed_is_done_whole_or_not_at_all(tmp_path, chore):
    chance, model = random.Random(7), tmp_path / "model"
    model.mkdir()
    shutil.copyfile(FOLDER / "1-in-play.takt", model / "campaign.takt")
    if chore != "upgrading":
        with closing(Campaign.open(model / "campaign.takt")) as campaign:
            between_fights.delete_fight(campaign, 5)
        (model / "campaign (format 1).takt").unlink()
    started = time.perf_counter()
    killed_chores.do(chore, shutil.copytree(model, tmp_path / "done"))
    lasts = time.perf_counter() - started
    before, after = whole(model / "campaign.takt"), whole(tmp_path / "done" / "campaign.takt")
    for kill in range(max(KILLS // 7, 1)):
        folders = [shutil.copytree(model, tmp_path / f"{kill}-{number}") for number in range(4)]
        last = run_until_killed(killed_chores, (chore, *folders), chance.uniform(0, lasts))
        assert whole(folders[last] / "campaign.takt") == after
        for folder in folders[last + 1 : last + 2]:
            assert whole(folder / "campaign.takt") in (before, after)
            copies = [path for path in folder.rglob("*.takt") if path.name != "campaign.takt"]
            assert all(whole(copy) == before for copy in copies)
            if chore == "upgrading" and run_sql(folder / "campaign.takt", "PRAGMA user_version") != [(1,)]:
                assert copies
