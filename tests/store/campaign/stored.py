"""Campaigns in files, and the mishaps that befall files."""

import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

from tracker.campaign import Campaign
from tracker.rules.commands import Next


def stored_sample(path, steps=0):
    """Writes the Wild West sample, played on for some steps, and returns its fight."""
    with closing(Campaign.sample("west", "en")) as campaign:
        for _ in range(steps):
            campaign.apply(Next())
        campaign.file.copy_to(path)
        return campaign.fight


def run_sql(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def fill_the_disk(campaign):
    """Caps the file, which SQLite reports as it does a full disk, and makes any step need more than the slack."""
    campaign.file.database.db.executescript("""
        PRAGMA max_page_count = 1;
        CREATE TEMP TRIGGER ballast AFTER INSERT ON steps
        BEGIN INSERT INTO records VALUES (-1, 'ballast', 1, zeroblob(100000), 0); END
    """)


def _cut(path, size):
    with path.open("r+b") as file:
        file.truncate(size)


def cut_in_half(path):
    _cut(path, path.stat().st_size // 2)


def cut_to_nothing(path):
    _cut(path, 0)


def cut_by_a_page(path):
    _cut(path, path.stat().st_size - 4096)


def blank_the_middle(path):
    with path.open("r+b") as file:
        file.seek(path.stat().st_size // 2)
        file.write(bytes(8192))


def garble_the_first_step(path):
    run_sql(path, "UPDATE steps SET body = x'7b22ff' WHERE key = 1")


DAMAGE = [cut_in_half, cut_to_nothing, cut_by_a_page, blank_the_middle, garble_the_first_step]

REPLACEMENTS = [shutil.copy2] if sys.platform == "win32" else [shutil.copy2, Path.replace]
"""How a sync program puts a file in place. Windows does not let an open file go."""
