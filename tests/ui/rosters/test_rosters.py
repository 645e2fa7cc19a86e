import pytest
from PySide6.QtCore import QMimeData, QUrl
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit

from tests.store.rosters.small_roster import read, text
from tracker.campaign import Campaign
from tracker.ui.rosters.exporting import export_roster
from tracker.ui.rosters.importing import import_clipboard
from tracker.ui.window import dialogs

NAMES = ["Мэри Лу", "Рыжий Ёрш", "Конокрад 1", "Конокрад 2", "Конокрад 3"]


@pytest.fixture
def gm(open_window):
    gm = open_window(Campaign.in_memory("Ranch"))
    yield gm
    QApplication.clipboard().clear()
    while gm.dialog:
        gm.dialog.reject()


def names(characters):
    return [character.name for character in characters.values()]


def paste(gm, copied, destination=""):
    QApplication.clipboard().setText(copied)
    if destination:
        import_clipboard(gm.window.controller, destination)
    else:
        dialogs.import_clipboard(gm.window.controller)
    gm.settle()
    return gm.dialog


def choose_file(gm, path):
    assert isinstance(gm.dialog, QFileDialog)
    gm.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    gm.dialog.accept()
    gm.settle()


def test_a_file_is_previewed_then_imported_as_one_undo_step(gm, tmp_path):
    (tmp_path / "r.csv").write_bytes(text(separator=";").encode("cp1251"))
    gm.press("Ctrl+I")
    choose_file(gm, tmp_path / "r.csv")
    cells = gm.dialog.preview.model()
    assert [cells.index(0, column).data() for column in range(4)] == ["Мэри Лу", "players", "1", "12"]
    assert gm.dialog.summary.text() == "Wild West · 5 characters" and not gm.fight.characters
    gm.press("Return")
    assert names(gm.fight.characters) == NAMES and not gm.dialog
    gm.press("Ctrl+Z")
    assert not gm.fight.characters


def test_pasted_characters_join_a_running_fight_with_initiative_rolled(open_window):
    gm = open_window(Campaign.sample("pool", "en"))
    QApplication.clipboard().setText("Name\tReaction\nLatecomer\t5")
    gm.press("Ctrl+V", "Return")
    assert gm.named("Latecomer").trait("pool", "reaction") == 5 and not gm.dialog


def test_escape_imports_nothing(gm):
    paste(gm, text(separator="\t"))
    gm.press("Esc")
    assert not gm.dialog and gm.campaign.step_name() is None


def test_the_party_gets_every_copy_and_namesakes_are_numbered(gm):
    paste(gm, text(separator="\t"), "party")
    gm.press("Return")
    assert "not replaced: Мэри Лу" in paste(gm, "Name\tSpeed\nМэри Лу\t9", "party").remarks.toPlainText()
    gm.press("Return")
    assert names(gm.campaign.shelf.party) == [*NAMES, "Мэри Лу 2"]
    assert list(gm.campaign.shelf.party.values())[-1].side == "players"
    gm.campaign.undo(shelf=True)
    assert names(gm.campaign.shelf.party) == NAMES and not gm.fight.characters


def test_characters_of_another_game_go_to_the_library_which_then_opens(gm):
    dialog = paste(gm, "Name\tCount\tBrawl\nGhoul\t4\t3")
    assert dialog.where.currentText() == "Library" and "one of a kind" in dialog.remarks.toPlainText()
    gm.press("Return")
    assert names(gm.campaign.shelf.library) == ["Ghoul"]
    assert type(gm.dialog).__name__ == "CampaignDialog"


def test_the_gm_settles_an_ambiguous_game(gm):
    dialog = paste(gm, "Имя\tСила\nГуль\t3")
    assert "read as “Wild West”" in dialog.remarks.toPlainText()
    dialog.game.setCurrentText("Vampire")
    assert dialog.summary.text() == "Vampire · 1 character" and "no such sheet" in dialog.remarks.toPlainText()


def test_an_error_imports_nothing_until_the_table_is_mended(gm):
    dialog = paste(gm, "Name\tSpeed\nAnn\t9\nBob\t<b>fast")
    assert [dialog.preview.model().index(row, 0).data() for row in (0, 1)] == ["Ann", "Bob"]
    assert dialog.preview.currentIndex().data() == "⚠ <b>fast"
    assert dialog.note.text().startswith("Row 3, column “Speed”: “<b>fast” is not a whole number")
    gm.press("Return")
    assert gm.dialog is dialog and not gm.fight.characters
    QApplication.clipboard().setText("Name\tSpeed\nAnn\t9\nBob\t15")
    gm.click("Read again")
    gm.press("Return")
    assert names(gm.fight.characters) == ["Ann", "Bob"]


def test_a_bad_cell_is_mended_in_the_preview(gm):
    dialog = paste(gm, "Name\tSpeed\nAnn\t9\nBob\tfast")
    dialog.preview.setFocus()
    gm.press("F2")
    gm.type("15")
    gm.press("Return")
    gm.click("Import")
    assert gm.named("Bob").trait("west", "speed") == 15


def test_a_stat_block_is_pasted_with_two_keys(gm):
    QApplication.clipboard().setText("Slim Jim\nAgility 12, Speed 14, Accuracy 11\nGear: Colt")
    gm.press("Ctrl+V")
    assert gm.dialog.facts.isVisible() and "Speed 14" in gm.dialog.facts.text()
    gm.press("Return")
    assert (gm.named("Slim Jim").trait("west", "speed"), len(gm.named("Slim Jim").items)) == (14, 1)


def test_an_empty_clipboard_says_what_to_copy(gm):
    assert "select the cells" in paste(gm, "").problem.text()


def test_a_copied_file_is_imported_as_that_file(gm, tmp_path):
    (tmp_path / "r.csv").write_bytes(text().encode())
    copied = QMimeData()
    copied.setUrls([QUrl.fromLocalFile(tmp_path / "r.csv")])
    QApplication.clipboard().setMimeData(copied)
    gm.press("Ctrl+V", "Return")
    assert names(gm.fight.characters) == NAMES


@pytest.mark.parametrize(("press", "name"), [("Save for Excel", "out.xlsx"), ("Save as CSV", "out.csv")])
def test_an_exported_fight_reads_back(gm, tmp_path, press, name):
    paste(gm, text(separator="\t"))
    gm.press("Return")
    export_roster(gm.window.controller)
    gm.settle()
    gm.click(press)
    choose_file(gm, tmp_path / "out")
    back = [(one.name, one.sheets) for one, _ in read((tmp_path / name).read_bytes()).arrivals]
    assert back == [(one.name, one.sheets) for one in gm.fight.characters.values()] and not gm.dialog


def test_an_empty_campaign_offers_the_template_of_its_game(gm):
    export_roster(gm.window.controller)
    gm.settle()
    assert gm.dialog.what.currentText() == "Empty template (Wild West)"
    assert "Accuracy" in gm.dialog.table.rows()[0]


def test_the_side_is_changed_in_the_preview_for_everyone_or_for_the_selected_rows(gm):
    dialog = paste(gm, "Name\tSpeed\nAda\t12\nBo\t9")
    dialog.side.activated.emit(dialog.side.findText("Players"))
    dialog.preview.selectRow(1)
    dialog.side.activated.emit(dialog.side.findText("Bystanders"))
    gm.click("Import")
    assert [gm.named(name).side for name in ("Ada", "Bo")] == ["players", "neutral"]


@pytest.mark.parametrize("boss", ["", "Boss\nAgility 14, Speed 12\n\n"])
def test_the_preview_says_how_many_come_of_one_stat_block(gm, boss):
    dialog = paste(gm, boss + "Thug\nAgility 9, Speed 10")
    assert dialog.count.isVisible() == (not boss)
    dialog.preview.selectRow(len(dialog.roster.arrivals) - 1)
    gm.click(dialog.count.more)
    gm.click(dialog.count.more)
    gm.click(dialog.confirm_button)
    assert names(gm.fight.characters) == ["Boss"] * bool(boss) + ["Thug 1", "Thug 2", "Thug 3"]
