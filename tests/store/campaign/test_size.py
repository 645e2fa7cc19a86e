"""Years of play stay small. The full-length run is `python -m tests.benchmark.years`."""

import random
from contextlib import closing

import pytest

from tests.support.long_play import play_actions, play_fights
from tracker.campaign import Campaign, between_fights
from tracker.rules.commands import Next
from tracker.rules.commands.edits import Edit
from tracker.rules.presets import PRESETS
from tracker.rules.record import replace


def size(campaign):
    return len(campaign.file.database.db.serialize())


@pytest.mark.parametrize("preset", PRESETS)
def test_an_action_takes_at_most_two_kilobytes_even_with_long_notes(preset):
    campaign, chance = Campaign.sample(preset, "ru"), random.Random(6)
    for character in campaign.fight.characters.values():
        campaign.apply(Edit(replace(character, notes=chance.randbytes(1500).hex())))
    play_actions(campaign, 30, chance)
    before = size(campaign)
    play_actions(campaign, 80, chance)
    assert size(campaign) - before <= 80 * 2000


def test_a_deleted_fight_can_be_brought_back_whatever_was_done_since():
    campaign = Campaign.sample("west", "en")
    fight, log = campaign.fight, campaign.log()
    campaign.new_fight("Next", "pool")
    between_fights.delete_fight(campaign, 1)
    between_fights.rename_campaign(campaign, "Renamed")
    assert (list(campaign.fights()), list(campaign.fights(deleted=True))) == ([2], [1])
    between_fights.bring_back_fight(campaign, 1)
    campaign.switch_to(1)
    assert (campaign.fight, campaign.log(), campaign.shelf.name) == (fight, log, "Renamed")


def test_a_purge_frees_the_space_and_never_gives_a_fight_s_number_again(tmp_path):
    with closing(Campaign.sample("west", "en")) as campaign:
        kept, log = campaign.fight, campaign.log()
        play_fights(campaign, 3, 15, random.Random(6))
        campaign.move_to(path := tmp_path / "a.takt")
        for number in (2, 3, 4):
            between_fights.delete_fight(campaign, number)
        before = path.stat().st_size
        campaign.purge()
        assert path.stat().st_size < before * 0.6
        campaign.undo(shelf=True)
        assert (list(campaign.fights()), campaign.fights(deleted=True)) == ([1], {})
        campaign.new_fight("New", "west")
        assert campaign.fight_number == 5
    with closing(Campaign.open(path)) as campaign:
        campaign.file.check()
        campaign.switch_to(1)
        assert (campaign.fight, campaign.log()) == (kept, log)


def test_a_picture_is_stored_once_and_purged_only_when_no_record_or_undo_step_names_it(tmp_path):
    def name_in_notes(key):
        campaign.apply(Edit(replace(campaign.fight.characters[1], notes=key)))

    campaign = Campaign.sample("west", "en")
    pictures = [random.Random(seed).randbytes(50_000) for seed in range(3)]
    earlier, present, deleted = keys = [campaign.keep_picture(picture) for picture in pictures]
    before = size(campaign)
    assert campaign.keep_picture(pictures[0]) == earlier and size(campaign) == before
    name_in_notes(earlier)
    name_in_notes(present)
    campaign.new_fight("Doomed", "west")
    campaign.play_sample("en")
    name_in_notes(deleted)
    campaign.apply(Next())
    between_fights.delete_fight(campaign, 2)
    campaign.purge()
    campaign.move_to(tmp_path / "copy.takt")
    assert [campaign.picture(key) for key in keys] == [*pictures[:2], None]
    campaign.close()
