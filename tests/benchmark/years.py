"""150 fights and 30,000 actions, and their backups: `python -m tests.benchmark.years`."""

import random
import tempfile
import time
from datetime import UTC, datetime, timedelta
from pathlib import Path

from tests.benchmark.campaigns import add_past_fights
from tests.support.long_play import play_actions
from tracker.campaign import Campaign, between_fights
from tracker.store.campaign.backups import back_up

FIGHTS, ACTIONS = 150, 30_000


def timed(name, work):
    started = time.perf_counter()
    work()
    print(f"{name}: {time.perf_counter() - started:.2f} s")


def measure(folder):
    campaign, chance, path = Campaign.in_memory("First"), random.Random(1), folder / "years.takt"
    add_past_fights(campaign, FIGHTS, ACTIONS // FIGHTS, seed=1)
    campaign.switch_to(FIGHTS)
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
