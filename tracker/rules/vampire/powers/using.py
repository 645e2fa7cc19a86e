"""Using a power: whom it is aimed at, what it costs, and its roll."""

from functools import partial
from typing import Literal, TypeAlias

from tracker.rules.character import Character, Plan
from tracker.rules.memories import LastTarget
from tracker.rules.resolving import on_map
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.resolving.situation import Situation, closed_in
from tracker.rules.secrecy.lines import own
from tracker.rules.value_types import Metres
from tracker.rules.vampire import blood, health, odds, pools
from tracker.rules.vampire.attacking import holds
from tracker.rules.vampire.attacking.attack import is_blade, pick_victim
from tracker.rules.vampire.data import VAMPIRE, VampireRules
from tracker.rules.vampire.dice import Rolled, roll
from tracker.rules.vampire.movement import move_while_attacking
from tracker.rules.vampire.powers import darkness, hiding, lasting, resisting, sheet
from tracker.rules.vampire.powers.effects import Working
from tracker.rules.vampire.powers.parts import HIDDEN, PowerRoll, PowerRule
from tracker.rules.vampire.traits import traits_label
from tracker.rules.words import Label, say, series

Purpose: TypeAlias = Literal["harm", "hinder", "summon", "arm", "hide", "see", "guard"]
_UNROLLED = Rolled(1, False, "")


def use_power(key: str, act: Resolution, actor: int) -> None:
    game, me = act.rules[VampireRules], act[actor]
    power = game.powers[key]
    if not sheet.knows(game, power, me):
        act.rule_out(say("vampire.lacks_it"))
        return
    act.note = _cost_label(power)
    act.forbid(_refusal(act, me, key))
    if (target := me if power.aim == "self" else _pick_target(act, me, power)) is None:
        return
    act.summary = power.name if target is me else say("leads_to", what=power.name, result=target.who)
    metres, moved = (0.0, "") if target is me else _come_within_reach(act, actor, target.id, power)
    word = act.words("word", say("vampire.the_order")) if power.state == "obeying" else ""
    if power.judge:
        act.show("judge", say("vampire.gm_judges"), power.judge)
    if target is not me:
        lasting.reveal(act, actor)
        act.put(act[actor].remembering(LastTarget(target.id)))
        if not resisting.dares(act, actor, target.id):
            return
    cost = _pay(act, actor, power)
    rolled = _roll(act, actor, target.id, power)
    if rolled is None or (rolled is _UNROLLED and power.aim == "self" and power.state not in HIDDEN):
        act.tell(
            power.about or "", say("named", name=say("vampire.gm_judges"), value=power.judge) if power.judge else ""
        )
    if rolled is None:
        return
    failure = _failure(me, target, power, rolled, metres)
    text = say("does", who=me.who, what=say("aside", text=act.summary, aside=failure) if failure else act.summary)
    shows = say("does", who=me.who, what=power.shows) if power.shows and not failure else ""
    act.log(text, rolled.words, cost, moved, target=0 if target is me else target.id, private=not shows, shows=shows)
    if rolled.botch and power.roll and power.roll.botch_costs_willpower:
        _lose_willpower(act, actor)
    if not failure:
        working = Working(act, actor, key, rolled.successes, word)
        (working.on_area if power.aim == "area" else working.on_one)(target.id)


def _cost_label(power: PowerRule) -> Label:
    costs: list[Label] = [say("vampire.costs_blood", n=power.blood)] if power.blood else []
    costs += [say("vampire.costs_willpower", n=power.willpower)] if power.willpower else []
    costs += [say("vampire.takes_no_action")] if power.takes == "nothing" else []
    return series(costs) if costs else ""


def _refusal(act: Resolution, me: Character, key: str) -> Label:
    game, power = act.rules[VampireRules], act.rules[VampireRules].powers[key]
    if me.out and not me.turn.final_slot:
        return say("is_out", who=me.who)
    working = (cause.power == key for _, cause, _ in lasting.at_work(game, me))
    if power.aim == "self" and power.lasts != "hit" and any(working):
        return say("vampire.already_at_work")
    if power.state == "envenomed" and not any(item.weapon and is_blade(item.weapon) for item in me.items):
        return say("vampire.no_blade")
    if power.state in HIDDEN and power.roll is None and (watched := hiding.watched_refusal(act, me)):
        return watched
    lacks_will = blood.willpower_refusal(game, me, power.willpower) if power.willpower else ""
    return lacks_will or blood.blood_refusal(game, me, power.blood, limited=act.fight.status == "running")


def _pick_target(act: Resolution, me: Character, power: PowerRule) -> Character | None:
    if power.reach != "hold":
        return pick_victim(act, me.id)
    hold = holds.partner(act, me.id, holds.holds_of(act.fight, me.id), say("vampire.holds_nobody"))
    return hold.other(me.id) if hold else None


def _come_within_reach(act: Resolution, actor: int, target: int, power: PowerRule) -> tuple[Metres, Label]:
    """The distance, where the power has a range, and the words for any move up to the target."""
    moved: Label = ""
    if power.reach != "any":
        act.object(darkness.refusal(act, actor, target, by_touch=power.reach != "sight"))
    if power.reach == "touch":
        moved = move_while_attacking(act, actor, target if on_map.beyond_reach(act, actor, target) else 0)
        act.object(on_map.beyond_reach(act, actor, target))
        closed_in(act, actor, target)
    elif power.reach == "sight" and (view := on_map.sighting(act, actor, target)) and view.cover == "full":
        act.object(say("vampire.cannot_see"))
    on_map.turn_to(act, actor, target)
    if not power.metres or power.reach in ("touch", "hold"):
        return 0, moved
    usual = min(act.rules[VampireRules].amount("usual_metres"), power.metres)
    metres = Situation(act, actor, target).metres(usual=usual) or 0
    if metres > power.metres and not power.metres_each_success:
        act.object(say("vampire.power_reaches", metres=power.metres))
    return metres, moved


def _pay(act: Resolution, actor: int, power: PowerRule) -> Label:
    for _ in range(power.willpower):
        blood.spend_willpower(act, actor)
    return blood.spend_blood(act, actor, power.blood, limited=act.fight.status == "running")


def _roll(act: Resolution, actor: int, target: int, power: PowerRule) -> Rolled | None:
    """The user's successes, or None until the dice are in."""
    rule = power.roll
    if rule is None or power.daunts or (rule.spares_mortals and health.nature(act[target]) == "mortal"):
        return _UNROLLED
    if rule.by == "target":
        return _be_resisted(act, actor, target, rule)
    if "strength" in rule.traits:
        blood.offer_potence(act, actor)
    pool = resisting.builder(act, actor, rule)
    if power.takes != "nothing" and act.fight.status == "running":
        pool.split_own_action()
    others = hiding.onlookers(act, act[actor]) if target == actor else [act[target]]
    dice = pool.shown_pool(resisting.difficulty(act, rule, others))
    odds.offer(act, partial(odds.roll_odds, dice), dice)
    return roll(act, "roll", traits_label(act, rule.traits), dice, by=actor)


def _be_resisted(act: Resolution, actor: int, target: int, rule: PowerRoll) -> Rolled | None:
    with act.section(say("named", name=say("vampire.resistance"), value=act[target].who), "resist"):
        pool = resisting.resisting_pool(act, target, rule, act[actor])
        resisted = roll(act, "roll", traits_label(act, rule.traits), pool, by=target)
    return resisted and Rolled(int(not resisted.successes), False, own(act[target].who, resisted.words))


def _failure(me: Character, target: Character, power: PowerRule, rolled: Rolled, metres: Metres) -> Label:
    """Why nothing comes of it, if nothing does."""
    if not rolled.successes:
        return rolled.verdict()
    generations = [one.trait(VAMPIRE, "generation") for one in (target, me)]
    if power.not_on_elders and health.is_vampire(target) and generations[0] < generations[1]:
        return say("vampire.elder_blood")
    falls_short = power.metres_each_success and metres > power.metres * rolled.successes
    return say("vampire.falls_short") if falls_short else ""


def _lose_willpower(act: Resolution, actor: int) -> None:
    before = act[actor].trait(VAMPIRE, "willpower_points")
    act.put(act[actor].with_traits(VAMPIRE, willpower_points=max(before - 1, 0)))
    change = say("becomes", old=before, new=max(before - 1, 0))
    act.log(say("vampire.loses_willpower", who=act[actor].who), change, private=True)


def purpose(power: PowerRule) -> Purpose:
    """What a power is for, judged by its effects."""
    if power.summons:
        return "summon"
    if power.aim != "self":
        return "harm" if power.damage or power.fire or power.drains in ("taken", "destroyed") else "hinder"
    if power.state in HIDDEN:
        return "hide"
    if power.state in ("night_sight", "keen_senses"):
        return "see"
    stronger = any(one.figure in ("strength", "damage") and one.amount > 0 for one in power.modifiers.values())
    return "arm" if power.weapon or power.state == "envenomed" or stronger else "guard"


def usable_powers(act: Resolution, actor: int, target: int = 0) -> dict[str, PowerRule]:
    """By action id, the powers to which nothing objects now. Those that need a target are tried on this one."""
    known = sheet.known_powers(act.rules[VampireRules], act[actor])
    plans = (Plan(key, {"target": str(target)} if target else {}, act.fight.phase) for key in known)
    return {plan.action: known[plan.action] for plan in plans if not pools.rehearsed(act, actor, plan).objections}
