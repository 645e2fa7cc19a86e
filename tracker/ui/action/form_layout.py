"""Where the fields of a form stand: flowed into lines under their headings, with the purchases side by side."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import QRect

from tracker.ui.action.basket_field import BasketField
from tracker.ui.action.choice_fields import ExtrasField
from tracker.ui.action.field import Field
from tracker.ui.action.keys import ORDER
from tracker.ui.widgets.theme import em

Fields = Sequence[Field[Any]]
_BETWEEN_LINES, _BETWEEN_FIELDS, _HEADING = 0.3, 0.9, 1.3


class FormLayout:
    """`order` is the fields as they are read, which is not always as they were asked."""

    def __init__(self, sections: dict[str, list[Field[Any]]], room: int) -> None:
        self.room, self.height = room, 0
        self.headings: list[tuple[str, QRect]] = []
        self.order: list[Field[Any]] = []
        fields = [field for section in sections.values() for field in section]
        baskets = [field for field in fields if isinstance(field, BasketField)]
        columns = _columns(baskets, fields)
        in_columns = {field for column in columns for field in column}
        for title, section in sections.items():
            if flowed := [field for field in section if field not in in_columns]:
                self._head(title, flowed[0])
                self._flow(flowed)
            if baskets and baskets[0] in section:
                self._stand_side_by_side(columns)

    def _head(self, title: str, first: Field[Any]) -> None:
        """A roll names itself, unless it belongs to a step or to another character."""
        speaks_for_itself = (first.starts_a_line and "." not in first.question.id) or first.question.id == ORDER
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

    def _stand_side_by_side(self, columns: list[list[Field[Any]]]) -> None:
        width, bottoms = (self.room - em(0.6)) // 2, []
        for index, column in enumerate(columns):
            x, top = index % 2 * (self.room - width), self.height
            for field in column:
                if isinstance(field, BasketField):
                    top = self.height + self._put(field, x, self.height, width) + 2
                    field.lower()
                else:
                    top += self._put(field, x, top, min(field.wanted_width(), width))
            bottoms.append(top)
            if index % 2 or column is columns[-1]:
                self.height = max(bottoms) + em(_BETWEEN_LINES)

    def _put(self, field: Field[Any], x: int, top: int, width: int) -> int:
        height = field.arrange(width)
        field.setGeometry(x, top, width, height)
        self.order.append(field)
        return height


def _columns(baskets: list[BasketField], fields: Fields) -> list[list[Field[Any]]]:
    """Each basket under the count of its tokens; the steps that tokens buy stand under the first."""
    columns: list[list[Field[Any]]] = []
    for basket in baskets:
        prefix = basket.question.id.rpartition(".")[0]
        count = [one for one in fields if one.question.id.rpartition(".")[::2] == (prefix, basket.question.token)]
        basket.has_count = bool(count)
        columns.append([*count, basket])
    if columns:
        columns[0] += [field for field in fields if isinstance(field, ExtrasField)][:1]
    return columns
