"""The ways in which an action begins: as declared, as last time, as ordered, or as the GM picks it."""

from tracker.play.draft import Draft, Request
from tracker.play.table import Table
from tracker.rules.character import Character
from tracker.rules.commands import Act, due_plan
from tracker.rules.commands.orders import order_for
from tracker.rules.questions import TARGET, Answers
from tracker.rules.record import replace
from tracker.rules.resolving.targets import is_out_of_sight
from tracker.rules.rulebook import CommonRules
from tracker.rules.turn.repeating import LastAction, choices_in
from tracker.store.rule_data.keys import keys_of
from tracker.wording.i18n import tr


def pending_action(table: Table, character: Character) -> str:
    """The declaration that is due, or the action that the character is in the middle of."""
    plan, order = due_plan(table.fight, character), table.campaign.preset.order
    return plan.action if plan else order.under_way(table.rules, table.fight, character)


def picked(table: Table, character: Character, action: str, given: Answers | None = None) -> Draft:
    """An action that was declared opens as it was, so that what no longer fits is objected to and not dropped."""
    plan = due_plan(table.fight, character)
    declared = plan.answers if plan and plan.action == action else {}
    if _is_spared(table, action, declared):
        declared = {key: answer for key, answer in declared.items() if key != TARGET}
    request = Request(Act(character.id, action), answers=declared | (given or {}))
    draft = Draft(table, request, under_way=action == pending_action(table, character))
    if given:
        draft.drop_stale()
    return draft


def repeated(table: Table, character: Character) -> Draft | None:
    last = character.memory(LastAction)
    if not table.campaign.preset.action(table.rules, last.action):
        return None
    return _like(table, character, last.action, Request(Act(character.id, last.action), answers=last.answers))


def as_ordered(table: Table, leader: Draft, action: str, follower: Character) -> Draft:
    answers = choices_in(leader.outcome.questions, leader.answers)
    title = tr("Order: {name}").format(name=follower.name)
    request = Request(order_for(table.fight, follower.id, action), title, answers)
    return _like(table, follower, action, request)


def _target_in(table: Table, answers: Answers) -> Character | None:
    return next((one for key, one in table.fight.characters.items() if str(key) == answers.get(TARGET)), None)


def _is_attack(table: Table, action: str) -> bool:
    found = table.campaign.preset.action(table.rules, action)
    return found is not None and found.group == "attack"


def _is_spared(table: Table, action: str, declared: Answers) -> bool:
    """Where declaring is optional, it does not bind an attacker to a target who has fallen since."""
    target = _target_in(table, declared)
    has_fallen = target is not None and target.out and not target.turn.final_slot
    return has_fallen and table.campaign.preset.order.may_declare_first and _is_attack(table, action)


def _like(table: Table, actor: Character, action: str, request: Request) -> Draft:
    """With another action's answers that still make sense: no dice, no distance, no target who is out or unseen."""
    kept = keys_of(CommonRules.folder, *(game.folder for game in table.campaign.preset.games)).repeated
    answers = {question: answer for question, answer in (request.answers or {}).items() if question in kept}
    target = _target_in(table, answers)
    if target is None or target.out:
        answers.pop(TARGET, None)
    elif _is_attack(table, action) and is_out_of_sight(table.rules, table.fight, actor.id, target):
        del answers[TARGET]
    draft = Draft(table, replace(request, answers=answers), under_way=True)
    draft.drop_stale()
    return draft
