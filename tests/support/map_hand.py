"""A GM's hand on the map: real mouse events at places given in metres. Each click and each drag is one input."""

from PySide6.QtCore import QEvent, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from tests.support.scenes import gunfight
from tracker.rules.map.editing import drawing
from tracker.rules.map.editing.edits import Draw, NewMap, Place
from tracker.rules.map.records import Obstacle
from tracker.ui.map.marks import Tag

LEFT, RIGHT, NO_BUTTON = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton, Qt.MouseButton.NoButton
PLAIN, SHIFT = Qt.KeyboardModifier.NoModifier, Qt.KeyboardModifier.ShiftModifier


def cm(x, y):
    return round(x * 100), round(y * 100)


def room(corner, opposite):
    return drawing.rectangle("room", cm(*corner), cm(*opposite))


def line(kind, start, end, **more):
    return Obstacle(kind, (cm(*start), cm(*end)), **more)


def mapped(*obstacles, campaign=None, **places):
    """A fight on a map; by default A stands at (5, 10) against B and C."""
    campaign = campaign or gunfight()
    campaign.apply(NewMap())
    if obstacles:
        campaign.apply(Draw(obstacles))
    places = {"A": (5, 10), "B": (20, 10), "C": (20, 16)} | places
    for one in campaign.fight.characters.values():
        if one.name in places:
            campaign.apply(Place(one.id, cm(*places[one.name])))
    return campaign


class Hand:
    """A place is a point in metres, or a character's name."""

    def __init__(self, gm):
        self.gm, self._held = gm, NO_BUTTON
        if not gm.window.middle.map:
            gm.press("F7")
        self.panel = gm.window.maps.panel
        self.view = self.panel.view

    @property
    def tags(self):
        return [mark.text for mark in self.view.marks if isinstance(mark, Tag)]

    @property
    def note(self):
        return self.panel.note.text()

    @property
    def entries(self):
        return [action.text() for action in QApplication.activePopupWidget().actions()]

    def position(self, name):
        return self.gm.fight.positions[self.gm.named(name).id]

    def where(self, name):
        """To the nearest half metre, since a pixel is several centimetres."""
        return tuple(round(length / 50) / 2 for length in self.position(name).at)

    def drawn(self, *kinds):
        return [one for one in self.gm.fight.obstacles.values() if one.kind in kinds]

    def spot(self, place):
        return self.view.to_screen(self.position(place).at if isinstance(place, str) else cm(*place))

    def _send(self, kind, place, button, modifiers):
        at = place if isinstance(place, QPointF) else self.spot(place)
        event = QMouseEvent(kind, at, self.view.mapToGlobal(at), button, self._held, modifiers)
        QApplication.sendEvent(self.view.viewport(), event)

    def down(self, place, button=LEFT, modifiers=PLAIN):
        self._held |= button
        self._send(QEvent.Type.MouseButtonPress, place, button, modifiers)

    def move(self, place, modifiers=PLAIN):
        self._send(QEvent.Type.MouseMove, place, NO_BUTTON, modifiers)

    def up(self, place, button=LEFT, modifiers=PLAIN):
        self._held &= ~button
        self._send(QEvent.Type.MouseButtonRelease, place, button, modifiers)
        self.gm.keys += 1
        self.gm.settle()

    def click(self, place, button=LEFT, modifiers=PLAIN):
        self.down(place, button, modifiers)
        self.up(place, button, modifiers)

    def drag(self, start, *places, modifiers=PLAIN):
        """Each place but the last is a waypoint, which takes a right click."""
        self.down(start, LEFT, modifiers)
        for place in places[:-1]:
            self.move(place, modifiers)
            self.click(place, RIGHT)
        self.move(places[-1], modifiers)
        self.up(places[-1], LEFT, modifiers)

    def take(self, tool):
        """Clicks a tool's button, or finds it among the objects."""
        buttons = {button.text(): button for button in self.panel.findChildren(QAbstractButton)}
        if not (buttons.get(tool) or buttons["Object ▾"]).isVisible():
            self.take("Arrange")
        QTest.mouseClick(buttons.get(tool) or buttons["Object ▾"], LEFT)
        self.gm.keys += 1
        self.gm.settle()
        if tool not in buttons:
            self.pick(tool)

    def pick(self, entry):
        counted = self.gm.keys
        self.gm.pick(entry)
        self.gm.keys = counted + 1

    def choose(self, place, entry):
        self.click(place, RIGHT)
        self.pick(entry)

    def menu(self, entry):
        next(action for action in self.gm.window.maps.menu.actions() if action.text().startswith(entry)).trigger()
        self.gm.settle()

    def drop(self, path, place=(1, 1)):
        middle, offered = self.gm.window.middle, QMimeData()
        offered.setUrls([QUrl.fromLocalFile(str(path))])
        at, copy = self.view.mapTo(middle, self.spot(place)), Qt.DropAction.CopyAction
        QApplication.sendEvent(middle, QDragEnterEvent(at.toPoint(), copy, offered, LEFT, PLAIN))
        QApplication.sendEvent(middle, QDropEvent(at, copy, offered, LEFT, PLAIN))
        self.gm.settle()
