"""The ways in which an action begins: as declared, as last time, as ordered, or as the GM picks it."""

from tracker.play.draft import Draft, Request
from tracker.play.table import Table
from tracker.rules.character import Character
from tracker.rules.commands import Act, due_plan
from tracker.rules.commands.orders import order_for
from tracker.rules.questions import TARGET, Answers
from tracker.rules.record import replace
from tracker.rules.resolving.targets import is_out_of_sight, targets
from tracker.rules.rulebook import CommonRules
from tracker.rules.turn.declared import declared_answers, is_attack, target_in
from tracker.rules.turn.repeating import LEADER, LastAction, choices_in
from tracker.store.rule_data.keys import keys_of
from tracker.wording.i18n import tr


def pending_action(table: Table, character: Character) -> str:
    """The declaration that is due, or the action that the character is in the middle of."""
    plan, order = due_plan(table.fight, character), table.campaign.preset.order
    return plan.action if plan else order.under_way(table.rules, table.fight, character)


def picked(table: Table, character: Character, action: str, given: Answers | None = None) -> Draft:
    """An action that was declared opens as it was, so that what no longer fits is objected to and not dropped."""
    declared = declared_answers(table.rules, table.campaign.preset, table.fight, character, action)
    request = Request(Act(character.id, action), answers=declared | (given or {}))
    draft = Draft(table, request, under_way=action == pending_action(table, character))
    if given:
        draft.drop_stale()
    return draft


def repeated(table: Table, character: Character) -> Draft | None:
    last = character.memory(LastAction)
    if not table.campaign.preset.action(table.rules, last.action):
        return None
    answers = dict(last.answers)
    _, offered = targets(table.rules, table.fight, character.id, allies_first=False)
    if answers.get(TARGET) == offered and is_attack(table.rules, table.campaign.preset, last.action):
        del answers[TARGET]  # Left to the default, it follows if the last action's target is corrected.
    return _like(table, character, last.action, Request(Act(character.id, last.action), answers=answers))


def as_ordered(table: Table, leader: Draft, action: str, follower: Character) -> Draft:
    answers = choices_in(leader.outcome.questions, leader.answers)
    title = tr("Order: {name}").format(name=follower.name)
    request = Request(order_for(table.fight, follower.id, action), title, answers)
    draft = _like(table, follower, action, request)
    draft.give(LEADER, leader.actor.id if leader.actor else None)
    draft.take_offer()  # The distance typed with an order is meant for all who get it.
    return draft


def _like(table: Table, actor: Character, action: str, request: Request) -> Draft:
    """With another action's answers that still make sense: no dice, no distance, no target who is out or unseen."""
    kept = keys_of(CommonRules.folder, *(game.folder for game in table.campaign.preset.games)).repeated
    answers = {question: answer for question, answer in (request.answers or {}).items() if question in kept}
    target = target_in(table.fight, answers)
    if target is None or target.out:
        answers.pop(TARGET, None)
    elif is_attack(table.rules, table.campaign.preset, action) and is_out_of_sight(
        table.rules, table.fight, actor.id, target
    ):
        del answers[TARGET]
    draft = Draft(table, replace(request, answers=answers), under_way=True)
    draft.drop_stale()
    return draft
