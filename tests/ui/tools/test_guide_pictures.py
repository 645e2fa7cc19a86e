from PySide6.QtCore import QUrl
from PySide6.QtGui import QColor, QTextDocument

from tests.support.map_files import picture
from tracker.ui.tools import guide
from tracker.ui.window import dialogs


def test_the_guides_pictures_fill_the_room_kept_for_them(open_window, qtbot, tmp_path, monkeypatch):
    monkeypatch.setattr(guide, "FOLDER", tmp_path)
    for name in ("one.png", "two.png"):
        (tmp_path / name).write_bytes(picture())
    (tmp_path / "en.md").write_text("# Guide\n## First\n![one](one.png)\n\n![two](two.png)\n")
    gm = open_window()
    dialogs.show_guide(gm.window.controller)
    gm.settle()
    page = gm.window.findChild(guide.Page)
    qtbot.waitUntil(lambda: page.is_whole)
    for name in ("one.png", "two.png"):
        shown = page.document().resource(QTextDocument.ResourceType.ImageResource, QUrl(name))
        assert shown.pixelColor(1, 1) == QColor("red")
