"""The map's figures: a frame of a drag and of a zoom, and a shot's preview among many walls."""

import random
import time
from functools import partial
from itertools import count, cycle

from PySide6.QtCore import QPointF

from tests.benchmark.fights import at_window, riders
from tests.benchmark.timing import in_turns, page, until_painted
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


def town(walls, tokens):
    """Walls of 2 to 6 m on a 4,096 px picture. More walls make a larger town, as they do in real files."""
    chance, side = random.Random(1), round(FIELD * (walls / 500) ** 0.5)
    campaign = gunfight(*riders(tokens))

    def anywhere():
        return chance.randrange(side), chance.randrange(side)

    starts = [anywhere() for _ in range(walls)]
    ends = (plane.towards(start, chance.choice([0, 90, 30]), chance.randint(200, 600)) for start in starts)
    drawn = tuple(Obstacle("wall", wall) for wall in zip(starts, ends, strict=True))
    ground = Picture(campaign.keep_picture(picture(4096, 4096, "jpeg")), side, side)
    campaign.apply(NewMap(SavedMap(map=Map(ground), obstacles=drawn)))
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
        return {key: {"map_drag_pages": drag, "map_zoom_pages": zoom}[key](Hand(gm)) for key in keys}


def preview_a_shot(campaign, rows):
    """Over 25 m, from a new spot each time."""
    shooter, y = campaign.fight.characters[campaign.fight.active], next(rows)
    target = next(one for one in campaign.fight.characters.values() if one.side != shooter.side)
    campaign.apply(Place(shooter.id, (2000, y)))
    campaign.apply(Place(target.id, (4500, y)))
    started = time.perf_counter()
    outcome = resolve(campaign.rules, campaign.fight, Act(shooter.id, "snap_shot"), {"target": str(target.id)})
    seconds = time.perf_counter() - started
    assert any(question.source == "map" for question in outcome.questions)
    return seconds


def shot_previews(folder, keys):
    many, few = (partial(preview_a_shot, town(walls, 6), count(1000, 100)) for walls in (5000, 500))
    took = in_turns(41, many=many, few=few)
    return {"map_walls": (took["many"], took["few"])}
