"""Run by `test_toy_game.py`, in a copy of the program that has the toy game."""

from tests.support.forms import click_row, fill
from tests.support.starting import launch_fixture  # noqa: F401
from tracker.store.rosters.reading import read_roster
from tracker.store.rosters.vocabulary import Vocabulary


def test_the_toy_game_is_prepared_played_rested_exported_and_imported(launch, tmp_path):
    from tracker.rules.snowballs.preset import Thrown

    gm = launch()
    gm.press(*["Tab"] * 5, "Return")
    click_row(gm, gm.dialog.presets, "Snowballs")
    gm.press("Return", "Ctrl+F")
    gm.type("urchin")
    gm.press("Return")
    (tmp_path / "in.csv").write_text("Имя;Сторона;Прицел\nАня;игроки;6\n", encoding="utf-8")
    gm.press("Ctrl+I")
    gm.choose_file(tmp_path / "in.csv")
    gm.click("Import · Enter")
    gm.menu("Campaign", "House rules")
    gm.type("a hit from")
    fill(gm, "Value", "2")
    gm.press("Tab", "Esc")
    assert (gm.fight.preset, gm.active.name) == ("snowballs", "Аня")

    for _ in range(2):
        gm.act("throw")
        gm.finish()
    assert "Urchin throws a snowball at Аня" in gm.log
    gm = launch()
    assert gm.named("Аня").memory(Thrown).times == 1
    gm.act("throw")
    gm.finish()
    gm.settle()
    gm.click("End the fight")
    assert [one.trait("snowballs", "soaked") for one in gm.campaign.shelf.party.values()] == [1]

    gm.press("Ctrl+L", "F3")
    click_row(gm, gm.dialog.page.listing, "Аня")
    gm.click("The party rests")
    gm.click("Rest · Enter")
    gm.click("Export")
    gm.press("Return")
    gm.choose_file(tmp_path / "out")
    [(back, _)] = read_roster((tmp_path / "out.xlsx").read_bytes(), Vocabulary(gm.campaign.rules)).arrivals
    assert (back.name, back.sheets) == ("Аня", {"snowballs": {"snow_aim": 6, "soaked": 0}})
