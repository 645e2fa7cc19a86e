"""The groups of actions as tabs, and one group's actions as tiles, each with its key and its figure or reason."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from tracker.rules.resolving.resolution import Action
from tracker.rules.words import say
from tracker.ui.action.action_tile import ActionTile, WholeReason
from tracker.ui.action.fields.field import tiles_for
from tracker.ui.keys import GROUP_KEYS, Keymap, short
from tracker.ui.widgets.ink import text_width
from tracker.ui.widgets.theme import em
from tracker.ui.widgets.tile import Face, Tile, width_for
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

_GAP = 3
_MOST_COLUMNS = 4


class Entry(NamedTuple):
    action: Action
    note: str
    refusal: str


class ActionList(QWidget):
    def __init__(self, parent: QWidget, open_group: Callable[[str], object], choose: Callable[[str], object]) -> None:
        super().__init__(parent)
        self.setAccessibleName(tr("Actions"))
        self.entries: list[Entry] = []
        self.tiles: list[Tile] = []
        self.tabs = {group: Tile(self, partial(open_group, group)) for group in GROUP_KEYS}
        self.reason = WholeReason(parent)
        self._faces: dict[Tile, Face] = {}
        self._choose, self._kept = choose, list[Tile]()

    def show_entries(self, groups: Sequence[str], entries: list[Entry], chosen: str, keys: Keymap) -> None:
        self.entries = entries
        self.reason.hide()
        for group, tab in self.tabs.items():
            name, shown = sentence(say(f"group.{group}")), group == entries[0].action.group
            self._faces[tab] = Face(name, short(GROUP_KEYS[group]), chosen=shown, shape="tab", tip=GROUP_KEYS[group])
            tab.setVisible(group in groups)
        self.tiles = tiles_for(
            self._kept, len(entries), lambda at: ActionTile(self, partial(self._click, at), self.reason)
        )
        for tile, (action, note, refusal) in zip(self.tiles, entries, strict=True):
            name, key = sentence(action.rule.name), keys.of_action(action.id)
            origin = words(say("origin.house")) if action.rule.origin == "house" else ""
            tip = "\n".join(filter(None, (name, key, refusal, origin, words(action.rule.about or ""))))
            tile.wear(Face(name, short(key), refusal or note, action.id == chosen, bool(refusal), "card", tip))
        for tile in self._kept:
            tile.setVisible(tile in self.tiles)

    def note_the_chosen(self, note: str) -> None:
        """Its figure follows the answers."""
        for tile in self.tiles:
            if tile.face.chosen and not tile.face.dimmed:
                tile.wear(tile.face._replace(aside=note))

    def hideEvent(self, event: QHideEvent) -> None:
        self.reason.hide()

    def stop(self) -> Tile:
        return next((tile for tile in self.tiles if tile.face.chosen), self.tiles[0])

    def arrange(self, room: int) -> int:
        top = self._arrange_tabs(room) + _GAP
        names = [text_width(tile.face.text, 0.94) + em(1) for tile in self.tiles]
        height = self.tiles[0].sizeHint().height() if self.tiles else 0
        for row in _rows(names, room):
            x, spare = 0, room - _GAP * (_MOST_COLUMNS - 1)
            widths = _widths([names[index] for index in row], room, spare // _MOST_COLUMNS)
            for index, width in zip(row, widths, strict=True):
                self.tiles[index].setGeometry(x, top, width, height)
                x += width + _GAP
            top += height + _GAP
        return top

    def _arrange_tabs(self, room: int) -> int:
        """Where the tabs are too wide, the first of them give up their keys, which stay in their tips."""
        tabs = {tab: face for tab, face in self._faces.items() if not tab.isHidden()}
        lack = sum(map(width_for, tabs.values())) - room
        x, gap = 0, min(max(-lack // max(len(tabs), 1), 0), em(0.5))
        for tab, face in tabs.items():
            tab.wear(face._replace(key="") if lack > 0 else face)
            lack -= width_for(face) - tab.wanted_width
            tab.setGeometry(x, 0, tab.wanted_width, em(1.7))
            x += tab.wanted_width + gap
        return em(1.7)

    def _click(self, index: int) -> None:
        self._choose(self.entries[index].action.id)


def _rows(needs: list[int], room: int) -> list[list[int]]:
    """The tiles of each row: as many as fit with their names whole."""
    rows: list[list[int]] = []
    for index, need in enumerate(needs):
        if not rows or len(rows[-1]) == _MOST_COLUMNS or sum(needs[at] + _GAP for at in rows[-1]) + need > room:
            rows.append([])
        rows[-1].append(index)
    return rows


def _widths(needs: list[int], room: int, usual: int) -> list[int]:
    """The usual width where the row has room for it; else each name's own, and a share of what is over."""
    roomy, gaps = [min(max(need, usual), room) for need in needs], _GAP * (len(needs) - 1)
    if sum(roomy) + gaps <= room:
        return roomy
    return [need + (room - gaps - sum(needs)) // len(needs) for need in needs]
