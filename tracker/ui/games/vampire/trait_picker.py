"""The whole sheet with a key on each trait, so that any two are picked in two presses."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QPushButton

from tracker.play.draft import Request
from tracker.rules.character import Character
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.preset import Reflex
from tracker.rules.vampire.rolls import NO_TRAIT
from tracker.rules.vampire.traits import modifiers_in, rollable
from tracker.ui.controller import Controller
from tracker.ui.widgets.builders import button, restyle, shortcut
from tracker.ui.widgets.frame import Framed
from tracker.ui.widgets.layouts import headed
from tracker.ui.widgets.theme import em
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

_LETTERS = "QWERTYUIOPASDFGHJKLZXCVBNM"
_WILLPOWER, _WILLPOWER_KEY = "willpower", "0"
_KEYS = *"123456789", *_LETTERS, *(f"Shift+{letter}" for letter in _LETTERS)
"""In the order of the sheet, so the nine Attributes have the digits."""
_ACROSS = 5


class TraitPicker(Framed):
    """The second trait opens the roll. Enter opens it with one trait or, with none picked, as it was last made."""

    def __init__(self, controller: Controller, character: Character) -> None:
        game = controller.rules[VampireRules]
        super().__init__(
            controller.window, f"{character.name}: {words(game.actions['roll'].name)}", tr("Go on · Enter")
        )
        self.controller, self.character = controller, character
        self.picked: list[str] = []
        self.buttons: dict[str, QPushButton] = {}
        traits, modified = rollable(game), modifiers_in(controller.rules, controller.fight)
        keys = dict(zip((key for key in traits if key != _WILLPOWER), _KEYS, strict=False))
        keys[_WILLPOWER] = _WILLPOWER_KEY
        for key, trait in traits.items():
            dots = modified.trait(character, key)
            text = f"{sentence(trait.name)} {dots}"
            self.buttons[key] = choice = button(text, partial(self._pick, key), "small", key=keys.get(key, ""))
            choice.setCheckable(True)
            choice.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            restyle(choice, dimmed=not dots)
            if key in keys:
                shortcut(self, keys[key], partial(self._pick, key))
        for group in dict.fromkeys(trait.group for trait in traits.values()):
            grid = QGridLayout()
            grid.setSpacing(em(0.25))
            for place, key in enumerate(key for key, trait in traits.items() if trait.group == group):
                grid.addWidget(self.buttons[key], *divmod(place, _ACROSS))
            for column in range(_ACROSS):
                grid.setColumnStretch(column, 1)
            self.body.addLayout(headed(words(group), grid))
        self.body.addStretch(1)
        self.tell(tr("Pick two traits."))

    def _pick(self, key: str) -> None:
        self.picked.append(key)
        self.buttons[key].setChecked(True)
        if len(self.picked) == 2:
            self.confirm()

    def confirm(self) -> None:
        answers = dict(zip(("first", "second"), (*self.picked, NO_TRAIT), strict=False)) if self.picked else {}
        self.accept()
        self.controller.request(Request(Reflex(self.character.id, "roll"), self.windowTitle(), {**answers}))
