"""The ways in which an action begins: as declared, as last time, as ordered, or as the GM picks it."""

from tracker.rules.character import Character
from tracker.rules.commands import Act, due_plan
from tracker.rules.commands.orders import order_for
from tracker.rules.engine.repeating import LastAction, choices_in
from tracker.rules.engine.targets import is_out_of_sight
from tracker.rules.questions import Answers
from tracker.rules.record import replace
from tracker.ui.action.draft import Draft
from tracker.ui.controller import Controller, Request
from tracker.ui.keys import TARGET, Keymap
from tracker.wording.i18n import tr


def pending_action(controller: Controller, character: Character) -> str:
    """The declaration that is due, or the action that the character is in the middle of."""
    plan, order = due_plan(controller.fight, character), controller.campaign.preset.order
    return plan.action if plan else order.under_way(controller.rules, controller.fight, character)


def picked(controller: Controller, character: Character, action: str, given: Answers | None = None) -> Draft:
    """An action that was declared opens as it was, so that what no longer fits is objected to and not dropped."""
    plan = due_plan(controller.fight, character)
    declared = plan.answers if plan and plan.action == action else {}
    if _is_spared(controller, action, declared):
        declared = {key: answer for key, answer in declared.items() if key != TARGET}
    request = Request(Act(character.id, action), answers=declared | (given or {}))
    draft = Draft(controller, request, under_way=action == pending_action(controller, character))
    if given:
        draft.drop_stale()
    return draft


def repeated(controller: Controller, character: Character) -> Draft | None:
    last = character.memory(LastAction)
    if not controller.campaign.preset.action(controller.rules, last.action):
        return None
    return _like(controller, character, last.action, Request(Act(character.id, last.action), answers=last.answers))


def as_ordered(controller: Controller, leader: Draft, action: str, follower: Character) -> Draft:
    answers = choices_in(leader.outcome.questions, leader.answers)
    title = tr("Order: {name}").format(name=follower.name)
    request = Request(order_for(controller.fight, follower.id, action), title, answers)
    return _like(controller, follower, action, request)


def _target_in(controller: Controller, answers: Answers) -> Character | None:
    return next((one for key, one in controller.fight.characters.items() if str(key) == answers.get(TARGET)), None)


def _is_attack(controller: Controller, action: str) -> bool:
    found = controller.campaign.preset.action(controller.rules, action)
    return found is not None and found.group == "attack"


def _is_spared(controller: Controller, action: str, declared: Answers) -> bool:
    """Where declaring is optional, it does not bind an attacker to a target who has fallen since."""
    target = _target_in(controller, declared)
    has_fallen = target is not None and target.out and not target.turn.last_gasp
    return has_fallen and controller.campaign.preset.order.may_declare_first and _is_attack(controller, action)


def _like(controller: Controller, actor: Character, action: str, request: Request) -> Draft:
    """With another action's answers that still make sense: no dice, no distance, no target who is out or unseen."""
    answers = Keymap(controller.campaign.preset).repeatable(request.answers or {})
    target = _target_in(controller, answers)
    if target is None or target.out:
        answers.pop(TARGET, None)
    elif _is_attack(controller, action) and is_out_of_sight(controller.rules, controller.fight, actor.id, target):
        del answers[TARGET]
    draft = Draft(controller, replace(request, answers=answers), under_way=True)
    draft.drop_stale()
    return draft
