"""Where the fields of a form stand: flowed into lines under their headings, with the purchases side by side."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from PySide6.QtCore import QRect

from tracker.ui.action.fields.basket_field import BasketField
from tracker.ui.action.fields.choice_fields import ExtrasField
from tracker.ui.action.fields.field import Field
from tracker.ui.action.fields.typed_fields import NumberField
from tracker.ui.keys import ORDER
from tracker.ui.widgets.theme import em

Fields = Sequence[Field[Any]]
_BETWEEN_LINES, _BETWEEN_FIELDS, _HEADING = 0.3, 0.9, 1.3


class Column(NamedTuple):
    """A basket, with the count of its tokens on its first line, and the steps that they buy beneath it."""

    tokens: NumberField | None
    basket: BasketField
    steps: ExtrasField | None


class FormLayout:
    """`order` is the fields as they are read, which is not always as they were asked."""

    def __init__(self, sections: dict[str, list[Field[Any]]], room: int, *, headed: bool) -> None:
        self.room, self.height, self._headed = room, 0, headed
        self.headings: list[tuple[str, QRect]] = []
        self.order: list[Field[Any]] = []
        columns = _columns([field for section in sections.values() for field in section])
        in_columns = {field for column in columns for field in column}
        for title, section in sections.items():
            if flowed := [field for field in section if field not in in_columns]:
                self._head(title, flowed[0])
                self._flow(flowed)
            if columns and columns[0].basket in section:
                for first in range(0, len(columns), 2):
                    self._stand_side_by_side(columns[first : first + 2])

    def _head(self, title: str, first: Field[Any]) -> None:
        """A roll names itself. What belongs to a step or to another character is always headed."""
        own = "." not in first.question.id
        speaks_for_itself = (own and (first.starts_a_line or not self._headed)) or first.question.id == ORDER
        if title and not speaks_for_itself:
            self.headings.append((title, QRect(0, self.height, self.room, em(_HEADING))))
            self.height += em(_HEADING) + 1

    def _flow(self, fields: Fields) -> None:
        x = line = 0
        for field in fields:
            width = min(field.wanted_width(), self.room)
            if x and (field.starts_a_line or x + width > self.room):
                x, self.height = 0, self.height + line + em(_BETWEEN_LINES)
            line = self._put(field, x, self.height, width)
            x += width + em(_BETWEEN_FIELDS)
        self.height += line + em(_BETWEEN_LINES)

    def _stand_side_by_side(self, columns: list[Column]) -> None:
        width, bottom = (self.room - em(0.6)) // 2, self.height
        for x, (count, basket, steps) in zip((0, self.room - width), columns, strict=False):
            if count:
                count.drop_note()
                self._put(count, x, self.height, min(count.wanted_width(), width))
            basket.count = count.question if count else None
            top = self.height + self._put(basket, x, self.height, width)
            basket.lower()
            if steps:
                top += 2 + self._put(steps, x, top + 2, min(steps.wanted_width(), width))
            bottom = max(bottom, top)
        self.height = bottom + em(_BETWEEN_LINES)

    def _put(self, field: Field[Any], x: int, top: int, width: int) -> int:
        height = field.arrange(width)
        field.setGeometry(x, top, width, height)
        self.order.append(field)
        return height


def _columns(fields: Fields) -> list[Column]:
    counts = {one.question.id: one for one in fields if isinstance(one, NumberField)}
    steps = next((one for one in fields if isinstance(one, ExtrasField)), None)
    baskets = [one for one in fields if isinstance(one, BasketField)]
    return [Column(counts.get(one.question.token), one, steps if one is baskets[0] else None) for one in baskets]
