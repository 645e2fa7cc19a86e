import re

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QImage, QTextDocument
from PySide6.QtWidgets import QLabel, QTextBrowser

from tracker import __version__
from tracker.campaign import Campaign
from tracker.ui.tools import guide
from tracker.ui.widgets.builders import add
from tracker.ui.window import dialogs
from tracker.wording.i18n import set_language


def test_the_list_of_keys_is_read_from_the_menus_and_has_the_action_dialogs_too(open_window):
    gm = open_window()
    add(gm.window.menus.view, "Salt & <pepper>…", print, "Ctrl+F9")
    gm.press("Ctrl+K")
    listed = gm.dialog.findChild(QTextBrowser).toPlainText()
    for line in ("F9\nSalt & <pepper>\n", "Z\nUndo\n", "\nEnter\nAct\n", "P\nSpend the tokens for me\n"):
        assert line in listed
    assert "Shift+R\nType the real dice\n" in listed


def test_about_names_the_version_the_licences_and_that_takt_is_unofficial(open_window):
    gm = open_window()
    dialogs.show_about(gm.window.controller)
    text = " ".join(label.text() for label in gm.dialog.findChildren(QLabel))
    for fact in (f"Takt {__version__}", "unofficial fan tool", "MIT", "LGPL", "“licenses”"):
        assert fact in text


def open_guide(gm):
    dialogs.show_guide(gm.window.controller)
    gm.settle()
    return gm.window.findChild(guide.Guide)


@pytest.mark.parametrize(("language", "title"), [("en", "guide"), ("ru", "руководство")])
def test_the_guide_opens_in_the_gms_language_with_all_its_pictures(open_window, language, title):
    set_language(language)
    page = open_guide(open_window()).page
    assert title in page.toPlainText().splitlines()[0].lower()
    for name in re.findall(r"!\[.*?\]\((.*?)\)", (guide.FOLDER / f"{language}.md").read_text(encoding="utf-8")):
        assert not picture(page, name).isNull(), name


def picture(page, name):
    return page.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(name))


@pytest.fixture
def long_guide(open_window, tmp_path, monkeypatch):
    monkeypatch.setattr(guide, "FOLDER", tmp_path)
    wide = QImage(3000, 3000, QImage.Format.Format_Mono)
    wide.fill(0)
    wide.save(str(tmp_path / "wide.png"))
    (tmp_path / "en.md").write_text("# Guide\n## First\n![window](wide.png)\n## A first fight\n![again](wide.png)\n")
    (tmp_path / "other.md").write_text("Elsewhere")
    return open_guide(open_window())


def test_pictures_are_scaled_to_the_page_as_it_is_resized(long_guide, qtbot):
    for width in (600, 780):
        long_guide.resize(width, 400)
        qtbot.wait(1)
        room = long_guide.page.viewport().width()
        assert room - 50 < picture(long_guide.page, "wide.png").deviceIndependentSize().width() < room
        assert long_guide.page.horizontalScrollBar().maximum() == 0


def test_the_contents_and_links_lead_to_headings_and_a_link_to_another_file_leads_nowhere(long_guide):
    page, scroll = long_guide.page, long_guide.page.verticalScrollBar()
    assert not page.openLinks() and not page.openExternalLinks()
    page.anchorClicked.emit(QUrl("other.md#a-first-fight"))
    assert (scroll.value(), page.toPlainText()[:5]) == (0, "Guide")
    page.anchorClicked.emit(QUrl("#a-first-fight"))
    assert scroll.value() > 300
    long_guide.contents.setCurrentRow(0)
    assert scroll.value() < 100


def test_the_list_of_keys_has_only_what_this_fights_rules_use(open_window):
    gm = open_window(Campaign.sample("vampire", "en"))
    gm.press("Ctrl+K")
    listed = gm.dialog.findChild(QTextBrowser).toPlainText().lower()
    assert [word for word in ("defence", "hands", "tokens", "purchase back") if word in listed] == ["defence"]
