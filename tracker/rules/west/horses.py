"""Getting off a horse, and onto one."""

from tracker.rules.engine import ways
from tracker.rules.engine.labels import fixture_label
from tracker.rules.engine.limbs import gait_refusal
from tracker.rules.items import Fixture
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.west import takts
from tracker.rules.west.condition import MASTER, NO_RIDER, NOVICE, wounds_of
from tracker.rules.west.data import WEST
from tracker.rules.west.step import Step
from tracker.rules.words import Label, say

_TO_THE_NEAR_SIDE = -90, 1
"""A rider gets down on the left, a metre from the horse."""


def dismount(step: Step) -> None:
    me, act = step.me, step.act
    horse, skill = act.fight.horse_of(me.id), me.trait(WEST, "riding")

    def refusal(key: str) -> Label:
        if (key == "mount") == (horse is not None):
            return say("on_horseback" if horse else "on_foot")
        if any(deed.action == step.id for deed in takts.timed_deeds(me)) and not step.ends_whole_turn:
            return say("not_both_in_a_turn")
        return say("horse_is_moving") if horse and horse.moving and skill < MASTER else ""

    mounts = step.pick_variant(refusal) == "mount"
    if mounts:
        if gait_refusal(act.rules, me, "walk") and not act.flag("helped", say("is_helped")):
            act.object(say("needs_help"))
        free = {str(one.id): one for one in act.fight.fixtures if one.kind == "horse" and not one.rider}
        options = [Option(key, fixture_label(one), refusal=step.beyond_reach(one.id)) for key, one in free.items()]
        placed = act.fight.located(me.id) and any(act.fight.located(one.id) for one in free.values())
        options.append(Option("horse", say("new.horse"), refusal=say("map.not_drawn") if placed else ""))
        key = act.choose("fixture", say("which"), options) or ""
        horse = horse or free.get(key) or Fixture("horse", step.west.notes["horse"].name, id=act.new_id())
    if skill == NO_RIDER or wounds_of(me, "leg", "belly") or step.ends_whole_turn:
        if not step.take_whole_turn():
            return
    else:
        step.spend(*([step.west.amounts["dismount_novice"].as_term] if skill == NOVICE else []))
    if horse:
        act.fight = act.fight.with_fixture(replace(horse, rider=me.id if mounts else 0, moving=horse.moving and mounts))
    act.put(replace(step.me, posture="standing", cover="none" if mounts else me.cover))
    if not mounts and (hop := ways.hop(act, me.id)):
        hop.jump(*_TO_THE_NEAR_SIDE)
    step.log_plainly()
