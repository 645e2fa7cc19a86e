"""A panel that describes something, a line to a fact."""

from collections.abc import Iterable
from html import escape
from typing import Literal, NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QTextEdit

from tracker.ui.widgets.theme import SMALL, colour, em, font


class Fact(NamedTuple):
    """`aside` stands at the right of the line. `tint` is a theme colour."""

    text: str
    look: Literal["text", "title", "strong", "heading"] = "text"
    tint: str = "text"
    aside: str = ""


class Facts(QLabel):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "panel")
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setMargin(em(0.8))
        self.setMinimumWidth(em(10))

    def show_facts(self, facts: Iterable[Fact]) -> None:
        self.setText(_table(facts))


def long_facts(facts: Iterable[Fact]) -> QTextEdit:
    """For a list that grows with the fight. It scrolls by itself, and is laid out once where a label is many times."""
    page = QTextEdit(readOnly=True)
    page.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    page.document().setDocumentMargin(em(0.8))
    page.setHtml(_table(facts))
    return page


def _table(facts: Iterable[Fact]) -> str:
    rows = (_row(fact, first=index == 0) for index, fact in enumerate(one for one in facts if one.text))
    return f'<table width="100%">{"".join(rows)}</table>'


def _row(fact: Fact, *, first: bool) -> str:
    size = font({"title": 1.15, "heading": SMALL}.get(fact.look, 1)).pixelSize()
    above = f"padding-top: {0 if first or fact.look == 'text' else em(0.5)}px"
    weight = "bold" if fact.look in ("title", "strong") else "normal"
    style = f"{above}; color: {colour(fact.tint).name()}; font-size: {size}px; font-weight: {weight}"
    text = escape(fact.text).replace("\n", "<br>")
    if not fact.aside:
        return f'<tr><td colspan="2" style="{style}">{text}</td></tr>'
    aside = f'<td align="right" style="{above}; color: {colour("muted").name()}">{escape(fact.aside)}</td>'
    return f'<tr><td style="{style}">{text}</td>{aside}</tr>'
