import pytest

from tests.rules.map.scenes import Ground, area, cm, line
from tests.support.fight_driver import SHIPPED, Refused
from tests.support.scenes import gunfight
from tracker.campaign import Campaign
from tracker.rules.character import PLAYERS, Character
from tracker.rules.commands import Next
from tracker.rules.commands.edits import Add, EditScene, MoveItem, Remove
from tracker.rules.commands.ending import Reset
from tracker.rules.items import Fixture, Item
from tracker.rules.map.data import MapRules
from tracker.rules.map.editing import drawing
from tracker.rules.map.editing.edits import Draw, Erase, NewMap, Place, RemoveMap, Rescale, SetFixture, SetMap, Shift
from tracker.rules.map.editing.library import saved_map, with_map
from tracker.rules.map.records import Map, Obstacle, Picture
from tracker.rules.record import replace
from tracker.store.campaign.records import differences
from tracker.wording import words


def saloon():
    ground = Ground(A=(2, 2), B=(2, 9))
    room = ground.draw(area("room", (0, 0), (8, 5)))
    door = ground.draw(drawing.opening(SHIPPED[MapRules], ground.fight.obstacles.values(), "door", cm((2, 5.2))))
    return ground, room, door


def test_a_new_map_is_open_ground_with_the_sides_facing_each_other():
    crowd = [Character(f"{side} {n}", side) for side in (PLAYERS, "opponents") for n in range(20)]
    fight = Ground("west", *crowd).fight
    ours, theirs = ([fight.positions[key] for key in keys] for keys in (range(1, 21), range(21, 41)))
    assert not fight.obstacles
    assert len({position.at for position in ours + theirs}) == 40
    assert max(one.at[0] for one in ours) + 1000 < min(one.at[0] for one in theirs)
    assert ({one.facing for one in ours}, {one.facing for one in theirs}) == ({0}, {180})


def test_until_they_are_turned_tokens_face_the_nearest_foe_while_the_scene_is_set():
    ground = Ground("west", Character("A", PLAYERS), Character("B"))
    ground.put("A", (5, 5))
    ground.put("B", (5, 9))
    assert (ground.position("A").facing, ground.position("B").facing) == (90, 270)
    ground.put("B", facing=45)
    ground.put("A", (9, 9))
    assert (ground.position("A").facing, ground.position("B").facing) == (180, 45)
    ground.next()
    ground.put("B", (20, 9))
    assert ground.position("A").facing == 180


def test_a_click_by_a_wall_makes_a_door_that_is_a_fixture_and_can_become_a_window():
    ground, _, door = saloon()
    assert sorted(ground.fight.obstacles[door].points) == [(140, 500), (260, 500)]
    assert (ground.fixture(door).kind, ground.sees().cover) == ("door", "full")
    ground.do(Draw((replace(ground.fight.obstacles[door], kind="window"),)))
    assert [words(thing.name) for thing in ground.fight.fixtures] == ["Window"]
    assert ground.sees().cover == "none"


def test_a_room_takes_its_door_along_and_a_wall_heals_without_it():
    ground, room, door = saloon()
    ground.do(Shift((room,), (100, 0)))
    assert sorted(ground.fight.obstacles[door].points) == [(240, 500), (360, 500)]
    assert not ground.preview(Erase((room,))).fight.fixtures
    ground.do(Shift((room,), (-100, 0)))
    ground.do(Erase((door,)))
    assert (ground.fight.fixtures, ground.sees().cover, ground.sees().obstacle) == ((), "full", room)


def test_a_reset_brings_back_the_opening_and_keeps_what_was_drawn():
    ground, _, door = saloon()
    opening = ground.fight.positions
    ground.next()
    ground.put("A", (6, 3))
    ground.do(SetFixture(replace(ground.fixture(door), open=True)))
    window = ground.draw(line("window", (5, 5), (6, 5)), broken=True)
    ground.do(Add(((Character("C"), 1),)))
    arrival = ground.position("C")
    ground.put("C", (20, 20))
    ground.do(Reset())
    assert ground.fight.positions == opening | {ground["C"].id: arrival}
    assert (ground.fixture(door).open, ground.fixture(window).broken) == (False, False)
    assert window in ground.fight.obstacles


def test_whatever_is_removed_leaves_nothing_on_the_map():
    ground, room, _ = saloon()
    ground.do(SetFixture(Fixture("horse", ""), cm((9, 9))))
    ground.next()
    ground.do(Remove(ground["B"].id))
    ground.do(EditScene((), ()))
    assert (list(ground.fight.positions), list(ground.fight.obstacles)) == ([ground["A"].id], [room])
    ground.do(Reset())
    assert [thing.kind for thing in ground.fight.fixtures] == ["horse"]
    assert list(ground.fight.positions) == [ground["A"].id, ground.fight.fixtures[0].id]
    ground.do(RemoveMap())
    assert (ground.fight.map, ground.fight.positions, ground.fight.obstacles) == (None, {}, {})


def test_a_dropped_item_lies_where_it_fell_until_it_is_taken():
    ground = Ground("west", Character("A", items=(Item("Watch"),)), A=(3, 4))
    watch = ground["A"].items[0].id
    ground.do(MoveItem(watch))
    ground.put("A", (9, 9))
    assert ground.fight.positions[watch].at == (300, 400)
    ground.do(MoveItem(watch, ground["A"].id))
    assert watch not in ground.fight.positions


def test_a_horse_and_its_rider_go_together():
    ground = Ground(A=(1, 1))
    ground.do(SetFixture(Fixture("horse", "", rider=ground["A"].id)))
    horse = ground.fight.serial
    assert ground.fight.positions[horse].at == (100, 100)
    ground.do(Place(horse, (500, 500)))
    assert ground.fight.positions[horse].at == ground.position("A").at == (500, 500)


def test_a_new_scale_keeps_walls_and_tokens_on_their_picture():
    ground, room, _ = saloon()
    ground.do(SetMap(Map(Picture("key", 1000, 1200))))
    ground.do(Rescale(800, 1200))
    assert ground.fight.map.picture == Picture("key", 1500, 1800)
    assert (ground.fight.obstacles[room].points[2], ground.at("B")) == ((1200, 750), (3, 13.5))


@pytest.mark.parametrize(
    "command",
    [
        Draw((Obstacle("wall", ((0, 0), (0, 0))),)),
        Draw((drawing.rectangle("room", (0, 0), (0, 500)),)),
        Draw((Obstacle("wall", ((0, 0), (10**9, 0))),)),
        Draw((Obstacle("wall", tuple((n, n % 2) for n in range(20_002))),)),
        Draw((Obstacle("low", ((0, 0), (100, 0)), height=-5),)),
        Place(99, (0, 0)),
        Erase((99,)),
        Rescale(0, 100),
        Rescale(1, 10**6),
    ],
)
def test_a_senseless_edit_is_refused_even_if_waived(command):
    ground = saloon()[0]
    with pytest.raises(Refused):
        ground.do(command, waive=True)
    assert ground.preview(command).fight.obstacles == ground.fight.obstacles, "or the refusal would be slow"


def test_each_edit_is_an_undo_step_that_outlasts_the_program(tmp_path):
    campaign, states = gunfight(path=tmp_path / "a.takt"), []
    for command in (NewMap(), Draw((area("room", (0, 0), (8, 5)),)), Place(1, (200, 200)), Shift((1,), (50, 0))):
        states.append(campaign.fight)
        campaign.apply(command)
    last = campaign.fight
    campaign.close()
    campaign = Campaign.open(tmp_path / "a.takt")
    assert campaign.fight == last
    for state in reversed(states):
        campaign.undo()
        assert campaign.fight == state
    campaign.close()


def test_a_step_among_many_walls_stores_and_copies_none_of_them():
    campaign = gunfight()
    campaign.apply(NewMap())
    campaign.apply(Draw(tuple(line("wall", (n, 50), (n, 52)) for n in range(500))))
    campaign.apply(Next())
    before = campaign.fight
    campaign.apply(Place(1, (200, 200)))
    stored = {key.partition("/")[0] for key in differences(before, campaign.fight)}
    assert stored <= {"positions", "characters", "explored"}
    campaign.undo()
    assert campaign.fight.obstacles is before.obstacles


def test_a_map_from_the_library_comes_as_it_was_at_the_opening():
    ground, _, door = saloon()
    ground.do(SetFixture(replace(ground.fixture(door), locked=True, name="Back door")))
    ground.do(SetFixture(Fixture("horse", ""), cm((9, 9))))
    ground.next()
    ground.do(SetFixture(replace(ground.fixture(door), locked=False, broken=True)))
    campaign = gunfight()
    campaign.edit_shelf(with_map(campaign.shelf, saved_map(ground.fight, "Saloon")), "kept")
    (saved,) = campaign.file.shelf().maps.values()
    campaign.apply(NewMap(saved))
    door, horse = campaign.fight.fixtures
    assert (door.name, door.locked, door.broken, campaign.fight.obstacles[door.id].kind) == (
        "Back door",
        True,
        False,
        "door",
    )
    assert campaign.fight.positions.keys() == {*campaign.fight.characters, horse.id}
    assert campaign.fight.positions[horse.id].at == (900, 900)
