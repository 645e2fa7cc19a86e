"""What only ranged attacks have: range, cover, bursts, aiming and ammunition."""

from tracker.rules.character import Character
from tracker.rules.engine.labels import item_label
from tracker.rules.engine.memories import LastTarget
from tracker.rules.engine.resolution import Resolution
from tracker.rules.items import Item, Weapon
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.vampire import turn
from tracker.rules.vampire.data import VAMPIRE, Circumstance, VampireRules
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
    memory, aiming = shooter.turn.old_memory, game.amounts["aim_dice"]
    turns = memory.get("aim", 0) if shooter.memory(LastTarget).target == target.id else 0
    return aiming.term(min(turns * aiming.value, shooter.trait(VAMPIRE, "perception")))


def refusal(shooter: Character, item: Item) -> Label:
    weapon = item.weapon
    if weapon is None or not weapon.capacity:
        return ""
    if not weapon.rounds:
        return say("vampire.empty")
    return say("vampire.rate", most=weapon.rate) if 0 < weapon.rate <= turn.tally(shooter, _shots(item)) else ""


def _shots(item: Item) -> str:
    return f"shot.{item.id}"


def asks_burst(act: Resolution, item: Item, weapon: Weapon) -> bool:
    short = weapon.capacity and weapon.rounds < act.rules[VampireRules].amount("burst_rounds")
    lacking = say("vampire.too_few_rounds") if short else ""
    return "burst" in item.tags and act.flag("burst", say("vampire.burst"), refusal=lacking)


def let_fly(act: Resolution, shooter: int, item: Item, weapon: Weapon, *, burst: bool) -> Label:
    """Spends the rounds, or leaves a thrown weapon on the ground."""
    act.put(turn.tallied(act[shooter], _shots(item)))
    if weapon.use == "thrown" and not weapon.capacity:
        act.drop(shooter, item)
    return act.spend_rounds(shooter, item, act.rules[VampireRules].amount("burst_rounds") if burst else 1)


def aim(act: Resolution, actor: int) -> None:
    game, me = act.rules[VampireRules], act[actor]
    if not any(item.weapon and item.weapon.ranged for item in me.items):
        act.forbid(say("vampire.nothing_to_aim"))
    if me.old_deeds("aim"):
        act.forbid(say("vampire.aimed_already"))
    if target := act.pick_target(actor):
        turns = me.turn.old_memory.get("aim", 0) if me.memory(LastTarget).target == target.id else 0
        act.put(turn.tallied(me, "aim").remembering(LastTarget(target.id)).old_remembering(aim=turns + 1))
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
