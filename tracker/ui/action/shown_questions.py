"""The questions on show: the rules' own, less the rare ones, and the dialog's, of who else gets the order."""

from tracker.play.draft import Draft
from tracker.rules.commands import Act, due_plan
from tracker.rules.commands.orders import able_to_follow, awaiting_orders
from tracker.rules.presets import preset
from tracker.rules.questions import TARGET, Choice, Flag, Number, Question, Roll
from tracker.ui.action.steps import Steps
from tracker.ui.keys import ORDER
from tracker.wording.i18n import tr

_MOST_NAMED = 8
_MOST_ABOVE_PURCHASES = 10


class ShownQuestions:
    """`at_the_tokens` is whether the GM has worked on the tokens since the attack's last answer."""

    def __init__(self, draft: Draft, followers: frozenset[int] = frozenset()) -> None:
        self.draft, self.unfolded, self.at_the_tokens = draft, False, False
        self.is_low = False
        leader, game = draft.actor if _is_fresh(draft) else None, preset(draft.fight.preset)
        waiting = awaiting_orders(draft.rules, game, draft.fight, leader) if leader else []
        if leader and waiting and isinstance(draft.command, Act):
            action = game.action(draft.rules, draft.command.action)
            waiting = able_to_follow(draft.rules, game, draft.fight, leader, waiting, action) if action else []
        self.candidates = {one.id: one for one in waiting}
        self.followers = followers & self.candidates.keys()

    @property
    def is_crowded(self) -> bool:
        """Whether a low column would lose purchases to what stands above them."""
        usual = [one for one in self.draft.outcome.questions if one.part in ("lead", "main") and not one.folded]
        return self.is_low and bool(self.draft.baskets) and len(usual) > _MOST_ABOVE_PURCHASES

    def steps(self) -> Steps:
        asked = filter(_is_worth_showing, self.draft.outcome.questions)
        return Steps([*(one for one in asked if self.unfolded or not self._is_rare(one)), *self._order()])

    def rare(self) -> list[Question]:
        return [one for one in self.draft.outcome.questions if self._is_rare(one) and _is_worth_showing(one)]

    def folds_tokens(self, steps: Steps) -> bool:
        """Once an attack has moved on from its tokens, or Takt has spent them, unless something in them is amiss."""
        draft = self.draft
        amiss = any(one.left < 0 or (one.token == "damnit" and one.proposal != one.value) for one in draft.baskets)
        if self.at_the_tokens or amiss or not steps.attack or not draft.baskets:
            return False
        by_takt = any(
            isinstance(one, Roll) and draft.is_takts(one.id) and not draft.is_typed(one) for one in steps.tokens
        )
        return by_takt or any(one.id in draft.answers for one in steps.attack)

    def answer(self, question: str, on: bool) -> bool:
        """Notes what the GM works on, and says whether the question was about the order."""
        steps = self.steps()
        if any(one.id == question for one in (*steps.tokens, *steps.attack)):
            self.at_the_tokens = any(one.id == question for one in steps.tokens)
        kind, _, character = question.partition("#")
        if kind == ORDER:
            named = {int(character)} if character else set(self.candidates)
            self.followers = self.followers | named if on else self.followers - named
        return kind == ORDER

    def _is_rare(self, question: Question) -> bool:
        in_use = question.id in self.draft.answers or question.id in self.draft.touched or question.source
        ticked = isinstance(question, Flag) and question.value
        seldom = question.folded or (question.part == "aside" and not isinstance(question, Roll))
        is_idle = isinstance(question, Flag | Number) and not question.value and question.part == "main"
        return (seldom or (is_idle and self.is_crowded)) and not (in_use or ticked or question.unanswered)

    def _order(self) -> list[Question]:
        """The followers are named once there are any."""
        if not self.candidates:
            return []
        everyone = self.followers == self.candidates.keys()
        is_named = len(self.candidates) > 1 and (self.followers or self.unfolded)
        named = list(self.candidates.values())[:_MOST_NAMED] if is_named else []
        ticks: list[Question] = [Flag(id=ORDER, label=tr("The same order for all"), value=everyone)]
        return ticks + [Flag(id=f"{ORDER}#{one.id}", label=one.who, value=one.id in self.followers) for one in named]


def _is_worth_showing(question: Question) -> bool:
    """A choice with nothing to choose is left out, unless it is refused, or names the target or a reaction."""
    if not isinstance(question, Choice):
        return True
    if not question.options or question.value is None:
        return bool(question.options)
    others = [option for option in question.options if option.id != question.value]
    if question.keyed or question.id.endswith("item"):
        return bool(others) or question.id == TARGET
    chosen_is_refused = any(option.refusal for option in question.options if option.id == question.value)
    return chosen_is_refused or question.id.endswith("interrupt") or not all(option.refusal for option in others)


def _is_fresh(draft: Draft) -> bool:
    """Whether this is an action that the active character is only now choosing."""
    actor = draft.actor
    if actor is None or not isinstance(draft.command, Act) or draft.request.then or actor.id != draft.fight.active:
        return False
    order = preset(draft.fight.preset).order
    return not due_plan(draft.fight, actor) and not order.under_way(draft.rules, draft.fight, actor)
