"""The player's roll, its Nice! and Damnit!, and choosing what to buy with them."""

from collections.abc import Callable
from functools import partial
from typing import Literal, TypeAlias

from tracker.rules.character import Skill
from tracker.rules.questions import Basket, Offer
from tracker.rules.value_types import Metres
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.data import Purchase, Rolled
from tracker.rules.west.odds import token_odds, tokens_for
from tracker.rules.west.purchases import auto_spending
from tracker.rules.words import Label, Sum, Term, add_up, say, series

Token: TypeAlias = Literal["nice", "damnit"]
StuckStep: TypeAlias = Callable[[Purchase, int], Label]
"""Why the situation rules a purchase out, given how many with the same effect come before it; or ""."""


def roll_tokens(
    effort: Effort, action: Rolled, modifiers: list[Term], need: Label, caps: tuple[int | None, int | None]
) -> None:
    """Takes the 2d10 or typed tokens. With neither the action goes unrolled, against `need` if there is one."""
    act = effort.act
    typed = act.answer("nice") is not None or act.answer("damnit") is not None
    with act.section(say("roll_heading")), act.part("tokens" if action.has_purchases else "aside"):
        modifier = _ask_modifier(effort, action, modifiers)
        proposed = _throw_dice(effort, modifier, spare=typed or not action.has_purchases, wanted=bool(need))
        nice, damnit = proposed or (0, 0)
        effort.nice = _ask_count(effort, "nice", nice, caps[0])
        effort.damnit = _ask_count(effort, "damnit", damnit, caps[1])
    effort.rolled = typed or proposed is not None
    if not effort.rolled:
        act.object(need)
    if effort.rolled:
        effort.details.append(say("tokens", nice=effort.nice, damnit=effort.damnit))
    elif action.has_purchases:
        effort.details.append(say("no_roll"))
    act.show("roll_modifier", say("roll_modifier"), modifier.whole, modifier, signed=True)
    if not effort.rolled and (action.has_purchases or action.area):
        act.odds.append(partial(token_odds, effort.west, modifier.whole))


def _ask_modifier(effort: Effort, action: Rolled, modifiers: list[Term]) -> Sum:
    """Offers the best skill on the sheet that serves the action."""
    serving = (one for one in effort.me.skills if any(effort.west.rolled(key) is action for key in one.actions))
    best = max(serving, key=lambda one: one.bonus, default=Skill("", 0))
    with effort.act.folded():
        bonus = effort.act.whole("skill", say("skill"), best.bonus, -99, 99, note=best.name)
    skill = Term(best.name if best.name and bonus == best.bonus else say("skill"), bonus)
    area = effort.modifiers.trait_terms(effort.me, action.area) if action.area else []
    return add_up(*area, skill, *modifiers, *effort.modifiers.terms(effort.me, "roll"))


def _throw_dice(effort: Effort, modifier: Sum, *, spare: bool, wanted: bool) -> tuple[int, int] | None:
    """The Nice! and Damnit! that the 2d10 propose, if they were thrown."""
    act = effort.act
    throw = act.roll(
        "roll", say("players_roll"), 2, 10, "sum", by=effort.actor, terms=modifier, optional=True, spare=spare,
        wanted=wanted, early=True,
    )  # fmt: skip
    if throw is None:
        return None
    total = Sum((Term(say("dice", count=2, sides=10), throw.total or sum(throw.faces)), *modifier.terms))
    act.read_roll(total.whole)
    effort.details.append(total)
    return tokens_for(effort.west, total.whole)


def _ask_count(effort: Effort, token: Token, proposed: int, cap: int | None) -> int:
    if cap is None:
        return effort.act.whole(token, say(token), proposed)
    return min(effort.act.whole(token, say(token), proposed, note=say("at_most", n=cap)), cap)


def chosen(effort: Effort, action: Rolled) -> list[Purchase]:
    """What the answers buy, for the rules that depend on it. `offer` checks that they may."""
    lists: tuple[tuple[Token, dict[str, Purchase]], ...] = ("nice", action.nice), ("damnit", action.damnit)
    return [purchases[key] for token, purchases in lists for key in _basket(effort, token) if key in purchases]


def _basket(effort: Effort, token: Token) -> tuple[str, ...]:
    answer = effort.act.answer(f"buy_{token}")
    return answer if isinstance(answer, tuple) else ()


def offer(effort: Effort, action: Rolled, stuck: StuckStep, hard_slope: bool = False, declared: Metres = 0) -> None:
    """Lists both baskets, after any simple actions have taken their Nice!, and objects to what is wrong in them.

    `declared` is the length of a move.
    """
    effort.nice -= effort.nice_spent
    effort.nice_spent = 0
    effort.nice = _Shop(effort, "nice", action, effort.nice, stuck, hard_slope).ask(declared)
    effort.damnit = _Shop(effort, "damnit", action, effort.damnit, stuck, hard_slope).ask(declared)
    if purchases := chosen(effort, action):
        counted = ((purchase, purchases.count(purchase)) for purchase in _each_once(purchases))
        names = series(_as_logged(action, purchase, n, hard_slope) for purchase, n in counted)
        effort.details.append(say("purchases_made", what=names))


def _each_once(purchases: list[Purchase]) -> list[Purchase]:
    return [purchase for index, purchase in enumerate(purchases) if purchase not in purchases[:index]]


def _as_logged(action: Rolled, purchase: Purchase, count: int, hard_slope: bool) -> Label:
    """A purchase of the GM's is marked where it stands among the text's."""
    name = purchase.label if purchase.effect == "words" else purchase.short_on(hard_slope)
    name = say("bought_times", what=name, n=count) if count > 1 else name
    return say("aside", text=name, aside=say("origin.house")) if purchase.origin == "house" != action.origin else name


class _Shop:
    def __init__(self, effort: Effort, token: Token, action: Rolled, tokens: int, stuck: StuckStep, hard: bool) -> None:
        self.effort, self.token, self.action = effort, token, action
        self.purchases = action.nice if token == "nice" else action.damnit
        self.tokens, self.stuck, self.hard = tokens, stuck, hard

    def left(self, basket: list[str]) -> int:
        return self.tokens - sum(self.purchases[key].price for key in basket)

    def refusal(self, key: str, basket: list[str]) -> Label:
        """Why one more of this cannot be added to a basket."""
        purchase = self.purchases[key]
        alike = sum(self.purchases[other].effect == purchase.effect for other in basket)
        if reason := self.stuck(purchase, alike):
            return reason
        if purchase.cap is not None and basket.count(key) >= purchase.cap:
            return say("at_most_times", n=purchase.cap)
        if purchase.price > self.left(basket):
            return say("needs_tokens", n=purchase.price, token=say(self.token))
        return ""

    def metres_lost(self, basket: list[str]) -> Metres:
        bought = (self.purchases[key] for key in basket)
        return -sum(purchase.term(self.hard).amount for purchase in bought if purchase.effect == "metres")

    def propose(self, basket: list[str], declared: Metres) -> tuple[str, ...]:
        if not self.effort.west.switches["takt_spends_tokens"].value:
            return tuple(basket)
        spend = auto_spending.spend_nice if self.token == "nice" else auto_spending.spend_damnit

        def allowed(key: str, so_far: list[str]) -> bool:
            return not self.refusal(key, so_far)

        def sensible(key: str, so_far: list[str]) -> bool:
            shortens = self.purchases[key].effect == "metres"
            return allowed(key, so_far) and not (shortens and 0 < declared < 2 * self.metres_lost([*so_far, key]))

        # Damnit! has to be spent, so the move is given up after all if nothing else is left to buy.
        return spend(self.action, list(spend(self.action, basket, sensible)), allowed)

    def ask(self, declared: Metres) -> int:
        """Returns the tokens left."""
        act = self.effort.act
        basket, legal = self._check_basket()
        left = self.left(basket)
        offers = tuple(sorted((self._offer(key, basket) for key in self.purchases), key=lambda one: one.price))
        if self.token == "damnit" and left > 0 and not all(entry.refusal for entry in offers):
            act.object(say("spend_damnit", n=left))
        if offers:
            question = Basket(
                id=f"buy_{self.token}", label=say(self.token), token=self.token, left=left, offers=offers,
                value=tuple(basket), proposal=self.propose(legal, declared),
            )  # fmt: skip
            with act.section(say("roll_heading")), act.part("tokens"):
                act.ask(question)
        return left

    def _check_basket(self) -> tuple[list[str], list[str]]:
        """Objects to each wrong purchase. Returns what the GM chose, and the legal part of it."""
        act = self.effort.act
        basket: list[str] = []
        legal: list[str] = []
        for key in _basket(self.effort, self.token):
            if key not in self.purchases:
                act.object(say("no_longer_there", what=say(self.token)))
                act.stale.append(f"buy_{self.token}")
                continue
            if reason := self.refusal(key, basket):
                act.object(say("named", name=self.purchases[key].short_on(self.hard), value=reason))
            else:
                legal.append(key)
            basket.append(key)
        return basket, legal

    def _offer(self, key: str, basket: list[str]) -> Offer:
        purchase = self.purchases[key]
        label, fits = purchase.label_on(self.hard), not self.stuck(purchase, 0)
        refusal = self.refusal(key, basket)
        short, bought = purchase.short_on(self.hard), basket.count(key)
        return Offer(key, label, purchase.price, purchase.cap, bought, fits, refusal, purchase.origin, short)
