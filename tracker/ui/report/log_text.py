"""Log lines as rich text, for the GM's log and the players' window."""

from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor

from tracker.rules.fight import Event
from tracker.rules.words import say
from tracker.ui.widgets.theme import SMALL, colour, em, font, themed
from tracker.wording import sentence, sentence_runs

_TINTS = {"plain": "text", "turn": "accent", "phase": "muted", "harm": "harm", "ruling": "muted"}


@themed()
def text_format(tint: str, scale: float = 1, *, bold: bool = False) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setFont(font(scale, bold=bold))
    style.setForeground(colour(tint))
    return style


def _begin_block(cursor: QTextCursor, above: float, indent: float = 0) -> None:
    block = QTextBlockFormat()
    block.setTopMargin(em(above))
    block.setLeftMargin(em(indent))
    if not cursor.atStart():
        cursor.insertBlock(block)


def write_sentence(cursor: QTextCursor, event: Event, scale: float = 1) -> None:
    """Inserts it as text, never as markup."""
    heading = event.tone in ("turn", "phase")
    _begin_block(cursor, scale * (0.8 if heading else 0.4))
    words = say("told.by_the_gm", what=event.text) if event.tone == "ruling" else event.text
    for text, is_name in sentence_runs(words):
        tint = "text" if is_name and event.tone == "harm" else _TINTS[event.tone]
        cursor.insertText(text.replace("\n", "\u2028"), text_format(tint, scale, bold=heading or is_name))


def write_details(cursor: QTextCursor, event: Event, scale: float = 1) -> None:
    """One block under the sentence. A total never stands on a line without its sign."""
    _begin_block(cursor, 0, scale)
    lines = "\n".join(sentence(detail).replace(" = ", " =\u00a0") for detail in event.details)
    cursor.insertText(lines.replace("\n", "\u2028"), text_format("muted", SMALL * scale))
