import pytest

from tests.rules.map.scenes import cm, through
from tests.rules.vampire.powers.casting import has, mapped, of_clan
from tests.rules.vampire.vampires import fight, kindred, next_turn, shown, typed
from tracker.rules.commands.ending import End
from tracker.rules.vampire.powers.fire import Kindle
from tracker.wording import words

BRAVE = typed(rotschreck_1_roll=5, rotschreck_2_roll=5)


def asked(table, command, answers):
    rolls = (one for one in table.preview(command, answers).questions if hasattr(one, "sides"))
    return {one.id: (one.count, int(words(one.note).split()[-1])) for one in rolls}


@pytest.mark.parametrize(
    ("answers", "levels", "difficulty"),
    [
        ({"fire_heat": "candle"}, 1, 3),
        ({"fire_size": "half"}, 2, 5),
        ({"fire_heat": "metal", "fire_size": "all"}, 3, 10),
        ({"kind": "sunlight", "sunlight_heat": "clouded", "sunlight_size": "limb"}, 2, 9),
    ],
)
def test_only_fortitude_soaks_a_burn(answers, levels, difficulty):
    table, soak = (
        fight(kindred("A", "armour_5", stamina=5, fortitude=2), kindred("B")),
        f"{answers.get('kind', 'fire')}.1.soak",
    )
    assert asked(table, Kindle(1), answers)[soak] == (2, difficulty)
    table.do(Kindle(1), answers | BRAVE | {soak: typed(soak=0)["soak"]})
    assert has(table, "A", "aggravated") == levels


def test_someone_alight_burns_once_each_turn_until_it_is_put_out():
    table = fight(kindred("A"), kindred("B"))
    table.do(Kindle(1), BRAVE)
    table.act("A", "move", metres=5)
    assert has(table, "A", "aggravated") == 1 and has(next_turn(table), "A", "aggravated") == 2
    table.edit("A", markers=())
    assert has(next_turn(table), "A", "aggravated") == 2


def test_the_sun_spares_the_living_and_gives_a_setite_two_more_levels_and_a_die_less():
    table = fight(of_clan("Followers of Set", kindred("A")), kindred("B", vampire=0))
    table.do(Kindle(1), BRAVE | {"kind": "sunlight", "who.2": True})
    assert [has(table, name, "aggravated") for name in "AB"] == [3, 0]
    assert shown(table, "attack")["pool"] == 3 - 1 - 1


def test_a_fire_on_the_map_brings_one_check_for_the_vampires_near_it():
    cast = kindred("A"), kindred("B"), kindred("C"), kindred("D", vampire=0)
    table = mapped(*cast, A=(0, 0), B=(4, 0), C=(20, 0), D=(3, 0))
    assert asked(table, Kindle(at=cm((0, 0))), {}) == {"rotschreck.1.roll": (3, 7), "rotschreck.2.roll": (3, 5)}
    table.do(Kindle(at=cm((0, 0))), BRAVE)
    table.act("A", "move", through((0, 5)))
    table.act("B", "move", through((1, 0)))
    assert [has(next_turn(table), name, "aggravated") for name in "A"] == [1] and has(table, "B", "aggravated") == 2
    table.do(End())
    assert not table.fight.obstacles


@pytest.mark.parametrize(("path", "levels"), [([(20, 0)], 1), ([(10, 4), (20, 0)], 0), ([(14, 0), (5, 0)], 1)])
def test_running_through_a_fire_burns_once(path, levels):
    table = mapped(kindred("A"), kindred("B"), A=(0, 0), B=(0, 30))
    table.do(Kindle(at=cm((10, 0))))
    table.act("A", "move", through(*path))
    assert has(table, "A", "aggravated") == levels
