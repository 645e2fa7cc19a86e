"""What a correction will change, shown before the GM confirms it."""

from collections.abc import Iterable, Iterator
from difflib import SequenceMatcher
from itertools import zip_longest

from PySide6.QtGui import QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QTextEdit

from tracker.campaign.correcting import Correction
from tracker.campaign.past import Step
from tracker.rules.fight import Fight
from tracker.rules.labels import item_label
from tracker.rules.rulebook import Rulebook
from tracker.rules.turn.advancing import heading
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.prepare.stock import condition
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import headed
from tracker.ui.widgets.theme import colour, em
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


class DifferencesDialog(Framed):
    def __init__(self, controller: Controller, correction: Correction) -> None:
        super().__init__(controller.window, tr("What will differ"), tr("Correct · Enter"))
        self.controller, self.correction = controller, correction
        old, new = correction.began_at, correction.fight
        states = (list(_state_lines(controller.rules, *pair)) for pair in ((old, new), (new, old)))
        self.state = _Differences(tr("The fight now"), *states)
        self.log = _Differences(tr("Log"), _log_lines(correction.old), _log_lines(correction.new))
        columns = self.columns()
        columns.addLayout(headed(tr("The fight now"), self.state), 2)
        columns.addLayout(headed(tr("Log"), self.log), 3)
        self.tell(tr("One undo takes the whole correction back."))
        self.present(80, 36)

    def confirm(self) -> None:
        self.accept_after(self.correction.confirm, self.controller)


def _state_lines(rules: Rulebook, fight: Fight, other: Fight) -> Iterator[str]:
    """Without those who are just the same in the other fight."""
    active = fight.characters.get(fight.active)
    yield sentence(say("named", name=heading(fight), value=active.who) if active else heading(fight))
    for one in fight.characters.values():
        if one == other.characters.get(one.id) and fight.effects == other.effects:
            continue
        arms = (words(item_label(item)) for item in one.items if item.weapon and item.weapon.capacity)
        effects = (words(effect.name) for effect in fight.effects if effect.bearer == one.id)
        stance = words(say("out_short" if one.out else f"posture.{one.posture}"))
        yield f"{one.name}: {', '.join([stance, condition(rules, one), *effects, *arms])}"


def _log_lines(steps: Iterable[Step]) -> list[str]:
    """Harm names the step that it came of, since that step's own line may be unchanged and so left out."""
    lines = []
    for entry in (step.entry for step in steps):
        for event in entry.events:
            if event.text != say("correction.corrected"):
                text = say("aside", text=event.text, aside=entry.name) if event.tone == "harm" else event.text
                lines.append("\u2028".join(map(sentence, (text, *event.details))))
    return lines


class _Differences(QTextEdit):
    """The lines that go, struck through, and those that come."""

    def __init__(self, name: str, old: list[str], new: list[str]) -> None:
        super().__init__()
        self.setReadOnly(True)
        self.setTabChangesFocus(True)
        self.setAccessibleName(name)
        self.setPlaceholderText(tr("Nothing differs."))
        cursor = QTextCursor(self.document())
        cursor.beginEditBlock()  # Or the text is laid out anew after each line.
        for change, first, last, start, end in SequenceMatcher(None, old, new, autojunk=False).get_opcodes():
            pairs = zip_longest(old[first:last], new[start:end]) if change != "equal" else ()
            for gone, come in pairs:
                _write(cursor, gone, goes=True)
                _write(cursor, come, goes=False)
        cursor.endEditBlock()
        self.moveCursor(QTextCursor.MoveOperation.Start)


def _write(cursor: QTextCursor, line: str | None, *, goes: bool) -> None:
    block, style = QTextBlockFormat(), QTextCharFormat()
    block.setTopMargin(em(0.7 if goes else 0.2))
    style.setForeground(colour("muted" if goes else "text"))
    style.setFontStrikeOut(goes)
    if line:
        if not cursor.atStart():
            cursor.insertBlock(block)
        cursor.insertText(line, style)
