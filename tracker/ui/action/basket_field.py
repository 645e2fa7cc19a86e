"""A list of Nice! or Damnit! purchases."""

from functools import partial

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from tracker.rules.questions import Basket, Offer
from tracker.rules.words import say
from tracker.ui.action.fields import Field, Hooks
from tracker.ui.action.keys import HOME_ROW, TOP_ROW
from tracker.ui.widgets.builders import label, plain_tip, small_button
from tracker.ui.widgets.spans import Span, paint_piece
from tracker.ui.widgets.theme import colour, em
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


class OfferButton(QAbstractButton):
    """A click buys one; the − beside it, a right click or Shift and its letter gives one back."""

    def __init__(self, parent: QWidget, tint: str) -> None:
        super().__init__(parent)
        self.tint, self.key = tint, ""
        self.offer = Offer("", "", 0, None, 0, True, "", "text")
        self.less = small_button("−", lambda: None)
        self.less.setParent(self)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_offer(self, offer: Offer, key: str) -> None:
        self.offer, self.key, name = offer, key, sentence(offer.label)
        self.setAccessibleName(name)
        self.setAccessibleDescription(words(offer.refusal))
        self.setToolTip(
            plain_tip("\n".join(filter(None, (name, words(offer.refusal), words(say(f"origin.{offer.origin}"))))))
        )
        self.less.setAccessibleName(tr("{counter}: one less").format(counter=name))
        self.less.setVisible(offer.bought > 0)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(em(15), em(2.55))

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self.less.click()

    def paintEvent(self, event: QPaintEvent) -> None:
        offer, width, height = self.offer, self.width(), self.height()
        dimmed = bool(offer.refusal) and not offer.bought
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(colour(self.tint if offer.bought else "panel"))
            painter.setBrush(colour("window" if dimmed else "panel"))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            price = QRect(em(0.4), (height - em(1.8)) // 2, em(1.6), em(1.8))
            paint_piece(painter, Span(str(offer.price), "chip", "" if dimmed else self.tint), price)
            left, room = em(2.4), width - em(2.4) - em(6.4 if offer.bought else 4.2)
            name = Span(sentence(offer.label), tint="faint" if dimmed else "")
            aside = offer.refusal if dimmed else say("origin.house") if offer.origin == "house" else ""
            paint_piece(painter, name, QRect(left, 0, room, height * 6 // 10 if aside else height))
            if aside:
                paint_piece(painter, Span(words(aside), "small"), QRect(left, height // 2, room, height // 2 - 1))
            count = str(offer.bought) + (f"/{offer.cap}" if offer.cap else "")
            tally = Span(count, "strong", "accent" if offer.bought else "faint", width=1)
            paint_piece(painter, tally, QRect(width - em(4.2), 0, em(2.3), height))
            if self.key:
                paint_piece(
                    painter, Span(self.key, "chip"), QRect(width - em(1.9), price.top(), em(1.6), price.height())
                )


class BasketField(Field[Basket]):
    share = 0.5

    def __init__(self, hooks: Hooks) -> None:
        super().__init__(hooks)
        self.title = label(role="heading")
        self.title.setParent(self)
        self.buttons: dict[str, OfferButton] = {}

    def show_question(self, question: Basket) -> None:
        self.question, nice = question, question.token == "nice"
        self.title.setText(tr("{token} · {left} left").format(token=words(question.label), left=question.left).upper())
        for offer in question.offers:
            if offer.id not in self.buttons:
                self.buttons[offer.id] = widget = OfferButton(self, "good" if nice else "harm")
                widget.clicked.connect(partial(self._buy, offer.id))
                widget.less.clicked.connect(partial(self._give_back, offer.id))
                widget.show()
            key = self.hooks.keys.assign(
                question.id, offer.id, TOP_ROW if nice else HOME_ROW, partial(self._buy, offer.id)
            )
            self.hooks.keys.bind(f"Shift+{key}", partial(self._give_back, offer.id))
            self.buttons[offer.id].show_offer(offer, key)

    def height_for(self, width: int) -> int:
        top = self.title.sizeHint().height() + 3
        self.title.setGeometry(0, 0, width, top - 3)
        for widget in self.buttons.values():
            height = widget.sizeHint().height()
            widget.setGeometry(0, top, width, height)
            widget.less.setGeometry(width - em(6.2), 4, em(1.9), height - 8)
            top += height + 2
        return top

    def _buy(self, purchase: str, *_: object) -> None:
        """A dimmed purchase is taken too: it raises an objection, which the GM can waive."""
        self.give((*self.question.value, purchase))

    def _give_back(self, purchase: str, *_: object) -> None:
        basket = list(self.question.value)
        if purchase in basket:
            basket.remove(purchase)
            self.give(tuple(basket))
