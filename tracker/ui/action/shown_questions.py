"""The questions on show: the rules' own, less the rare ones, and the dialog's, of who else gets the order."""

from tracker.play.draft import Draft
from tracker.rules.commands import Act, due_plan
from tracker.rules.commands.orders import awaiting_orders, can_follow
from tracker.rules.presets import preset
from tracker.rules.questions import Flag, Question
from tracker.ui.action.form import worth_showing
from tracker.ui.keys import ORDER
from tracker.wording.i18n import tr

_MOST_NAMED = 8


class ShownQuestions:
    def __init__(self, draft: Draft, followers: frozenset[int] = frozenset()) -> None:
        self.draft, self.unfolded = draft, False
        leader, game = draft.actor if _is_fresh(draft) else None, preset(draft.fight.preset)
        waiting = awaiting_orders(draft.rules, game, draft.fight, leader) if leader else []
        if leader and waiting and isinstance(draft.command, Act):
            action = game.action(draft.rules, draft.command.action)
            waiting = [
                one for one in waiting if action and can_follow(draft.rules, game, draft.fight, leader, one, action)
            ]
        self.candidates = {one.id: one for one in waiting}
        self.followers = followers & self.candidates.keys()

    def on_show(self) -> list[Question]:
        asked = sorted(filter(worth_showing, self.draft.outcome.questions), key=_place)
        return [*(one for one in asked if self.unfolded or not self._is_rare(one)), *self._order()]

    def rare(self) -> list[Question]:
        return [one for one in self.draft.outcome.questions if self._is_rare(one) and worth_showing(one)]

    def answer(self, question: str, on: bool) -> bool:
        """Says whether the question was about the order."""
        kind, _, character = question.partition("#")
        if kind == ORDER:
            named = {int(character)} if character else set(self.candidates)
            self.followers = self.followers | named if on else self.followers - named
        return kind == ORDER

    def _is_rare(self, question: Question) -> bool:
        in_use = question.id in self.draft.answers or question.id in self.draft.touched or question.source
        ticked = isinstance(question, Flag) and question.value
        return question.folded and not (in_use or ticked or question.unanswered)

    def _order(self) -> list[Question]:
        if not self.candidates:
            return []
        section, everyone = tr("Order"), self.followers == self.candidates.keys()
        named = list(self.candidates.values())[:_MOST_NAMED] if len(self.candidates) > 1 else []
        ticks: list[Question] = [Flag(id=ORDER, label=tr("The same order for all"), section=section, value=everyone)]
        return ticks + [
            Flag(id=f"{ORDER}#{one.id}", label=one.who, section=section, value=one.id in self.followers)
            for one in named
        ]


def _place(question: Question) -> tuple[bool, bool]:
    return question.part != "lead", question.part == "aside" or question.id == "skill"


def _is_fresh(draft: Draft) -> bool:
    """Whether this is an action that the active character is only now choosing."""
    actor = draft.actor
    if actor is None or not isinstance(draft.command, Act) or draft.request.then or actor.id != draft.fight.active:
        return False
    order = preset(draft.fight.preset).order
    return not due_plan(draft.fight, actor) and not order.under_way(draft.rules, draft.fight, actor)
