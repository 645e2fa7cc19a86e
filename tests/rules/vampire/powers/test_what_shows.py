"""Where the routed run to, and what the players and the map are told of powers."""

import math

import pytest

from tests.rules.map.scenes import cm, walls
from tests.rules.vampire.powers.casting import adept, at, mapped
from tests.rules.vampire.vampires import kindred, typed
from tracker.rules.map.previews import threats
from tracker.rules.presets import preset
from tracker.rules.secrecy.lines import as_read
from tracker.rules.vampire.powers.fire import Kindle
from tracker.wording import words


def read(outcome):
    return [words(text) for event in outcome.events for text in as_read(event)[:1]]


def test_one_who_is_routed_in_a_room_runs_to_its_far_end_and_not_into_the_wall():
    table = mapped(adept("Presence", 2), kindred("B"), A=(0, 0), B=(4, 0))
    table.draw(*walls((-2, -3), (6, -3), (6, 12), (-2, 12), (-2, -3)))
    table.act("A", "dread_gaze", typed(roll=3))
    table.act("B", "move")
    x, y = table.at("B")
    assert 0 < x < 6 and 10 < y < 12


def test_rotschreck_runs_from_the_fire():
    table = mapped(kindred("A"), kindred("B"), A=(3, 0), B=(40, 0))
    table.do(Kindle(at=cm((0, 0))), typed(rotschreck_1_roll=0))
    assert "can only flee" in words(preset("vampire").order.status(table.rules, table.fight, table["A"]))
    table.act("A", "move")
    assert math.dist(table.at("A"), (3 + 20 + 3 * 2, 0)) < 0.2


@pytest.mark.parametrize(("gazer", "victim", "dice"), [("A", "B", (10, 1)), ("B", "A", (1, 10))])
def test_the_players_read_of_a_rout_whoever_causes_it(gazer, victim, dice):
    table = mapped(adept("Presence", 2), adept("Presence", 2, name="B"), A=(0, 0), B=(4, 0), dice=dice)
    assert f"{victim} takes to flight" in read(table.act(gazer, "dread_gaze", typed(roll=3)))


def test_the_players_read_that_a_foes_darkness_lifts_but_not_its_name():
    table = mapped(kindred("A", strength=5), adept("Obtenebration", 2, name="B"), A=(0, 0), B=(1, 0), dice=(1, 10))
    table.act("B", "shroud_of_night", typed(roll=2) | at(table, "A"))
    table.edit("B", out=True)
    lines = read(table.act("A", "pass"))
    assert "The darkness lifts" in lines and not any("Shroud" in line for line in lines)


def test_the_map_shows_no_threat_from_those_who_cannot_see_the_mover():
    table = mapped(adept("Obfuscate", 2), kindred("B", "light_pistol"), A=(0, 0), B=(9, 0))

    def threat():
        [one] = threats(table.rules, preset("vampire"), table.fight, table["A"].id)
        return one.sighting.seen, one.penalty is not None

    assert threat() == (True, True)
    table.act("A", "unseen_presence")
    assert threat() == (False, False)
