import json
from itertools import pairwise

import pytest
from PySide6.QtGui import QImage

from tests.support.map_files import claiming, picture, points, universal_vtt
from tracker.cli import main
from tracker.store.errors import TaktError
from tracker.store.maps.map_file import Line
from tracker.store.maps.progress import CancelledError, Progress
from tracker.store.maps.reading import read_map, read_portrait
from tracker.wording import sentence

HUT = {"walls": [[(1, 1), (3, 1), (3, 1), (3, 2)]], "doors": [((3, 2), (3, 3), False)]}


def refusal(path):
    with pytest.raises(TaktError) as caught:
        read_map(path)
    return sentence(caught.value.reason)


def test_the_command_prints_metres_and_leaves_out_segments_of_no_length(saved, capsys):
    assert main(["--read-map", str(saved(universal_vtt(**HUT, image=picture(kind="webp"))))]) == 0
    assert json.loads(capsys.readouterr().out) == {
        "width": 9,
        "height": 6,
        "walls": [{"from": [1.5, 1.5], "to": [4.5, 1.5]}, {"from": [4.5, 1.5], "to": [4.5, 3]}],
        "doors": [{"from": [4.5, 3], "to": [4.5, 4.5], "open": True, "window": True}],
        "picture": [60, 40],
    }


def test_the_command_prints_the_cause_of_a_refusal(saved, capsys):
    assert main(["--read-map", str(saved(b"name,side")), "--lang", "ru"]) == 1
    printed = capsys.readouterr()
    assert (printed.out, "Это не карта" in printed.err) == ("", True)


def test_a_cropped_export_has_its_walls_on_its_picture(saved):
    walls = [[(3, 13), (5, 13)], [(40, 13), (44, 13)], [(0, 14), (4, 14)], [(2, 12), (2, 13)], [(1, 13), (3, 11)]]
    doors = [((5, 13), (6, 13), True), ((44, 13), (45, 13), True)]
    found = read_map(saved(universal_vtt((2, 12), walls=walls, doors=doors)))
    assert found.walls == (Line((1.5, 1.5), (4.5, 1.5)), Line((0, 3), (3, 3)), Line((0, 0), (0, 1.5)))
    assert [(door.line, door.open) for door in found.doors] == [(Line((4.5, 1.5), (6, 1.5)), False)]
    assert found.picture is None


def test_the_picture_covers_the_map_whatever_its_pixels(saved):
    found = read_map(saved(universal_vtt(image=picture(8192, 64))))
    assert (found.width, found.height, found.picture.width, found.picture.height) == (9, 6, 4096, 32)


def test_objects_are_not_walls(saved):
    found = read_map(saved(universal_vtt(objects_line_of_sight=[points((1, 1), (2, 1))])))
    assert (found.walls, found.objects) == ((), (Line((1.5, 1.5), (3, 1.5)),))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_file_saved_again_by_notepad_reads_the_same(saved, encoding):
    clean = universal_vtt(**HUT)
    assert read_map(saved(clean.decode().encode(encoding))) == read_map(saved(clean))


@pytest.mark.parametrize("kind", ["png", "jpeg", "webp"])
def test_a_picture_is_known_by_its_contents_and_kept_as_it_is(saved, kind):
    found = read_map(saved(picture(kind=kind), "map.txt"))
    assert (found.width, found.height, found.scaled, found.picture.data) == (30, 20, False, picture(kind=kind))


@pytest.mark.parametrize(("size", "upright"), [((60, 40), (40, 60)), ((8192, 64), (32, 4096))])
def test_a_photo_stands_upright(saved, size, upright):
    image = QImage.fromData(read_map(saved(picture(*size, "jpeg", turned=True))).picture.data)
    assert image.size().toTuple() == upright
    assert image.pixelColor(image.width() - 3, 3).red() > 200 > image.pixelColor(3, 3).red()


def test_a_shrunk_picture_keeps_its_transparency(saved):
    image = QImage.fromData(read_map(saved(picture(5000, 20, ground="transparent"))).picture.data)
    assert (image.pixelColor(5, 1).alpha(), image.pixelColor(4000, 14).alpha()) == (255, 0)


def test_a_portrait_is_a_small_square(saved):
    found = read_portrait(saved(picture(600, 900, "jpeg")))
    assert (found.width, found.height) == (192, 192)


@pytest.mark.qt_log_ignore(".*", extend=True)
@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"GIF89a" + bytes(40), "not a map"),
        (b'{"name": "Bill"}', "not a map"),
        (b"[" * 100_000, "not a map"),
        (universal_vtt(**HUT)[:-30], "cut short"),
        (universal_vtt(size=(0, 4)), "0 × 4 squares"),
        (universal_vtt(size=(float("nan"), 4)), "resolution.map_size.x"),
        (universal_vtt(walls=[[(1, 1), ("far", 2)]]), "line_of_sight[0][1].x"),
        (universal_vtt(portals=[{"closed": True}]), "portals[0]"),
        (universal_vtt(image=b"no picture at all"), "not a PNG"),
        (universal_vtt(walls=[[(step % 2, 1) for step in range(20_002)]], image=b"unread"), "20001"),
        (claiming(20_000, 14_000), "20000 × 14000 pixels"),
        (universal_vtt(image=claiming(20_000, 14_000)), "over 270 megapixels"),
        *((picture(400, 400, kind)[:-120], "cut short") for kind in ("png", "jpeg", "webp")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(saved, data, cause):
    assert cause in refusal(saved(data))


def test_what_is_too_large_missing_or_a_folder_is_refused_unread(tmp_path):
    with (tmp_path / "huge.png").open("wb") as file:
        file.truncate(200 * 2**20 + 1)
    assert "larger than 200 MB" in refusal(tmp_path / "huge.png")
    assert "not there" in refusal(tmp_path / "gone.png")
    assert "folder" in refusal(tmp_path)


def test_a_cancelled_read_stops(saved):
    progress = Progress()
    progress.cancelled = True
    with pytest.raises(CancelledError):
        read_map(saved(picture()), progress)


def test_with_no_walls_objects_are_walls_and_an_outline_of_portals_is_one_door(saved):
    outline = (3, 2), (3, 1), (2.8, 1), (2.7, 1.5), (2.8, 2)
    doors = [(start, end, True) for start, end in pairwise(outline)]
    found = read_map(saved(universal_vtt(doors=doors, objects_line_of_sight=[points((3, 0), (3, 1))], format=1.0)))
    assert found.all_walls == (Line((4.5, 0), (4.5, 1.5)),) and found.remarks
    assert [door.line for door in found.doors] == [Line((4.5, 1.5), (4.5, 3))]


def test_a_double_door_among_walls_stays_two_doors(saved):
    doors = [((1, 1), (2, 1), True), ((2, 1), (3, 1), True)]
    assert len(read_map(saved(universal_vtt(walls=[[(0, 1), (1, 1)]], doors=doors))).doors) == 2


@pytest.mark.parametrize(("version", "window"), [(0.3, True), ("0.3", True), (0.2, False)])
def test_only_dungeondraft_means_a_window_by_an_open_portal(saved, version, window):
    [door] = read_map(saved(universal_vtt(doors=[((1, 1), (2, 1), False)], format=version))).doors
    assert (door.open, door.window) == (True, window)


def test_a_picture_given_by_name_leaves_the_walls_and_a_remark(saved):
    export = json.loads(universal_vtt(walls=[[(1, 1), (2, 1)]])) | {"image": "art/mill.png"}
    found = read_map(saved(json.dumps(export).encode()))
    assert (len(found.walls), found.picture) == (1, None) and "art/mill.png" in sentence(found.remarks[0])
