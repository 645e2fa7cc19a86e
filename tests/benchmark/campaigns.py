"""A campaign after a year of play, and one with ten times of each thing. Both are real steps in a real file."""

import math
from functools import cache
from random import Random
from typing import NamedTuple

from tests.benchmark.maps import anywhere_in, town_map
from tracker.campaign import Campaign
from tracker.campaign.between_fights import enlist
from tracker.campaign.correcting import Correction
from tracker.play.referee import Referee
from tracker.play.table import Table
from tracker.rules.character import OPPONENTS, PLAYERS
from tracker.rules.commands import Act
from tracker.rules.commands.edits import Add, Edit
from tracker.rules.commands.ending import Reset
from tracker.rules.map import plane
from tracker.rules.map.editing.edits import NewMap
from tracker.rules.map.records import Position
from tracker.rules.party.shelf import stocked
from tracker.rules.presets import GAMES, PRESETS
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.store.campaign.records import differences
from tracker.store.campaign.steps import NewStep
from tracker.store.samples import ready_opponents, sample

STEPS, ITEMS = 300, 10
"""Of each past fight and of the stored correction; and of each character but the first."""
STEPS_BACK = 30
PARTY = 4


class Size(NamedTuple):
    fights: int
    steps: int
    library: int
    characters: int
    items: int
    walls: int

    @property
    def square(self):
        """The radius of the open ground where the fight is, in centimetres. A crowd stands as densely as a few."""
        return round(350 * math.sqrt(self.characters))


USUAL = Size(fights=30, steps=STEPS, library=100, characters=12, items=ITEMS, walls=500)
SIZES = {"usual": USUAL, "large": Size(*(10 * figure for figure in USUAL))}


def _steps_of(file, fight):
    numbers = range(1, file.cursor(fight) + 1)
    changes = (step.get(fight, {}) for step in file.changes(fight, numbers))
    return list(zip(file.entries(fight, 1, len(numbers)), changes, file.orders(fight, numbers), strict=True))


@cache
def _past_fight(preset, steps, seed):
    """The empty fight, and the steps that were played on it at random."""
    campaign, chance = Campaign.in_memory("Past", preset), Random(f"{seed} {preset}")
    empty = campaign.fight
    campaign.play_sample("ru")
    referee = Referee(Table(campaign, chance))
    actions = [one.id for one in campaign.preset.actions(campaign.rules) if one.group in ("move", "attack")]
    while campaign.file.cursor(1) < steps:
        if referee.is_over:
            campaign.apply(Reset())
        else:
            assert referee.step() or any(map(referee.act, chance.sample(actions, 3))) or referee.skip()
    return empty, _steps_of(campaign.file, 1)


def add_past_fights(campaign, fights, steps, seed):
    """Playing at random is slow, so one fight of each preset is played, and its steps are stored again and again."""
    for index in range(fights):
        empty, played = _past_fight(PRESETS[index % len(PRESETS)], steps, seed)
        number = campaign.file.ledger.last_fight + 1
        campaign.file.begin_history(number, differences(None, empty))
        campaign.file.add_steps(number, *(NewStep(entry, {number: made}, order) for entry, made, order in played))


def _cast(campaign, size, chance):
    """The sample's characters again and again, with more in their bags. Four are the players'."""
    rules, preset = campaign.rules, campaign.fight.preset
    gear = [one.item() for one in rules[campaign.preset.games[0]].gear.values()]
    models = [one.character(rules, preset, "ru") for one in sample(preset).characters]
    for number in range(size.characters):
        model = models[number % len(models)]
        more = chance.choices(gear, k=(ITEMS if number else size.items) - len(model.items))
        items = (*model.items, *(replace(item, place="pack") for item in more))
        side = PLAYERS if number < PARTY else OPPONENTS
        yield replace(model, name=f"{model.name} {number + 1}", side=side, items=items, hidden=False, wounds=()), 1


def _stage(campaign, preset, size, chance):
    """A fight under fog in a town's square, at its first action."""
    campaign.new_fight(preset, preset, gm_decides=False)
    referee = Referee(Table(campaign, chance))
    assert referee.do(Add(tuple(_cast(campaign, size, chance))))
    town = town_map(campaign, size.walls, chance, size.square)
    middle = (town.map.picture.width // 2,) * 2
    places = {key: Position(anywhere_in(middle, size.square, chance)) for key in campaign.fight.characters}
    campaign.apply(NewMap(town, places))
    while not campaign.fight.active:
        assert referee.skip()
    return referee, middle


def path_towards(fight, goal, centimetres=300):
    at = fight.positions[fight.active].at
    return "{},{}".format(*plane.towards(at, plane.bearing(at, goal), centimetres))


def _walk(campaign, goal):
    return Act(campaign.fight.active, "walk"), {"path": path_towards(campaign.fight, goal), "nice": 0}


def _play(referee, steps, goals):
    """Walks, shots that miss and reloading, so that nobody falls however long it lasts."""
    campaign = referee.table.campaign
    last = campaign.file.cursor(campaign.fight_number) + steps
    while campaign.file.cursor(campaign.fight_number) < last:
        actor = campaign.fight.active
        ways = [
            _walk(campaign, goals()),
            (Act(actor, "snap_shot"), {}),
            (Act(actor, "reload"), {}),
        ]
        referee.table.dice.shuffle(ways)
        assert referee.step() or any(referee.do(*way) for way in ways) or referee.skip()


def _gunfight(campaign, size, chance):
    """It ends with a correction of `STEPS` steps, and `STEPS_BACK` steps after a walk that is there to be corrected."""
    referee, middle = _stage(campaign, "west", size, chance)
    number, first = campaign.fight_number, min(campaign.fight.characters)

    fair = referee.table.throw
    referee.table.throw = lambda roll: Throw((1,)) if roll.id.endswith("hit") else fair(roll)

    def goals():
        return anywhere_in(middle, size.square // 2, chance)

    _play(referee, size.steps - STEPS, goals)
    campaign.apply(Edit(replace(campaign.fight.characters[first], notes="mistaken")))
    mistake = campaign.file.cursor(number)
    _play(referee, STEPS - STEPS_BACK, goals)
    while not referee.do(*_walk(campaign, middle)):
        assert referee.step() or referee.skip()
    _play(referee, STEPS_BACK, goals)
    assert not campaign.fight.decided
    correction = Correction(campaign, mistake)
    correction.answer(Edit(replace(correction.fight.characters[first], notes="")), {})
    correction.confirm()


def build(path, size, seed):
    """The fight on the table is the gunfight. Each other game has a fight at its start, named after it."""
    campaign, chance = Campaign.in_memory("First"), Random(seed)
    ready = ready_opponents(campaign.rules, "west", "ru")
    library = (replace(chance.choice(ready), name=f"Чужак {number}") for number in range(1, size.library + 1))
    campaign.edit_shelf(stocked(campaign.shelf, "library", library), "The library")
    campaign.play_sample("ru")
    for one in [one for one in campaign.fight.characters.values() if one.side == PLAYERS]:
        enlist(campaign, one)
    add_past_fights(campaign, size.fights - len(GAMES) - 1, STEPS, seed)
    for game in GAMES:
        if game != "west":
            _stage(campaign, game, size, chance)
    _gunfight(campaign, size, chance)
    campaign.move_to(path)
    campaign.close()
    return path
