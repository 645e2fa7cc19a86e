"""A die that was shown or typed stays with its actor, its takt and its action until the GM rolls again."""

from random import Random

import pytest

from tests.rules.west.scenes import person, thing
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.play import beginning
from tracker.play.referee import Referee
from tracker.play.table import Table
from tracker.rules.character import Marker
from tracker.rules.commands import Next, Note
from tracker.rules.commands.edits import Add, Edit
from tracker.rules.questions import Throw


def armed(name, side, **traits):
    return person(name, thing("colt", "right"), side=side, **traits)


@pytest.fixture
def table(tmp_path):
    cast = armed("A", "opponents", speed=10), armed("B", "players", speed=9), armed("C", "players", speed=2)
    table = Table(gunfight(*cast, path=tmp_path / "a.takt"), Random(1))
    yield table
    table.campaign.close()


def opened(table, action, **answers):
    return beginning.picked(table, Referee(table).active, action, {"range": 10} | answers)


def rolled(table, action="snap_shot", **answers):
    draft = opened(table, action, **answers)
    draft.roll_all()
    return draft


def dice(draft):
    return {key: answer for key, answer in draft.answers.items() if isinstance(answer, Throw)}


def test_closing_the_action_or_the_campaign_leaves_its_dice(table):
    shown = dice(rolled(table))
    assert shown and dice(opened(table, "snap_shot")) == shown
    table.campaign.close()
    table.campaign = Campaign.open(table.campaign.path)
    assert dice(opened(table, "snap_shot")) == shown


def test_undo_gives_each_shot_its_own_dice_back(table):
    shots = []
    for face in (2, 3):
        draft = opened(table, "shoot", nice=0, hit=Throw((face,)))
        shots.append(dice(draft))
        assert draft.commit()
        while Referee(table).active.name != "A":
            table.run(Next())
    assert "hit" not in opened(table, "snap_shot").answers
    while table.fight.status != "prepared":
        table.campaign.undo()
    assert dice(opened(table, "shoot", nice=0)) == shots[0]
    table.campaign.redo()
    while Referee(table).active.name != "A":
        table.campaign.redo()
    assert dice(opened(table, "shoot")) == shots[1]


def test_a_reaction_in_between_leaves_the_dice_and_has_its_own(table):
    shown, b = dice(rolled(table)), list(table.fight.characters.values())[1]
    table.run(Edit(b.with_marker(Marker("reaction", "ready"))))
    reaction = beginning.picked(table, table.fight.characters[b.id], "snap_shot", {"range": 10})
    assert not dice(reaction)
    reaction.give("hit", Throw((1,)))
    assert reaction.commit() and dice(opened(table, "snap_shot")) == shown


def test_keeping_dice_takes_no_step_and_leaves_redo(table):
    table.run(Note("Later"))
    table.campaign.undo()
    rolled(table)
    table.campaign.file.save_dice()
    assert table.campaign.step_name(redo=True) == "Later"


def test_taking_a_die_back_rolls_it_anew(table):
    draft, faces = rolled(table), set()
    for _ in range(9):
        draft.give("hit", None)
        draft.roll_all()
        faces.add(draft.answers["hit"])
    assert len(faces) > 3 and opened(table, "snap_shot").answers["hit"] == draft.answers["hit"]


def test_a_typed_2d10_outlasts_a_change_of_gait_and_is_no_shots(table):
    opened(table, "walk").give("roll", Throw((7, 6)))
    assert opened(table, "run").answers["roll"] == Throw((7, 6))
    assert "roll" not in opened(table, "shoot").answers


def test_a_typed_d20_waits_for_a_shot_that_a_purchase_has_slowed(table):
    draft = opened(table, "shoot", nice=0, damnit=3, buy_damnit=(), hit=Throw((19,)))
    slowing = next(one for one in draft.baskets[-1].offers if "speed" in one.id or "slow" in one.id)
    draft.give("buy_damnit", (slowing.id,))
    draft.waived = True
    draft.update()
    assert draft.commit() and Referee(table).active.name == "B"
    table.run(Next())
    assert Referee(table).pending().answers["hit"] == Throw((19,))


@pytest.fixture
def brawl():
    campaign = Campaign.in_memory("Bridge", "combined")
    campaign.apply(Add(tuple((armed(*one), 1) for one in (("A", "players"), ("B", "players"), ("C", "players")))))
    keys = campaign.fight.characters
    campaign.apply(Next(), {f"initiative.{key}": Throw((face,)) for key, face in zip(keys, (9, 5, 1), strict=True)})
    return Table(campaign, Random(1))


def test_a_defence_belongs_to_whoever_threw_it(brawl):
    _, b, c = map(str, brawl.fight.characters)
    draft = opened(brawl, "shoot", nice=0, target=b, hit=Throw(total=3))
    draft.give("defence", Throw(total=1))
    draft.give("target", c)
    assert "defence" not in draft.answers and draft.answers["hit"] == Throw(total=3)
    draft.give("target", b)
    assert draft.answers["defence"] == Throw(total=1)


def test_typed_faces_outlast_a_pool_that_grows_and_takt_adds_none(brawl):
    draft = opened(brawl, "shoot", nice=0, range=35)
    faces = (7,) * next(one for one in draft.unrolled() if one.id == "hit").count
    draft.give("hit", Throw(faces))
    draft.give("range", 10)
    assert [draft.too_few(one) for one in draft.wanted() if one.id == "hit"] == [faces]
    draft.give("range", 35)
    assert draft.answers["hit"] == Throw(faces)
