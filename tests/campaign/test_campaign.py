import pytest

from tracker.campaign import Campaign, between_fights
from tracker.rules.character import PLAYERS, Character, Wound
from tracker.rules.commands import Next
from tracker.rules.commands.edits import Add, Edit
from tracker.rules.items import Item, Weapon
from tracker.rules.record import replace
from tracker.store.errors import TaktError
from tracker.wording import words

WOUND = Wound("arm", "medium", "left")


def colt(rounds):
    return Item("Colt", place="right", weapon=Weapon(capacity=6, rounds=rounds))


@pytest.fixture
def campaign():
    """Ann is in the party, and in two prepared fights; the first is open."""
    campaign = Campaign.in_memory("First")
    between_fights.store(campaign, "party", Character("Ann", PLAYERS, items=(colt(6),)))
    for name in ("First", "Second"):
        campaign.new_fight(name, "west")
        campaign.apply(between_fights.party_arrives(campaign))
        campaign.apply(Add(((Character("Bandit"), 1),)))
    campaign.switch_to(1)
    yield campaign
    campaign.close()


def ann(campaign):
    return next(one for one in campaign.fight.characters.values() if one.side == PLAYERS)


def fight_hard(campaign):
    campaign.apply(Next())
    campaign.apply(Edit(replace(ann(campaign), wounds=(WOUND,), items=(colt(2),)).with_traits("west", fatigue=3)))


def refusal(work):
    with pytest.raises(TaktError) as caught:
        work()
    return words(caught.value.reason)


def titles(campaign):
    return [head.name for head in campaign.fights().values()]


def test_a_fight_left_in_turn_three_resumes_as_it_was(campaign, tmp_path):
    campaign.move_to(tmp_path / "a.takt")
    while campaign.fight.turn < 3:
        campaign.apply(Next())
    campaign.apply(Next())
    left, log = campaign.fight, campaign.log()
    campaign.switch_to(2)
    fight_hard(campaign)
    campaign.end_fight()
    campaign.switch_to(1)
    assert (campaign.fight, campaign.log()) == (left, log)


def test_the_party_keeps_wounds_counters_and_ammunition_for_the_next_fight(campaign):
    fight_hard(campaign)
    campaign.end_fight()
    campaign.switch_to(2)
    assert ann(campaign).wounds == (WOUND,)
    assert (ann(campaign).trait("west", "fatigue"), ann(campaign).items[0].weapon.rounds) == (3, 2)


def test_an_open_prepared_fight_follows_a_rest_and_its_undo(campaign):
    fight_hard(campaign)
    campaign.end_fight()
    campaign.switch_to(2)
    between_fights.rest(campaign, campaign.shelf.party.values(), ["medium"])
    assert ann(campaign).wounds == ()
    campaign.undo(shelf=True)
    assert ann(campaign).wounds == (WOUND,)


def test_a_running_fight_does_not_follow_the_party(campaign):
    campaign.apply(Next())
    between_fights.store(campaign, "party", replace(campaign.shelf.party[1], wounds=(WOUND,)))
    assert ann(campaign).wounds == ()


def test_an_end_can_be_undone_while_the_next_fight_is_only_prepared(campaign):
    fight_hard(campaign)
    campaign.end_fight()
    campaign.switch_to(2)
    campaign.switch_to(1)
    campaign.undo()
    assert (campaign.fight.status, campaign.shelf.party[1].wounds) == ("running", ())
    campaign.switch_to(2)
    assert ann(campaign).wounds == ()


@pytest.mark.parametrize("second_has_ended", [False, True])
def test_an_end_cannot_be_undone_once_a_later_fight_has_used_its_result(campaign, second_has_ended):
    fight_hard(campaign)
    campaign.end_fight()
    campaign.switch_to(2)
    campaign.apply(Next())
    if second_has_ended:
        campaign.end_fight()
    campaign.switch_to(1)
    assert "Second" in refusal(campaign.undo)
    assert (campaign.fight.status, campaign.shelf.party[1].wounds) == ("ended", (WOUND,))


def test_a_fighter_whose_member_was_undone_is_not_taken_for_the_next_newcomer(campaign):
    campaign.undo(shelf=True)
    bill = between_fights.store(campaign, "party", Character("Bill", PLAYERS))
    assert ann(campaign).name == "Ann"
    campaign.end_fight()
    assert [(key, one.name) for key, one in campaign.shelf.party.items()] == [(bill, "Bill")]


def test_a_new_fight_takes_the_place_of_an_untouched_one_only(campaign):
    campaign.new_fight("Empty", "west")
    campaign.new_fight("Docks", "vampire")
    assert (titles(campaign), campaign.fight.preset, campaign.step_name()) == (
        ["First", "Second", "Docks"],
        "vampire",
        None,
    )
    campaign.apply(Add(((Character("Thug"), 1),)))
    campaign.undo()
    campaign.new_fight("Roof", "pool")
    assert titles(campaign) == ["First", "Second", "Docks", "Roof"]


def test_renaming_another_fight_leaves_the_open_one_open(campaign):
    between_fights.rename_fight(campaign, 2, " Ambush ")
    assert (titles(campaign), campaign.fight_number) == (["First", "Ambush"], 1)
    assert refusal(lambda: between_fights.rename_fight(campaign, 2, " ")) == "type a name"


def test_a_deleted_fight_comes_back_whole_and_the_last_one_stays(campaign):
    first = campaign.fight
    between_fights.delete_fight(campaign, 1)
    assert (titles(campaign), campaign.fight.name) == (["Second"], "Second")
    assert "needs one fight" in refusal(lambda: between_fights.delete_fight(campaign, 2))
    campaign.undo(shelf=True)
    campaign.switch_to(1)
    assert campaign.fight == first


def test_the_open_fight_stays_listed_when_its_deletion_is_redone(campaign):
    between_fights.delete_fight(campaign, 1)
    campaign.undo(shelf=True)
    campaign.switch_to(1)
    campaign.redo(shelf=True)
    assert "First" in titles(campaign)
