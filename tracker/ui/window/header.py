"""The strip at the top of the main window: the fight, the turn, and the main buttons."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QPushButton

from tracker.rules.commands import OrderByRules, due_plan
from tracker.rules.turn.advancing import heading
from tracker.rules.turn.order import DECLARE, INITIATIVE, has_taken
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import bar, button, plain_tip
from tracker.ui.widgets.painted_panel import PaintedPanel
from tracker.ui.widgets.spans import GAP, Span
from tracker.ui.widgets.theme import em, metrics
from tracker.ui.window.menus import Menus
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


class Header:
    def __init__(self, controller: Controller, menus: Menus, switch_map: QAction) -> None:
        self.controller, self.menus = controller, menus
        self.frame, self._row = bar()
        self.title = PaintedPanel()
        self._shown: tuple[object, ...] = ()
        self._row.addWidget(self.title, 1, Qt.AlignmentFlag.AlignVCenter)
        self.map = self._button(tr("Map · F7"), switch_map)
        self.map.setCheckable(True)
        switch_map.toggled.connect(self.map.setChecked)
        self.undo, self.redo = self._button("←", menus.undo), self._button("→", menus.redo)
        self._button(tr("Campaign"), menus.prepare)
        self._button(tr("Add · Ins"), menus.add)
        self._button(tr("Players' window"), menus.players)
        self.roll = self._button(tr("Roll for all · R"), menus.roll)
        self.end = self._button(tr("End the fight"), menus.end, primary=True)
        self.act = self._button("", menus.act, primary=True)
        self.next = self._button(tr("Next · Space"), menus.next)
        self.next.setMinimumWidth(max(map(metrics().horizontalAdvance, (self.next.text(), tr("Skip · Space")))) + em(2))

    def _button(self, text: str, action: QAction, *, primary: bool = False) -> QPushButton:
        widget = button(text, action.trigger, "primary" if primary else "")
        widget.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._row.addWidget(widget)
        return widget

    def refresh(self) -> None:
        fight, menus = self.controller.fight, self.menus
        for widget, action in ((self.undo, menus.undo), (self.redo, menus.redo)):
            name = action.text().replace("&&", "&")
            widget.setEnabled(action.isEnabled())
            widget.setToolTip(plain_tip(name))
            widget.setAccessibleName(name)
        active = fight.characters.get(fight.active)
        skips = active and not due_plan(fight, active) and not has_taken(active, fight.phase)
        self.next.setText(tr("Skip · Space") if skips else tr("Next · Space"))
        shown = fight.name, fight.preset, fight.turn, fight.phase, fight.status, bool(fight.by_hand), fight.decided
        if shown == self._shown:
            return
        self._shown, ended = shown, fight.status == "ended"
        spans = [
            Span(fight.name, "title", press=menus.prepare.trigger, tip=fight.name),
            Span(sentence(say(f"preset.{fight.preset}")), "chip"),
            Span(sentence(say("fight_ends") if ended else heading(fight)), "chip", "accent"),
        ]
        campaign = self.controller.campaign
        if not ended and (note := campaign.preset.order.ordered_by(campaign.rules, fight)):
            spans[1:] = spans[2], Span(words(note), "chip", "calm", tip=sentence(note))
        if fight.by_hand and not ended:
            restore = partial(self.controller.run, OrderByRules())
            spans.append(Span(tr("Own order ×"), "chip", "calm", restore, tr("Order by the rules again")))
        self.title.show_rows([[*spans, GAP]])
        self.roll.setVisible(fight.phase == INITIATIVE and not ended)
        self.end.setVisible(fight.decided and not ended)
        self.next.setVisible(not ended and fight.phase != INITIATIVE)
        titles = {DECLARE: tr("Declare · Enter"), INITIATIVE: tr("Initiative · Enter")}
        self.act.setText(tr("New fight · Enter") if ended else titles.get(fight.phase, tr("Action · Enter")))
