"""150 fights and 30,000 actions, and their backups: `python -m tests.benchmark.years`."""

import random
import tempfile
import time
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path

from tests.support.long_play import play_actions, play_fights
from tracker.campaign import Campaign, between_fights
from tracker.store.campaign.backups import back_up
from tracker.store.campaign.steps import NewStep

FIGHTS, ACTIONS = 150, 30_000
PLAYED = 4
"""Playing at random is slow, so the other fights are these again, stored step by step."""


def timed(name, work):
    started = time.perf_counter()
    work()
    print(f"{name}: {time.perf_counter() - started:.2f} s")


@cache
def steps_of(file, fight):
    numbers = range(1, file.cursor(fight) + 1)
    changes = (step.get(fight, {}) for step in file.changes(fight, numbers))
    return list(zip(file.entries(fight, 1, len(numbers)), changes, file.orders(fight, numbers), strict=True))


def store_again(campaign, played):
    campaign.new_fight("Again", campaign.file.fight(played).preset)
    for entry, changes, order in steps_of(campaign.file, played):
        campaign.file.add_steps(campaign.fight_number, NewStep(entry, {campaign.fight_number: changes}, order))
    campaign.switch_to(campaign.fight_number)


def measure(folder):
    campaign, chance, path = Campaign.in_memory("First"), random.Random(1), folder / "years.takt"
    play_fights(campaign, PLAYED, ACTIONS // FIGHTS, chance)
    for number in range(PLAYED, FIGHTS):
        store_again(campaign, 1 + number % PLAYED)
    campaign.move_to(path)
    print(f"file: {path.stat().st_size / 1e6:.1f} MB, {path.stat().st_size / ACTIONS:.0f} bytes an action")
    timed("the private copy", campaign.file.database.keep_spare)
    timed("a backup", lambda: back_up(path, folder / "backups"))
    for number in range(24):
        play_actions(campaign, 1, chance)
        back_up(path, folder / "backups", datetime.now(UTC) + timedelta(days=min(number, 14)))
    sizes = [file.stat().st_size for file in folder.rglob("*.takt")]
    print(f"with its {len(sizes) - 1} backups: {sum(sizes) / 1e6:.0f} MB")
    for number in list(campaign.fights())[:100]:
        between_fights.delete_fight(campaign, number)
    timed("purging 100 fights", campaign.purge)
    print(f"then: {path.stat().st_size / 1e6:.1f} MB")
    campaign.close()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        measure(Path(temporary))
