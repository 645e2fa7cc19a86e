"""What tokens buy: a list of purchases, and the simple actions added to an action."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from tracker.rules.questions import Basket, Extras
from tracker.ui.action.fields.field import Field, FormButton, Host
from tracker.ui.action.purchase_list import PurchaseList, PurchaseRow, Till, is_too_dear
from tracker.ui.widgets.builders import entry, open_menu
from tracker.ui.widgets.layouts import column, row
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


class BasketField(Field[Basket]):
    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(host, parent)
        till = Till(self.press, self.give_back, lambda purchase: host.key_for(self.question.id, purchase))
        self.list = PurchaseList(parent, till)
        self.rows = [[self.list]]

    @property
    def buttons(self) -> dict[str, PurchaseRow]:
        return self.list.rows

    def stops(self) -> Sequence[QWidget]:
        return list(self.buttons.values())

    def show_question(self, question: Basket) -> None:
        self.question = question
        counted = any(one.id == question.token for one in self.host.draft.outcome.questions)
        self.list.show_basket(question, headed=not counted, affordable=self.host.brings_tokens(question.token))

    def press(self, option: str) -> None:
        """Buys one more, in place of what Takt chose. When no more can be had, it gives back those that were bought.

        A dimmed purchase is taken too, with an objection that the GM can waive.
        """
        basket = self.question
        offer = next((one for one in basket.offers if one.id == option), None)
        if offer is None:
            return
        if self.host.draft.is_takts(basket.id):
            self.pick((option,))
        elif offer.bought and offer.refusal and not (is_too_dear(offer) and self.host.brings_tokens(basket.token)):
            self.pick(tuple(purchase for purchase in basket.value if purchase != option))
        else:
            self.pick((*basket.value, option))

    def give_back(self, purchase: str) -> None:
        basket = list(self.question.value)
        basket.remove(purchase)
        self.pick(tuple(basket))


class ExtrasField(Field[Extras]):
    """It stands at the foot of the list of Nice! purchases."""

    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(host, parent)
        self.frame = QWidget(parent)
        self.add = FormButton(self.frame, partial(self.press, ""), role="extra")
        self.drop = FormButton(self.frame, self._withdraw, tr("Take one back…"), "extra")
        self.frame.setLayout(column(row(self.add, None), row(self.drop, None), spacing=0))
        self.rows = [[self.frame]]

    def stops(self) -> Sequence[QWidget]:
        return [self.add, self.drop] if self.question.value else [self.add]

    def show_question(self, question: Extras) -> None:
        self.question = question
        self.add.wear(f"+ {sentence(question.label)} ▾", self.key)
        self.drop.setVisible(bool(question.value))

    def press(self, option: str) -> None:
        chosen = self.question.value
        serial = max((int(step.partition("#")[2]) for step in chosen), default=0) + 1
        with open_menu(self.add) as menu:
            refused = None
            for one in sorted(self.question.options, key=lambda one: bool(one.refusal)):
                if one.refusal:
                    refused = refused or menu.addMenu(tr("Not possible now"))
                buy = partial(self.pick, (*chosen, f"{one.id}#{serial}"))
                entry(refused or menu, sentence(one.label), words(one.refusal or one.note), buy)

    def _withdraw(self) -> None:
        chosen, names = self.question.value, {option.id: sentence(option.label) for option in self.question.options}
        with open_menu(self.drop) as menu:
            for index, step in enumerate(chosen):
                name = f"{index + 1}. {names[step.partition('#')[0]]}"
                entry(menu, name, "", partial(self.pick, chosen[:index] + chosen[index + 1 :]))
