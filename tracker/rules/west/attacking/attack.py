"""Making an attack: the weapon and the target, its moment, and how they stand then. A preset supplies the strike."""

from copy import copy
from functools import partial
from typing import get_args

from tracker.rules.character import Character, Plan, Slot
from tracker.rules.harm.limbs import weapon_refusal
from tracker.rules.items import Item
from tracker.rules.labels import item_label, unready
from tracker.rules.memories import LastTarget
from tracker.rules.questions import TARGET, Answers, Option
from tracker.rules.record import replace
from tracker.rules.resolving import on_map, situation
from tracker.rules.secrecy.perception import unseen
from tracker.rules.turn import advancing, changes, pending, simultaneous, ties
from tracker.rules.turn.order import DECLARE, has_taken
from tracker.rules.value_types import Shelter
from tracker.rules.weapons import readiest_first, use_up, ways_to_ready
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking.unrolled_attack import Attack, AttackKind
from tracker.rules.west.deeds import ShotDeed, SimpleDeed
from tracker.rules.west.simple import turning
from tracker.rules.west.turn import moments, takts, triggers
from tracker.rules.west.turn.standing import Standing, standing_at, with_movers_in_view
from tracker.rules.words import Label, Term, say

_SLOWEST = 30


def take_aim(
    effort: Effort, kind: AttackKind, time: int, bonus: Term | None = None, *, start: int | None = None
) -> Attack | None:
    """Asks for the weapon, the target and any slowing of the shot, and turns to the target."""
    act, me, melee = effort.act, effort.me, kind == "melee"
    carried = (item for item in me.items if item.weapon and item.weapon.ranged != melee)
    weapons = {str(item.id): item for item in readiest_first(carried)}
    options = [_option(effort, item) for item in weapons.values()]
    options += [Option("bare", say("bare_hands"), refusal=_refusal(effort, None))] if melee else []
    if not options:
        act.rule_out(say("no_weapon"))
        return None
    act.forbid(say("on_the_fence") if takts.is_on_a_fence(me) else "")
    scene = on_map.scene(act) if melee or act.glancing else with_movers_in_view(act, effort.actor, effort.clock)
    if (target := act.pick_target(effort.actor, scene=scene)) is None:
        return None
    item = weapons.get(act.choose("item", say("weapon"), options) or "")
    if not melee and me.cover == "hidden":
        act.object(say("peek_before_shooting"), remedies=("cover",))
    begun = pending.due_plan(act.fight, me)
    if not (begun and begun.at and not begun.trigger and begun.answers.get(TARGET) == str(target.id)):
        turning.face(effort, target.id)  # One whose shot has waited has turned already.
    speed = effort.speed + (0 if kind in ("snap", "quick") else takts.shot_speed_change(effort.west, effort.me))
    attack = Attack(
        kind=kind, target=target, item=item, bonus=bonus, takt=effort.takt, time=time, speed=speed,
        start=_start(effort, target) if start is None else start, undeclared=_is_undeclared(effort, target),
    )  # fmt: skip
    standing = standing_at(act, effort.actor, target.id, _landing(effort, attack))
    if not melee and (slowdown := _ask_slowdown(effort, attack, standing)):
        attack = replace(attack, speed=speed - slowdown, slowdown=slowdown)
        standing = standing_at(act, effort.actor, target.id, _landing(effort, attack))
    act.put(effort.me.remembering(LastTarget(target.id)))
    return replace(attack, target=standing.character, standing=standing)


def _option(effort: Effort, item: Item) -> Option:
    refusal = _refusal(effort, item)
    remedies = ways_to_ready(item, "quick_draw", "handle") if refusal == unready(item) else ()
    return Option(str(item.id), item_label(item), refusal=refusal, remedies=remedies)


def _refusal(effort: Effort, item: Item | None) -> Label:
    """Why a weapon, or with None a fist, cannot be used now."""
    act, hurt = effort.act, weapon_refusal(effort.act.rules, effort.me, item)
    if item and act.interrupting and act.slot and moments.ready_only_at(act, effort.actor, item.id, act.slot):
        return hurt or say("shot.not_ready_yet")
    return hurt or (unready(item) if item else "")


def _start(effort: Effort, target: Character) -> int:
    """An attack that the GM puts in out of turn answers what the target has just done: after it, or in mid-leap."""
    if not effort.act.interrupting or effort.act.slot:
        return effort.clock
    done = [deed for deed in takts.timed_deeds(target, effort.takt) if isinstance(deed, SimpleDeed | ShotDeed)]
    return done[-1].start if done and done[-1].action == "leap" else takts.clock(target, effort.takt)


def _landing(effort: Effort, attack: Attack) -> Slot:
    return moments.moment(effort.act, effort.actor, attack.takt, attack.start + max(attack.time, 1) - 1, attack.speed)


def _is_undeclared(effort: Effort, target: Character) -> bool:
    act = effort.act
    target = on_map.scene(act).characters[target.id]
    if target.out or target.turn.plans or takts.main_deeds(target):
        return False
    return act.preset.order.slot(act.rules, act.fight, target, takts.phase_of(effort.takt)) is not None


def _ask_slowdown(effort: Effort, attack: Attack, standing: Standing) -> int:
    """Any shot may be slowed, but that is of use only against someone who has yet to show."""
    act, shooting = effort.act, takts.shooting_deed(effort.me)
    if act.interrupting:
        return 0
    again = shooting and attack.kind == "shooting" and effort.me.memory(LastTarget).target == attack.target.id
    of_use = standing.cover == "full" or standing.peek is not None
    usual = shooting.slowdown if shooting and again and of_use else 0
    with act.folded(not of_use):
        slowdown = act.whole("slowdown", say("slowdown"), usual, 0, _SLOWEST)
    # Shooting begins at its own Speed, with its peek and its steps, and each shot then waits by itself.
    act.speed_change -= 0 if attack.kind == "shooting" else slowdown
    return slowdown


def put_off(effort: Effort, attack: Attack, plan: Plan) -> bool:
    """Leaves an attack pending if it is slowed past someone, if a known deed ends first, or until its target shows."""
    act, landing = effort.act, _landing(effort, attack)
    if act.declaring and effort.inside_main and attack.slowdown:
        _may_be_held(effort, attack)  # A step that waits may play itself, so this cannot be left for then.
    if act.declaring or act.interrupting or act.glancing:
        return False
    # What a foe does in the same slot may end before a shot that takes longer, whichever of the two is entered first.
    foes = (one.id for one in act.fight.characters.values() if one.side != effort.me.side or one.id == attack.target.id)
    waits_for_all = attack.slowdown > 0 or (landing != act.slot and any(ties.shares_the_slot(act, key) for key in foes))
    is_anyone_sooner = partial(moments.is_anyone_sooner, act, effort.actor, landing, undecided_too=waits_for_all)
    slowed = replace(plan, at=landing, time=attack.start, answers={"slowdown": attack.slowdown})
    # The unseen are thought of last, so that a wait for them changes nothing else about the shot.
    strangers = unseen(act.fight) & act.fight.characters.keys() - {effort.actor, attack.target.id}
    if is_anyone_sooner(but=strangers):
        plan = slowed if _may_be_held(effort, attack) else replace(slowed, answers=slowed.answers | {"hold": False})
        moments.log_wait(act, effort.actor, plan)
    elif held := _held(effort, attack, plan):
        plan = held
        act.log(say("shot.is_held", who=effort.me.who, whom=attack.target.who), private=True)
    elif strangers and is_anyone_sooner(but=() if waits_for_all else {key for key in strangers if _is_idle(act[key])}):
        plan = replace(slowed, answers=slowed.answers | {"hold": False})
        if not _is_out_of_sight(effort, attack):  # If it is, the unseen may yet open a door.
            _object_as_if_made_now(effort, attack, landing)
        act.waits_in_secret = True
        moments.log_wait(act, effort.actor, plan)
    else:
        return False
    act.object(act.preset.target_refusal(act, effort.actor, attack.target.id))
    answers: Answers = {TARGET: str(attack.target.id), "item": str(attack.item.id) if attack.item else "bare"}
    pending.postpone(act, effort.actor, replace(plan, answers=plan.answers | answers), ahead=bool(plan.at))
    return True


def _may_be_held(effort: Effort, attack: Attack) -> bool:
    with effort.act.folded(not _is_out_of_sight(effort, attack)):  # The target may yet hide meanwhile.
        return effort.act.flag("hold", say("shot.hold"), True)


def _object_as_if_made_now(effort: Effort, attack: Attack, landing: Slot) -> None:
    """Or a shooter would be seen turning for a shot that, with nobody lurking, is refused before it begins."""
    act, trial = effort.act, copy(effort)
    trial.act, trial.fatigue, trial.stress, trial.details = act.scratch(act.answers), [], [], []
    trial.act.prefix = act.prefix
    _land(trial, attack, landing)
    for objection in trial.act.objections:
        act.object(objection.reason)


def _is_idle(character: Character) -> bool:
    """Whether nothing that they have settled on could come between a shooter and a target: no attack, and no door."""
    plans = (*character.turn.plans, *character.turn.pending)
    touches = (key.rpartition(".")[2] in (TARGET, "fixture") for plan in plans for key in plan.answers)
    return not (takts.shooting_deed(character) or any(touches))


def _is_out_of_sight(effort: Effort, attack: Attack) -> bool:
    given = effort.act.answer("cover") or situation.remembered(effort.me, attack.target).cover
    return not attack.melee and (given or (attack.standing and attack.standing.cover)) == "full"


def _held(effort: Effort, attack: Attack, plan: Plan) -> Plan | None:
    """The shot as it waits for its target to show, or for the end of a peek that it is too early for.

    One that was settled before its moment waits for a hidden target by default, so that it costs nobody's turn.
    """
    act, standing = effort.act, attack.standing
    if attack.melee or attack.target.out or standing is None:
        return None
    if (peek := standing.peek) and attack.speed >= peek.speed:
        return replace(plan, time=peek.last_unit + 1) if act.flag("hold", say("shot.hold")) else None
    if not _is_out_of_sight(effort, attack):
        return None
    by_default = _was_settled_earlier(effort) and not (act.answer("at_random") or act.answer("peeks"))
    if not act.flag("hold", say("shot.hold"), by_default):
        return None
    # What will show the target may have been begun already, and then there is nothing left to set the shot off.
    landing = _landing(effort, attack)
    begun = (
        change.at
        for one in act.fight.characters.values()
        for change in one.turn.changes
        if one.id in (effort.actor, attack.target.id) or change.after.fixtures
    )
    for time in sorted({at.time + 1 for at in begun if at.phase == landing.phase and at.time >= landing.time}):
        then = standing_at(act, effort.actor, attack.target.id, replace(landing, time=time))
        if then.cover != "full" and then.peek is None:
            return replace(plan, time=time)
    return replace(plan, phase=takts.phase_of(2), time=effort.west.amount("takt_time"), waits_for=attack.target.id)


def _was_settled_earlier(effort: Effort) -> bool:
    """A step that has only waited for its turn in the takt in which it was bought counts as made at once."""
    plan, mains = pending.due_plan(effort.act.fight, effort.me), takts.main_deeds(effort.me)
    is_fresh = plan is None or (plan.follows and any(one.takts[0] == effort.takt for one in mains))
    return not is_fresh or has_taken(effort.me, DECLARE)


def strike(effort: Effort, attack: Attack) -> None:
    """Asks what lies between the two, uses a round, and hands over to the preset's way of resolving the attack.

    An attack that is only declared leaves all but the round to its own moment.
    """
    act, deed, victim = effort.act, takts.timed_deeds(effort.me)[-1], attack.target.id
    if act.declaring:
        if attack.item and not attack.melee:
            use_up(act, effort.actor, attack.item)
        return
    landing = act.slot if act.slot and act.interrupting else _landing(effort, attack)
    before = act.fight
    _land(effort, attack, landing)
    simultaneous.after_attack(act, before.characters[victim])
    if act[victim].out and not before.characters[victim].out:
        act.fight = changes.cut_short(changes.noted(before, act.fight, victim, landing), victim, landing)
    if not act.glancing:
        triggers.attacked(act, effort.actor, victim, deed)
        advancing.drop_for_those_out(act)  # Now, as the rest of the attacker's action may or may not have to wait.


def _land(effort: Effort, attack: Attack, landing: Slot) -> None:
    with moments.happening_at(effort.act, landing):
        effort.strike(effort, _close_in(effort, attack) if attack.melee else _fire(effort, attack))


def _close_in(effort: Effort, attack: Attack) -> Attack:
    effort.act.object(on_map.beyond_reach(effort.act, effort.actor, attack.target.id))
    situation.closed_in(effort.act, effort.actor, attack.target.id)
    return attack


def _fire(effort: Effort, attack: Attack) -> Attack:
    act, standing = effort.act, attack.standing or Standing(character=attack.target, cover="none")
    between = situation.Situation(act, effort.actor, attack.target.id, standing.view)
    if _distance_matters(effort, attack, between):
        reach = attack.item.weapon.range if attack.item and attack.item.weapon else 0
        note = say("shot.range_is", metres=reach) if reach else ""
        attack = replace(attack, metres=between.metres(note=note, stops=effort.modifiers.stops(attack.item)))
    their_speed, shows = standing.peek.speed if standing.peek else None, standing.cover
    may_peek = attack.undeclared and attack.target.cover == "hidden" and shows == "full" != standing.if_peeking
    if (may_peek or standing.peeks_in_a_tie) and act.flag("peeks", say("peeks_now"), standing.peeks_in_a_tie):
        theirs = act.preset.order.standing(act.rules, act.fight, attack.target, act.fight.phase)
        their_speed, shows = theirs.speed, standing.if_peeking
    if their_speed is not None:
        # Only a strictly slower shot can hit someone who is just peeking out.
        act.show("race", say("race_to_peek"), say("versus", mine=attack.speed, theirs=their_speed))
        attack = replace(attack, too_early=attack.speed >= their_speed)
    usual = None if shows == on_map.shelter(standing.view, between.them) else shows
    attack = replace(attack, cover=between.cover(_cover_notes(effort, attack), usual=usual))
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
