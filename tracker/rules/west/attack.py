"""Making an attack: the weapon, the target, the round, and who is first to a peek. A preset supplies the strike."""

from tracker.rules.character import Character
from tracker.rules.engine.labels import item_label, unready
from tracker.rules.engine.memories import LastTarget
from tracker.rules.items import Item
from tracker.rules.questions import Option
from tracker.rules.record import Record, replace
from tracker.rules.west import takts
from tracker.rules.west.deeds import MainDeed, ShotDeed, SimpleDeed, Timed
from tracker.rules.west.effort import Effort
from tracker.rules.west.foresight import foreseen
from tracker.rules.west.step import Step
from tracker.rules.words import Label, Term, say


class Attack(Record, frozen=True, kw_only=True):
    """An attack whose dice are still to be rolled.

    `target` is the target with their declared deeds foreseen, and is for reading only. `undeclared` says that they
    may yet do something this takt that Takt cannot know. `too_early` means that the shot can frighten but not hit.
    """

    effort: Effort
    target: Character
    item: Item | None
    melee: bool
    snap: bool
    bonus: Term | None
    takt: int
    start: int
    speed: int
    undeclared: bool
    too_early: bool
    details: tuple[Label, ...]

    @property
    def earlier(self) -> list[Timed]:
        """The attacker's attacks on this target in this takt, before this one."""
        before = takts.timed_deeds(self.effort.me)[:-1]
        return [deed for deed in before if deed.target == self.target.id and self.takt in deed.takts]


def snap_shot(step: Step) -> None:
    move = takts.move_deed(step.me, step.takt)
    if move and move.action in step.west.moves and "shoot" not in step.west.moves[move.action].parallel:
        step.act.forbid(say("not_during", what=move.name))
    step.pick_variant()
    if attack := prepare_attack(step.effort, step.takt, snap=True):
        step.summary = say("leads_to", what=step.rule.name, result=attack.target.who)
        step.spend()
        strike(attack)


def prepare_attack(
    effort: Effort, takt: int, *, melee: bool = False, snap: bool = False, bonus: Term | None = None
) -> Attack | None:
    """Asks for the weapon and the target, and uses a round."""
    act, me = effort.act, effort.me
    weapons = {str(item.id): item for item in me.items if item.weapon and item.weapon.ranged != melee}
    options = [Option(key, item_label(item), refusal=unready(item)) for key, item in weapons.items()]
    options += [Option("bare", say("bare_hands"))] if melee else []
    if not options:
        act.rule_out(say("no_weapon"))
        return None
    if (target := act.pick_target(effort.actor)) is None:
        return None
    item = weapons.get(act.choose("item", say("weapon"), options) or "")
    if not melee and me.cover == "hidden":
        act.object(say("peek_before_shooting"))
    undeclared = not target.turn.plans and not takts.main_deeds(target) and _still_to_act(effort, target, takt)
    target = foreseen(act, target)
    start, speed, too_early = _moment(effort, act[target.id], takt), effort.speed_in(takt), False
    speed += 0 if snap else takts.shot_speed_change(effort.west, me)
    if not melee and (target.cover == "hidden" or _peek_at(target, takt, start)):
        slowdown = act.whole("slowdown", say("slowdown"), 0, 0, 30)
        speed, act.speed_change = speed - slowdown, act.speed_change - slowdown
        too_early = not act.declaring and _beats_the_peek(effort, target, takt, start, speed, undeclared)
    details = (_use_up(effort, item),) if item and not melee else ()
    act.put(effort.me.remembering(LastTarget(target.id)))
    return Attack(
        effort=effort, target=target, item=item, melee=melee, snap=snap, bonus=bonus, takt=takt, start=start,
        speed=speed, undeclared=undeclared, too_early=too_early, details=details,
    )  # fmt: skip


def strike(attack: Attack) -> None:
    """Notes the target and Speed on the attacker's last deed, and hands over to the preset's way of resolving it."""
    effort = attack.effort
    last = effort.me.turn.deeds[-1]
    if isinstance(last, SimpleDeed | ShotDeed | MainDeed):
        effort.act.put(effort.me.amending(last, replace(last, target=attack.target.id, speed=attack.speed)))
    if not effort.act.declaring:
        effort.strike(attack)


def _moment(effort: Effort, target: Character, takt: int) -> int:
    """When the attack starts. An interruption answers what the target has just done: after it, or in mid-leap."""
    if not effort.act.interrupting:
        return takts.clock(effort.me, takt)
    done = [deed for deed in takts.timed_deeds(target, takt) if isinstance(deed, SimpleDeed | ShotDeed)]
    return done[-1].start if done and done[-1].action == "leap" else takts.clock(target, takt)


def _use_up(effort: Effort, item: Item) -> Label:
    """Spends a round, or lets a thrown weapon go."""
    if item.weapon and item.weapon.use == "thrown":
        effort.act.drop(effort.actor, item)
        return say("drops", who=effort.me.who, item=item.name)
    return effort.act.spend_rounds(effort.actor, item)


def _still_to_act(effort: Effort, target: Character, takt: int) -> bool:
    act = effort.act
    return not target.out and act.preset.order.slot(act.rules, act.fight, target, takts.phase_of(takt)) is not None


def _peek_at(target: Character, takt: int, start: int) -> SimpleDeed | None:
    """The peek, or the opening of a door, that a shot at this moment coincides with."""
    peeks = (deed for deed in target.deeds(SimpleDeed) if deed.peeks and takt in deed.takts)
    return next((deed for deed in peeks if deed.start <= start < deed.start + max(deed.time, 1)), None)


def _beats_the_peek(effort: Effort, target: Character, takt: int, start: int, speed: int, undeclared: bool) -> bool:
    act = effort.act
    if peek := _peek_at(target, takt, start):
        theirs = peek.speed
    elif takts.bought(target, takt).exposed or _is_out_by(target, takt, start):
        return False
    elif undeclared and act.flag("peeks", say("peeks_now")):
        theirs = act.preset.order.standing(act.rules, act.fight, target, takts.phase_of(takt)).speed
    else:
        act.object(say("target_is_hidden", who=target.who))
        return False
    act.show("race", say("race_to_peek"), say("versus", mine=speed, theirs=theirs))
    return speed >= theirs and not (peek and start > peek.start)


def _is_out_by(target: Character, takt: int, start: int) -> bool:
    """Whether a declared peek that is not resolved yet comes before this moment."""
    changes = [d for d in target.deeds(SimpleDeed) if (d.peeks or d.ducks) and (d.takts[0], d.start) < (takt, start)]
    return bool(changes) and changes[-1].peeks
