import subprocess
import sys

import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QImage, QWheelEvent
from PySide6.QtWidgets import QApplication

from tests import ROOT
from tests.rules.west.scenes import person
from tests.support.map_hand import NO_BUTTON, PLAIN, RIGHT, SHIFT, Hand, line, room
from tests.support.scenes import gunfight
from tracker.rules.map import plane
from tracker.rules.record import replace
from tracker.ui.tools.guide import Guide
from tracker.wording.i18n import set_language, tr

HUT = room((10, 4), (16, 8))
DOOR = line("door", (12, 8), (13, 8))


def test_a_saloon_with_six_characters_placed_takes_at_most_25_inputs(open_window):
    sides = ["players"] * 3 + ["opponents"] * 3
    gm = open_window(gunfight(*(person(name, side=side) for name, side in zip("ABCDEF", sides, strict=True))))
    hand = Hand(gm)
    hand.take("Room")
    hand.drag((10, 1), (24, 7))
    hand.take("Door")
    hand.click((17, 7))
    hand.take("Window")
    hand.click((12, 7))
    hand.click((21, 7))
    hand.take("Counter")
    hand.click((14, 3))
    hand.take("Table")
    hand.click((20, 4))
    places = {"A": (11, 15), "B": (15, 16), "C": (19, 15), "D": (14, 2), "E": (22, 3), "F": (12, 6)}
    for name, place in places.items():
        hand.drag(name, place)
        assert gm.dialog is None
    assert gm.keys <= 25
    assert {name: hand.where(name) for name in places} == places
    drawn = list(gm.fight.obstacles.values())
    assert [one.stamp or one.kind for one in drawn] == ["room", "door", "window", "window", "counter", "table"]
    assert plane.bounds(drawn[0].points) == ((1000, 100), (2400, 700))
    assert [thing.kind for thing in gm.fight.fixtures] == ["door", "window", "window"]


def test_one_key_goes_between_the_cards_and_the_map_and_undo_takes_a_new_map_away(open_window):
    gm = open_window(gunfight())
    gm.press("F7")
    assert gm.fight.map is not None and not gm.window.grid.isVisible()
    Hand(gm).drag("A", (3, 3))
    gm.press("F7")
    assert gm.fight.map is not None and gm.window.grid.isVisible()
    gm.press("F7", "Ctrl+Z", "Ctrl+Z")
    assert gm.fight.map is None and gm.window.grid.isVisible()


def test_the_view_is_not_imported_until_it_is_wanted(tmp_path):
    script = "import sys, tracker.cli; tracker.cli.main(sys.argv[1:]); print(*sys.modules)"
    command = [sys.executable, "-c", script, "--demo", "west", "--screenshot", tmp_path / "window.png"]
    loaded = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=True).stdout
    assert "tracker.ui.window.map_menu" in loaded
    assert "tracker.ui.map" not in loaded and "tracker.store.maps" not in loaded


def test_a_fight_with_no_map_loads_neither_the_view_nor_the_geometry():
    script = """
import sys
from PySide6.QtWidgets import QApplication
from tests.support.scenes import gunfight
from tests.support.window_gm import Gm
from tracker.ui.widgets.theme import apply_theme
from tracker.ui.window.main_window import MainWindow
apply_theme(QApplication([]))
window = MainWindow(gunfight())
window.show()
gm = Gm(window)
gm.press("M", "Return", "A")
assert gm.named("A").turn.deeds and gm.dialog.action
print(*sorted(name for name in sys.modules if name.startswith("tracker.") and ".map" in name))
"""
    loaded = subprocess.run([sys.executable, "-c", script], cwd=ROOT, capture_output=True, text=True, check=True)
    records = [f"tracker.rules.map{part}" for part in ("", ".data", ".labels", ".path_answer", ".records")]
    words = ["tracker.wording.phrases.map"]
    assert loaded.stdout.split() == [*records, "tracker.ui.window.map_menu", *words]


@pytest.mark.parametrize(
    ("tool", "gesture"),
    [
        ("Room", [(2, 2), (8, 6)]),
        ("Wall", [(2, 2), (8, 6)]),
        ("Window", [(10, 6)]),
        ("Door", [(12.5, 8)]),
        ("Fence", [(2, 2), (8, 2)]),
        ("Darkness", [(2, 2), (8, 6)]),
        ("Horse", [(8, 14)]),
        ("Arrange", ["A", (8, 14)]),
        ("Arrange", [(10, 6), (8, 6)]),
        ("Play", ["B", (8, 14)]),
    ],
)
def test_each_edit_and_each_move_of_a_token_is_one_undo_step(on_map, tool, gesture):
    gm, hand = on_map(HUT, DOOR)
    before = gm.fight
    hand.take(tool)
    (hand.drag if gesture[1:] else hand.click)(*gesture)
    assert gm.fight != before
    gm.press("Ctrl+Z")
    assert gm.fight == before


def test_one_click_switches_a_door_and_a_window(on_map):
    gm, hand = on_map(HUT, DOOR)
    hand.take("Door")
    for kind in ("window", "door"):
        hand.click((12.5, 8))
        assert [thing.kind for thing in gm.fight.fixtures] == [kind] == [hand.drawn("door", "window")[0].kind]


def test_walls_clicked_corner_by_corner_meet_exactly(on_map):
    _, hand = on_map(line("wall", (3.13, 3.27), (3.13, 6)))
    hand.take("Wall")
    for corner in ((3.2, 3.2), (9, 3), (9, 6), (9, 6), (12, 6)):
        hand.click(corner)
    assert [one.points for one in hand.drawn("wall")[1:]] == [((313, 327), (900, 300)), ((900, 300), (900, 600))]


def test_a_frame_selects_and_the_selection_moves_and_is_deleted_together(on_map):
    gm, hand = on_map(HUT, DOOR, line("wall", (8, 14), (12, 14)), B=(14, 6))
    hand.take("Arrange")
    hand.drag((9, 3), (17, 9))
    hand.drag("B", (12, 7))
    assert (hand.where("B"), hand.drawn("door")[0].points[0]) == ((12, 7), (1000, 900))
    hand.click("B", modifiers=SHIFT)
    gm.press("Del")
    assert [one.kind for one in gm.fight.obstacles.values()] == ["wall"]
    assert (gm.fight.fixtures, hand.where("B")) == ((), (12, 7))


def test_del_on_the_map_never_removes_a_character_from_the_fight(on_map):
    gm, hand = on_map()
    hand.take("Arrange")
    gm.press("Del")
    hand.click("B")
    gm.press("Del")
    assert len(gm.fight.characters) == 3 and gm.named("B").id not in gm.fight.positions
    hand.choose((9, 9), "Put here: B")
    assert hand.where("B") == (9, 9)


def test_a_room_pulled_by_a_corner_takes_its_door_along(on_map):
    _, hand = on_map(HUT, DOOR)
    hand.take("Arrange")
    hand.click((10, 6))
    hand.drag((16, 8), (18, 12))
    assert plane.bounds(hand.drawn("room")[0].points) == ((1000, 400), (1800, 1200))
    assert hand.drawn("door")[0].points == ((1200, 1200), (1300, 1200))


def test_esc_gives_up_a_drag(on_map):
    gm, hand = on_map()
    before = gm.fight
    hand.take("Room")
    hand.down((8, 8))
    hand.move((12, 12))
    gm.press("Esc")
    hand.up((12, 12))
    assert gm.fight == before


def test_a_room_is_drawn_by_keys_alone(on_map):
    gm, hand = on_map()
    gm.press("F9", "Down", "Down", "Down", "Return")
    gm.press(*["Up"] * 6, "Space", *["Right"] * 8, *["Up"] * 4, "Space")
    assert len(hand.drawn("room")) == 1
    gm.press("Esc")
    assert not hand.view.tool.edits


def test_the_ruler_measures_between_tokens_and_round_a_bend(on_map):
    gm, hand = on_map(B=(8, 14), C=(20, 14))
    before = gm.fight
    hand.take("Ruler")
    hand.drag("A", "B")
    assert hand.tags == ["5 m"]
    hand.drag("A", "B", "C")
    assert (hand.tags, gm.fight) == (["17 m"], before)


def test_the_wheel_zooms_about_the_pointer_and_a_drag_on_the_ground_pans(on_map):
    _, hand = on_map()
    at, zoom = hand.spot("B"), hand.view.zoom
    wheel = QWheelEvent(at, at, QPoint(), QPoint(0, 240), NO_BUTTON, PLAIN, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(hand.view.viewport(), wheel)
    assert hand.view.zoom > 1.5 * zoom and (hand.spot("B") - at).manhattanLength() < 3
    hand.drag(QPointF(20, 20), QPointF(60, 50))
    assert (hand.spot("B") - at - QPointF(40, 30)).manhattanLength() < 3


def test_a_token_is_put_on_a_roof_turned_and_given_any_elevation(on_map):
    gm, hand = on_map(HUT, B=(13, 6))
    hand.choose("B", "Onto the roof")
    assert hand.position("B").elevation == 300
    hand.choose("B", "Turn to face")
    hand.click((13, 15))
    assert abs(hand.position("B").facing - 90) <= 1
    hand.choose("B", "Elevation")
    gm.type("4,5")
    gm.press("Return")
    assert [token.remarks for token in hand.view.board.tokens if token.name == "B"] == [("↑4.5 m",)]


def test_a_token_shows_each_of_its_states_without_colour(on_map):
    gm, hand = on_map()

    def look():
        return hand.view.grab().toImage().convertToFormat(QImage.Format.Format_Mono)

    looks, plain = [look()], gm.named("B")
    for change in ({"side": "players"}, {"posture": "prone"}, {"posture": "kneeling"}, {"out": True}, {"hidden": True}):
        gm.window.controller.edit(replace(plain, **change))
        faces = [(token.face, token.remarks) for token in hand.view.board.tokens if token.name == "B"]
        assert faces not in looks and look() not in looks
        looks += faces, look()


def test_the_gm_locks_a_door_from_the_map(on_map):
    gm, hand = on_map(HUT, DOOR)
    hand.click((12.5, 8), RIGHT)
    hand.pick("Make it locked")
    assert gm.fight.fixtures[0].locked


@pytest.mark.parametrize(("language", "title"), [("en", "The map"), ("ru", "Карта")])
def test_help_has_a_page_on_the_map_with_its_picture(open_window, language, title):
    set_language(language)
    gm = open_window()
    next(entry for entry in gm.window.menus.help.actions() if entry.text() == tr("Guide to the map")).trigger()
    page = gm.window.findChild(Guide).page
    assert page.toPlainText().splitlines()[0] == title
    assert not page.loadResource(0, f"map-{language}.png").isNull()


def test_a_map_kept_in_the_library_serves_another_fight(on_map):
    gm, hand = on_map(HUT, DOOR)
    hand.menu("Keep in the library")
    gm.type("Hut")
    gm.press("Return")
    gm.campaign.new_fight("Later", "vampire")
    assert gm.window.grid.isVisible()
    hand.menu("Take from the library")
    gm.press("Return")
    assert [one.points for one in gm.fight.obstacles.values()] == [HUT.points, DOOR.points]
    assert hand.view.isVisible()
    hand.menu("Take from the library")
    gm.click("Delete")
    assert gm.campaign.shelf.maps == {}
    gm.press("Esc")
