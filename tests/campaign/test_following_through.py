"""A later step keeps what the GM chose in it, and takes afresh what it had from a plan or a default."""

from random import Random

import pytest

from tests.campaign.retargeting import both_ways
from tests.rules.west.scenes import person, thing
from tests.support.melee import blow, melee, named, severities
from tests.support.scenes import gunfight
from tracker.campaign.correcting import Correction
from tracker.play import beginning
from tracker.play.referee import Referee
from tracker.play.table import Table
from tracker.rules.character import Character
from tracker.rules.commands import Act, DeclareFirst, Next, Reorder, due_plan
from tracker.rules.commands.edits import Add
from tracker.rules.commands.replaying import inherited_anew, mistimed
from tracker.rules.commands.tags import TagWound
from tracker.rules.questions import Throw

HIT = {"range": 10, "hit": Throw((20,)), "wound.location": Throw((1,)), "wound.out": False}


def trio(declaring=False):
    foes = (person(name, side="opponents", speed=5) for name in "BC")
    campaign = gunfight(person("A", thing("colt", "right"), speed=15, accuracy=10), *foes)
    if declaring:
        campaign.apply(DeclareFirst(True))
    referee = Referee(Table(campaign, Random(1)))
    while referee.active.name != "A":
        referee.skip()
    return referee, *(str(named(campaign, name).id) for name in "BC")


def last_step(campaign):
    return campaign.standing(1)[0][0]


def retarget(campaign, number, target):
    correction = Correction(campaign, number)
    correction.answer(correction.stuck.order.command, correction.stuck.order.answers | {"target": target})
    correction.confirm()


@pytest.mark.parametrize("declaring", [False, True])
@pytest.mark.parametrize("action", ["aim", "shoot", "snap_shot"])
def test_the_shots_follow_a_corrected_target(action, declaring):
    referee, b, c = trio(declaring)
    found = [both_ways(referee.fight, {}, seed, action, b, c) for seed in range(6)]
    assert all(corrected == right for corrected, right in found)
    assert any(corrected.characters[int(c)].wounds for corrected, _ in found)


def test_a_target_that_was_picked_for_a_later_shot_stays():
    referee, b, c = trio()
    campaign = referee.table.campaign
    assert referee.act("shoot", nice=0, target=b, **HIT)
    number = last_step(campaign)
    while referee.active.name != "A":
        referee.skip()
    assert referee.act("shoot", target=b, **HIT)
    retarget(campaign, number, c)
    assert len(severities(campaign, "B")) == len(severities(campaign, "C")) == 1


def test_an_action_that_was_only_repeated_follows_too():
    referee, b, c = trio()
    campaign = referee.table.campaign
    assert referee.act("snap_shot", target=b, **HIT)
    number = last_step(campaign)
    while referee.active.name != "A" or referee.fight.turn == 1:
        referee.skip()
    draft = beginning.repeated(referee.table, referee.active)
    for question, answer in HIT.items():
        draft.give(question, answer)
    assert draft.commit()
    retarget(campaign, number, c)
    assert (len(severities(campaign, "B")), len(severities(campaign, "C"))) == (0, 2)


@pytest.mark.parametrize("declaring", [False, True])
def test_an_order_follows_the_corrected_target_of_its_leader(declaring):
    gang = (person(name, thing("colt", "right"), side="opponents", speed=15) for name in ("Boss", "Hand"))
    campaign = gunfight(*gang, person("B", speed=5), person("C", speed=5))
    campaign.apply(DeclareFirst(declaring))
    referee = Referee(Table(campaign, Random(1)))
    _, hand, b, c = campaign.fight.characters
    leader = beginning.picked(referee.table, named(campaign, "Boss"), "snap_shot", HIT | {"target": str(b)})
    referee.order(leader, [hand])
    assert referee.finish(leader)
    number = last_step(campaign)
    assert referee.give_orders() is None
    assert [plan.answers["target"] for plan in named(campaign, "Hand").turn.plans] == [str(b)]
    retarget(campaign, number, str(c))
    assert [plan.answers["target"] for plan in named(campaign, "Hand").turn.plans] == [str(c)]


def strike_out(campaign, number):
    correction = Correction(campaign, number)
    correction.drop()
    while correction.stuck:
        correction.keep()
    correction.confirm()


def test_a_kept_change_of_a_wound_that_is_gone_outlasts_an_earlier_correction():
    campaign = melee()
    first = blow(campaign, "Ann", "Cy", 1)
    second = blow(campaign, "Bob", "Ann", 1)
    campaign.apply(TagWound(named(campaign, "Ann").id, 0), {"severity": "heavy"})
    strike_out(campaign, second)
    wounds = severities(campaign, "Ann")
    strike_out(campaign, first)
    assert (severities(campaign, "Ann"), severities(campaign, "Cy")) == (wounds, [])


def test_a_kept_reordering_of_someone_who_never_came_outlasts_an_earlier_correction():
    campaign = melee()
    first = blow(campaign, "Ann", "Cy", 1)
    Referee(Table(campaign, Random(1))).do(Add(((Character("Di"), 1),)))
    second = last_step(campaign)
    campaign.apply(Reorder(named(campaign, "Di").id, 3))
    strike_out(campaign, second)
    strike_out(campaign, first)
    assert (len(campaign.fight.characters), severities(campaign, "Cy")) == (3, [])


def test_a_shot_that_a_correction_makes_wait_keeps_its_dice():
    referee, b, _ = trio()
    campaign = referee.table.campaign
    referee.act("snap_shot", target=b, **HIT)
    wounds = named(campaign, "B").wounds
    correction = Correction(campaign, last_step(campaign))
    correction.answer(correction.stuck.order.command, correction.stuck.order.answers | {"slowdown": 12})
    correction.confirm()
    assert wounds and not named(campaign, "B").wounds
    while referee.active.name != "A":
        referee.skip()
    draft = referee.pending()
    assert draft.answers["hit"] == HIT["hit"] and not draft.is_takts("hit")
    draft.give("range", 10)
    assert referee.finish(draft) and named(campaign, "B").wounds == wounds


def test_the_distance_to_the_wrong_target_is_not_taken_for_the_right_one():
    referee, b, c = trio(declaring=True)
    campaign = referee.table.campaign
    referee.act("snap_shot", target=b)
    number = last_step(campaign)
    while not (referee.fight.phase == "takt1" and referee.active.name == "A"):
        referee.skip()
    assert referee.act("snap_shot", target=b, **HIT)
    correction = Correction(campaign, number)
    correction.answer(correction.stuck.order.command, correction.stuck.order.answers | {"target": c})
    answers = correction.stuck.order.answers
    assert correction.stuck.answerable and "range" not in answers and answers["hit"] == HIT["hit"]


def at_a_slowed_shot():
    """A's shot at C has waited for B, and is due. Also the fight before it was begun, and its command."""
    foes = (person(name, side="opponents", speed=speed) for name, speed in (("B", 9), ("C", 1)))
    campaign = gunfight(person("A", thing("colt", "right"), speed=10), *foes)
    before, shot = campaign.fight, Act(campaign.fight.active, "shoot")
    campaign.apply(shot, {"nice": 0, "damnit": 0, "slowdown": 3, "target": str(named(campaign, "C").id)})
    campaign.apply(Next())
    return campaign, before, shot


def test_a_shot_that_no_longer_waits_hands_its_target_on_to_no_other_shot():
    campaign, at_once, shot = at_a_slowed_shot()
    waited, given = due_plan(campaign.fight, named(campaign, "A")).answers, {"hit": Throw((7,))}
    assert "target" in waited
    anew = inherited_anew(campaign.rules, campaign.preset, shot, waited | given, campaign.fight, at_once)
    assert anew == (shot, given)


def test_a_pass_gives_up_no_shot_that_has_only_come_to_wait_by_the_correction():
    campaign, free, shot = at_a_slowed_shot()
    assert campaign.fight.active == free.active
    assert mistimed(Next(), free, campaign.fight) and not mistimed(shot, free, campaign.fight)
    assert not mistimed(Next(), campaign.fight, campaign.fight), "the GM did give this one up"
