import threading

import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from tests.support.map_files import claiming, picture, points, universal_vtt
from tests.support.map_hand import Hand, room
from tracker.campaign import Campaign
from tracker.store.maps.reading import read_map


def shade(hand, place):
    """Which of the test picture's colours is on the screen at a place."""
    seen = hand.view.grab().toImage().pixelColor(hand.spot(place).toPoint())
    return "red" if seen.red() > 200 > seen.blue() else "blue" if seen.blue() > 200 > seen.red() else ""


def test_a_dropped_picture_is_scaled_by_two_clicks_and_a_length(on_map, saved):
    gm, hand = on_map()
    hand.drop(saved(picture(600, 400)))
    hand.click((3, 3))
    hand.click((18, 3))
    gm.type("30")
    gm.press("Return")
    size = gm.fight.map.picture
    assert (size.width, size.height) == pytest.approx((6000, 4000), rel=0.01)
    assert [shade(hand, place) for place in ((28, 3), (32, 3), (28, 22))] == ["red", "blue", "blue"]


def test_a_picture_goes_under_what_is_drawn(on_map, saved):
    gm, hand = on_map(room((10, 4), (16, 8)))
    before = gm.fight
    hand.drop(saved(picture()))
    assert gm.fight.map.picture and (gm.fight.obstacles, gm.fight.positions) == (before.obstacles, before.positions)


def test_a_cropped_exports_walls_lie_where_its_picture_has_them_at_any_scale(on_map, saved):
    gm, hand = on_map()
    # The wall runs between the red and the blue of a picture that has far fewer pixels than the file says.
    export = universal_vtt(
        (2, 12),
        (20, 10),
        walls=[[(12, 12), (12, 15)]],
        doors=[((12, 15), (12, 16), False)],
        image=picture(400, 200),
        objects_line_of_sight=[points((20, 20), (21, 20), (21, 21), (20, 20))],
    )
    hand.drop(saved(export, "tower.dd2vtt"))
    gm.dialog.objects.setCurrentIndex(1)
    gm.dialog.openings.setCurrentIndex(1)
    gm.press("Return")
    assert [thing.open for thing in gm.fight.fixtures] == [True] and hand.drawn("low")[0].closed
    for _ in range(2):
        x = hand.drawn("wall")[0].points[0][0] / 100
        assert (shade(hand, (x - 0.6, 2)), shade(hand, (x + 0.6, 2))) == ("red", "blue")
        hand.menu("Set the scale")
        hand.click((1, 1))
        hand.click((11, 1))
        gm.type("8")
        gm.press("Return")
    assert x == pytest.approx(12, rel=0.02)


def test_a_photo_stands_upright_on_the_screen(on_map, saved):
    _, hand = on_map()
    hand.drop(saved(picture(600, 400, "jpeg", turned=True), "photo.jpg"))
    assert (shade(hand, (3, 3)), shade(hand, (17, 3))) == ("blue", "red")


def test_the_picture_moves_with_the_campaign(on_map, open_window, saved, tmp_path):
    gm, hand = on_map()
    hand.drop(path := saved(picture(601, 400, "webp")))
    gm.campaign.move_to(tmp_path / "here.takt")
    gm.campaign.move_to(tmp_path / "there.takt")
    path.unlink()
    campaign = Campaign.open((tmp_path / "here.takt").rename(tmp_path / "elsewhere.takt"))
    assert campaign.picture(campaign.fight.map.picture.key) == picture(601, 400, "webp")
    assert shade(Hand(open_window(campaign)), (3, 3)) == "red"


@pytest.mark.qt_log_ignore(".*libpng.*", extend=True)
@pytest.mark.parametrize(
    ("data", "cause"), [(claiming(20_000, 20_000), "megapixels"), (picture()[:-40], "damaged")], ids=["huge", "cut"]
)
def test_a_huge_or_broken_picture_is_refused_aloud_and_changes_nothing(on_map, saved, data, cause):
    gm, hand = on_map()
    before = gm.fight, gm.campaign.step_name()
    hand.drop(saved(data))
    assert cause in gm.dialog.text()
    gm.press("Esc")
    assert (gm.fight, gm.campaign.step_name()) == before


@pytest.mark.parametrize("cancel", [False, True])
def test_a_slow_file_shows_progress_and_can_be_cancelled(on_map, saved, monkeypatch, qtbot, cancel):
    go_on, ended = threading.Event(), threading.Event()

    def slowly(path, progress):
        progress.reach(0.5)
        go_on.wait(30)
        try:
            return read_map(path, progress)
        finally:
            ended.set()

    monkeypatch.setattr("tracker.ui.map.files.background_read.QUICK_SECONDS", 0)
    monkeypatch.setattr("tracker.ui.map.files.importing.read_map", slowly)
    gm, hand = on_map()
    hand.drop(saved(picture()))
    qtbot.waitUntil(lambda: gm.dialog.bar.value() == 50)
    if cancel:
        gm.press("Esc")
    go_on.set()
    qtbot.waitUntil(lambda: ended.is_set() and gm.dialog is None)
    qtbot.wait(60)
    assert (gm.fight.map.picture is None) == cancel


def test_ctrl_v_pastes_a_picture_but_cells_copied_with_one_are_a_roster(open_window):
    gm, image = open_window(), QImage.fromData(picture(300, 100))
    QApplication.clipboard().setImage(image)
    gm.press("Ctrl+V")
    assert (gm.fight.map.picture.width, gm.fight.map.picture.height) == (3000, 1000)
    cells = QMimeData()
    cells.setImageData(image)
    cells.setText("Name\tSpeed\nEd\t9\n")
    QApplication.clipboard().setMimeData(cells)
    gm.press("Ctrl+V")
    assert type(gm.dialog).__name__ == "ImportDialog"
    gm.press("Esc")
    QApplication.clipboard().clear()


def test_a_picture_dropped_on_a_token_is_a_portrait_on_it_and_on_the_card(on_map, saved):
    gm, hand = on_map()
    hand.drop(saved(picture(ground="red")), "B")
    assert gm.fight.map.picture is None and shade(hand, "B") == "red"
    gm.press("F7")
    assert gm.card("B").face.portrait == gm.named("B").portrait and not gm.card("B").emblem.portrait.isNull()
    gm.press("F7")
    hand.choose("B", "No portrait")
    assert gm.named("B").portrait == ""


def test_a_preview_counts_what_came_in_and_its_defaults_hide_people_and_make_windows(on_map, saved):
    gm, hand = on_map()
    pillar = points((2, 2), (3, 2), (3, 3), (2, 2))
    doors = [((1, 0), (2, 0), False), ((3, 0), (4, 0), True)]
    hand.drop(saved(universal_vtt(walls=[[(0, 0), (6, 0)]], doors=doors, objects_line_of_sight=[pillar]), "m.uvtt"))
    assert gm.dialog.counts.text() == "9 m × 6 m · 1 wall · 1 door · 1 window · 1 object" and not gm.fight.obstacles
    gm.press("Return")
    assert [one.kind for one in gm.fight.obstacles.values()] == ["wall", "wall", "window", "door"]
    assert [(thing.kind, thing.open) for thing in gm.fight.fixtures] == [("window", False), ("door", False)]


def test_a_picture_takes_the_size_of_its_walls_and_is_moved_and_scaled_by_itself(on_map, saved):
    gm, hand = on_map()
    hand.drop(saved(universal_vtt(size=(32, 16), walls=[[(4, 4), (20, 4)]]), "walls.dd2vtt"))
    gm.press("Return")
    walls = gm.fight.obstacles
    hand.drop(saved(picture(200, 100)), (30, 2))
    assert gm.fight.map.picture.corners == ((0, 0), (4800, 2400))
    hand.drag((10, 10), (16, 10))
    assert gm.fight.map.picture.at == pytest.approx((600, 0), abs=25)
    hand.drag((54, 24), (30, 12))
    assert gm.fight.map.picture.corners[1] == pytest.approx((3000, 1200), abs=40)
    assert gm.fight.obstacles == walls


@pytest.mark.parametrize("name", ["photo.jfif", "photo"])
def test_a_copied_picture_is_known_whatever_its_name(open_window, saved, name):
    gm, copied = open_window(), QMimeData()
    copied.setUrls([QUrl.fromLocalFile(saved(picture(300, 100, "jpeg"), name))])
    QApplication.clipboard().setMimeData(copied)
    gm.press("Ctrl+V")
    QApplication.clipboard().clear()
    assert gm.fight.map.picture.width == 3000


def test_a_dropped_roster_is_previewed(on_map, saved):
    gm, hand = on_map()
    hand.drop(saved(b"Ed\nSpeed 9, Accuracy 8", "ed.txt"))
    gm.press("Return")
    assert gm.named("Ed").trait("west", "accuracy") == 8
