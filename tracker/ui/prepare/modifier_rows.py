"""The rows for the modifiers that an item carries."""

from collections.abc import Iterable, Iterator, Sequence

from PySide6.QtWidgets import QWidget

from tracker.rules.modifiers import Modifier
from tracker.rules.record import replace
from tracker.rules.resolving.carried_modifiers import NEW, figure_names, figure_of
from tracker.rules.rulebook import GameRules
from tracker.rules.words import say
from tracker.ui.prepare.rows import Draft, Rows
from tracker.ui.widgets.controls import Picker, Stepper, tick
from tracker.wording import sentence
from tracker.wording.i18n import tr


class ModifierRows(Rows[Modifier]):
    def __init__(self, games: Sequence[GameRules], modifiers: Iterable[Modifier]) -> None:
        self.games = games
        self.figures = {key: sentence(name) for key, name in figure_names(games).items()}
        super().__init__(tr("Modifiers"), modifiers, {tr("Modifier"): self._add_new})

    def _add_new(self) -> None:
        game, figure = next(iter(self.figures))
        self.add(replace(NEW, game=game, figure=figure, amount=1))

    def controls(self, draft: Draft[Modifier]) -> Iterator[QWidget]:
        modifier = draft.value
        chosen = figure_of(self.games, modifier) or (modifier.game, modifier.figure)
        figures = self.figures | {chosen: self.figures.get(chosen, tr("Something of other rules"))}

        def choose(key: tuple[str, str]) -> None:
            draft.value = replace(draft.value, game=key[0], figure=key[1])

        yield Picker(sentence(say("modifier.changes")), figures, chosen, choose)
        yield Stepper(sentence(say("modifier.by")), modifier.amount, (-99, 99), draft.setter("amount"))
        yield tick(sentence(say("modifier.for_attackers")), modifier.against, draft.setter("against"))
