"""Correcting the past, on a campaign with no window. A dice-pool melee: Ann acts first, then Bob, then Cy."""

import shutil
from contextlib import closing
from random import Random

import pytest

from tests.rules.west.scenes import person, thing
from tests.store.format_sample import FOLDER
from tests.support.melee import blow, melee, named, roll_initiative, severities
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.campaign.between_fights import enlist
from tracker.campaign.correcting import Correction
from tracker.play.draft import Draft, Request
from tracker.play.table import Table
from tracker.rules.character import OPPONENTS, Character
from tracker.rules.commands import Act, Next
from tracker.rules.commands.edits import Add, Edit
from tracker.rules.commands.ending import Reset
from tracker.rules.commands.tags import TagEffect, TagWound
from tracker.rules.map.editing.edits import Draw, NewMap
from tracker.rules.map.records import Obstacle
from tracker.rules.party.fighters import changed_meanwhile
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.store.errors import TaktError
from tracker.wording import words


def last_step(campaign):
    return campaign.standing(1)[0][0]


def retyped(campaign, number, more=None, **answers):
    correction = Correction(campaign, number)
    order = correction.stuck.order
    correction.answer(order.command, order.answers | answers | (more or {}))
    return correction


def log(campaign):
    return [words(event.text) for event in campaign.log()]


def test_a_corrected_figure_gives_the_fight_that_was_played_right_and_one_undo_gives_the_old_one_back(tmp_path):
    wrong, right = melee(), melee()
    wrong.move_to(tmp_path / "a.takt")
    for campaign, successes in ((wrong, 1), (right, 3)):
        number = blow(campaign, "Ann", "Bob", successes)
        blow(campaign, "Bob", "Ann", 1)
        blow(campaign, "Cy", "Ann", 0)
    old, old_log = wrong.fight, log(wrong)
    retyped(wrong, number, hit=Throw(total=3)).confirm()
    assert (wrong.fight, severities(wrong, "Bob")) == (right.fight, ["medium"])
    assert [line for line in log(wrong) if line != "corrected afterwards"] == log(right) != log(wrong)
    wrong.close()
    with closing(Campaign.open(tmp_path / "a.takt")) as reopened:
        reopened.undo()
        assert (reopened.fight, log(reopened)) == (old, old_log)
        reopened.redo()
        assert reopened.fight == right.fight


def test_a_later_roll_whose_pool_has_changed_says_so():
    campaign = melee()
    campaign.apply(Edit(named(campaign, "Ann").with_traits("pool", melee=4)))
    number = last_step(campaign)
    blow(campaign, "Ann", "Bob", 0, {"hit": Throw((2,) * 13)})
    correction = Correction(campaign, number)
    correction.drop()
    assert words(correction.stuck.reason).endswith("the roll is now 14d10, so the old dice no longer fit")


def test_a_step_that_was_given_again_can_itself_be_corrected():
    campaign = melee()
    first = blow(campaign, "Ann", "Bob", 1)
    blow(campaign, "Bob", "Ann", 1)
    retyped(campaign, first, hit=Throw(total=3)).confirm()
    retyped(campaign, last_step(campaign), hit=Throw(total=0)).confirm()
    assert (severities(campaign, "Bob"), severities(campaign, "Ann")) == (["medium"], [])
    assert log(campaign).count("corrected afterwards") == 2
    with pytest.raises(TaktError):
        Correction(campaign, first)


def test_a_struck_out_action_is_a_slot_let_go_and_a_later_edit_does_not_bring_its_wound_back():
    campaign = melee()
    number = blow(campaign, "Ann", "Bob", 1)
    campaign.apply(Edit(named(campaign, "Bob").with_traits("pool", penalty_tokens=1)))
    blow(campaign, "Bob", "Ann", 1)
    correction = Correction(campaign, number)
    correction.drop()
    correction.confirm()
    bob = named(campaign, "Bob")
    assert (bob.wounds, bob.trait("pool", "penalty_tokens"), severities(campaign, "Ann")) == ((), 1, ["light"])
    assert any(line.startswith("struck out") for line in log(campaign))


@pytest.mark.parametrize(("decision", "wounds"), [("drop", []), ("keep", ["light"])])
def test_the_step_of_someone_who_is_now_down_is_dropped_or_keeps_its_result(decision, wounds):
    campaign = melee()
    number = blow(campaign, "Ann", "Bob", 1)
    blow(campaign, "Bob", "Ann", 1)
    correction = retyped(campaign, number, {"wound.out": True})
    assert "Bob is out" in words(correction.stuck.reason)
    getattr(correction, decision)()
    correction.confirm()
    assert (severities(campaign, "Ann"), campaign.fight.active) == (wounds, named(campaign, "Cy").id)


def test_a_later_attack_on_someone_who_is_now_down_can_go_to_another_target():
    campaign = melee()
    number = blow(campaign, "Ann", "Cy", 1)
    blow(campaign, "Bob", "Cy", 1)
    correction = retyped(campaign, number, {"wound.out": True})
    assert "Cy is out" in words(correction.stuck.reason) and correction.stuck.answerable
    order = correction.stuck.order
    correction.answer(order.command, order.answers | {"target": str(named(campaign, "Ann").id)})
    correction.confirm()
    assert (severities(campaign, "Ann"), severities(campaign, "Cy")) == (["light"], ["light"])


def test_someone_who_is_no_longer_down_gets_their_slot():
    campaign = melee()
    number = blow(campaign, "Ann", "Bob", 1, {"wound.out": True})
    blow(campaign, "Cy", "Ann", 1)
    correction = retyped(campaign, number, {"wound.out": False})
    assert correction.stuck.waiting.name == "Bob"
    correction.insert(Next(), {})
    correction.confirm()
    assert (named(campaign, "Bob").out, severities(campaign, "Ann")) == (False, ["light"])


def test_dice_that_no_longer_fit_their_pool_are_asked_for_again():
    campaign = melee()
    number = blow(campaign, "Ann", "Bob", 0)
    blow(campaign, "Bob", "Ann", 0, {"hit": Throw((1,) * 14)})
    correction = retyped(campaign, number, hit=Throw(total=5))
    assert correction.stuck.answerable
    correction.answer(correction.stuck.order.command, correction.stuck.order.answers | {"hit": Throw((1,) * 12)})
    correction.confirm()
    assert severities(campaign, "Bob") == ["heavy"]


def test_a_corrected_initiative_puts_the_later_actions_in_their_new_order():
    campaign = melee()
    number = last_step(campaign)
    for who, whom in (("Ann", "Bob"), ("Bob", "Ann"), ("Cy", "Ann")):
        blow(campaign, who, whom, 0)
    retyped(campaign, number, {f"initiative.{named(campaign, 'Cy').id}": Throw((10,))}).confirm()
    assert [words(entry.name)[:2] for _, entry in campaign.standing(3)] == ["Cy", "An", "Bo"]


def test_later_steps_keep_the_rules_of_their_time():
    campaign = melee()
    number = blow(campaign, "Ann", "Cy", 1)
    blow(campaign, "Bob", "Ann", 2)
    campaign.edit_shelf(replace(campaign.shelf, house_rules={"pool/amounts/medium_from/value": 2}), "harsher")
    blow(campaign, "Cy", "Ann", 2)
    retyped(campaign, number, hit=Throw(total=0)).confirm()
    assert severities(campaign, "Ann") == ["light", "medium"]


def test_later_steps_still_mean_the_same_people_and_wounds_when_an_earlier_one_is_struck_out():
    campaign = melee()
    bob = named(campaign, "Bob").id
    campaign.apply(TagEffect(bob), {"name": "smoke"})
    effect = last_step(campaign)
    campaign.apply(TagWound(bob), {"part": "leg"})
    wound = last_step(campaign)
    campaign.apply(TagWound(bob), {"part": "arm"})
    campaign.apply(TagWound(bob, 1), {"severity": "medium"})
    for name in ("Di", "Ed"):
        add = Add(((Character(name), 1),))
        campaign.apply(add, {one.id: Throw((1,)) for one in campaign.preview(add).questions})
    campaign.apply(TagWound(named(campaign, "Di").id), {"part": "leg"})
    for number in (wound, effect):
        correction = Correction(campaign, number)
        correction.drop()
        correction.confirm()
    assert [severities(campaign, name) for name in ("Bob", "Di", "Ed")] == [["medium"], ["light"], []]
    assert (named(campaign, "Bob").wounds[0].part, campaign.fight.effects) == ("arm", ())


def test_a_correction_after_the_end_reaches_the_party():
    campaign = melee()
    enlist(campaign, named(campaign, "Ann"))
    campaign.apply(Next())
    number = blow(campaign, "Bob", "Ann", 1)
    campaign.apply(Next())
    roll_initiative(campaign)
    campaign.end_fight()
    retyped(campaign, number, hit=Throw(total=3)).confirm()
    assert [wound.severity for member in campaign.shelf.party.values() for wound in member.wounds] == ["medium"]
    campaign.undo()
    assert [wound.severity for member in campaign.shelf.party.values() for wound in member.wounds] == ["light"]


def test_striking_out_the_end_at_which_someone_joined_the_party_is_refused():
    campaign = melee()
    campaign.end_fight(joining=[named(campaign, "Ann").id])
    correction = Correction(campaign, last_step(campaign))
    correction.drop()
    with pytest.raises(TaktError):
        correction.confirm()
    assert (campaign.fight.status, len(campaign.shelf.party)) == ("ended", 1)


def test_a_correction_across_a_reset_of_an_ended_fight_leaves_nobody_changed_meanwhile():
    campaign = melee()
    enlist(campaign, named(campaign, "Ann"))
    campaign.apply(Next())
    blow(campaign, "Bob", "Ann", 1)
    campaign.end_fight()
    campaign.apply(Reset())
    campaign.end_fight()
    campaign.apply(Reset())
    before = campaign.fight
    retyped(campaign, campaign.standing(3)[0][0]).confirm()
    assert campaign.fight == before and not changed_meanwhile(campaign.shelf, campaign.fight)


def test_a_fight_started_again_after_a_corrected_reset_opens_with_the_party_as_it_now_is():
    campaign = melee()
    enlist(campaign, named(campaign, "Ann"))
    campaign.apply(Next())
    blow(campaign, "Bob", "Ann", 1)
    campaign.end_fight()
    campaign.apply(Reset())
    reset = last_step(campaign)
    roll_initiative(campaign)
    retyped(campaign, reset).confirm()
    (member,) = campaign.shelf.party.values()
    assert campaign.fight.opening[named(campaign, "Ann").id].revision == member.revision


def test_a_step_that_is_kept_leaves_nothing_on_a_map_that_was_struck_out():
    campaign = melee()
    campaign.apply(NewMap())
    first = last_step(campaign)
    campaign.apply(Draw((Obstacle("door", ((0, 0), (100, 0))),)))
    correction = Correction(campaign, first)
    correction.drop()
    correction.keep()
    correction.confirm()
    assert not (campaign.fight.map or campaign.fight.obstacles or campaign.fight.fixtures)


@pytest.mark.parametrize(("target", "is_kept"), [("Bob", True), ("Cy", False)])
def test_the_distance_to_the_old_target_does_not_pass_to_the_corrected_one(target, is_kept):
    foes = (person(name, side=OPPONENTS) for name in ("Bob", "Cy"))
    campaign = gunfight(person("Ann", thing("colt", "right"), speed=20), *foes)
    shot = {"target": str(named(campaign, "Bob").id), "range": 10, "hit": Throw((1,))}
    campaign.apply(Act(campaign.fight.active, "snap_shot"), shot)
    correction = Correction(campaign, last_step(campaign))
    order = correction.stuck.order
    request = Request(order.command, "", order.answers, then=correction.answer, stage=correction.stage)
    draft = Draft(Table(campaign, Random(1)), request)
    draft.give("target", str(named(campaign, target).id))
    assert ("range" in draft.answers) == is_kept


def test_a_step_of_format_1_says_that_it_has_no_command(tmp_path):
    with closing(Campaign.open(shutil.copyfile(FOLDER / "1.takt", tmp_path / "old.takt"))) as campaign:
        with pytest.raises(TaktError) as caught:
            Correction(campaign, last_step(campaign))
        assert "first release" in words(caught.value.reason)


def test_a_history_that_is_read_back_step_by_step_leaves_out_what_was_corrected():
    campaign = melee()
    number = blow(campaign, "Ann", "Bob", 1)
    blow(campaign, "Bob", "Ann", 1)
    retyped(campaign, number, hit=Throw(total=3)).confirm()
    blow(campaign, "Cy", "Ann", 0)
    steps = campaign.standing(1)
    while earlier := campaign.standing(1, before=steps[0][0]):
        steps = earlier + steps
    assert steps == campaign.standing() and number not in dict(steps)
