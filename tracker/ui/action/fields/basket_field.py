"""A list of Nice! or Damnit! purchases."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRect
from PySide6.QtGui import QContextMenuEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from tracker.rules.questions import Basket, Number, Offer
from tracker.rules.words import say
from tracker.ui.action.fields.field import Field, Host
from tracker.ui.widgets.ink import Plate, write
from tracker.ui.widgets.theme import em
from tracker.ui.widgets.tile import LINE, SMALL, Face, Tile
from tracker.wording import number, sentence, words
from tracker.wording.i18n import tr

_OFFER_HEIGHT = 2.08


class OfferButton(Tile):
    """A click buys one. The − beside it, or a right click, gives one back."""

    def __init__(self, field: "BasketField", purchase: str) -> None:
        super().__init__(field, partial(field.buy, purchase))
        self.offer = Offer(purchase, "", 0, None, 0, True, "", "text")
        self.less = Tile(self, partial(field.give_back, purchase))
        self.less.hide()
        self.tint = ""

    def show_offer(self, offer: Offer, key: str, tint: str) -> None:
        if (offer, key) == (self.offer, self.face.key):
            return
        self.offer, self.tint, name, reason = offer, tint, sentence(offer.label), words(offer.refusal)
        cap = words(say("at_most_times", n=offer.cap)) if offer.cap else ""
        tip = "\n".join(filter(None, dict.fromkeys((name, reason, cap, words(say(f"origin.{offer.origin}"))))))
        self.wear(Face(name, key, reason, offer.bought > 0, bool(reason) and not offer.bought, tip=tip))
        if offer.bought:
            self.less.wear(Face("−", name=tr("{counter}: one less").format(counter=name)))
        self.less.setVisible(offer.bought > 0)
        self.update()

    def place(self, top: int, width: int) -> None:
        self.setGeometry(0, top, width, em(_OFFER_HEIGHT))
        self.less.setGeometry(width - em(3.1), 3, em(1.5), self.height() - 6)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.less.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        face, offer, height = self.face, self.offer, self.height()
        with QPainter(self) as painter:
            self.outline(painter, "", self.tint if face.chosen else "")
            self._paint_price(painter, QRect(3, (height - em(1.45)) // 2, em(1.45), em(1.45)))
            keys = self.rect().adjusted(0, 0, -em(0.4), 0)
            write(painter, keys, face.key, "faint" if face.dimmed else "accent", SMALL, bold=True, align="right")
            room = self.rect().adjusted(em(2), 0, -em(3.3 if face.chosen else 1.5), 0)
            below = face.aside if face.dimmed else ""
            if face.chosen:
                below = tr("bought: {count}").format(count=f"{offer.bought}/{offer.cap}" if offer.cap else offer.bought)
            name = room.adjusted(0, 0, 0, -height * 42 // 100) if below else room
            write(painter, name, face.text, "faint" if face.dimmed else "text", 0.92)
            write(painter, room.adjusted(0, height // 2, 0, -1), below, self.tint if face.chosen else "faint", 0.77)

    def _paint_price(self, painter: QPainter, place: QRect) -> None:
        ground, tint = ("raised", "faint") if self.face.dimmed else (f"{self.tint}_back", self.tint)
        Plate(ground, "", 5).paint(painter, place)
        write(painter, place, str(self.offer.price), tint, SMALL, align="centre")


class BasketField(Field[Basket]):
    """The field of the tokens' count stands on its first line. A basket that is `shut` lists only what is bought."""

    def __init__(self, host: Host, parent: QWidget) -> None:
        super().__init__(host, parent)
        self.buttons: dict[str, OfferButton] = {}
        self._kept: dict[str, OfferButton] = {}
        self.shut = False
        self.count: Number | None = None

    @property
    def tint(self) -> str:
        return "good" if self.question.token == "nice" else "harm"

    @property
    def idle(self) -> bool:
        return not self.question.left and not self.question.value

    def stops(self) -> Sequence[QWidget]:
        return self._listed()

    def _listed(self) -> list[OfferButton]:
        return [button for button in self.buttons.values() if button.offer.bought or not self.shut]

    def show_question(self, question: Basket) -> None:
        self.question, old, self.buttons = question, self.buttons, {}
        for offer in question.offers:
            if offer.id not in self._kept:
                self._kept[offer.id] = OfferButton(self, offer.id)
            self.buttons[offer.id] = self._kept[offer.id]
            self.buttons[offer.id].show_offer(offer, self.host.key_for(question.id, offer.id), self.tint)
        for purchase in old.keys() - self.buttons.keys():
            old[purchase].hide()
        self.update(0, 0, self.width(), em(LINE))

    def arrange(self, room: int) -> int:
        top, listed = em(LINE) + 2, self._listed()
        for button in self.buttons.values():
            button.setVisible(button in listed)
        for button in listed:
            button.place(top, room)
            top += button.height()
        return top

    def text(self) -> str:
        if self.host.is_takts(self.question.id):
            return tr("spent by Takt")
        return "" if self.idle else tr("{left} left").format(left=number(self.question.left))

    def press(self, option: str) -> None:
        """The key buys one more; when no more can be had, it gives back those that were bought."""
        offer = next((one for one in self.question.offers if one.id == option), None)
        if offer and offer.bought and offer.refusal and not self.host.is_takts(self.question.id):
            self.pick(tuple(purchase for purchase in self.question.value if purchase != option))
        elif offer:
            self.buy(option)

    def buy(self, purchase: str) -> None:
        """A dimmed purchase is taken too, with an objection that the GM can waive. It replaces what Takt chose."""
        self.pick((*(() if self.host.is_takts(self.question.id) else self.question.value), purchase))

    def give_back(self, purchase: str) -> None:
        basket = list(self.question.value)
        if purchase in basket:
            basket.remove(purchase)
            self.pick(tuple(basket))

    def paintEvent(self, event: QPaintEvent) -> None:
        line, note = QRect(0, 0, self.width() - em(0.4), em(LINE)), words(self.count.note) if self.count else ""
        upper = line.adjusted(0, 0, 0, -line.height() // 2) if note and self.text() else line
        lower = upper.translated(0, upper.height()) if note and self.text() else line
        with QPainter(self) as painter:
            write(painter, upper, self.text(), self.tint, 0.8, bold=True, align="right")
            write(painter, lower, note, "muted", 0.8, align="right")
            write(painter, line, "" if self.count else words(self.question.label), self.tint)
