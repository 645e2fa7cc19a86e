"""Putting an action's pool together: traits, armour and wounds, and the split between several actions."""

from tracker.rules.character import Character, Plan
from tracker.rules.commands import due_plan
from tracker.rules.engine.resolution import Resolution
from tracker.rules.items import Armour, DamageKind
from tracker.rules.vampire import blood, health, turn
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.dice import Pool
from tracker.rules.vampire.state import HurtMeanwhile, TookShare
from tracker.rules.words import Sum, Term, add_up, say


def worn(character: Character) -> list[Armour]:
    return [item.armour for item in character.items if item.armour and item.place == "body"]


def armour_against(character: Character, kind: DamageKind) -> int:
    return sum(getattr(piece, kind) for piece in worn(character))


def wound_term(game: VampireRules, character: Character) -> Term:
    """A wound from someone tied with the character does not hinder the action that was simultaneous with it."""
    before = (deed for deed in character.deeds(HurtMeanwhile) if deed.actions_taken == actions_taken(character))
    penalty = next((deed.penalty for deed in before), health.penalty(game, character))
    return Term(say("vampire.wounds"), -penalty, "published")


def actions_taken(character: Character) -> int:
    return sum(taken.closed for taken in character.turn.taken)


def celerity_term(game: VampireRules, character: Character) -> Term:
    return game.notes["celerity"].term(blood.celerity_dots(character))


def dexterity_pool(game: VampireRules, character: Character, ability: str, *more: Term) -> Sum:
    return add_up(
        game.trait_term(character, "dexterity"),
        game.trait_term(character, ability),
        celerity_term(game, character),
        Term(say("vampire.armour"), -sum(piece.dexterity_penalty for piece in worn(character)), "published"),
        wound_term(game, character),
        *more,
    )


def planned_pools(act: Resolution, actor: int, plans: list[Plan]) -> list[int]:
    """The whole pool of each declared action that has one."""
    pools = []
    for plan in plans:
        trial = act.scratch(plan.answers)
        trial.declaring = True
        if action := act.preset.action(act.rules, plan.action):
            action.perform(trial, actor)
        if figure := trial.figures.get("pool"):
            pools.append(figure.terms.whole)
    return pools


def share(act: Resolution, actor: int, whole: Sum, instead_of: Plan | None) -> Sum:
    """This action's part of the smallest pool, if it is one of several. The GM may move dice between them."""
    character = act[actor]
    first = instead_of is not None and instead_of.phase == turn.ACT
    others = [
        plan for plan in character.turn.plans if plan is not instead_of and not (first and plan.phase == turn.ACT)
    ]
    later, earlier = planned_pools(act, actor, others), character.deeds(TookShare)
    if not later and not earlier:
        return whole
    smallest = min(whole.whole, *later, *(deed.smallest for deed in earlier))
    left = max(smallest - sum(deed.dice for deed in earlier), 0)
    even = -(-left // (len(later) + 1))
    dice = act.whole("share", say("vampire.share"), even, 0, left, note=say("vampire.share_left", left=left))
    act.put(character.with_deed(TookShare(dice, smallest)))
    return add_up(*whole.terms, act.rules[VampireRules].notes["split"].term(dice - whole.whole))


def own_share(act: Resolution, actor: int, whole: Sum) -> Sum:
    """The dice for the action that a character takes now."""
    if act.declaring or turn.kind_of_action(act.fight, act[actor]) == turn.CELERITY:
        return whole
    return share(act, actor, whole, due_plan(act.fight, act[actor]))


def action_pool(act: Resolution, actor: int, dice: Sum, difficulty: int) -> Pool:
    """Asks about a specialty and a Willpower point, and spends the point."""
    specialty = act.flag("specialty", say("vampire.specialty"))
    refusal = blood.willpower_refusal(act.rules[VampireRules], act[actor])
    if willpower := act.flag("willpower", say("vampire.willpower_point"), refusal=refusal):
        blood.spend_willpower(act, actor)
    return Pool(dice, difficulty, specialty, willpower)
