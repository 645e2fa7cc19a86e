"""The fields that are pressed: a tick, options in a row or in a list, and steps added to an action."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.rules.questions import Choice, Extras, Flag, Option
from tracker.ui.action.fields.field import Caption, Field, Host, aside, option_text, tiles_for
from tracker.ui.keys import is_target, short
from tracker.ui.widgets.builders import pop_up, shortened
from tracker.ui.widgets.ink import briefly
from tracker.ui.widgets.theme import em
from tracker.ui.widgets.tile import SMALL, Face, Tile
from tracker.wording import sentence, words
from tracker.wording.i18n import tr

_TARGET_MODIFIER = "Ctrl+"
_UNCROWDED = 6
_WIDEST_ASIDE = 14


def options_on_show(question: Choice) -> Sequence[Option]:
    """One that is left out is still picked by its key or the arrows, and a character by a click on them."""
    if len(question.options) <= _UNCROWDED:
        return question.options
    return [option for option in question.options if not option.folded or option.id == question.value]


class FlagField(Field[Flag]):
    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(host, parent)
        self.box = Tile(self, partial(self.press, ""))

    def stops(self) -> Sequence[QWidget]:
        return [self.box]

    def press(self, option: str) -> None:
        self.pick(not self.question.value)

    def show_question(self, question: Flag) -> None:
        self.question, refused = question, bool(question.refusal)
        name, key = sentence(question.label), short(self.host.key_for(question.id))
        self.box.wear(Face(name, key, chosen=question.value, dimmed=refused, shape="tick"))
        self.show_parts(self.box, self.source(), aside(words(question.refusal or question.note)))


class ChoiceField(Field[Choice]):
    """The question's own key steps through the options that are allowed, and the arrows through all."""

    def press(self, option: str) -> None:
        allowed = [one for one in self._following(1) if not one.refusal]
        offered = [one for one in self.question.options if one.id == option] if option else allowed
        if offered:
            self.pick(offered[0].id)

    def turn(self, by: int) -> bool:
        focused = any(stop.hasFocus() for stop in self.stops())
        self.give(self._following(by)[0].id)
        if focused:
            self.stops()[0].setFocus()
        return True

    def _following(self, by: int) -> list[Option]:
        options = list(self.question.options)[::by]
        after = next((index + 1 for index, one in enumerate(options) if one.id == self.question.value), 0)
        return options[after:] + options[:after]


class ListField(ChoiceField):
    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(host, parent)
        self.box = Tile(self, self._drop_down)

    def stops(self) -> Sequence[QWidget]:
        return [self.box]

    def show_question(self, question: Choice) -> None:
        self.question, name = question, sentence(question.label)
        chosen = next((option_text(one) for one in question.options if one.id == question.value), "…")
        self.box.wear(Face(shortened(chosen, 24) + " ▾", tip=chosen, name=f"{name}: {chosen}"))
        self.show_parts(*self.named(), self.box, self.source(), aside(words(question.note)))

    def _drop_down(self) -> None:
        pop_up(self, [(option_text(one), partial(self.pick, one.id)) for one in self.question.options], self.box)


class ButtonsField(ChoiceField):
    starts_a_line = True

    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(host, parent)
        self.buttons: list[Tile] = []
        self._tiles: list[Tile] = []
        self._shown: Sequence[Option] = ()

    def stops(self) -> Sequence[QWidget]:
        return [next((tile for tile in self.buttons if tile.face.chosen), self.buttons[0])]

    def show_question(self, question: Choice) -> None:
        self.question = question
        self._shown = options_on_show(question)
        self.buttons = tiles_for(self._tiles, len(self._shown), lambda at: Tile(self, partial(self._click, at)))
        for tile, option in zip(self.buttons, self._shown, strict=True):
            key = short(self.host.key_for(question.id, option.id)).removeprefix(_TARGET_MODIFIER)
            name, about = sentence(option.label), words(option.refusal or option.note)
            about = briefly(about, SMALL, em(_WIDEST_ASIDE)) or (about and tr("why?"))
            chosen, refused = option.id == question.value, bool(option.refusal)
            tile.wear(Face(shortened(name, 18), key, about, chosen, refused, tip=option_text(option), name=name))
        modifier = Caption(_TARGET_MODIFIER if is_target(question.id) else "", "accent", SMALL, bold=True)
        self.show_parts(*self.named(), modifier, *self.buttons, self.source(), aside(words(question.note)))

    def _click(self, index: int) -> None:
        self.pick(self._shown[index].id)


class ExtrasField(Field[Extras]):
    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(host, parent)
        self.add = Tile(self, partial(self.press, ""))
        self.drop = Tile(self, self._withdraw, Face(tr("Take one back…")))
        self.drop.hide()

    def stops(self) -> Sequence[QWidget]:
        return [self.add, self.drop] if self.question.value else [self.add]

    def show_question(self, question: Extras) -> None:
        self.question = question
        self.add.wear(Face("+ " + sentence(question.label), short(self.host.key_for(question.id))))
        self.show_parts(*self.stops())

    def press(self, option: str) -> None:
        chosen = self.question.value
        serial = max((int(entry.partition("#")[2]) for entry in chosen), default=0) + 1
        options = self.question.options
        entries = [(option_text(one), partial(self.pick, (*chosen, f"{one.id}#{serial}"))) for one in options]
        pop_up(self, entries, self.add)

    def _withdraw(self) -> None:
        chosen, names = self.question.value, {option.id: sentence(option.label) for option in self.question.options}
        entries = [
            (f"{index + 1}. {names[entry.partition('#')[0]]}", partial(self.pick, chosen[:index] + chosen[index + 1 :]))
            for index, entry in enumerate(chosen)
        ]
        pop_up(self, entries, self.drop)
