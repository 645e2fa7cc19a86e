"""Declared turns round a house with a door, and what the players read of them."""

import math
from random import Random

from tests.play.test_declared_turn import declare, named
from tests.rules.west.scenes import person, thing
from tests.support.map_hand import cm, line, mapped, room
from tests.support.scenes import gunfight
from tracker.play import turn_sheet
from tracker.play.draft import Draft, Request
from tracker.play.referee import Referee
from tracker.play.report.contents import report
from tracker.play.table import Table
from tracker.rules.character import Marker
from tracker.rules.commands import Act, DeclareFirst
from tracker.rules.commands.edits import Edit
from tracker.rules.map.path_answer import PATH, path_answer
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.rules.resolving.targets import targets
from tracker.wording import words


def at_the_house(die=20, **places):
    """A stands in the street. The door is at (15, 10), and every die shows the same."""
    cast = (("A", "players", 15), ("B", "opponents", 12), ("C", "opponents", 9))
    campaign = gunfight(*(person(name, thing("colt", "right"), side=side, speed=speed) for name, side, speed in cast))
    mapped(room((15, 5), (25, 15)), line("door", (15, 9.4), (15, 10.6)), campaign=campaign, **places)
    campaign.edit_shelf(replace(campaign.shelf, typed_dice=()), "dice")
    campaign.apply(DeclareFirst(True))
    table = Table(campaign, Random(1))
    table.throw = lambda roll: Throw((min(die, roll.sides),) * roll.count)
    return Referee(table)


def close_declarations(referee):
    while referee.fight.phase == "declare":
        assert referee.skip()


def story(referee):
    return [words(line.text) for line in report(referee.table.campaign).story]


def test_a_shooter_whose_target_falls_does_not_turn_on_someone_unseen():
    referee = at_the_house(B=(12, 16), C=(22, 7))
    declare(referee, "A", "shoot", nice=0, target=str(named(referee, "B").id))
    close_declarations(referee)
    while draft := referee.play_on():
        assert referee.finish(draft)
        facing = referee.fight.positions[named(referee, "A").id].facing
    assert referee.fight.turn == 2 and story(referee)[-1].startswith("B is out")
    assert referee.fight.positions[named(referee, "A").id].facing == facing


def test_a_foe_whom_the_gm_hides_is_not_the_offered_target():
    referee = at_the_house(B=(7, 10), C=(12, 16))
    fight = referee.fight.with_character(replace(named(referee, "B"), hidden=True))
    assert targets(referee.table.rules, fight, named(referee, "A").id, allies_first=False)[1] == str(
        named(referee, "C").id
    )


def test_the_second_to_open_a_door_goes_on_with_the_rest_of_the_declaration():
    referee = at_the_house(B=(15.7, 9.7), C=(15.7, 10.3))
    door = str(referee.fight.fixtures[0].id)
    for name in "BC":
        declare(referee, name, "door", variant="open", fixture=door)
    declare(referee, "C", "run", nice=0, **{PATH: path_answer((cm(12, 10.3),))})
    (opening, details), _ = turn_sheet.in_full(referee.table.rules, referee.fight, named(referee, "C"))
    assert (words(opening), details) == ("Open → Door", [])
    close_declarations(referee)
    assert referee.play_on() is None and referee.fight.turn == 2
    assert referee.fight.positions[named(referee, "C").id].at == cm(12, 10.3)
    assert sum("opens" in sentence for sentence in story(referee)) == 1


def test_a_declared_run_asks_when_once():
    referee = at_the_house()
    request = Request(Act(named(referee, "A").id, "run"), answers={PATH: path_answer((cm(9, 10),))})
    questions = Draft(referee.table, request).outcome.questions
    assert [one.id for one in questions if words(one.label) == "when" and not one.folded] == ["declared_for"]


def test_a_plan_that_lapses_unused_is_no_part_of_the_story():
    referee = at_the_house(die=2, B=(12, 16), C=(22, 7))
    shooter = named(referee, "A")
    referee.table.run(Edit(replace(shooter, markers=(Marker("plan", "plan"),))))
    declare(referee, "A", "shoot", nice=0)
    close_declarations(referee)
    assert referee.play_on() is None and not named(referee, "A").markers
    assert not any("plan" in sentence for sentence in story(referee))


def test_those_who_search_together_do_not_end_on_one_spot():
    referee = at_the_house(die=2, B=(20, 10), C=(20, 11))
    while referee.fight.turn == 1:
        assert referee.play_on() is None
        if referee.fight.turn == 1 and referee.active.side == "players":
            assert referee.skip()
    first, second = (referee.fight.positions[named(referee, name).id].at for name in "BC")
    assert max(first[0], second[0]) < 1900 and math.dist(first, second) >= 70
