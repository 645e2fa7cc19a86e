"""The form for someone new. It shows every figure that they are given."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from tracker.rules.character import NEUTRAL, OPPONENTS, PLAYERS, Character
from tracker.rules.items import Item
from tracker.rules.record import replace
from tracker.rules.sheets import with_sheets
from tracker.rules.validation import wielded
from tracker.rules.weapons import place_for
from tracker.rules.words import say
from tracker.ui.controller import Controller
from tracker.ui.prepare.details import weapon_figures
from tracker.ui.prepare.stock import gear_on_offer, key_traits
from tracker.ui.prepare.traits import trait_control
from tracker.ui.widgets.controls import Picker, Stepper, captioned, side_picker, text_field, tick
from tracker.ui.widgets.layouts import column, labelled, panel, prose, row, scrolling, wide
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


class NewcomerForm(QWidget):
    """`touched` is called at each change. The figures stay for the next one who is added."""

    def __init__(self, controller: Controller, touched: Callable[[], object]) -> None:
        super().__init__()
        self._games = games = controller.games
        self._blank = self._sheet = with_sheets(controller.rules, controller.campaign.preset.games, Character(""))
        self._touched, self.inherited = touched, False
        weapons = [item for item in gear_on_offer(controller, games) if item.weapon]
        self._weapon = next((item for item in weapons if item.weapon and item.weapon.use == "firearm"), None)
        self.name = text_field(tr("Name"), "", lambda _: touched(), tr("A name, “Bandit ×3”, or nothing"))
        side = side_picker(OPPONENTS, self._set_side, (one.side for one in controller.fight.characters.values()))
        options = {None: tr("Empty hands")} | {item: words(item.name) for item in weapons}
        weapon = Picker(tr("Weapon"), options, self._weapon, self._set_weapon)
        self.put_away, self._about = tick("", False, lambda _: touched()), prose()
        given = [
            (game, key)
            for game in games
            for key, trait in game.traits.items()
            if game.value(self._blank, key) and trait.kind != "counter"
        ]
        shown = {(game.folder, key): game for game, key in (*key_traits(games), *given)}
        self._traits = [
            (game, key, trait_control(game, key, self._blank, self._set)) for (_, key), game in shown.items()
        ]
        figures = panel(column(captioned((control for _, _, control in self._traits), 3)))
        rest = prose(tr("Every other figure starts at 0. A double click on a card opens the whole sheet."))
        who = row(self.name, labelled(wide(side, 13)), spacing=1)
        arms = row(labelled(wide(weapon, 17)), self.put_away, None, spacing=1)
        self.setLayout(column(who, arms, self._about, scrolling(column(figures, rest, None)), spacing=0.7))
        self._describe_weapon()

    @property
    def character(self) -> Character:
        """Without a name, which may hold a count."""
        if self._weapon is None:
            return self._sheet
        carry = self._stowed if self.put_away.isChecked() else wielded
        return replace(self._sheet, items=(carry(self._weapon),))

    @property
    def nameless(self) -> str:
        return {PLAYERS: tr("Ally"), NEUTRAL: tr("Bystander")}.get(self._sheet.side, tr("Opponent"))

    def _stowed(self, item: Item) -> Item:
        return replace(item, place=place_for(item.weapon)) if item.in_hand else item

    def _describe_weapon(self) -> None:
        self.put_away.setVisible(self._weapon is not None)
        self._about.setText(weapon_figures(self._games, self._weapon) if self._weapon else "")
        if self._weapon:
            self.put_away.setText(sentence(say(f"place.{self._stowed(self._weapon).place}")))

    def _set_weapon(self, weapon: Item | None) -> None:
        self._weapon = weapon
        self._describe_weapon()
        self._touched()

    def _set_side(self, side: str) -> None:
        """Figures left over from the last one added serve for their own side: a bandit does not take a hero's."""
        for game, key, control in self._traits if self.inherited else ():
            if isinstance(control, Stepper):
                control.show_value(usual := game.value(self._blank, key))
                control.take(usual)
        self._sheet = replace(self._sheet, side=side)
        self._touched()

    def _set(self, game: str, key: str, value: int) -> None:
        self.inherited, self._sheet = False, self._sheet.with_traits(game, **{key: value})
        self._touched()
