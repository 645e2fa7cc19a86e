"""Paste from the rulebook: each pasted action beside what Takt has now, to be corrected and put in force."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QGridLayout, QListWidget, QVBoxLayout, QWidget

from tracker.rules.record import replace, with_fields
from tracker.rules.west.data import Move, Purchase, WestRules
from tracker.rules.west.purchases.effect_table import EFFECTS, Effect
from tracker.rules.words import Label, Name, Text, say, series
from tracker.store.rule_data.house_rules import checked
from tracker.store.rule_text import taking
from tracker.store.rule_text.effects import short_name
from tracker.store.rule_text.names import area_named
from tracker.store.rule_text.pasted import PastedAction, PastedPurchase, Token
from tracker.store.rule_text.reading import is_rule_text, load, read_rule_text
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import button, label, shortcut
from tracker.ui.widgets.choosers import FileChooser
from tracker.ui.widgets.controls import Picker, Stepper, text_field
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, prose, row, scrolling, wide
from tracker.ui.widgets.theme import em
from tracker.wording import sentence, words

_MOST_REMARKS = 200


def paste_rules(controller: Controller, parent: QWidget | None = None) -> "RulesPreview":
    dialog = RulesPreview(controller, parent or controller.window)
    if is_rule_text(QGuiApplication.clipboard().text()):
        dialog.paste()
    dialog.present(92, 46)
    return dialog


class RulesPreview(Framed):
    def __init__(self, controller: Controller, parent: QWidget) -> None:
        super().__init__(parent, sentence(say("pasted.title")), sentence(say("pasted.confirm")) + " · Enter")
        self.controller, self.west = controller, controller.rules[WestRules]
        self.found: list[PastedAction] = []
        self.matches: list[str] = []
        self.remarks: tuple[Label, ...] = ()
        self.list, self.page = QListWidget(), scrolling(column())
        self.list.setAccessibleName(sentence(say("pasted.actions")))
        self.list.setWordWrap(True)
        self.list.setSpacing(em(0.2))
        self.list.currentRowChanged.connect(self._show_page)
        self.head_row.addWidget(button(sentence(say("pasted.paste")), self.paste, key="Ctrl+V"))
        self.head_row.addWidget(button(sentence(say("pasted.from_file")), self._choose_file))
        shortcut(self, "Ctrl+V", self.paste)
        columns = self.columns()
        columns.addWidget(wide(self.list, 16))
        columns.addWidget(self.page, 1)
        self._show_all()

    def paste(self) -> None:
        self._read(QGuiApplication.clipboard().text)

    def _choose_file(self) -> None:
        def read(path: Path) -> None:
            self._read(partial(load, path))

        FileChooser(self, sentence(say("pasted.title")), words(say("pasted.kinds")), read).to_open()

    def _read(self, text: Callable[[], str]) -> None:
        def work() -> None:
            found = read_rule_text(text(), self.west)
            self.found, self.remarks = list(found.actions), found.remarks
            self.matches = [taking.usual_match(self.west, action) for action in self.found]

        if self.attempt(work):
            self._show_all()
            self.tell(sentence(say("pasted.remarks", n=len(self.remarks))) if self.remarks else "")
            self.confirm_button.setFocus()

    def _show_all(self) -> None:
        self.list.clear()
        self.list.addItems([self._line(index) for index in range(len(self.found))])
        if self.remarks:
            self.list.addItem(sentence(say("pasted.remarks", n=len(self.remarks))))
        self.list.setVisible(bool(self.found))
        self.confirm_button.setEnabled(bool(self.found))
        self.list.setCurrentRow(0)
        self._show_page()

    def _match_names(self) -> dict[str, str]:
        others = {taking.NEW: sentence(say("pasted.new_action")), taking.LEFT_OUT: sentence(say("pasted.left_out"))}
        return others | {key: sentence(one.name) for key, one in (*self.west.moves.items(), *self.west.mains.items())}

    def _line(self, index: int) -> str:
        mark = {taking.NEW: "+ ", taking.LEFT_OUT: "× "}.get(self.matches[index], "")
        return mark + self.found[index].name.capitalize()

    def _show_page(self) -> None:
        index, page = self.list.currentRow(), column(spacing=0.6)
        if not self.found:
            page.addWidget(prose(sentence(say("pasted.how")), ""))
        elif 0 <= index < len(self.found):
            self._fill(page, index)
        else:
            for remark in self.remarks[:_MOST_REMARKS]:
                page.addWidget(prose(sentence(remark), ""))
        page.addStretch()
        page.setContentsMargins(0, 0, em(0.4), 0)
        inside, scrolled = QWidget(), self.page.verticalScrollBar().value()
        inside.setLayout(page)
        if old := self.page.takeWidget():
            old.deleteLater()
        self.page.setWidget(inside)
        self.page.verticalScrollBar().setValue(scrolled if self.sender() is not self.list else 0)

    def _fill(self, page: QVBoxLayout, index: int) -> None:
        action, match = self.found[index], self.matches[index]
        becomes = Picker(sentence(say("pasted.becomes")), self._match_names(), match, partial(self._match, index))
        top = row(label(becomes.accessibleName()), wide(becomes, 18), spacing=0.8)
        top.addWidget(prose(self._area(action, match), ""), 1)
        page.addLayout(top)
        if match == taking.LEFT_OUT:
            return
        grid = QGridLayout()
        grid.setHorizontalSpacing(em(0.6))
        grid.setVerticalSpacing(em(0.4))
        for place, stretch in enumerate((5, 3, 4, 0, 3)):
            grid.setColumnStretch(place, stretch)
        for token in action.lists:
            self._add_list(grid, index, token)
        page.addLayout(grid)
        if action.about:
            page.addWidget(label(sentence(say("pasted.about")), "heading"))
            page.addWidget(prose(action.about))

    def _area(self, action: PastedAction, match: str) -> str:
        present, known = self.west.rolled(match), area_named(self.west, action.area)
        if not action.area:
            return sentence(say("pasted.no_area"))
        area = self.west.traits[known].name if known else say("pasted.new_area", name=action.area)
        if present and present.area and present.area != known:
            area = say("becomes", old=self.west.traits[present.area].name, new=area)
        return sentence(say("named", name=say("area"), value=area))

    def _add_list(self, grid: QGridLayout, index: int, token: Token) -> None:
        pasted, action = self.found[index].lists[token], self.west.rolled(self.matches[index])
        present: dict[str, Purchase] = getattr(action, token, {})
        purchases = [taking.fitted(one, action) for one in pasted]
        keys = taking.counterparts(purchases, present)
        heads: tuple[Label, ...] = say(token), say("pasted.short"), say("rule.Purchase.effect"), "", say("pasted.now")
        line = grid.rowCount()
        for place, head in enumerate(heads if pasted else heads[:1]):
            grid.addWidget(label(sentence(head), "heading" if place else "strong"), line, place)
        for number, (purchase, key) in enumerate(zip(purchases, keys, strict=True)):
            change = partial(self._change, index, token, number)
            cells = self._cells(pasted[number], purchase, isinstance(action, Move), change)
            for place, cell in enumerate((*cells, prose(words(_now(purchase, present.get(key)))))):
                grid.addWidget(cell, line + 1 + number, place)
        gone = [old.short_on(hard_slope=False) for key, old in present.items() if key not in keys]
        if gone or not pasted:
            note = say("pasted.gone", what=series(gone)) if pasted else say("pasted.no_list")
            grid.addWidget(prose(sentence(note)), grid.rowCount(), 0, 1, len(heads))

    def _cells(
        self, pasted: PastedPurchase, purchase: Purchase, is_move: bool, change: Callable[..., None]
    ) -> tuple[QWidget, ...]:
        def rename(typed: Name) -> None:
            own = Text(typed, typed) if isinstance(typed, str) and typed else None
            change(name=own or (short_name(pasted.text) if purchase.effect == "words" else None))

        def choose(effect: Effect) -> None:
            name = short_name(pasted.text) if effect in ("words", "marker") else None
            amount = (purchase.amount or 1) if EFFECTS[effect].has_amount else 0
            change(Purchase(price=purchase.price, effect=effect, amount=amount, cap=purchase.cap, name=name))
            self._show_page()

        offered = (key for key, one in EFFECTS.items() if is_move or not one.moves_only)
        effects = {key: sentence(say(f"effect.{key}")) for key in offered if key != "modifier"}
        amount: QWidget = QWidget()
        if EFFECTS[purchase.effect].has_amount:
            name = sentence(say("rule.Purchase.amount"))
            amount = Stepper(name, purchase.amount, (-99, 99), lambda to: change(amount=to), fractional=is_move)
        usual = words(replace(purchase, name=None).short_on(hard_slope=False))
        return (
            prose(f"{purchase.price} · {pasted.text}", "harm" if purchase.effect == "words" else ""),
            text_field(sentence(say("pasted.short")), words(purchase.name or ""), rename, usual),
            Picker(sentence(say("rule.Purchase.effect")), effects, purchase.effect, choose),
            amount,
        )

    def _match(self, index: int, match: str) -> None:
        self.matches[index] = match
        self.list.item(index).setText(self._line(index))
        self._show_page()

    def _change(self, index: int, token: Token, number: int, new: Purchase | None = None, **fields: object) -> None:
        action = self.found[index]
        pasted = list(action.lists[token])
        pasted[number] = replace(pasted[number], purchase=with_fields(new or pasted[number].purchase, fields))
        self.found[index] = replace(action, lists=action.lists | {token: tuple(pasted)})

    def confirm(self) -> None:
        campaign = self.controller.campaign

        def work() -> None:
            matched, before = list(zip(self.found, self.matches, strict=True)), campaign.shelf.house_rules
            rules = checked(taking.taken(before, self.west, matched), before)
            names = series(action.name.capitalize() for action, match in matched if match)
            campaign.edit_shelf(replace(campaign.shelf, house_rules=rules), say("house.step.paste", what=names))

        self.accept_after(work, self.controller)


def _now(new: Purchase, old: Purchase | None) -> Label:
    if old is None or taking.is_same(new, old):
        return say("pasted.same" if old else "pasted.added")
    name = old.short_on(hard_slope=False)
    return (
        say("pasted.was_capped", price=old.price, name=name, cap=old.cap) if old.cap else f"{old.price} · {words(name)}"
    )
