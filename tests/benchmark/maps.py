"""The map's figures: its start, a frame of a drag and of a zoom, and a shot's preview among many walls."""

import random
import time
from collections import defaultdict
from statistics import median

from PySide6.QtCore import QPointF
from PySide6.QtGui import QFont, QImage, QPainter

from tests.benchmark import processes
from tests.benchmark.window import at_window, until_painted
from tests.rules.west.scenes import person, thing
from tests.support.map_files import picture
from tests.support.map_hand import Hand
from tests.support.scenes import gunfight
from tracker.rules.commands import Act
from tracker.rules.map import plane
from tracker.rules.map.edits import NewMap, Place
from tracker.rules.map.records import Map, Obstacle, Picture, SavedMap
from tracker.rules.presets import resolve

LIMITS = {"map_start": 2.2, "map_drag_pages": 3, "map_zoom_pages": 8, "map_walls": 2}
FIELD = 8000
"""The side of a town of 500 walls, in centimetres. The fight keeps to so much of a larger one."""
SHOW_THE_MAP = """
import tracker.ui.window.main_window as main_window
build = main_window.MainWindow.__init__
def build_at_the_map(window, *arguments):
    build(window, *arguments)
    window.maps.switch.trigger()
    assert window.middle.map
main_window.MainWindow.__init__ = build_at_the_map
"""


def page():
    """Seconds to fill a screen and write 48 lines of 200 letters on it: a floor that Takt cannot move."""
    image, font = QImage(1366, 768, QImage.Format.Format_RGB32), QFont("DejaVu Sans")
    font.setPixelSize(13)
    started = time.perf_counter()
    image.fill(0xFFFFFF)
    with QPainter(image) as painter:
        painter.setFont(font)
        for row in range(48):
            painter.drawText(0, 16 * row + 13, "The quick brown fox " * 10)
    return time.perf_counter() - started


def town(walls, tokens):
    """Walls of 2 to 6 m on a 4,096 px picture. More walls make a larger town, as they do in real files."""
    chance, side = random.Random(1), round(FIELD * (walls / 500) ** 0.5)
    sides = "players", "opponents"
    campaign = gunfight(*(person(f"Rider {n}", thing("colt", "right"), side=sides[n % 2]) for n in range(tokens)))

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


def frames(rounds):
    """Median seconds of a frame while the active token is dragged, of one while zooming, and of a page."""
    gm, times = at_window(town(500, 50)), defaultdict(list)
    hand = Hand(gm)
    middle = QPointF(hand.view.rect().center())
    hand.down(gm.active.name)
    for step in range(rounds):
        times["drag"].append(until_painted(lambda step=step: hand.move(middle + QPointF(2 * step, step))))
        times["page"].append(page())
    gm.press("Esc")
    for step in range(rounds):
        times["zoom"].append(until_painted(lambda step=step: hand.view.zoom_by(1.25 if step % 12 < 6 else 0.8, middle)))
        times["page"].append(page())
    gm.window.close()
    return {name: median(seconds) for name, seconds in times.items()}


def shot_previews(rounds):
    """Median seconds of a shot's preview over 25 m, among 5,000 walls and among 500, from a new spot each time."""
    campaigns, times = [town(walls, 6) for walls in (5000, 500)], ([], [])
    for step in range(rounds):
        for campaign, seconds in zip(campaigns, times, strict=True):
            fight = campaign.fight
            target = next(
                key for key, one in fight.characters.items() if one.side != fight.characters[fight.active].side
            )
            for key, x in ((fight.active, 2000), (target, 4500)):
                campaign.apply(Place(key, (x, 1000 + 100 * step)))
            started = time.perf_counter()
            outcome = resolve(campaign.rules, campaign.fight, Act(fight.active, "snap_shot"), {"target": str(target)})
            seconds.append(time.perf_counter() - started)
            assert any(question.source == "map" for question in outcome.questions)
    return median(times[0]), median(times[1])


def start(folder, rounds):
    """Median seconds from the start of a process to the painted sample map, and to the bare window."""
    at_the_map = processes.TAKT_PAINTED.replace("    main()", f"    exec({SHOW_THE_MAP!r})\n    main()")
    bare = processes.REPORT_WHEN_PAINTED + processes.BARE + "app.exec()"
    runs = (at_the_map, "--demo", "west"), (bare,)
    seconds = [[processes.until_painted(folder / "home", *run)[0] for run in runs] for _ in range(rounds + 1)][1:]
    return tuple(map(median, zip(*seconds, strict=True)))


def measure(folder):
    """Both sides of each ratio."""
    frame = frames(rounds=60)
    return {
        "map_start": start(folder, rounds=15),
        "map_drag_pages": (frame["drag"], frame["page"]),
        "map_zoom_pages": (frame["zoom"], frame["page"]),
        "map_walls": shot_previews(rounds=41),
    }
