import pytest
from PySide6.QtCore import QSize, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QComboBox, QFileDialog, QLabel, QScrollArea, QWidget

from tests.support.dialogs import WAYS, furnish, leave, reach
from tests.support.starting import launch_fixture  # noqa: F401

_ARROW_AND_PADDING = 34


def shown(dialog):
    return [one for one in dialog.findChildren(QWidget) if one.isVisible() and one.window() is dialog]


def name_of(control):
    return control.accessibleName() or (control.text() if isinstance(control, QAbstractButton) else "")


def tab_stops(dialog):
    stops = (one for one in shown(dialog) if one.isEnabled() and one.focusPolicy() & Qt.FocusPolicy.TabFocus)
    return [one for one in stops if not one.focusProxy()]


def hides_its_focus(control):
    control.setFocus(Qt.FocusReason.TabFocusReason)
    focused = control.grab().toImage()
    control.clearFocus()
    return focused == control.grab().toImage()


def is_clipped(widget):
    if isinstance(widget, QScrollArea):
        return widget.horizontalScrollBar().maximum() > 0
    if isinstance(widget, QComboBox):
        return widget.fontMetrics().horizontalAdvance(widget.currentText()) > widget.width() - _ARROW_AND_PADDING
    if isinstance(widget, QLabel) and widget.wordWrap():
        return widget.height() < widget.heightForWidth(widget.width())
    return isinstance(widget, QLabel | QAbstractButton) and widget.width() < widget.minimumSizeHint().width()


def faults(dialog):
    dialog.resize(dialog.size().boundedTo(QSize(1260, 630)))
    dialog.activateWindow()
    QTest.qWaitForWindowActive(dialog, 1000)
    QApplication.processEvents()
    if dialog.width() > 1280 or dialog.height() > 650:
        yield "too large"
    yield from (f"clipped: {one.property('text') or name_of(one)}" for one in shown(dialog) if is_clipped(one))
    stops = tab_stops(dialog)
    yield from (f"no name: {one}" for one in stops if not name_of(one))
    kinds = {(type(one), one.property("role"), one.property("checked")): one for one in stops}
    yield from (f"no visible focus: {name_of(one)}" for one in kinds.values() if hides_its_focus(one))


@pytest.mark.parametrize(("language", "preset"), [("ru", "west"), ("en", "vampire")])
def test_every_dialog_fits_a_small_screen_and_its_controls_have_names_and_show_focus(
    launch, tmp_path, language, preset
):
    gm = launch(language=language)
    found = {"welcome": list(faults(gm.window))}
    furnish(gm, tmp_path / "game.takt", preset)
    gm.window.resize(1280, 680)
    for name in WAYS:
        found[name] = list(faults(reach(gm, name)))
        leave(gm)
    assert {name: wrong for name, wrong in found.items() if wrong} == {}


@pytest.mark.parametrize(
    ("name", "press"), [("report", "Save to"), ("export", "Save as CSV"), ("house rules", "Export")]
)
@pytest.mark.parametrize("file", ["game.takt", "game.dat"])
def test_no_export_is_written_over_the_open_campaign(launch, tmp_path, name, press, file):
    gm = launch()
    furnish(gm, tmp_path / file)
    dialog = reach(gm, name)
    if name == "house rules":
        dialog.put("west/amounts/takt_time/value", 7)
    before = (tmp_path / file).read_bytes()
    gm.click(press)
    gm.dialog.setOption(QFileDialog.Option.DontConfirmOverwrite)
    gm.choose_file(tmp_path / file)
    assert f"“{file}” belongs to a campaign" in gm.told
    assert (tmp_path / file).read_bytes() == before
