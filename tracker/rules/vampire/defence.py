"""Declaring a defence, and meeting an attack with one."""

from tracker.rules.character import Character, Plan, Taken
from tracker.rules.engine.order import with_taken
from tracker.rules.engine.resolution import Resolution
from tracker.rules.items import DamageKind, Weapon
from tracker.rules.questions import Option
from tracker.rules.record import Record
from tracker.rules.vampire import blood, pools, turn
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.vampire.dice import Pool, roll
from tracker.rules.vampire.state import Aim, Defended
from tracker.rules.words import Label, add_up, say

DEFENDING = ("defend", "full_defence")


class Defence(Record, frozen=True):
    """`abort` is a Willpower roll that is still to be made for it."""

    name: Label = ""
    pool: Pool | None = None
    abort: Pool | None = None


def defend(act: Resolution, actor: int, action: str) -> None:
    """Readies a defence, which waits among the character's declarations for an attack."""
    game, me = act.rules[VampireRules], act[actor]
    options = [Option(key, rule.name, refusal=_unable(me, key)) for key, rule in game.defences.items()]
    variant = act.choose("variant", say("vampire.defence"), options, keyed=True) or ""
    dice = pools.dexterity_pool(game, me, game.defences[variant].ability)
    act.show("pool", say("vampire.pool"), dice.whole, dice)
    act.summary = say("aside", text=game.actions[action].name, aside=game.defences[variant].name)
    if act.declaring:
        return
    if turn.kind_of_action(act.fight, me) == turn.CELERITY:
        act.rule_out(say("vampire.celerity_defends"))
    if action == "full_defence" and (
        turn.actions_spent(me, turn.FIRST) or any(plan.phase != turn.ACT for plan in me.turn.plans)
    ):
        act.forbid(say("vampire.full_defence_alone"))
    act.put(me.with_turn(plans=(*me.turn.plans, Plan(action, {"variant": variant}, turn.DEFENCE, act.summary))))
    act.log(say("does", who=me.who, what=act.summary))


def _unable(defender: Character, variant: str) -> Label:
    armed = any(item.weapon and item.weapon.use == "melee" for item in defender.items)
    return say("vampire.nothing_to_parry_with") if variant == "parry" and not armed else ""


def _useless(defender: Character, variant: str, weapon: Weapon, kind: DamageKind) -> Label:
    if weapon.ranged and variant != "dodge":
        return say("vampire.dodge_only")
    if (
        variant == "block"
        and kind != "bashing"
        and not defender.trait(VAMPIRE, "fortitude")
        and not pools.worn(defender)
    ):
        return say("vampire.cannot_block")
    return _unable(defender, variant)


def meet(act: Resolution, defender: int, weapon: Weapon, kind: DamageKind) -> Defence:
    """Asks how the target defends, offering what they declared, and spends what that costs."""
    game, me = act.rules[VampireRules], act[defender]
    if me.out:
        return Defence()
    declared = {str(plan.answers.get("variant")): plan for plan in reversed(turn.plans_in(me, turn.DEFENCE))}
    options = [Option("none", say("vampire.no_defence"))]
    options += [Option(key, rule.name, refusal=_useless(me, key, weapon, kind)) for key, rule in game.defences.items()]
    usable = [option.id for option in options[1:] if not option.refusal]
    offered = next((key for key in (*declared, *usable) if key in usable), "none") if declared else "none"
    variant = act.choose("variant", say("vampire.defence"), options, offered) or "none"
    if variant == "none":
        return Defence()
    rule, plan = game.defences[variant], declared.get(variant) or next(iter(declared.values()), None)
    if turn.is_dazed(me, act.fight.turn):
        act.object(say("vampire.cannot_dazed", who=me.who))
    if plan and plan.action == "full_defence":
        wear = game.amounts["full_defence_step"]
        dice = pools.dexterity_pool(game, me, rule.ability, wear.term(-wear.value * len(me.deeds(Defended))))
        act.put(me.with_deed(Defended()))
    elif plan:
        dice = pools.share(act, defender, pools.dexterity_pool(game, me, rule.ability), plan)
        act.put(turn.without_plans(act[defender].with_deed(Defended()), plan))
    else:
        return _undeclared(act, defender, variant)
    return Defence(rule.name, pools.action_pool(act, defender, dice, game.amount("difficulty")))


def _undeclared(act: Resolution, defender: int, variant: str) -> Defence:
    game, me = act.rules[VampireRules], act[defender]
    rule = game.defences[variant]
    dice, abort = pools.dexterity_pool(game, me, rule.ability), None
    ways = [Option(turn.CELERITY, say("vampire.by_celerity"))] if turn.celerity_left(me) > 0 else []
    ways += [
        Option("roll", say("vampire.by_roll")),
        Option("point", say("vampire.by_point"), refusal=blood.willpower_refusal(game, me)),
    ]
    way = act.choose("abort_by", say("vampire.abort_by"), ways)
    if way == turn.CELERITY:
        act.put(turn.spent(me, turn.CELERITY))
        return Defence(rule.name, pools.action_pool(act, defender, dice, game.amount("difficulty")))
    first = turn.has_first_action(me)
    given_up = next(reversed(turn.plans_in(me, turn.ACT if first else turn.EXTRA)), None)
    if not first and not given_up:
        act.object(say("vampire.no_action_left", who=me.who))
    details: list[Label] = []
    if way == "point":
        blood.spend_willpower(act, defender)
    else:
        abort = Pool(add_up(game.trait_term(me, "willpower")), game.amount("abort_difficulty"))
        if rolled := roll(act, "abort", game.traits["willpower"].name, abort, by=defender):
            abort, details = None, [rolled.words]
            if not rolled.successes:
                act.log(say("vampire.fails_to_abort", who=me.who), *details)
                return Defence()
    dice = pools.share(act, defender, dice, given_up)
    act.put(_having_aborted(act, act[defender], rule.name) if first else turn.without_plans(act[defender], given_up))
    act.log(say("vampire.aborts", who=me.who, what=rule.name), *details)
    return Defence(rule.name, pools.action_pool(act, defender, dice, game.amount("difficulty")), abort)


def _having_aborted(act: Resolution, defender: Character, name: Label) -> Character:
    slot = act.preset.order.standing(act.rules, act.fight, defender, turn.ACT)
    return with_taken(
        turn.spent(defender, turn.FIRST).remembering(Aim()), Taken(slot, say("vampire.aborted", what=name))
    )
