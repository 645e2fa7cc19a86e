"""Making an attack: the weapon, the target, where they stand, and the round. A preset supplies the strike."""

from typing import get_args

from tracker.rules.character import Character
from tracker.rules.harm.limbs import weapon_refusal
from tracker.rules.items import Item
from tracker.rules.labels import item_label, unready
from tracker.rules.memories import LastTarget
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving import on_map, situation
from tracker.rules.turn.simultaneous import as_they_act
from tracker.rules.value_types import Shelter
from tracker.rules.weapons import use_up, ways_to_ready
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking import peeking
from tracker.rules.west.attacking.unrolled_attack import Attack, AttackKind
from tracker.rules.west.deeds import MainDeed, ShotDeed, SimpleDeed
from tracker.rules.west.simple.step import Step
from tracker.rules.west.turn import takts
from tracker.rules.west.turn.foresight import foreseen
from tracker.rules.words import Label, Term, say


def check_snap_shot(step: Step) -> None:
    """A shot at a lock is a snap shot too: it has the same bans, and counts toward the same limit."""
    move = takts.move_deed(step.me, step.takt)
    if (
        move
        and not move.stopped
        and move.action in step.west.moves
        and "shoot" not in step.west.moves[move.action].parallel
    ):
        step.act.forbid(say("not_during", what=move.name))
    most = step.west.amount("snaps_per_takt")
    done = (deed for deed in step.me.deeds(SimpleDeed) if step.takt in deed.takts)
    if sum(deed.action == "snap_shot" or deed.variant == "shoot_lock" for deed in done) >= most:
        step.act.forbid(say("shot.no_more_snaps", n=most))


def snap_shot(step: Step) -> None:
    check_snap_shot(step)
    step.pick_variant()
    if attack := prepare_attack(step.effort, step.takt, "snap"):
        step.summary = say("leads_to", what=step.rule.name, result=attack.target.who)
        step.spend()
        strike(step.effort, attack)


def prepare_attack(effort: Effort, takt: int, kind: AttackKind, bonus: Term | None = None) -> Attack | None:
    """Asks for the weapon, the target and what lies between, and uses a round."""
    act, me, melee = effort.act, effort.me, kind == "melee"
    weapons = {str(item.id): item for item in me.items if item.weapon and item.weapon.ranged != melee}
    options = [_option(effort, item) for item in weapons.values()]
    options += [Option("bare", say("bare_hands"), refusal=_refusal(effort, None))] if melee else []
    if not options:
        act.rule_out(say("no_weapon"))
        return None
    if (target := act.pick_target(effort.actor)) is None:
        return None
    item = weapons.get(act.choose("item", say("weapon"), options) or "")
    speed = effort.speed_in(takt) + (0 if kind == "snap" else takts.shot_speed_change(effort.west, me))
    attack = Attack(
        kind=kind, target=foreseen(act, target), item=item, bonus=bonus, takt=takt, speed=speed,
        start=_moment(effort, target, takt), undeclared=_is_undeclared(effort, target, takt),
    )  # fmt: skip
    attack = _close_in(effort, attack) if melee else _take_aim(effort, attack)
    on_map.turn_to(act, effort.actor, target.id)
    act.put(effort.me.remembering(LastTarget(target.id)))
    return attack


def _option(effort: Effort, item: Item) -> Option:
    refusal = _refusal(effort, item)
    remedies = ways_to_ready(item, "quick_draw", "handle") if refusal == unready(item) else ()
    return Option(str(item.id), item_label(item), refusal=refusal, remedies=remedies)


def _refusal(effort: Effort, item: Item | None) -> Label:
    """Why a weapon, or with None a fist, cannot be used now."""
    hurt = weapon_refusal(effort.act.rules, as_they_act(effort.act, effort.actor), item)
    return hurt or (unready(item) if item else "")


def strike(effort: Effort, attack: Attack) -> None:
    """Notes the target and Speed on the attacker's last deed, and hands over to the preset's way of resolving it."""
    last = effort.me.turn.deeds[-1]
    if isinstance(last, SimpleDeed | ShotDeed | MainDeed):
        effort.act.put(effort.me.amending(last, replace(last, target=attack.target.id, speed=attack.speed)))
    if not effort.act.declaring:
        effort.strike(effort, attack)


def _close_in(effort: Effort, attack: Attack) -> Attack:
    if not effort.act.declaring:
        effort.act.object(on_map.beyond_reach(effort.act, effort.actor, attack.target.id))
        situation.closed_in(effort.act, effort.actor, attack.target.id)
    return attack


def _take_aim(effort: Effort, attack: Attack) -> Attack:
    """A shot that is only declared leaves the distance and the cover to its own moment."""
    act = effort.act
    if effort.me.cover == "hidden":
        act.object(say("peek_before_shooting"), remedies=("cover",))
    between = situation.Situation(act, effort.actor, attack.target.id)
    if not act.declaring and _distance_matters(effort, attack, between):
        reach = attack.item.weapon.range if attack.item and attack.item.weapon else 0
        note = say("shot.range_is", metres=reach) if reach else ""
        attack = replace(attack, metres=between.metres(note=note, stops=effort.modifiers.stops(attack.item)))
    attack, shows = peeking.time_the_shot(effort, attack)
    if not act.declaring:
        attack = replace(attack, cover=between.cover(_cover_notes(effort, attack), usual=shows))
    if attack.cover == "full" and not act.flag("at_random", say("shot.at_random")):
        act.object(say("target_is_hidden", who=attack.target.who))
    return replace(attack, details=(use_up(act, effort.actor, attack.item),) if attack.item else ())


def _distance_matters(effort: Effort, attack: Attack, between: situation.Situation) -> bool:
    """A GM who decides a Wild West shot is asked only if a rule of theirs needs it. The map's is shown anyway."""
    act = effort.act
    if not act.fight.gm_decides or len(act.preset.games) > 1 or between.mapped.metres is not None:
        return True
    carried = attack.item.modifiers if attack.item else ()
    return bool(effort.modifiers.stops(attack.item)) or any(one.distance for one in carried)


def _cover_notes(effort: Effort, attack: Attack) -> dict[Shelter, Label]:
    """What each cover would do to the shot, where it is a test of Accuracy."""
    if len(effort.act.preset.games) > 1:
        return {}

    for_cover = {key: one for key, one in effort.west.modifiers.items() if one.cover}
    modifiers = replace(effort.modifiers, game=replace(effort.west, modifiers=for_cover))

    def total(cover: Shelter) -> int:
        return modifiers.total(effort.me, "attack", "shot", on=replace(attack.occasion, cover=cover))

    base = total("full")
    changes = {cover: total(cover) - base for cover in get_args(Shelter) if cover != "full"}
    return {cover: say("signed", amount=change) for cover, change in changes.items() if change}


def _moment(effort: Effort, target: Character, takt: int) -> int:
    """When the attack starts. An interruption answers what the target has just done: after it, or in mid-leap."""
    if not effort.act.interrupting:
        return takts.clock(effort.me, takt)
    done = [deed for deed in takts.timed_deeds(target, takt) if isinstance(deed, SimpleDeed | ShotDeed)]
    return done[-1].start if done and done[-1].action == "leap" else takts.clock(target, takt)


def _is_undeclared(effort: Effort, target: Character, takt: int) -> bool:
    if target.out or target.turn.plans or takts.main_deeds(target):
        return False
    act = effort.act
    return act.preset.order.slot(act.rules, act.fight, target, takts.phase_of(takt)) is not None
