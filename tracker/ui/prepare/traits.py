"""Controls for a game's traits, generated from its rule data."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from PySide6.QtWidgets import QCheckBox, QWidget

from tracker.rules.character import Character
from tracker.rules.rulebook import GameRules
from tracker.ui.prepare.rows import Draft
from tracker.ui.widgets.builders import label, plain_tip
from tracker.ui.widgets.controls import Picker, Stepper, captioned, tick
from tracker.ui.widgets.layouts import column, panel
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

SetTrait = Callable[[str, str, int], None]
"""Takes the game's folder, the trait's key and its new value."""


def trait_control(game: GameRules, key: str, character: Character, changed: SetTrait) -> QWidget:
    trait, value, report = game.traits[key], game.value(character, key), partial(changed, game.folder, key)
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


class TraitsForm(QWidget):
    """The traits of these games under the headings of their groups. Folded ones are built when they are wanted."""

    def __init__(self, games: Sequence[GameRules], draft: Draft[Character]) -> None:
        super().__init__()
        self.games, self.draft = games, draft
        self._controls: dict[tuple[str, str], QWidget] = {}
        self._groups = column()
        self.whole = tick(tr("The whole sheet"), False, self._lay_out)
        self.setLayout(column(self.whole, self._groups, None))
        self.whole.setVisible(any(trait.folded for game in games for trait in game.traits.values()))
        self._lay_out(False)

    def _lay_out(self, whole: bool) -> None:
        while (item := self._groups.takeAt(0)) and (old := item.widget()):
            old.hide()
            old.setParent(None)
            old.deleteLater()
        self._controls = {}
        for game in self.games:
            shown = {key: trait for key, trait in game.traits.items() if whole or not self._is_folded(game, key)}
            for group in dict.fromkeys(trait.group for trait in shown.values()):
                controls = (self._control(game, key) for key, trait in shown.items() if trait.group == group)
                heading = label(f"{words(game.name)} · " * (len(self.games) > 1) + words(group), "heading")
                self._groups.addWidget(panel(column(heading, captioned(controls, 3), spacing=0.3)))
        for before, after in pairwise([self.whole, *self._controls.values()]):
            self.setTabOrder(before, after)

    def _is_folded(self, game: GameRules, key: str) -> bool:
        """A folded counter or flag shows once a fight has changed it."""
        trait = game.traits[key]
        return trait.folded and (trait.kind == "number" or game.value(self.draft.value, key) == trait.default)

    def _control(self, game: GameRules, key: str) -> QWidget:
        def changed(folder: str, key: str, value: int) -> None:
            self.draft.value = self.draft.value.with_traits(folder, **{key: value})
            if value and game.traits[key].exclusive:
                for other, trait in game.traits.items():
                    if trait.exclusive and other != key and isinstance(box := self._controls[folder, other], QCheckBox):
                        box.setChecked(False)

        self._controls[game.folder, key] = control = trait_control(game, key, self.draft.value, changed)
        return control
