"""Getting off a horse, and onto one."""

from tracker.rules.character import Character
from tracker.rules.engine.labels import fixture_label
from tracker.rules.fight import Fight
from tracker.rules.items import Fixture
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.west import takts
from tracker.rules.west.condition import MASTER, NO_RIDER, NOVICE, wounds_of
from tracker.rules.west.data import WEST, MainAction
from tracker.rules.west.deeds import Gait, Riding
from tracker.rules.west.effort import Effort
from tracker.rules.west.step import Step
from tracker.rules.words import Label, say


def dismount(step: Step) -> None:
    me, act = step.me, step.act
    horse, skill = act.fight.horse_of(me.id), me.trait(WEST, "riding")

    def refusal(key: str) -> Label:
        if (key == "mount") == (horse is not None):
            return say("on_horseback" if horse else "on_foot")
        if any(deed.action == step.id for deed in takts.timed_deeds(me)):
            return say("not_both_in_a_turn")
        return say("horse_is_moving") if horse and horse.moving and skill < MASTER else ""

    mounts = step.pick_variant(refusal) == "mount"
    if mounts:
        if me.worst_wound("leg") == "heavy" and not act.flag("helped", say("is_helped")):
            act.object(say("needs_help"))
        free = {str(one.id): one for one in act.fight.fixtures if one.kind == "horse" and not one.rider}
        options = [*(Option(key, fixture_label(one)) for key, one in free.items()), Option("horse", say("new.horse"))]
        key = act.choose("fixture", say("which"), options) or ""
        horse = horse or free.get(key) or Fixture("horse", step.west.notes["horse"].name, id=act.new_id())
    if skill == NO_RIDER or wounds_of(me, "leg", "belly"):
        step.take_whole_turn()
    else:
        step.spend(*([step.west.amounts["dismount_novice"].as_term] if skill == NOVICE else []))
    if horse:
        act.fight = act.fight.with_fixture(replace(horse, rider=me.id if mounts else 0))
    act.put(replace(step.me, posture="standing"))
    step.log_plainly()


def ride(effort: Effort, rule: MainAction) -> None:
    act = effort.act
    if (horse := act.fight.horse_of(effort.actor)) is None:
        act.forbid(say("on_foot"))
        return
    moving = act.flag("moving", say("horse_is_moving"), not horse.moving)
    act.fight = act.fight.with_fixture(replace(horse, moving=moving))
    effort.details.append(say("horse_is_moving" if moving else "horse_stands"))


def gait_of(fight: Fight, rider: Character) -> Gait | None:
    """How fast someone rides; None on foot, or on a horse that stands."""
    horse = fight.horse_of(rider.id)
    return rider.memory(Riding).gait if horse and horse.moving else None
