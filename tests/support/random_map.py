"""The random GM's hand on the map."""

from tracker.rules.items import Fixture
from tracker.rules.map.data import MapRules
from tracker.rules.map.editing import drawing
from tracker.rules.map.editing.edits import Draw, Erase, NewMap, Place, RemoveMap, Rescale, SetFixture, SetMap, Shift
from tracker.rules.map.editing.library import saved_map
from tracker.rules.map.editing.placing import movables
from tracker.rules.map.path_answer import PATH, path_answer
from tracker.rules.map.records import AREAS, OPENINGS, Map, Obstacle
from tracker.rules.record import replace


def any_point(fight, chance):
    """Near someone, and on a coarse grid, so that tokens often touch walls and one another."""
    x, y = chance.choice([(0, 0), *(position.at for position in fight.positions.values())])
    return x // 50 * 50 + 50 * chance.randint(-8, 8), y // 50 * 50 + 50 * chance.randint(-8, 8)


def any_path(fight, chance):
    """The answers that a drag gives, now and then."""
    if fight.map is None or chance.random() < 0.3:
        return {}
    return {PATH: path_answer(any_point(fight, chance) for _ in range(chance.randint(1, 3)))}


def any_obstacle(campaign, chance):
    fight, rules = campaign.fight, campaign.rules[MapRules]
    start, end = any_point(fight, chance), any_point(fight, chance)
    opening = drawing.opening(rules, fight.obstacles.values(), chance.choice(OPENINGS), start, 2000)
    return chance.choice([
        drawing.rectangle(chance.choice(["room", "room", *AREAS]), start, end),
        drawing.stamp(rules, chance.choice(list(rules.stamps)), start, chance.choice([None, end])),
        opening or Obstacle("wall", (start, end)),
        Obstacle("wall", (start, end)),
    ])  # fmt: skip


def any_map_edit(campaign, chance):
    fight = campaign.fight
    if fight.map is None:
        return NewMap()
    things = [*movables(fight), *fight.obstacles, 0]
    some = tuple(chance.sample(things, min(len(things), 2)))
    commands = [
        *[Draw((any_obstacle(campaign, chance),))] * 5,
        *[Place(chance.choice(things), any_point(fight, chance), elevation=chance.choice([None, 0, 300]))] * 3,
        Place(chance.choice(things), facing=chance.randint(-400, 400)),
        Shift(some, (50, -100)),
        Erase(some),
        SetFixture(Fixture("horse", ""), any_point(fight, chance)),
        *(SetFixture(replace(thing, open=not thing.open)) for thing in fight.fixtures[-1:]),
        *[SetMap(Map(players_see=chance.choice(["all", "sight", "sight"])))] * 2,
        chance.choice([Rescale(100, chance.choice([50, 150])), NewMap(saved_map(fight, "")), RemoveMap()]),
    ]
    return chance.choice(commands)


def check_the_map(fight):
    """Nothing on it is left over from something that has gone."""
    fixtures = {thing.id: thing for thing in fight.fixtures}
    assert fight.map or not (fight.obstacles or fight.positions or fight.opening_positions)
    assert fight.positions.keys() <= set(movables(fight))
    for key, drawn in fight.obstacles.items():
        assert (fixtures[key].kind if key in fixtures else None) == (drawn.kind if drawn.kind in OPENINGS else None)
    for horse in fight.fixtures:
        if horse.rider in fight.positions:
            assert fight.positions[horse.id].at == fight.positions[horse.rider].at
    for key, position in fight.positions.items():
        assert not position.ahead or (position.ahead[0][:2] == position.at and fight.characters[key].turn.pending)
