"""Nice! and Damnit! without the 2d10: a purchase brings its own tokens, and a roll that is passed over brings none."""

from tracker.play.draft import Draft
from tracker.rules.questions import Answer, Number, Roll
from tracker.rules.resolving.outcome import Objection
from tracker.rules.words import say, series
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


class Tokens:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self._brought: set[str] = set()

    @property
    def roll(self) -> Roll | None:
        asked = self.draft.outcome.questions
        return next((one for one in asked if isinstance(one, Roll) and one.part == "tokens"), None)

    def are_brought(self, token: str) -> bool:
        """Whether the count follows the purchases: it does unless it was rolled or typed."""
        roll = self.roll
        return roll is not None and roll.throw is None and (token in self._brought or token not in self.draft.answers)

    def give(self, question: str, answer: Answer | None) -> None:
        """Gives any answer to the draft."""
        draft = self.draft
        self._brought.discard(question)
        token = "nice" if question == "steps" else next((one.token for one in draft.baskets if one.id == question), "")
        if token and token not in draft.answers and self.are_brought(token):
            # Before the purchase, or Takt would roll for an opponent.
            self._bring(token, 0)
        draft.give(question, answer)
        for basket in draft.baskets:
            if basket.token in self._brought and self.are_brought(basket.token) and basket.left:
                self._bring(basket.token, self._count(basket.token) - basket.left)
        if token and self._brought and not any(map(self._count, ("nice", "damnit"))):
            while self._brought:
                draft.give(self._brought.pop(), None)

    @property
    def can_be_passed_over(self) -> bool:
        """Whether the action waits for a player's 2d10."""
        return self.roll in self.draft.wanted()

    def pass_over(self) -> None:
        if self.can_be_passed_over:
            self._bring("nice", 0)

    def lifts(self, objection: Objection) -> bool:
        """Whether going on with no tokens removes an objection. A roll that a wound calls for is not passed over."""
        return self.roll is not None and objection.reason == say("needs_roll")

    def in_a_line(self) -> str:
        """The roll and what it bought."""
        roll, parts = self.roll, []
        for basket in self.draft.baskets:
            for offer in basket.offers:
                times = say("bought_times", what=offer.short, n=offer.bought)
                parts += [offer.short if offer.bought == 1 else times] if offer.bought else []
            if basket.left > 0:
                parts.append(tr("{token} left: {left}").format(token=words(basket.label), left=basket.left))
        bought = words(series(parts)) or tr("no purchases")
        if roll and roll.throw:
            return f"{sentence(roll.label)} {words(roll.result)}: {bought}"
        return bought[0].upper() + bought[1:]

    def _count(self, token: str) -> int:
        asked = self.draft.outcome.questions
        return next((int(one.value or 0) for one in asked if isinstance(one, Number) and one.id == token), 0)

    def _bring(self, token: str, count: int) -> None:
        self._brought.add(token)
        self.draft.give(token, count)
