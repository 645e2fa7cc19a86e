"""Damage is never silent. Set TAKT_FLIPS for a longer run; `-s` shows what came of the flips."""

import os
import random
import shutil
from collections import Counter
from contextlib import closing

import pytest

from tests.store.campaign.stored import run_sql
from tests.store.format_sample import FOLDER
from tracker.campaign import Campaign, between_fights
from tracker.rules.commands import Next
from tracker.rules.record import replace
from tracker.store.campaign.backups import check
from tracker.store.errors import DamagedError, TaktError

FLIPS = int(os.environ.get("TAKT_FLIPS", "150"))


@pytest.fixture
def path(tmp_path):
    with closing(Campaign.sample("west", "en")) as campaign:
        between_fights.enlist(campaign, campaign.fight.characters[1])
        campaign.edit_shelf(replace(campaign.shelf, house_rules={"west/moves/run/nice/farther/price": 2}), "house")
        campaign.keep_picture(random.Random(1).randbytes(3000))
        for _ in range(8):
            campaign.apply(Next())
        campaign.undo()
        campaign.new_fight("Docks", "vampire")
        campaign.switch_to(1)
        campaign.file.copy_to(tmp_path / "west.takt")
    return tmp_path / "west.takt"


def all_that_it_holds(path):
    with closing(Campaign.open(path)) as campaign:
        file = campaign.file
        numbers = range(1, file.cursor(1) + 2)
        steps = file.orders(1, numbers), file.changes(1, numbers)
        fights = {number: file.fight(number) for number in campaign.fights()}
        return campaign.fight, campaign.shelf, campaign.log(), steps, fights


def or_refusal(work, path):
    try:
        return work(path)
    except TaktError as error:
        return error


def test_each_flipped_bit_is_harmless_or_refused_in_plain_words(path):
    sound, whole, chance, tally = path.read_bytes(), all_that_it_holds(path), random.Random(12), Counter()
    # Most of a small file is empty, so the flips go for the bytes that hold something.
    used = [place for place, byte in enumerate(sound) if byte]
    for _ in range(FLIPS):
        spoiled = bytearray(sound)
        spoiled[chance.choice(used)] ^= 1 << chance.randrange(8)
        path.write_bytes(spoiled)
        refused, found = or_refusal(check, path), or_refusal(all_that_it_holds, path)
        assert found == whole or (refused and isinstance(found, TaktError))
        tally["refused" if refused else "harmless"] += 1
    assert tally["refused"] > FLIPS / 2
    print(dict(tally))


@pytest.mark.parametrize(
    "loss",
    [
        "DELETE FROM records WHERE key = 'characters/1'",
        "DELETE FROM records WHERE scope = 2",
        "DELETE FROM steps WHERE scope = 1 AND key = 3",
        "DELETE FROM ledger",
    ],
)
def test_a_row_that_has_gone_is_damage_too(path, loss):
    run_sql(path, loss)
    for work in (all_that_it_holds, check):
        with pytest.raises(DamagedError):
            work(path)


def test_a_backup_of_format_1_with_a_misspelt_phrase_does_not_pass_the_check(path):
    shutil.copyfile(FOLDER / "1.takt", path)
    check(path)
    path.write_bytes(path.read_bytes().replace(b'"joins"', b'"jains"', 1))
    with pytest.raises(DamagedError):
        check(path)
