"""Clicks and types at random through the running program. It only ever names files in its own folder."""

import random
from pathlib import Path

from PySide6.QtCore import QEvent, QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QApplication,
    QComboBox,
    QFileDialog,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QTabBar,
    QTextEdit,
    QWidget,
)

from tests.support.random_gm import TEXTS
from tests.support.window_gm import Gm

TYPED = *TEXTS, "1", "2", "3", "7", "12", "20", "0", "-1", "3,5", "999", "1000", "6 6 1", "3к6+2", "Бандит ×3", "=1+1"
KEYS = (
    *["Return"] * 8, *["Tab", "Down", "Space"] * 3, *"1234567890", *"QWEASDFZXCNRP", "Shift+Q", "Shift+Tab",
    "Up", "Left", "Right", "End", "Del", "Backspace", "Ctrl+Return", "Ctrl+Z", "Ctrl+Y",
    "F1", "F2", "F3", "F4", "F5", "F6", "Ctrl+2", "Ctrl+3",
    *"MBIOVU", "Shift+O", "Shift+I", "Shift+Space",
)  # fmt: skip
EDITORS = QLineEdit, QPlainTextEdit, QTextEdit
CONTROLS = *EDITORS, QAbstractButton, QAbstractItemView, QComboBox, QTabBar
LEFT = Qt.MouseButton.LeftButton


def entries(menu):
    return [action for action in menu.actions() if action.isVisible() and action.isEnabled() and action.text()]


def submenu(menu, action):
    return next((child for child in menu.findChildren(QMenu) if child.menuAction() is action), None)


def routes(menu):
    """The way to each entry under a menu or menu bar, as positions."""
    for index, action in enumerate(menu.actions()):
        if (inner := submenu(menu, action)) and inner.actions():
            yield from ((index, *rest) for rest in routes(inner))
        elif not action.isSeparator():
            yield (index,)


class Monkey(Gm):
    """`start` starts the program and returns its session, and is called again whenever the monkey quits."""

    def __init__(self, start, folder, seed):
        self.start, self.folder, self.chance = start, folder, random.Random(seed)
        self.keys, self.journal, self.met, self.aside = 0, [], set(), None
        self.session = start()
        self.settle()

    @property
    def window(self):
        return self.session.window or self.session.lobby

    @property
    def dialog(self):
        return QApplication.activeModalWidget() or self.aside or self.docked

    def settle(self):
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        shown = [widget for widget in QApplication.topLevelWidgets() if widget.isVisible()]
        if self.window not in shown:
            self.restart()
            return
        beside = (one for one in shown if one is not self.window and one.windowType() in (Qt.Window, Qt.Dialog))
        self.aside = next((one for one in beside if not one.testAttribute(Qt.WA_ShowWithoutActivating)), None)
        super().settle()
        if self.session.window and self.session.window.controller not in self.met:
            self.met.add(self.session.window.controller)
            self.session.window.controller.table.dice.seed(self.chance.random())

    def restart(self):
        self.session.close()
        self.session = self.start()
        self.settle()

    def note(self, *what):
        self.journal.append(" ".join(map(str, (type(self.dialog or self.window).__name__, *what))))

    def follow(self, route):
        """Clicks through the menu bar to an entry."""
        menu = self.window.menuBar()
        for index in route:
            if not menu or index >= len(menu.actions()) or (action := menu.actions()[index]) not in entries(menu):
                break
            inner = submenu(menu, action)
            self.click_entry(menu, action)
            menu = inner

    def click_entry(self, menu, action):
        self.note("menu", action.text())
        if isinstance(menu, QMenu) and submenu(menu, action):
            menu.setActiveAction(action)  # Under the pointer, a submenu opens only after a delay.
        else:
            QTest.mouseClick(menu, LEFT, pos=menu.actionGeometry(action).center())
        self.settle()

    def press(self, *keys):
        self.note("press", *keys)
        super().press(*keys)

    def _receiver(self):
        popup = QApplication.activePopupWidget()
        return (popup and popup.focusWidget()) or super()._receiver()

    def play(self, steps):
        """Does things at random in whatever has opened, then gets back to the main window."""
        for _ in range(steps):
            if not (self.dialog or QApplication.activePopupWidget()):
                return
            self.step()
        for _ in range(12):
            if not (top := QApplication.activePopupWidget() or self.dialog):
                return
            self.note("close")
            top.rejected.emit() if top is self.docked else top.close()
            self.settle()
        raise AssertionError(f"{type(top).__name__} will not close")

    def step(self):
        popup, luck = QApplication.activePopupWidget(), self.chance.random()
        if isinstance(self.dialog, QFileDialog):
            self.choose_file(self.dialog)
        elif isinstance(popup, QMenu) and entries(popup):
            self.click_entry(popup, self.chance.choice(entries(popup)))
        elif popup:
            self.press(*[self.chance.choice(["Down", "Down", "Up"])] * self.chance.randint(1, 3), "Return")
        elif luck < 0.45:
            self.press(self.chance.choice(KEYS))
        else:
            self.poke(self.dialog or self.window)
        self.settle()

    def poke(self, top):
        shown = [one for one in top.findChildren(QWidget) if isinstance(one, CONTROLS) and one.isVisible()]
        # Leaving is kept rare, so that the monkey gets deep into a dialog.
        useful = [one for one in shown if not (isinstance(one, QAbstractButton) and "Esc" in one.text())]
        widget = self.chance.choice([one for one in useful if one.window() is top.window()] or [top])
        surface = widget.viewport() if hasattr(widget, "viewport") else widget
        point = QPoint(*(int(self.chance.random() ** 2 * size) for size in surface.size().toTuple()))
        point, luck = surface.rect().center() if isinstance(widget, QAbstractButton) else point, self.chance.random()
        self.note("poke", type(widget).__name__, repr(widget.accessibleName() or widget.property("text")), point, luck)
        if isinstance(widget, EDITORS) and not widget.isReadOnly():
            widget.setFocus()
            widget.selectAll()
            self.note("type", repr((text := self.chance.choice(TYPED))[:20]))
            self.type_or_paste(text)
        elif luck < 0.05:
            QApplication.sendEvent(surface, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))
        else:
            QTest.mouseClick(surface, LEFT, pos=point)
            if luck > 0.75 and isinstance(widget, QAbstractItemView) and top is (self.dialog or self.window):
                QTest.mouseDClick(surface, LEFT, pos=point)

    def type_or_paste(self, text):
        if len(text) < 10:
            self.type(text)
        else:
            held = QApplication.clipboard().text()
            QApplication.clipboard().setText(text)
            self.press("Ctrl+V")
            QApplication.clipboard().setText(held)

    def choose_file(self, chooser):
        """Never clicks in a chooser, where files can be deleted and renamed: it names one of its own, or cancels."""
        saving = chooser.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        there = sorted(path for path in self.folder.iterdir() if path.is_file())
        path = self.chance.choice([*there, *[self.folder / f"файл {len(there)}"] * (2 * len(there) * saving)])
        chooser.setOption(QFileDialog.Option.DontConfirmOverwrite)
        chooser.setDirectory(str(self.folder))
        chooser.findChild(QLineEdit, "fileNameEdit").setText(path.name)
        chosen = [Path(name) for name in chooser.selectedFiles()]
        self.note("file", path.name)
        ours = len(chosen) == 1 and chosen[0].parent == self.folder and (saving or chosen[0].exists())
        (chooser.accept if ours and self.chance.random() < 0.85 else chooser.reject)()
