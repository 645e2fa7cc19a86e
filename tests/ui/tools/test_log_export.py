import re

import pytest
from PySide6.QtGui import QGuiApplication, QTextDocumentFragment
from PySide6.QtWidgets import QFileDialog, QLineEdit

from tests.ui.players.test_window import three_in_order
from tracker.rules.commands import Next, Note, Rename
from tracker.rules.commands.ending import Reset

NAMES = 'Ёжик <b>&"O\'Neil"', "[b]x[/b]", "=1+1 {0}"


def copied(gm, span="The whole fight", version="For the GM", form="Plain text"):
    gm.press("Ctrl+E")
    for box, text in ((gm.dialog.span, span), (gm.dialog.version, version), (gm.dialog.form, form)):
        box.setCurrentText(text)
        assert box.currentText() == text
    gm.press("Return")
    assert gm.dialog is None
    return QGuiApplication.clipboard().text()


def as_a_forum_shows(text):
    return re.sub(r"\[/?\w+\]", "", text).replace("\u200b", "")


def as_a_browser_shows(text):
    return QTextDocumentFragment.fromHtml(text).toPlainText()


@pytest.mark.parametrize(
    ("form", "read"), [("Plain text", str), ("BBCode, for a forum", as_a_forum_shows), ("HTML", as_a_browser_shows)]
)
def test_users_text_stays_text_in_every_format(open_window, form, read):
    campaign = three_in_order(NAMES)
    campaign.apply(Rename("<i>[u]title"))
    campaign.apply(Note("[url]<hr>", ("[i]<br>",)))
    shown = read(copied(open_window(campaign), form=form))
    for text in (*(f"{name} joins the fight" for name in NAMES), "<i>[u]title", "[url]<hr>", "[i]<br>"):
        assert text in shown


@pytest.mark.parametrize("form", ["Plain text", "BBCode, for a forum", "HTML"])
def test_the_players_version_has_no_hidden_character_secret_or_name_of_the_fight(open_window, form):
    gm = open_window(three_in_order())
    gm.press("Space", "Ctrl+H", "Space")
    gm.campaign.apply(Note("a trap", private=True))
    ours, theirs = (copied(gm, version=version, form=form) for version in ("For the GM", "For the players"))
    assert "Anna" in theirs
    for secret in ("Boris", "a trap", "Ambush"):
        assert secret in ours
        assert secret not in theirs


def test_one_turn_can_be_taken_and_after_a_reset_it_is_the_one_played_last(open_window):
    campaign = three_in_order()
    for attempt in ("first", "second"):
        campaign.apply(Reset())
        while campaign.fight.turn < 2:
            campaign.apply(Next())
        campaign.apply(Note(f"{attempt} attempt"))
    assert copied(open_window(campaign), "Turn 2").split("\n") == [
        "Ambush",
        "",
        "Turn 2 · takt 1",
        "second attempt",
        "",
    ]


def save_as(gm, path):
    gm.click("Save")
    gm.dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    gm.dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
    gm.dialog.accept()
    gm.settle()


def test_the_log_is_saved_in_utf8_in_a_folder_with_a_cyrillic_name(open_window, tmp_path):
    gm = open_window(three_in_order(NAMES))
    (tmp_path / "Игры").mkdir()
    gm.press("Ctrl+E")
    save_as(gm, tmp_path / "Игры" / "бой.txt")
    assert f"{NAMES[0]} joins" in (tmp_path / "Игры" / "бой.txt").read_text(encoding="utf-8")
