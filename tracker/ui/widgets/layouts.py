"""Rows, columns and grounds for a dialog's controls."""

from collections.abc import Iterable
from typing import Literal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QHBoxLayout, QLabel, QLayout, QScrollArea, QVBoxLayout, QWidget

from tracker.ui.widgets.builders import label
from tracker.ui.widgets.theme import em


def prose(text: str = "", role: Literal["", "title", "strong", "muted", "harm"] = "muted") -> QLabel:
    widget = label(text, role)
    widget.setWordWrap(True)
    # Without a least width of its own, one long word would widen the dialog.
    widget.setMinimumWidth(em(8))
    return widget


def _fill(layout: QHBoxLayout | QVBoxLayout, parts: Iterable[QWidget | QLayout | None], spacing: float) -> None:
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setSpacing(em(spacing))
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QLayout):
            layout.addLayout(part)
        else:
            layout.addWidget(part)


def row(*parts: QWidget | QLayout | None, spacing: float = 0.45) -> QHBoxLayout:
    """None takes up the spare room."""
    layout = QHBoxLayout()
    _fill(layout, parts, spacing)
    return layout


def column(*parts: QWidget | QLayout | None, spacing: float = 0.45) -> QVBoxLayout:
    layout = QVBoxLayout()
    _fill(layout, parts, spacing)
    return layout


def wide(control: QWidget, width: float) -> QWidget:
    control.setFixedWidth(em(width))
    return control


def panel(content: QLayout) -> QFrame:
    """A rounded ground, like a card's."""
    frame = QFrame()
    frame.setProperty("role", "panel")
    content.setContentsMargins(em(0.8), em(0.6), em(0.8), em(0.7))
    frame.setLayout(content)
    return frame


def scrolling(content: QLayout) -> QScrollArea:
    area, inside = QScrollArea(), QWidget()
    content.setContentsMargins(0, 0, em(0.4), 0)
    area.setProperty("role", "bare")
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setWidgetResizable(True)
    area.setWidget(inside)
    inside.setLayout(content)  # Only now, or Qt would style and measure it all here, and again in its dialog.
    return area


def headed(heading: str, *parts: QWidget | QLayout | None) -> QVBoxLayout:
    return column(label(heading, "heading"), *parts)


def labelled(control: QWidget) -> QHBoxLayout:
    """A control after its accessible name."""
    return row(label(control.accessibleName()), control)
