"""Controls for a game's traits, generated from its rule data."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QVBoxLayout, QWidget

from tracker.rules.character import Character
from tracker.rules.rulebook import GameRules
from tracker.ui.widgets.builders import label, plain_tip
from tracker.ui.widgets.controls import Picker, Stepper, captioned, tick
from tracker.ui.widgets.layouts import column, panel
from tracker.wording import sentence, words

SetTrait = Callable[[str, str, int], None]
"""Takes the game's folder, the trait's key and its new value."""


def trait_control(game: GameRules, key: str, character: Character, changed: SetTrait) -> QWidget:
    trait, value, report = game.traits[key], character.trait(game.folder, key), partial(changed, game.folder, key)
    name = sentence(trait.name)
    control: QWidget
    if trait.kind == "flag":
        control = tick(name, bool(value), lambda on: report(int(on)))
    elif trait.kind == "choice":
        control = Picker(name, dict(enumerate(map(sentence, trait.choices))), value, report)
    else:
        control = Stepper(name, value, (trait.low, trait.high), report)
    control.setToolTip(plain_tip(words(trait.about or "")))
    return control


def traits_form(games: Sequence[GameRules], character: Character, changed: SetTrait) -> QVBoxLayout:
    """Every trait of these games, under the headings of their groups."""
    form = column()
    for game in games:
        for group in dict.fromkeys(trait.group for trait in game.traits.values()):
            keys = (key for key, trait in game.traits.items() if trait.group == group)
            heading = label(f"{words(game.name)} · " * (len(games) > 1) + words(group), "heading")
            controls = (trait_control(game, key, character, changed) for key in keys)
            form.addWidget(panel(column(heading, captioned(controls, 3), spacing=0.3)))
    form.addStretch(1)
    return form
