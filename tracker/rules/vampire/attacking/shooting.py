"""What only ranged attacks have: ways of firing, aiming and ammunition."""

from typing import Literal, TypeAlias

from tracker.rules import weapons
from tracker.rules.character import Character
from tracker.rules.items import Item, Weapon
from tracker.rules.memories import Aim
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.vampire.data import Circumstance, VampireRules
from tracker.rules.vampire.state import Aimed, Fired
from tracker.rules.vampire.traits import trait
from tracker.rules.words import Label, Term, say

Fire: TypeAlias = Literal["single", "burst", "automatic"]


def aim_term(act: Resolution, shooter: Character, target: Character) -> Term:
    aiming = act.rules[VampireRules].amounts["aim_dice"]
    return aiming.term(min(shooter.memory(Aim).turns_at(target.id) * aiming.value, trait(act, shooter, "perception")))


def refusal(shooter: Character, item: Item) -> Label:
    weapon = item.weapon
    if weapon is None or not weapon.capacity:
        return ""
    if not weapon.rounds:
        return say("vampire.empty")
    shots = shooter.deeds(Fired).count(Fired(item.id))
    return say("vampire.rate", most=weapon.rate) if 0 < weapon.rate <= shots else ""


def half_magazine_refusal(weapon: Weapon) -> Label:
    return say("vampire.needs_half_a_magazine") if 2 * weapon.rounds < weapon.capacity else ""


def fire_label(fire: Fire) -> Label:
    return say("vampire.burst" if fire == "burst" else "vampire.automatic_fire")


def way_of_firing(act: Resolution, item: Item, weapon: Weapon) -> Fire:
    if "burst" not in item.tags:
        return "single"
    short = weapon.capacity and weapon.rounds < act.rules[VampireRules].amount("burst_rounds")
    burst = act.flag("burst", fire_label("burst"), refusal=say("vampire.too_few_rounds") if short else "")
    if act.flag("automatic", fire_label("automatic"), refusal=half_magazine_refusal(weapon)):
        return "automatic"
    return "burst" if burst else "single"


def row_of(game: VampireRules, fire: Fire) -> Circumstance:
    """What a burst or automatic fire adds to a shot."""
    dice = game.amounts[f"{fire}_dice"]
    return Circumstance(
        name=dice.name, origin=dice.origin, dice=dice.value, difficulty=game.amount(f"{fire}_difficulty")
    )


def let_fly(act: Resolution, shooter: int, item: Item, weapon: Weapon, fire: Fire) -> Label:
    """Spends the rounds, or leaves a thrown weapon on the ground."""
    act.put(act[shooter].with_deed(Fired(item.id)))
    rounds = {"single": 1, "burst": act.rules[VampireRules].amount("burst_rounds"), "automatic": weapon.rounds}
    return weapons.use_up(act, shooter, item, rounds[fire])


def aim(act: Resolution, actor: int) -> None:
    me = act[actor]
    if not any(item.weapon and item.weapon.ranged for item in me.items):
        act.forbid(say("vampire.nothing_to_aim"))
    if me.deeds(Aimed):
        act.forbid(say("vampire.aimed_already"))
    if target := act.pick_target(actor):
        act.put(me.with_deed(Aimed()))
        weapons.take_aim(act, actor, target.id)
        bonus = aim_term(act, act[actor], target)
        act.show("aim", bonus.source, bonus.amount, signed=True)
        act.summary = say("leads_to", what=bonus.source, result=target.who)
        act.log(say("vampire.aims", who=me.who, whom=target.who))


def reload(act: Resolution, actor: int) -> None:
    if gun := weapons.pick_gun(act, actor):
        act.log(say("vampire.reloads", who=act[actor].who, item=gun.name), weapons.reload(act, actor, gun))
