"""What ordinary use must not lose: Redo, a death, a portrait, the wounds of a fight that was never ended."""

import pytest

from tests.campaign.test_campaign import WOUND, ann, campaign, fight_hard  # noqa: F401
from tests.rules.west.scenes import thing
from tracker.campaign import Campaign, between_fights
from tracker.rules.character import Character
from tracker.rules.commands import Next
from tracker.rules.commands.edits import Add, Edit
from tracker.rules.commands.ending import Reset
from tracker.rules.commands.going_out import GoOut
from tracker.rules.map.editing.edits import NewMap
from tracker.rules.memories import is_dead
from tracker.rules.questions import Throw
from tracker.rules.record import replace

# ruff: noqa: F811


def play_and_undo(campaign, steps=10):
    for _ in range(steps):
        campaign.apply(Next())
    played = campaign.fight
    for _ in range(steps):
        campaign.undo()
    return played


def redo_all(campaign):
    while campaign.step_name(redo=True):
        campaign.redo()


def note_on_ann(campaign):
    between_fights.store(campaign, "party", replace(campaign.shelf.party[1], notes="owes money"))


def test_editing_a_party_member_shows_at_once_and_keeps_redo(campaign):
    played = play_and_undo(campaign)
    note_on_ann(campaign)
    campaign.switch_to(2)
    campaign.switch_to(1)
    assert ann(campaign).notes == "owes money"
    redo_all(campaign)
    assert campaign.fight == played


def test_the_next_step_stores_what_was_only_shown(campaign):
    play_and_undo(campaign)
    note_on_ann(campaign)
    campaign.look_at(NewMap())
    campaign.apply(Next())
    assert campaign.file.fight(1) == campaign.fight
    assert (ann(campaign).notes, campaign.fight.map is not None) == ("owes money", True)
    campaign.undo()
    campaign.undo()
    assert campaign.fight.map is None


def test_looking_at_open_ground_takes_no_step(campaign):
    played, step = play_and_undo(campaign), campaign.step_name()
    campaign.look_at(NewMap())
    assert campaign.fight.located(ann(campaign).id) and campaign.step_name() == step
    redo_all(campaign)
    assert campaign.fight.map is not None
    campaign.look_at(None)
    assert campaign.fight == played == campaign.file.fight(1)


def test_notes_written_in_the_party_during_a_fight_outlast_its_result(campaign):
    fight_hard(campaign)
    note_on_ann(campaign)
    campaign.end_fight()
    assert (campaign.shelf.party[1].notes, campaign.shelf.party[1].wounds) == ("owes money", (WOUND,))


@pytest.mark.parametrize("preset", ["west", "pool", "vampire", "combined"])
def test_the_dead_stay_dead_until_the_gm_says_otherwise(campaign, preset):
    campaign.apply(Next())
    campaign.apply(GoOut(ann(campaign).id), {"fate": "dead"})
    campaign.end_fight()
    campaign.switch_to(2)
    assert is_dead(ann(campaign))
    campaign.apply(Next())
    campaign.apply(Reset())
    assert is_dead(ann(campaign))
    campaign.new_fight("Third", preset)
    assert between_fights.party_arrives(campaign).arrivals == ()
    between_fights.store(campaign, "party", replace(campaign.shelf.party[1], out=False))
    campaign.apply(between_fights.party_arrives(campaign))
    assert not ann(campaign).out


def test_one_who_was_only_knocked_out_gets_up_for_the_next_fight(campaign):
    campaign.apply(GoOut(ann(campaign).id), {"fate": "down"})
    campaign.end_fight()
    campaign.switch_to(2)
    assert not ann(campaign).out


@pytest.mark.parametrize("started", [False, True])
def test_an_unfinished_fight_is_found_and_ending_it_brings_the_wound(campaign, started):
    fight_hard(campaign) if started else campaign.apply(Edit(replace(ann(campaign), wounds=(WOUND,))))
    campaign.switch_to(2)
    number, fighters = between_fights.unfinished_fight(campaign)
    assert (number, [one.name for one in fighters]) == (1, ["Ann"])
    between_fights.end_other_fight(campaign, number)
    assert (campaign.fight_number, ann(campaign).wounds) == (2, (WOUND,))
    assert between_fights.unfinished_fight(campaign) is None


def test_a_fight_in_which_nothing_befell_the_party_is_not_asked_about(campaign):
    campaign.apply(Next())
    campaign.switch_to(2)
    assert between_fights.unfinished_fight(campaign) is None


def test_a_reset_keeps_who_someone_is_and_takes_back_their_condition():
    campaign = Campaign.in_memory("Docks", "vampire")
    campaign.apply(Add(((Character("Marek"), 1),)))
    campaign.apply(Next(), {one.id: Throw((5,)) for one in campaign.preview(Next()).questions})
    edited = replace(campaign.fight.characters[1], portrait="face", clan="Brujah")
    campaign.apply(Edit(edited.with_traits("vampire", vampire=0, ghoul=1, brawl=4, bashing=2)))
    campaign.apply(Reset())
    marek = campaign.fight.characters[1]
    assert (marek.portrait, marek.clan) == ("face", "Brujah")
    assert [marek.trait("vampire", key) for key in ("vampire", "ghoul", "brawl", "bashing")] == [0, 1, 4, 0]


def test_the_longest_name_is_numbered_within_the_limit_and_can_be_edited(campaign):
    for count in (2, 1, 1):
        campaign.apply(Add(((Character("я" * 200), count),)))
    long = [one for one in campaign.fight.characters.values() if one.name.startswith("я")]
    assert len({one.name for one in long}) == 4 and max(len(one.name) for one in long) == 200
    for one in long:
        campaign.apply(Edit(replace(one, notes="edited")))
        assert campaign.fight.characters[one.id].notes == "edited"


def with_colts_range(campaign, metres):
    campaign.edit_shelf(replace(campaign.shelf, house_rules={"west/gear/colt/weapon/range": metres}), "range")


def colts_range(campaign):
    return campaign.fight.characters[1].items[0].weapon.range


@pytest.mark.parametrize("is_open", [True, False])
def test_a_weapon_follows_the_house_rules_and_redo_is_kept(tmp_path, is_open):
    campaign = Campaign.in_memory("First")
    campaign.move_to(tmp_path / "one.takt")
    campaign.apply(Add(((Character("Bob", items=(thing("colt", "right"),)), 1),)))
    played = play_and_undo(campaign)
    if not is_open:
        campaign.new_fight("Second", "west")
    for metres in (30, 35):
        with_colts_range(campaign, metres)
    campaign.close()
    campaign = Campaign.open(tmp_path / "one.takt")
    campaign.switch_to(1)
    assert colts_range(campaign) == 35
    redo_all(campaign)
    assert (campaign.fight.turn, colts_range(campaign)) == (played.turn, 35)
    campaign.apply(Next())
    assert campaign.file.fight(1) == campaign.fight
    for _ in range(3):
        campaign.undo()
        assert colts_range(campaign) == 35
    campaign.close()


def test_a_copy_that_the_gm_gives_its_old_figures_keeps_them():
    campaign = Campaign.in_memory("First")
    campaign.apply(Add(((Character("Bob", items=(thing("colt", "right"),)), 1),)))
    as_he_was = campaign.fight.characters[1]
    with_colts_range(campaign, 35)
    campaign.apply(Edit(as_he_was))
    campaign.switch_to(1)
    assert colts_range(campaign) == 20
