"""Plays the window as a GM does, with real key and mouse events, and counts the keys."""

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication


class Gm:
    def __init__(self, window):
        self.window, self.keys = window, 0
        self.settle()

    @property
    def campaign(self):
        return self.window.controller.campaign

    @property
    def fight(self):
        return self.campaign.fight

    @property
    def active(self):
        return self.fight.characters[self.fight.active]

    @property
    def dialog(self):
        return QApplication.activeModalWidget()

    @property
    def log(self):
        return self.window.log.toPlainText()

    def named(self, name):
        return next(character for character in self.fight.characters.values() if character.name == name)

    def card(self, name):
        return self.window.grid.cards[self.named(name).id]

    def settle(self):
        """With no window manager, activation has to follow the top window by hand."""
        QApplication.processEvents()
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        top = self.dialog or self.window
        if QApplication.activeWindow() is not top:
            top.activateWindow()
            QTest.qWaitForWindowActive(top, 1000)
        QApplication.processEvents()

    def _receiver(self):
        return QApplication.activePopupWidget() or QApplication.focusWidget() or self.dialog or self.window

    def press(self, *keys):
        """Presses keys named as in a menu: "Return", "2", "Ctrl+Z"."""
        for key in keys:
            combination = QKeySequence(key)[0]
            QTest.keyClick(self._receiver(), combination.key(), combination.keyboardModifiers())
            self.keys += 1
            self.settle()

    def type(self, text):
        """Types text, which is not counted as keys."""
        for letter in text:
            key = Qt.Key(ord(letter.upper())) if letter.isascii() else Qt.Key.Key_unknown
            if letter.isascii():
                QTest.sendKeyEvent(QTest.KeyAction.Click, self._receiver(), key, letter, Qt.KeyboardModifier.NoModifier)
            else:
                # QTest would cut the letter to its first byte.
                press = QKeyEvent(QEvent.Type.KeyPress, key, Qt.KeyboardModifier.NoModifier, letter)
                QApplication.sendEvent(self._receiver(), press)
        self.settle()

    def click(self, widget):
        """Clicks a widget, or the visible button of the top window whose text or accessible name starts so."""
        if isinstance(widget, str):
            buttons = (self.dialog or self.window).findChildren(QAbstractButton)
            widget = next(b for b in buttons if b.isVisible() and (b.accessibleName() or b.text()).startswith(widget))
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton)
        self.settle()

    def pick(self, text):
        """Clicks the entry of the open pop-up menu that starts so."""
        menu = QApplication.activePopupWidget()
        action = next(action for action in menu.actions() if action.text().startswith(text))
        QTest.mouseClick(menu, Qt.MouseButton.LeftButton, pos=menu.actionGeometry(action).center())
        self.settle()

    def key_of(self, question, part=""):
        """The letter that the open dialog shows for an option or a purchase."""
        return self.dialog.keys.letter(question, str(part))

    def act(self, action):
        """Opens the dialog at an action of the selected character."""
        if not self.dialog:
            self.press("Return")
        dialog = self.dialog
        dialog.show_group(dialog.actions_by_id[action].group)
        dialog.pick([entry.action.id for entry in dialog.list.entries].index(action))
        self.settle()

    def give(self, question, text):
        """Types a figure, dice or words into a question's field."""
        self.dialog.form.focus_on(question)
        self.type(str(text))

    def choose(self, question, option=""):
        """Picks an option, buys a purchase or ticks a box."""
        self.press(self.key_of(question, option))

    def finish(self):
        """Has Takt roll whatever dice are missing, and confirms."""
        if self.dialog.outcome.question:
            self.press("R")
        self.press("Return")
