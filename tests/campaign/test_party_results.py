"""What happens to a party member reaches the party, or the GM is told that it will not."""

import pytest

from tests.campaign.test_campaign import WOUND, ann, campaign, colt, fight_hard, refusal  # noqa: F401
from tracker.campaign import between_fights
from tracker.rules.character import PLAYERS, Character
from tracker.rules.commands import Next
from tracker.rules.commands.edits import Add, Edit, EditScene, MoveItem, Remove, SetEffect
from tracker.rules.commands.ending import Reset
from tracker.rules.fight import TimedEffect
from tracker.rules.party.fighters import changed_meanwhile
from tracker.rules.record import replace
from tracker.wording import words

# ruff: noqa: F811


def member(campaign):
    return campaign.shelf.party[1]


def log(campaign):
    return "\n".join(words(event.text) for event in campaign.log())


@pytest.mark.parametrize("started", [False, True])
def test_a_member_who_was_removed_keeps_her_wound(campaign, started):
    fight_hard(campaign) if started else campaign.apply(Edit(replace(ann(campaign), wounds=(WOUND,))))
    campaign.apply(Remove(ann(campaign).id))
    campaign.end_fight()
    assert member(campaign).wounds == (WOUND,)
    campaign.undo()
    assert member(campaign).wounds == ()


def test_a_member_who_was_removed_comes_back_as_she_left_and_is_reset_as_she_entered(campaign):
    fight_hard(campaign)
    campaign.apply(Remove(ann(campaign).id))
    campaign.apply(between_fights.party_arrives(campaign))
    assert (ann(campaign).wounds, ann(campaign).items[0].weapon.rounds) == ((WOUND,), 2)
    campaign.apply(Reset())
    assert (ann(campaign).wounds, ann(campaign).items[0].weapon.rounds) == ((), 6)


def test_a_colt_handed_over_after_the_end_reaches_the_party(campaign):
    campaign.apply(EditScene((replace(colt(3), name="Dropped"),), ()))
    fight_hard(campaign)
    campaign.end_fight()
    campaign.apply(MoveItem(campaign.fight.ground[0].id, ann(campaign).id))
    assert [item.name for item in member(campaign).items] == ["Colt", "Dropped"]
    campaign.undo()
    assert [item.name for item in member(campaign).items] == ["Colt"]


def test_an_edit_after_the_end_is_refused_once_the_member_has_moved_on(campaign):
    fight_hard(campaign)
    campaign.end_fight()
    between_fights.rest(campaign, [member(campaign)], ["medium"])
    before = campaign.fight, campaign.shelf
    assert "has changed in the party" in refusal(lambda: campaign.apply(Edit(replace(ann(campaign), notes="rich"))))
    assert (campaign.fight, campaign.shelf) == before


@pytest.mark.parametrize("removed", [False, True])
def test_a_reset_after_the_end_reaches_the_party_and_stays(campaign, removed):
    fight_hard(campaign)
    if removed:
        campaign.apply(Remove(ann(campaign).id))
    campaign.end_fight()
    campaign.apply(Reset())
    reset = campaign.fight
    between_fights.rename_campaign(campaign, "Renamed")
    assert campaign.fight == reset and not any(one.wounds for one in reset.characters.values())
    assert (member(campaign).wounds, member(campaign).items[0].weapon.rounds) == ((), 6)
    campaign.undo()
    assert (campaign.fight.status, member(campaign).wounds) == ("ended", (WOUND,))


def test_a_reset_leaves_a_member_who_has_moved_on_and_says_so(campaign):
    fight_hard(campaign)
    campaign.end_fight()
    between_fights.store(campaign, "party", replace(member(campaign), notes="later"))
    campaign.apply(Reset())
    assert "Ann: the party has moved on" in log(campaign)
    assert (member(campaign).wounds, ann(campaign).notes) == ((WOUND,), "later")


def test_a_timed_effect_that_is_dropped_is_listed(campaign):
    campaign.apply(SetEffect(TimedEffect("Poison", 30, "start", ann(campaign).id, ann(campaign).id)))
    campaign.end_fight()
    assert "Ann: “Poison” ends with the fight" in log(campaign)


def test_a_member_changed_after_an_undo_is_not_taken_for_the_one_that_was_undone(campaign):
    between_fights.store(campaign, "party", replace(member(campaign), notes="one"))
    campaign.apply(Next())
    campaign.undo(shelf=True)
    between_fights.store(campaign, "party", replace(member(campaign), notes="two"))
    assert changed_meanwhile(campaign.shelf, campaign.fight) == [ann(campaign)]


def test_allies_join_at_the_end_in_one_undo_step_that_outlasts_other_changes_to_the_shelf(campaign):
    campaign.apply(Add(((Character("Ally", PLAYERS), 150),)))
    before = campaign.fight, campaign.shelf.party
    campaign.end_fight(joining=list(campaign.fight.characters))
    assert len(campaign.shelf.party) == 151
    between_fights.rename_campaign(campaign, "Renamed")
    newcomer = between_fights.store(campaign, "party", Character("Bill", PLAYERS))
    assert len(campaign.shelf.party) == 152
    campaign.undo()
    assert (campaign.fight, campaign.shelf.party) == (before[0], before[1] | {newcomer: campaign.shelf.party[newcomer]})


def test_a_fight_won_with_the_last_action_of_turn_three_lasted_three_turns(campaign):
    while campaign.fight.turn < 4:
        campaign.apply(Next())
    campaign.end_fight()
    assert campaign.fights()[1].turn == 3
    assert "3 turns" in [words(detail) for event in campaign.log(1) for detail in event.details]
