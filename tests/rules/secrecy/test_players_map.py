"""Nothing on the players' map, or in their order and log, gives away someone whom they do not see."""

import msgspec

from tests.rules.map.scenes import Ground, area, cm, line, through
from tests.rules.west.scenes import person, thing
from tracker.rules.commands.edits import MoveItem, Remove
from tracker.rules.items import Fixture
from tracker.rules.map.editing.edits import SetFixture
from tracker.rules.presets import preset
from tracker.rules.record import replace
from tracker.rules.secrecy.players_map import public_map
from tracker.rules.secrecy.players_window import public_view
from tracker.wording import words


def house():
    """The Lurker is indoors and acts first; A is outside the closed door."""
    lurker = person("Lurker", thing("matches"), side="opponents", speed=20)
    ground = Ground("west", person("A"), lurker, A=(4, 10), Lurker=(4, 2))
    return ground, ground.draw(area("room", (0, 0), (8, 5)), line("door", (3.5, 5), (4.5, 5)))


def shown(ground):
    return public_map(ground.rules, ground.fight)


def in_view(ground, point):
    return any(field.holds(cm(point)) for field in shown(ground).fields)


def test_all_of_the_map_shows_everyone_who_is_not_hidden():
    ground, _ = house()
    ground.show_all()
    assert (shown(ground).fields, set(shown(ground).fight.positions)) == (None, set(ground.fight.characters))


def test_the_map_is_the_same_with_a_hidden_rider_and_what_they_dropped_as_without():
    ground, _ = house()
    ground.put("Lurker", (9, 9))
    ground.edit("Lurker", hidden=True)
    before = ground.preview(Remove(ground["Lurker"].id)).fight
    ground.do(SetFixture(Fixture("horse", "", rider=ground["Lurker"].id)))
    ground.do(MoveItem(ground["Lurker"].items[0].id))
    assert replace(shown(ground).fight, active=1) == public_map(ground.rules, before).fight
    assert shown(ground).fields == public_map(ground.rules, before).fields
    assert b"Lurker" not in msgspec.json.encode(shown(ground))


def test_a_hidden_riders_horse_shows_neither_when_he_falls_nor_when_he_is_removed():
    ground, _ = house()
    ground.put("Lurker", (9, 9))
    ground.edit("Lurker", hidden=True)
    ground.show_all()
    ground.next()
    ground.do(SetFixture(Fixture("horse", "", rider=ground["Lurker"].id)))
    removed = ground.preview(Remove(ground["Lurker"].id)).fight
    ground.edit("Lurker", out=True)
    for fight in (removed, ground.fight):
        assert "horse" not in [thing.kind for thing in public_map(ground.rules, fight).fight.fixtures]


def test_an_opponents_path_and_a_doors_lock_are_not_shown():
    ground, door = house()
    ground.show_all()
    ground.do(SetFixture(replace(ground.fixture(door), locked=True)))
    ground.act("Lurker", "walk", through((7, 2)))
    position = shown(ground).fight.positions[ground["Lurker"].id]
    assert (position.at, position.ahead, position.trail) == ((550, 200), (), ())
    assert not shown(ground).fight.fixtures[0].locked


def test_what_nobody_sees_is_not_told_and_an_open_door_shows_it():
    def told():
        view = public_view(ground.rules, preset("west"), ground.fight, ground.events)
        return [seat.who.name for seat in view.order], " ".join(words(event.text) for event in view.log)

    ground, door = house()
    ground.act("Lurker", "posture", variant="kneel")
    assert (told()[0], "Lurker" in told()[1]) == (["A"], False)
    assert (list(shown(ground).fight.characters), in_view(ground, (4, 2))) == ([ground["A"].id], False)
    ground.do(SetFixture(replace(ground.fixture(door), open=True)))
    assert (sorted(told()[0]), "Lurker:" in told()[1]) == (["A", "Lurker"], False)
    assert told()[1].endswith("Lurker comes into view")
    assert (in_view(ground, (4, 2)), in_view(ground, (1, 2))) == (True, False)


def test_from_a_roof_the_street_is_in_view_and_the_room_below_is_not():
    ground, _ = house()
    ground.put("A", (4, 4), elevation=3)
    assert (in_view(ground, (4, -9)), in_view(ground, (4, 2)), ground.position("Lurker").unseen) == (True, False, True)


def test_what_a_player_drops_is_shown_although_someone_hidden_stands_on_the_same_spot():
    ground = Ground("west", person("A", thing("matches")), person("Lurker", side="opponents"), A=(4, 2), Lurker=(4, 2))
    ground.edit("Lurker", hidden=True)
    ground.do(MoveItem(ground["A"].items[0].id))
    assert len(shown(ground).fight.ground) == 1
