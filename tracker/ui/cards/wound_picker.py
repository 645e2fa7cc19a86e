"""A wound given by hand: a part, and then a severity, which gives it. Beside each stands what would follow."""

from functools import partial
from typing import TypeAlias

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QButtonGroup, QFrame, QGridLayout, QLayout, QPushButton, QWidget

from tracker.play.draft import Request
from tracker.rules.character import SEVERITIES, Character, Limb, Wound
from tracker.rules.commands.tags import TagWound
from tracker.rules.labels import wound_site
from tracker.rules.questions import Answers, Flag
from tracker.rules.resolving.outcome import Outcome
from tracker.rules.rulebook import CommonRules
from tracker.rules.value_types import Severity
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import button, restyle
from tracker.ui.widgets.controls import tick
from tracker.ui.widgets.flow_layout import FlowLayout
from tracker.ui.widgets.layouts import column, prose, row
from tracker.ui.widgets.text import ShortLabel
from tracker.ui.widgets.theme import SMALL, em, font
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

Site: TypeAlias = tuple[str, Limb]
_WIDTH = 32


class WoundPicker(QFrame):
    def __init__(self, controller: Controller, character: Character) -> None:
        super().__init__(controller.window, Qt.WindowType.Popup)
        self.controller, self.character, self._command = controller, character, TagWound(character.id)
        self._site: Site | None = None
        self._tag = ""
        self._title = f"{tr('Wound…').removesuffix('…')}: {character.name}"
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "popup")
        self.severities: dict[Severity, QPushButton] = {}
        self.follows = {severity: prose() for severity in SEVERITIES}
        self.stays = tick(tr("Stays in the fight"), False, lambda _: self._show())
        self._tags: dict[str, QPushButton] = {}
        foot = row(self.stays, None, button(tr("Own tag…"), self._open_the_form, "quiet"))
        whole = column(ShortLabel(self._title, bold=True), self._parts(), self._tag_row(), self._levels(), foot)
        whole.setContentsMargins(em(0.8), em(0.6), em(0.8), em(0.6))
        whole.setSpacing(em(0.6))
        self.setLayout(whole)
        self.setFixedWidth(em(_WIDTH))
        self._show()

    def _parts(self) -> QLayout:
        """The limbs have a line of their own."""
        rules, group, trunk, limbs = self.controller.rules, QButtonGroup(self), QWidget(), QWidget()
        flows = {False: FlowLayout(trunk), True: FlowLayout(limbs)}
        for key, part in rules[CommonRules].parts.items():
            sides: tuple[Limb, ...] = ("left", "right") if part.sided else ("",)
            for side in sides:
                choice = button(words(wound_site(rules, Wound(key, side=side))), partial(self._choose, (key, side)))
                choice.setCheckable(True)
                group.addButton(choice)
                flows[part.sided].addWidget(choice)
        return column(trunk, limbs, spacing=0.3)

    def _levels(self) -> QGridLayout:
        grid = QGridLayout()
        grid.setColumnStretch(1, 1)
        grid.setHorizontalSpacing(em(0.7))
        grid.setVerticalSpacing(em(0.3))
        for index, severity in enumerate(SEVERITIES):
            text = f"{sentence(say(f'severity.{severity}'))} {'•' * (index + 1)}"
            self.severities[severity] = button(text, partial(self._give, severity))
            self.follows[severity].setFont(font(SMALL))
            self.follows[severity].setMinimumHeight(em(2.6))
            grid.addWidget(self.severities[severity], index, 0)
            grid.addWidget(self.follows[severity], index, 1)
        return grid

    def _tag_row(self) -> QWidget:
        tags = QWidget()
        flow = FlowLayout(tags)
        for key, tag in self.controller.rules[CommonRules].wound_tags.items():
            self._tags[key] = button(words(tag.name), partial(self._switch_tag, key), "chip")
            self._tags[key].setCheckable(True)
            flow.addWidget(self._tags[key])
            # The row keeps its room while it is empty, or the severities would move from under the pointer.
            tags.setMinimumHeight(self._tags[key].sizeHint().height())
        return tags

    def present(self) -> None:
        room, at = self.controller.window.screen().availableGeometry(), QCursor.pos() - QPoint(em(2), em(1))
        self.resize(self.width(), self.heightForWidth(self.width()))
        lowest = room.bottom() - self.height() - em(2)  # It may grow by "Stays in the fight".
        self.move(max(min(at.x(), room.right() - self.width()), room.left()), max(min(at.y(), lowest), room.top()))
        self.show()

    def _choose(self, site: Site) -> None:
        self._site, self._tag = site, ""
        self._show()

    def _switch_tag(self, tag: str) -> None:
        self._tag = "" if tag == self._tag else tag
        self._show()

    def _answers(self, severity: Severity = "light") -> Answers:
        if self._site is None:
            return {}
        part, side = self._site
        answers: Answers = {"part": part, "side": side, "severity": severity, "tag": self._tag}
        return {key: one for key, one in answers.items() if one} | ({"out": False} if self.stays.isChecked() else {})

    def _show(self) -> None:
        goes_out, tags = False, self.controller.rules[CommonRules].wound_tags
        for severity, give in self.severities.items():
            give.setEnabled(self._site is not None)
            restyle(give, tint=severity if self._site else "")
            if self._site:
                outcome = self.controller.campaign.preview(self._command, self._answers(severity))
                out = any(isinstance(one, Flag) and one.id == "out" and one.value for one in outcome.questions)
                self.follows[severity].setText(_what_follows(outcome))
                restyle(self.follows[severity], role="harm" if outcome.events[1:] else "muted")
                goes_out |= out
        for key, choice in self._tags.items():
            choice.setVisible(self._site is not None and tags[key].part == self._site[0])
            choice.setChecked(key == self._tag)
        self.stays.setVisible(goes_out or self.stays.isChecked())
        self.resize(self.width(), self.heightForWidth(self.width()))

    def _give(self, severity: Severity) -> None:
        answers = self._answers(severity)
        self.close()
        if self.controller.campaign.preview(self._command, answers).question:
            self.controller.request(Request(self._command, self._title, answers))
        else:
            self.controller.run(self._command, answers)

    def _open_the_form(self) -> None:
        self.close()
        self.controller.request(Request(self._command, self._title, self._answers()))


def _what_follows(outcome: Outcome) -> str:
    """The lines that would be logged after the wound's own, or else only the harm."""
    harm = outcome.figures.get("harm")
    told = [event.text for event in outcome.events[1:]] or ([say("harm.total", harm=harm.value)] if harm else [])
    return ". ".join(map(sentence, told))
