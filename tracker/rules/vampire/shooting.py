"""What only ranged attacks have: range, cover, bursts, aiming and ammunition."""

from tracker.rules.character import Character
from tracker.rules.engine.labels import item_label
from tracker.rules.engine.memories import LastTarget
from tracker.rules.engine.resolution import Resolution
from tracker.rules.items import Item, Weapon
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.vampire.data import VAMPIRE, Circumstance, VampireRules
from tracker.rules.vampire.state import Aim, Aimed, Fired
from tracker.rules.words import Label, Term, say

_COVER_ON_CARD = {"peeking": "wall", "hidden": "head_only"}


def circumstance(
    act: Resolution, key: str, label: Label, table: dict[str, Circumstance], default: str = "none"
) -> list[Circumstance]:
    """At most one row of a table."""
    rows = (Option(name, row.name, say("signed", amount=row.difficulty or row.dice)) for name, row in table.items())
    chosen = act.choose(key, label, [Option("none", say("no")), *rows], default)
    return [table[chosen]] if chosen in table else []


def cover(act: Resolution, target: Character) -> list[Circumstance]:
    known = _COVER_ON_CARD.get(target.cover, "prone" if target.posture == "prone" else "none")
    return circumstance(act, "cover", say("vampire.cover"), act.rules[VampireRules].covers, known)


def range_terms(act: Resolution, weapon: Weapon) -> list[Term]:
    """What the distance does to the difficulty."""
    game = act.rules[VampireRules]
    bands = {"close": game.amount("close_metres"), "usual": weapon.range, "long": 2 * weapon.range}
    options = (Option(band, say(f"vampire.range.{band}", metres=metres)) for band, metres in bands.items())
    amount = game.amounts.get(f"{act.choose('range', say('vampire.range'), options, 'usual')}_difficulty")
    return [amount.term(amount.value - game.amount("difficulty"))] if amount else []


def aim_term(game: VampireRules, shooter: Character, target: Character) -> Term:
    aiming = game.amounts["aim_dice"]
    turns = shooter.memory(Aim).turns if shooter.memory(LastTarget).target == target.id else 0
    return aiming.term(min(turns * aiming.value, shooter.trait(VAMPIRE, "perception")))


def refusal(shooter: Character, item: Item) -> Label:
    weapon = item.weapon
    if weapon is None or not weapon.capacity:
        return ""
    if not weapon.rounds:
        return say("vampire.empty")
    return (
        say("vampire.rate", most=weapon.rate) if 0 < weapon.rate <= shooter.deeds(Fired).count(Fired(item.id)) else ""
    )


def asks_burst(act: Resolution, item: Item, weapon: Weapon) -> bool:
    short = weapon.capacity and weapon.rounds < act.rules[VampireRules].amount("burst_rounds")
    lacking = say("vampire.too_few_rounds") if short else ""
    return "burst" in item.tags and act.flag("burst", say("vampire.burst"), refusal=lacking)


def let_fly(act: Resolution, shooter: int, item: Item, weapon: Weapon, *, burst: bool) -> Label:
    """Spends the rounds, or leaves a thrown weapon on the ground."""
    act.put(act[shooter].with_deed(Fired(item.id)))
    if weapon.use == "thrown" and not weapon.capacity:
        act.drop(shooter, item)
    return act.spend_rounds(shooter, item, act.rules[VampireRules].amount("burst_rounds") if burst else 1)


def aim(act: Resolution, actor: int) -> None:
    game, me = act.rules[VampireRules], act[actor]
    if not any(item.weapon and item.weapon.ranged for item in me.items):
        act.forbid(say("vampire.nothing_to_aim"))
    if me.deeds(Aimed):
        act.forbid(say("vampire.aimed_already"))
    if target := act.pick_target(actor):
        turns = me.memory(Aim).turns if me.memory(LastTarget).target == target.id else 0
        act.put(me.with_deed(Aimed()).remembering(LastTarget(target.id)).remembering(Aim(turns + 1)))
        bonus = aim_term(game, act[actor], target)
        act.show("aim", bonus.source, bonus.amount, signed=True)
        act.summary = say("leads_to", what=bonus.source, result=target.who)
        act.log(say("vampire.aims", who=me.who, whom=target.who))


def reload(act: Resolution, actor: int) -> None:
    guns = {str(item.id): (item, w) for item in act[actor].items if (w := item.weapon) and w.rounds < w.capacity}
    if not guns:
        act.rule_out(say("vampire.nothing_to_load"))
        return
    options = (Option(key, item_label(item)) for key, (item, _) in guns.items())
    item, weapon = guns[act.choose("item", say("weapon"), options) or ""]
    item = replace(item, weapon=replace(weapon, rounds=weapon.capacity, spent_cases=0))
    act.put(act[actor].with_item(item))
    act.log(say("vampire.reloads", who=act[actor].who, item=item.name), item_label(item))
