"""The ways to attack: a snap or quick shot, the shots of Shooting, and the one aimed shot or blow of a turn."""

from contextlib import nullcontext

from tracker.rules.character import Character, Plan
from tracker.rules.memories import LastTarget
from tracker.rules.questions import TARGET
from tracker.rules.record import replace
from tracker.rules.secrecy.perception import unseen
from tracker.rules.turn import pending, rehearsal
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking.attack import put_off, strike, take_aim
from tracker.rules.west.attacking.unrolled_attack import Attack
from tracker.rules.west.condition import has_ready_gun, out_of_rounds
from tracker.rules.west.data import MainAction
from tracker.rules.west.deeds import SHOTS, MainDeed, ShotDeed, SimpleDeed
from tracker.rules.west.simple import body
from tracker.rules.west.simple.step import Step
from tracker.rules.west.turn import moments, scheduling, takts
from tracker.rules.words import Label, say


def check_single_shot(step: Step) -> None:
    """A shot at a lock is one too: it has the same bans, and counts toward the same limit."""
    move = takts.move_deed(step.me, step.takt)
    rule = step.west.moves.get(move.action) if move and not move.stopped else None
    if rule and "shoot" not in rule.parallel:
        step.act.forbid(say("not_during", what=rule.name))
    most = step.west.amount("snaps_per_takt")
    done = (deed for deed in step.me.deeds(SimpleDeed) if step.takt in deed.takts)
    if (
        not step.act.fight.gm_decides
        and sum(one.action in SHOTS or one.variant == "shoot_lock" for one in done) >= most
    ):
        step.act.forbid(say("shot.no_more_snaps", n=most))


def single_shot(step: Step) -> None:
    """One made out of turn was held ready, so it takes no longer than a snap shot."""
    check_single_shot(step)
    step.pick_variant()
    time = min(step.variant.time, 1) if step.act.interrupting else step.variant.time
    if attack := take_aim(step.effort, "snap" if step.id == "snap_shot" else "quick", time):
        step.summary = say("leads_to", what=step.rule.name, result=attack.target.who)
        if put_off(step.effort, attack, Plan(step.id, {}, step.act.fight.phase, step.summary, price=time)):
            step.charge(time)
        else:
            step.note(replace(step.spend(step.variant.term(time)), target=attack.target.id, speed=attack.speed))
            strike(step.effort, attack)


def shoot(effort: Effort, rule: MainAction) -> None:
    """The next shot of Shooting. One who is hidden peeks out for it."""
    act, west, takt = effort.act, effort.west, effort.takt
    most, left = takts.shots_in(west, effort.me, takt), takts.shots_left(west, effort.me, takt)
    if left <= 0 and not act.fight.gm_decides:
        act.forbid(say("no_shots_left", n=most))
    nth = most - left + 1
    act.note = say("gm.nth_shot", number=nth) if act.fight.gm_decides else say("out_of", n=nth, most=most)
    effort.earliest = max(effort.earliest, takts.next_shot_at(west, effort.me, takt))
    _peek_out(effort)
    lost = takts.shot_speed_change(west, effort.me)
    coming = Plan("shoot", {}, act.fight.phase, speed_change=lost, time=effort.earliest)
    if left > 0 and _waits_for_its_slot(effort, coming):
        return
    has_its_slot = left <= 0 or pending.being_finished(act, effort.actor, "shoot")
    with nullcontext() if has_its_slot else moments.in_its_slot(act, effort.actor, coming):
        attack = take_aim(effort, "shooting", 1, rule.term(rule.amount), start=effort.earliest if left <= 0 else None)
        if attack is None or not _make(effort, "shoot", rule, attack):
            return
    shooting = takts.shooting_deed(effort.me)
    if shooting and shooting.ducks:
        duck = Plan("cover", {"variant": "hide"}, act.fight.phase, west.simple["cover"].variants["hide"].name)
        pending.postpone(act, effort.actor, duck)
    if not has_ready_gun(effort.me) and any(
        takts.shots_left(west, effort.me, one) > 0 for one in takts.TAKTS[takt - 1 :]
    ):
        act.log(say("does", who=effort.me.who, what=out_of_rounds(effort.me)), private=True)


def _peek_out(effort: Effort) -> None:
    """The peek follows the steps that were bought for the takt's start, and waits for its moment as they do."""
    act, name = effort.act, effort.west.simple["cover"].variants["peek"].name

    def peek(then: Effort) -> Label:
        body.peek_to_shoot(Step(then, "cover", then.takt))
        return name

    if effort.inside_main and not act.glancing:
        if _by_then(effort).cover == "hidden":
            scheduling.at_its_moment(effort, Plan("cover", {"variant": "peek"}, act.fight.phase), peek)
    elif effort.me.cover == "hidden":
        peek(effort)


def _by_then(effort: Effort) -> Character:
    """The shooter after all that they have pending in this takt."""
    return rehearsal.rehearse_pending(effort.act, effort.actor, effort.act.fight.phase).characters[effort.actor]


def _waits_for_its_slot(effort: Effort, coming: Plan) -> bool:
    """Whether someone comes between a peek or a step and the shot, which is then offered again as it was meant."""
    act, lost = effort.act, coming.speed_change
    # A gun that is about to be drawn is waited for. With none at all, the shot is refused now.
    if moments.is_now(act, effort.actor, coming) or not (has_ready_gun(effort.me) or has_ready_gun(_by_then(effort))):
        return False
    if held := pending.being_finished(act, effort.actor, "shoot"):
        # A shot that was held keeps its unit of time, and only moves to the Speed that a peek has left it.
        if held.at or held.speed_change == lost:
            return False
        act.waits_in_secret = moments.is_now(act, effort.actor, coming, but=unseen(act.fight))
        pending.postpone(act, effort.actor, replace(held, speed_change=lost), ahead=True)
    if isinstance(target := act.answer(TARGET), str) and target.isdecimal():
        act.put(effort.me.remembering(LastTarget(int(target))))
    if isinstance(slowdown := act.answer("slowdown"), int | float):
        _remember_slowdown(effort, int(slowdown))
    act.show("waits", say("shot.comes"), moments.when(act, coming))
    return True


def _remember_slowdown(effort: Effort, slowdown: int) -> None:
    if shooting := takts.shooting_deed(effort.me):
        effort.act.put(effort.me.amending(shooting, replace(shooting, slowdown=slowdown)))


def attack_once(effort: Effort, rule: MainAction) -> None:
    if attack := take_aim(effort, "melee" if rule.does == "melee" else "aimed", 1, rule.term(rule.amount)):
        _make(effort, rule.does, rule, attack)


def _make(effort: Effort, action: str, rule: MainAction, attack: Attack) -> bool:
    """Returns whether the attack is made now."""
    act, under_way = effort.act, effort.me.deeds(MainDeed)
    act.summary = say("leads_to", what=rule.name, result=attack.target.who)
    _remember_slowdown(effort, attack.slowdown)
    if put_off(effort, attack, Plan(under_way[-1].action if under_way else action, {}, act.fight.phase, act.summary)):
        return False
    deed = ShotDeed(
        action=action, name=act.summary, takts=(effort.takt,), start=attack.start, time=1, speed=attack.speed,
        target=attack.target.id,
    )  # fmt: skip
    act.put(effort.me.with_deed(deed))
    strike(effort, attack)
    return True
