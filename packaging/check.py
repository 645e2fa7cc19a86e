"""Checks a download the way a GM would use it: `check.py linux`, `windows` or `macos`."""

import json
import re
import sys
import tomllib
from pathlib import Path
from tempfile import TemporaryDirectory

from contents import tracker_modules
from frozen import Frozen, inherited
from openpyxl import Workbook
from pack import ROOT, VERSION
from PIL import Image

INITIATIVE = {"en": "Initiative", "ru": "Инициатива"}
LICENCES = {
    "LGPL-3.0": "LESSER GENERAL",
    "libwebp": "Google",
    **dict.fromkeys(("Python", "typing_extensions"), "PYTHON SOFTWARE"),
    **dict.fromkeys(("icepool", "beautifulsoup4", "soupsieve"), "Permission"),
}
ROSTER = [("Имя", "Сторона", "Скорость", "Меткость"), ("Ёжик Джо", "игроки", 14, 13), ("Шериф", "противники", 9, 11)]


def expect(seen: str, *wanted: str) -> None:
    for text in wanted:
        assert text in seen, f"{text!r} is not in:\n{seen}"


def holds_every_module_and_licence(takt: Frozen) -> None:
    expect(takt.run("--version"), f"Takt {VERSION}")
    modules, formats = takt.drive("--demo", "west", steps=[("modules",), ("formats",)])
    assert not (missed := set(tracker_modules()) ^ set(modules.split())), missed
    expect(formats, "png", "jpeg", "webp", "ico")
    for name, text in LICENCES.items():
        expect((takt.folder / "licenses" / f"{name}.txt").read_text("utf-8"), text)


def shows_each_sample_and_its_odds_in_both_languages(takt: Frozen) -> None:
    for preset in ("west", "pool", "vampire", "combined"):
        sample = tomllib.loads((ROOT / "resources" / "samples" / f"{preset}.toml").read_text("utf-8"))
        for language, initiative in INITIATIVE.items():
            name = f"{preset}-{language}"
            steps = [("look", f"{name}.png"), ("press", "F3"), ("press", "Shift+F1"), ("look", f"{name}-odds.png")]
            window, attack = takt.drive("--demo", preset, "--lang", language, steps=steps)
            expect(window, sample["name"][language], initiative)
            assert re.search(r": [<>]?\d+%", attack), attack
            if name == "west-en":
                # A d20 has to reach 20, so each point of the modifier adds a face to the one that always does.
                [modifier] = re.findall(r"To-hit modifier \+(\d+)", attack)
                expect(attack, f"To hit {(int(modifier) + 1) * 5}%")


def stores_a_campaign_and_reopens_it(takt: Frozen) -> None:
    passed = "Bill Harper does nothing"
    steps = [("click", "Wild West"), ("look",), ("click", "Next")]
    [before] = takt.drive("--lang", "en", steps=steps)
    assert passed not in before, before
    [after] = takt.drive("--lang", "en", steps=[("look",)])
    expect(after, passed)
    [campaign] = takt.place.rglob("campaign.takt")
    if takt.platform == "windows":
        assert campaign.parent == takt.folder / "Takt data", campaign
    campaign.rename(takt.place / "Моя кампания.takt")
    [moved] = takt.drive("Моя кампания.takt", "--lang", "en", steps=[("look",)])
    expect(moved, passed)


def imports_rosters(takt: Frozen) -> None:
    book = Workbook()
    for row in ROSTER:
        book.active.append(row)
    book.save(takt.place / "Отряд.xlsx")
    (takt.place / "Отряд.csv").write_text("\n".join(";".join(map(str, row)) for row in ROSTER), "cp1251")
    read = json.loads(takt.run("--read-roster", "Отряд.xlsx"))
    assert [one["name"] for one in read] == ["Ёжик Джо", "Шериф"], read
    assert json.loads(takt.run("--read-roster", "Отряд.csv")) == read
    steps = [("menu", "Import ch"), ("choose", "Отряд.xlsx"), ("look", "import.png"), ("click", "Import"), ("look",)]
    _, window = takt.drive("--demo", "west", "--lang", "en", steps=steps)
    expect(window, "Ёжик Джо joins the fight", "Шериф joins the fight")


def opens_a_webp_map(takt: Frozen) -> None:
    Image.new("RGB", (6000, 3000), "tan").save(takt.place / "Карта.webp")
    assert json.loads(takt.run("--read-map", "Карта.webp"))["picture"] == [4096, 2048]
    Image.new("RGB", (600, 400), "blue").save(takt.place / "Двор.webp")
    steps = [("menu", "Open a map"), ("choose", "Двор.webp"), ("wait", "Drag the picture"), ("look", "map.png")]
    takt.drive("--demo", "west", "--lang", "en", steps=[("laptop",), *steps])
    with Image.open(takt.shots / "map.png") as window:
        colours = window.convert("RGB").getcolors(window.width * window.height)
    assert sum(count for count, (red, _, blue) in colours if blue > 240 and red < 20) > 20_000, "no picture is drawn"


def speaks_russian_in_the_guide_and_in_qt_dialogs(takt: Frozen) -> None:
    steps = [("menu", "Руководство"), ("look",), ("menu", "Импорт"), ("look",)]
    guide, file_dialog = takt.drive("--demo", "west", "--lang", "ru", steps=steps)
    expect(guide, *re.findall(r"^## (.+)", (ROOT / "resources" / "guide" / "ru.md").read_text("utf-8"), re.MULTILINE))
    expect(file_dialog, "Имя файла")


def takes_a_screenshot(takt: Frozen) -> None:
    screen = {"QT_QPA_PLATFORM": "xcb", **inherited("DISPLAY", "XAUTHORITY")} if takt.platform == "linux" else {}
    takt.run("--demo", "combined", "--lang", "ru", "--screenshot", "Снимок.png", **screen)
    with Image.open(takt.place / "Снимок.png") as picture:
        assert picture.size == (1366, 768), picture.size
        assert picture.getcolors(maxcolors=100) is None, "the picture is blank"
        picture.save(takt.shots / "screenshot.png")


def main(platform: str) -> None:
    # Under Windows' temporary folder, a portable copy takes itself for one that was started inside its archive.
    with TemporaryDirectory(dir=ROOT / "build" if sys.platform == "win32" else None) as place:
        takt = Frozen(platform, Path(place))
        for check in (
            holds_every_module_and_licence,
            shows_each_sample_and_its_odds_in_both_languages,
            stores_a_campaign_and_reopens_it,
            imports_rosters,
            opens_a_webp_map,
            speaks_russian_in_the_guide_and_in_qt_dialogs,
            takes_a_screenshot,
        ):
            check(takt)
            print("ok:", check.__name__.replace("_", " "), flush=True)
        assert not list(takt.place.rglob("errors.log"))


if __name__ == "__main__":
    main(sys.argv[1])
