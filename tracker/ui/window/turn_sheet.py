"""The side column's page of declarations, on show until the turn is played."""

from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.play import turn_sheet
from tracker.rules.character import PLAYERS, Character
from tracker.rules.fight import Fight
from tracker.rules.turn.order import declarations_are_open
from tracker.ui.widgets.builders import restyle, small_button
from tracker.ui.widgets.layouts import column, prose, row, scrolling
from tracker.ui.widgets.text import ShortLabel
from tracker.ui.widgets.theme import em
from tracker.ui.window.playing import Playing
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

PAGE = "sheet"
_NAME_WIDTH = 11


class TurnSheet(QWidget):
    def __init__(self, playing: Playing) -> None:
        super().__init__()
        self.playing, self.controller = playing, playing.controller
        self.rows: dict[int, SheetRow] = {}
        self._taken_back: Fight | None = None
        self._is_wanted = False
        self._list = column(spacing=0.55)
        self._page = column()
        self.setLayout(self._page)
        playing.shown.connect(self._restore_if_given_up)

    def _lay_out(self) -> None:
        """When it is first wanted, to stay out of the start."""
        area = scrolling(column(self._list, None))
        for ground in (area.viewport(), area.widget()):
            ground.setAutoFillBackground(False)
        self._page.addWidget(area)

    def follow_the_fight(self) -> None:
        """It comes into view with a turn's first declaration. Until then the log of the last turn is worth more."""
        side, fight = self.playing.side, self.controller.fight
        is_open = bool(fight.characters) and declarations_are_open(fight)
        is_wanted = is_open and (fight.turn == 1 or any(one.turn.taken for one in fight.characters.values()))
        side.offer_page(PAGE, is_open)
        if is_wanted != self._is_wanted and (is_wanted or side.switch.chosen == PAGE):
            side.turn_to(PAGE if is_wanted else "log")
        self._is_wanted = is_wanted
        if is_open:
            self._show_rows()

    def _show_rows(self) -> None:
        if not self._page.count():
            self._lay_out()
        fight, any_order = self.controller.fight, self.controller.campaign.preset.order.may_declare_first
        states = turn_sheet.states(self.controller.rules, fight)
        for key in self.rows.keys() - states.keys():
            self.rows[key].hide()
            self.rows.pop(key).deleteLater()
        for index, (key, state) in enumerate(states.items()):
            if key not in self.rows:
                self.rows[key] = SheetRow(self, key)
            if self._list.indexOf(self.rows[key]) != index:
                self._list.insertWidget(index, self.rows[key])
            self.rows[key].show_state(fight.characters[key], state, may_declare=any_order or key == fight.active)

    def declare(self, key: int) -> None:
        self.controller.select(key)
        self.playing.flow.act(key)

    def change(self, key: int) -> None:
        draft = self.controller.referee.declare_again(self.controller.fight.characters[key])
        if draft:
            self.playing.flow.begin(draft)
            self._taken_back = self.controller.fight
        else:
            self.declare(key)

    def _restore_if_given_up(self) -> None:
        """Closing the dialog leaves the declaration as it was."""
        if not self.playing.is_engaged:
            taken_back, self._taken_back = self._taken_back, None
            if taken_back is self.controller.fight:
                self.controller.attempt(self.controller.campaign.undo)


class SheetRow(QWidget):
    def __init__(self, sheet: TurnSheet, key: int) -> None:
        super().__init__()
        self.controller, self._worded = sheet.controller, object()
        self.name, self.actions_line, self.details = ShortLabel(bold=True), prose(role=""), prose()
        self.name.setMaximumWidth(em(_NAME_WIDTH))
        self.declare = small_button(tr("Declare"), partial(sheet.declare, key))
        self.change = small_button(tr("Change it"), partial(sheet.change, key))
        line = row(self.name, self.actions_line, self.declare, self.change, spacing=0.6)
        line.setStretch(1, 1)
        self.setLayout(column(line, self.details, spacing=0))

    def show_state(self, character: Character, state: turn_sheet.State, *, may_declare: bool) -> None:
        self.name.say(character.name)
        restyle(self.name, role="" if character.side == PLAYERS else "harm")
        self.declare.setText(tr("Declare") if state == "awaited" else tr("Add to it"))
        self.declare.setVisible(state != "closed" and may_declare)
        self.change.setVisible(state != "awaited")
        # Wording a declaration resolves it again, so that is done once.
        if self._worded != (worded := (character.turn.plans, state)):
            self._worded = worded
            plans = turn_sheet.in_full(self.controller.rules, self.controller.fight, character)
            nothing = tr("Has yet to declare") if state == "awaited" else tr("Does nothing")
            self.actions_line.setText("\n".join(sentence(name) for name, _ in plans) or nothing)
            restyle(self.actions_line, role="" if plans else "muted")
            self.details.setText(" · ".join(words(part) for _, parts in plans for part in parts))
            self.details.setVisible(bool(self.details.text()))
