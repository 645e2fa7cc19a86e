"""Fills the top dialog's controls, found by their accessible names, as a GM would."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QCheckBox, QComboBox, QLineEdit, QWidget


def control(gm, kind, name, index=0):
    named = (one for one in gm.dialog.findChildren(QWidget) if one.accessibleName() == name)
    return [one for one in named if isinstance(one, kind) and one.isVisible()][index]


def fill(gm, name, text, index=0):
    control(gm, QLineEdit, name, index).setFocus()
    gm.press("Ctrl+A", "Backspace")
    gm.type(text)


def choose(gm, name, text, index=0):
    box = control(gm, QComboBox, name, index)
    assert box.findText(text) >= 0, text
    box.setCurrentIndex(box.findText(text))
    gm.settle()


def tick(gm, text):
    """By keyboard, because the middle of a wide check box is not part of it."""
    box = next(one for one in gm.dialog.findChildren(QCheckBox) if one.isVisible() and one.text().startswith(text))
    box.setFocus()
    gm.press("Space")


def listed(listing):
    return [listing.item(row).text() for row in range(listing.count())]


def click_row(gm, listing, name):
    place = listing.visualItemRect(listing.item(listed(listing).index(name))).center()
    QTest.mouseClick(listing.viewport(), Qt.MouseButton.LeftButton, pos=place)
    gm.settle()


def names(characters):
    return [one.name for one in characters.values()]
