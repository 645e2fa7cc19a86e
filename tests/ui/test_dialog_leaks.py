"""A long evening does not grow: a dialog that has closed leaves nothing alive. `tests.benchmark.evening` weighs it."""

import gc
from collections import Counter

from PySide6.QtCore import QEvent, QObject
from PySide6.QtWidgets import QApplication

from tests.support.dialogs import WAYS, furnish, leave, reach
from tests.support.starting import launch_fixture  # noqa: F401


def alive():
    for _ in range(2):
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        gc.collect()
    wrapped = Counter(type(one).__name__ for one in gc.get_objects() if issubclass(type(one), QObject))
    return wrapped + Counter(widgets=len(QApplication.allWidgets()))


def test_no_dialog_outlives_its_closing(launch, tmp_path, monkeypatch):
    def open_each():
        for name in WAYS:
            reach(gm, name)
            leave(gm)
        for key in ("Return", "W", "T"):
            gm.press(key)
            assert gm.dialog
            gm.press("Esc")

    monkeypatch.setattr("tracker.ui.app.background_tasks.FIRST_MS", 10**9)
    gm = launch(demo="west")
    furnish(gm, tmp_path / "evening.takt")
    open_each()
    before = alive()
    open_each()
    assert alive() - before == Counter()
