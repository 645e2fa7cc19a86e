"""The map's figures: a frame of a drag and of a zoom, and a shot's preview among many walls."""

import math
import random
from functools import partial
from itertools import count, cycle, islice

from PySide6.QtCore import QPointF
from PySide6.QtTest import QTest

from tests.benchmark.fights import at_window, riders
from tests.benchmark.timing import clock, in_turns, page, until_painted
from tests.support.map_files import picture
from tests.support.map_hand import Hand
from tests.support.scenes import gunfight
from tracker.rules.commands import Act
from tracker.rules.map import plane
from tracker.rules.map.editing.edits import NewMap, Place
from tracker.rules.map.records import Map, Obstacle, Picture, SavedMap
from tracker.rules.presets import resolve

FIELD = 8000
"""The side of a town of 500 walls, in centimetres. The fight keeps to so much of a larger one."""


def anywhere_in(middle, radius, chance):
    return plane.towards(middle, chance.uniform(0, 360), radius * chance.random() ** 0.5)


def town_map(campaign, walls, chance, square=0):
    """Walls of 2 to 6 m on a 4,096 px picture. More walls make a larger town, as they do in real files.

    None of them begins in the `square` of that radius in the middle.
    """
    side = round(FIELD * (walls / 500) ** 0.5)
    anywhere = iter(lambda: (chance.randrange(side), chance.randrange(side)), None)
    starts = list(islice((at for at in anywhere if math.dist(at, (side / 2, side / 2)) >= square), walls))
    ends = (plane.towards(start, chance.choice([0, 90, 30]), chance.randint(200, 600)) for start in starts)
    drawn = tuple(Obstacle("wall", wall) for wall in zip(starts, ends, strict=True))
    tint = f"#{chance.randrange(2**24):06x}"
    ground = Picture(campaign.keep_picture(picture(4096, 4096, "jpeg", ground=tint)), side, side)
    return SavedMap(map=Map(ground), obstacles=drawn)


def town(walls, tokens):
    chance, campaign = random.Random(1), gunfight(*riders(tokens))
    campaign.apply(NewMap(town_map(campaign, walls, chance)))
    for key in campaign.fight.characters:
        campaign.apply(Place(key, (chance.randrange(FIELD), chance.randrange(FIELD))))
    return campaign


def drag(hand):
    """The active character's token, with the path and its preview following the pointer."""
    middle = QPointF(hand.view.rect().center())
    places = (middle + QPointF(2 * step, step) for step in count())
    hand.down(hand.gm.active.name)
    took = in_turns(60, frame=lambda: until_painted(partial(hand.move, next(places))), page=page)
    assert hand.tags
    hand.gm.press("Esc")
    return took["frame"], took["page"]


def zoom(hand):
    """Six steps in from the whole map and six out, again and again."""
    middle, factors = QPointF(hand.view.rect().center()), cycle([1.25] * 6 + [0.8] * 6)
    took = in_turns(60, frame=lambda: until_painted(partial(hand.view.zoom_by, next(factors), middle)), page=page)
    return took["frame"], took["page"]


def frames(folder, keys):
    with at_window(town(500, 50)) as gm:
        hand = Hand(gm)
        while not hand.view.is_whole:
            QTest.qWait(10)
        return {key: {"map_drag_pages": drag, "map_zoom_pages": zoom}[key](hand) for key in keys}


def preview_a_shot(campaign, rows):
    """Over 25 m, from a new spot each time."""
    shooter, y = campaign.fight.characters[campaign.fight.active], next(rows)
    target = next(one for one in campaign.fight.characters.values() if one.side != shooter.side)
    campaign.apply(Place(shooter.id, (2000, y)))
    campaign.apply(Place(target.id, (4500, y)))
    started = clock()
    outcome = resolve(campaign.rules, campaign.fight, Act(shooter.id, "snap_shot"), {"target": str(target.id)})
    seconds = clock() - started
    assert any(question.source == "map" for question in outcome.questions)
    return seconds


def shot_previews(folder, keys):
    many, few = (partial(preview_a_shot, town(walls, 6), count(1000, 100)) for walls in (5000, 500))
    took = in_turns(41, many=many, few=few)
    return {"map_walls": (took["many"], took["few"])}
