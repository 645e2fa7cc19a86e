"""The editor of one item, and the rows of items on a sheet or on the ground."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import get_args

from PySide6.QtWidgets import QCheckBox, QWidget

from tracker.campaign.between_fights import refuse, store
from tracker.rules.items import Armour, Item, Place, Size, Weapon
from tracker.rules.record import replace
from tracker.rules.rulebook import GameRules
from tracker.rules.validation import item_refusal, loaded_with, takes_strength
from tracker.rules.value_types import Use
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.prepare.item_figures import SPANS, figures_of, options_of
from tracker.ui.prepare.modifier_rows import ModifierRows
from tracker.ui.prepare.rows import Draft, Rows
from tracker.ui.prepare.stock import gear_on_offer, item_entry
from tracker.ui.widgets.builders import button, label
from tracker.ui.widgets.controls import Picker, Stepper, captioned, phrased, text_field, tick
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import column, panel, scrolling, wide
from tracker.ui.widgets.listing import Entry, Listing
from tracker.ui.widgets.search import Search
from tracker.ui.widgets.theme import em
from tracker.wording import sentence
from tracker.wording.i18n import tr


def _place_picker(draft: Draft[Item]) -> Picker:
    return Picker(tr("Carried"), phrased("place", get_args(Place)), draft.value.place, draft.setter("place"))


class ItemDialog(Framed):
    """`save` takes the edited item, and may raise TaktError."""

    def __init__(
        self,
        parent: QWidget,
        controller: Controller,
        games: Sequence[GameRules],
        item: Item,
        save: Callable[[Item], object],
    ) -> None:
        super().__init__(parent, sentence(item.name) or tr("New item"), tr("Save · Enter"))
        self.controller, self.games, self.save = controller, games, save
        self.draft, self.armour = Draft(item), Draft(item.armour or Armour())
        self.weapon = Draft(item.weapon or Weapon(adds_strength=False))
        weapon, armour, tags = figures_of(games)
        self.name = text_field(tr("Title"), item.name, self.draft.setter("name"), tr("Title"))
        size = Picker(tr("Size"), phrased("gear.size", get_args(Size)), item.size, self.draft.setter("size"))
        self.is_weapon, self.is_armour = tick(tr("A weapon"), bool(item.weapon)), tick(tr("Armour"), bool(item.armour))
        strong = self.weapon.value.adds_strength
        self.adds_strength = tick(sentence(say("gear.adds_strength")), strong, self.weapon.setter("adds_strength"))
        self.form = column(spacing=0.6)
        self.form.addLayout(column(self.name, captioned([size, _place_picker(self.draft)], 2, 15)))
        self._section(self.is_weapon, map(self._weapon_control, weapon))
        if armour:
            self._section(self.is_armour, map(self._armour_control, armour))
        self.form.addWidget(label(tr("Qualities"), "heading"))
        self.form.addLayout(captioned(map(self._tag_control, tags), 3))
        self.modifiers = ModifierRows(games, item.modifiers)
        self.form.addWidget(self.modifiers)
        self.form.addStretch(1)
        self.body.addWidget(scrolling(self.form))

    def _section(self, switch: QCheckBox, controls: Iterable[QWidget]) -> None:
        figures = panel(captioned(controls, 2, 12))
        figures.setEnabled(switch.isChecked())
        switch.toggled.connect(figures.setEnabled)
        self.form.addWidget(switch)
        self.form.addWidget(figures)

    def _weapon_control(self, field: str) -> QWidget:
        name, value = sentence(say(f"gear.{field}")), getattr(self.weapon.value, field)
        changed = self.weapon.setter(field)
        if field in SPANS:
            return Stepper(name, value, SPANS[field], changed, fractional=field == "range")
        if field == "adds_strength":
            return self.adds_strength
        if field == "use":
            changed = self._set_use
        if isinstance(value, bool):
            return tick(name, value, changed)
        return Picker(name, options_of(self.games, field), value, changed)

    def _set_use(self, use: Use) -> None:
        self.weapon.change(use=use)
        self.adds_strength.setChecked(takes_strength(use))

    def _armour_control(self, field: str) -> QWidget:
        name = sentence(say(f"gear.armour.{field}"))
        return Stepper(name, getattr(self.armour.value, field), (0, 99), self.armour.setter(field))

    def _tag_control(self, tag: str) -> QWidget:
        def changed(on: bool) -> None:
            self.draft.change(tags=(*(other for other in self.draft.value.tags if other != tag), *[tag] * on))

        return tick(sentence(say(f"gear.tag.{tag}")), tag in self.draft.value.tags, changed)

    def _hand_over(self, save: Callable[[Item], object]) -> None:
        weapon = self.weapon.value if self.is_weapon.isChecked() else None
        armour = self.armour.value if self.is_armour.isChecked() else None
        item = replace(self.draft.value, weapon=weapon, armour=armour, modifiers=self.modifiers.values)
        refuse(item_refusal(item))
        save(item)

    def finish(self, then: Callable[[], object]) -> None:
        if self.sound() and self.accept_after(partial(self._hand_over, self.save), self.controller):
            then()

    def confirm(self) -> None:
        self.finish(lambda: None)

    def _keep(self) -> None:
        keep = partial(self._hand_over, lambda item: store(self.controller.campaign, "gear", replace(item, id=0)))
        if self.sound() and self.attempt(keep, self.controller):
            self.keep_button.setText(tr("✓ In the library"))
            self.keep_button.setEnabled(False)

    def start(self, *, may_keep: bool = True) -> None:
        if may_keep:
            self.keep_button = button(tr("Copy to the library"), self._keep)
            self.head_row.addWidget(self.keep_button)
        self.present(55, self.form.sizeHint().height() / em(1) + 11, self.name)
        self.name.selectAll()


class GearPicker(Framed):
    """Finds an item in the tables and the library; a name that is in neither makes a plain item."""

    def __init__(self, parent: QWidget, offered: Iterable[Entry], take: Callable[[Item], object]) -> None:
        super().__init__(parent, tr("Add an item"), tr("Add · Enter"))
        self.entries, self.take = list(offered), take
        self.listing = Listing(tr("Gear"))
        self.search = Search(self.listing, tr("Search, or type the name of a new item"))
        self.search.textChanged.connect(self._refresh)
        self.listing.doubleClicked.connect(self.confirm)
        self.body.addLayout(column(self.search, self.listing))
        self._refresh()
        self.present(36, 40, self.search)

    def _refresh(self) -> None:
        typed = self.search.text().strip()
        own = [Entry(Item(typed), typed, tr("A new item with this name"))] if typed else []
        self.listing.show_entries([*self.entries, *own], typed)

    def confirm(self) -> None:
        item = replace(self.listing.chosen, id=0)
        if self.accept_after(lambda: refuse(item_refusal(item))):
            self.take(item)


class ItemRows(Rows[Item]):
    def __init__(self, controller: Controller, games: Sequence[GameRules], items: Iterable[Item]) -> None:
        self.controller, self.games = controller, games
        super().__init__(self.heading(), items, {tr("Item"): self._offer})

    def heading(self) -> str:
        return tr("Items")

    def whereabouts(self, draft: Draft[Item]) -> QWidget:
        return wide(_place_picker(draft), 11.5)

    def _offer(self) -> None:
        offered = (item_entry(item, self.games) for item in gear_on_offer(self.controller, self.games))
        GearPicker(self.window(), offered, self.add)

    def controls(self, draft: Draft[Item]) -> Iterator[QWidget]:
        item = draft.value
        yield text_field(tr("Title"), item.name, draft.setter("name"))
        if item.weapon and item.weapon.capacity:

            def load(rounds: int) -> None:
                draft.value = loaded_with(draft.value, rounds)

            yield Stepper(sentence(say("gear.rounds")), item.weapon.rounds, (0, item.weapon.capacity), load)
            yield wide(label(f"/ {item.weapon.capacity}", "muted"), 2.2)
        yield self.whereabouts(draft)
        more = button("…", partial(self._edit, draft), "small")
        more.setAccessibleName(tr("All its figures"))
        more.setToolTip(tr("All its figures"))
        yield more

    def _edit(self, draft: Draft[Item]) -> None:
        def save(item: Item) -> None:
            draft.value = item
            self.redraw(draft)

        ItemDialog(self.window(), self.controller, self.games, draft.value, save).start()
