"""Controls for a game's traits, generated from its rule data."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import pairwise
from operator import itemgetter

from PySide6.QtWidgets import QCheckBox, QWidget

from tracker.rules import limits
from tracker.rules.character import Character, Power, Specialty
from tracker.rules.rulebook import GameRules
from tracker.rules.words import Text
from tracker.ui.prepare.rows import Draft, Rows
from tracker.ui.widgets.builders import label, plain_tip, pop_up
from tracker.ui.widgets.controls import Picker, Stepper, captioned, text_field, tick
from tracker.ui.widgets.layouts import column, panel, wide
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


class PowerRows(Rows[Power]):
    """A discipline of the rule data offers its powers by its dots. Any other is the GM's own.

    `traits` is unfolded when one is added, since powers roll traits that a short sheet leaves out.
    """

    def __init__(self, games: Sequence[GameRules], powers: Iterable[Power], traits: TraitsForm) -> None:
        self.traits = traits
        self.known = [name for game in games for name in game.names_for("powers")]
        super().__init__(tr("Other disciplines"), powers, {tr("Discipline"): self._offer})

    def _offer(self) -> None:
        entries = sorted(((words(name), partial(self._add_known, name)) for name in self.known), key=itemgetter(0))
        pop_up(self, [*entries, (tr("Own power…"), partial(self.add, Power("")))], self.adders[0])

    def _add_known(self, name: Text) -> None:
        self.traits.whole.setChecked(True)
        self.add(Power(name))

    def controls(self, draft: Draft[Power]) -> Iterator[QWidget]:
        yield text_field(tr("Power"), draft.value.name, draft.setter("name"), tr("Power"))
        own = words(draft.value.name) not in map(words, self.known) or draft.value.cost
        for name, field in ((tr("Dots"), "rating"), (tr("Blood"), "cost"))[: 2 if own else 1]:
            yield label(name, "muted")
            yield Stepper(name, getattr(draft.value, field), (0, 99), draft.setter(field))


class SpecialtyRows(Rows[Specialty]):
    def __init__(self, games: Sequence[GameRules], specialties: Iterable[Specialty]) -> None:
        traits = ((key, trait) for game in games for key, trait in game.traits.items() if trait.kind == "number")
        self.traits = {key: sentence(trait.name) for key, trait in traits}
        super().__init__(tr("Specialties"), specialties, {tr("Specialty"): self._add})

    def _add(self) -> None:
        self.add(Specialty(next(iter(self.traits))))

    def controls(self, draft: Draft[Specialty]) -> Iterator[QWidget]:
        yield wide(Picker(tr("Trait"), self.traits, draft.value.trait, draft.setter("trait")), 11)
        name = text_field(tr("Specialty"), draft.value.name, draft.setter("name"), tr("Specialty"))
        name.setMaxLength(limits.NAME_LETTERS)
        yield name


def clan_picker(games: Sequence[GameRules], draft: Draft[Character]) -> Picker:
    clans = {name: name for name in sorted(words(name) for game in games for name in game.names_for("clan"))}
    return Picker(tr("Clan"), {"": tr("No clan"), **clans}, words(draft.value.clan), draft.setter("clan"))
