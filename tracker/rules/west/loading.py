"""Reloading as a simple action, a step at a time."""

from tracker.rules.engine.labels import item_label, wound_label
from tracker.rules.items import Item, Weapon
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.west import takts
from tracker.rules.west.condition import wound_against_loading
from tracker.rules.west.data import MainAction, ReloadClass
from tracker.rules.west.deeds import SimpleDeed
from tracker.rules.west.effort import Effort
from tracker.rules.west.step import Step
from tracker.rules.words import Label, say


def load(step: Step) -> None:
    guns = sorted((item for item in step.me.items if item.weapon and item.weapon.capacity), key=lambda i: not i.in_hand)
    item = step.pick_item(guns, lambda item: "" if item.in_hand else say("not_in_hand"))
    if item is None or item.weapon is None:
        return
    weapon, kind = item.weapon, step.west.reload_classes.get(item.weapon.reload_class)
    if kind is None or kind.load is None:
        step.act.rule_out(say("only_main_reload"))
        return
    variant = step.pick_variant(lambda key: _refusal(step, weapon, kind, key))
    step.summary = say("named", name=step.variant.name, value=item.name)
    if variant == "empty":
        step.spend(kind.term(kind.empty or 0))
        weapon = replace(weapon, spent_cases=0, open=kind.close is not None)
    elif variant == "close":
        step.spend(kind.term(kind.close or 0))
        weapon = replace(weapon, open=False)
    else:
        room = weapon.capacity - weapon.rounds
        for number in range(step.act.whole("times", say("rounds"), 1, 1, max(room, 1))):
            time = step.west.amounts["second_barrel"].as_term if _second_barrel(step, item) else kind.term(kind.load)
            if number:
                step.make_room(int(time.amount))
            step.note(replace(step.spend(time), loaded=item.id))
            rounds = min(weapon.rounds + 1, weapon.capacity)
            weapon = replace(weapon, rounds=rounds, spent_cases=max(weapon.spent_cases - 1, 0))
    item = replace(item, weapon=weapon)
    step.act.put(step.me.with_item(item))
    step.act.show("rounds", say("rounds"), say("out_of", n=weapon.rounds, most=weapon.capacity))
    step.log_plainly(item_label(item))


def _refusal(step: Step, weapon: Weapon, kind: ReloadClass, variant: str) -> Label:
    if getattr(kind, variant) is None:
        return say("not_this_weapon")
    wound = wound_against_loading(step.act.rules, step.me)
    if wound and not (variant == "empty" and kind.empties_one_handed):
        return step.because_of(wound)
    needs_opening = kind.empty is not None and (weapon.spent_cases > 0 or (kind.close is not None and not weapon.open))
    if variant == "empty":
        return "" if needs_opening else say("no_cases")
    if variant == "close":
        return "" if weapon.open else say("already_closed")
    return say("already_full") if weapon.rounds >= weapon.capacity else say("empty_first") if needs_opening else ""


def _second_barrel(step: Step, item: Item) -> bool:
    last = next(reversed(step.me.deeds(SimpleDeed)), None)
    return "double_barrel" in item.tags and last is not None and last.loaded == item.id


def full_reload(effort: Effort, rule: MainAction) -> None:
    act, me = effort.act, effort.me
    if wound := wound_against_loading(act.rules, me):
        act.forbid(say("because_of", what=wound_label(act.rules, wound)))
    guns = {str(item.id): (item, item.weapon) for item in me.items if item.weapon and item.weapon.capacity}
    if not guns:
        act.rule_out(say("no_weapon"))
        return

    options = (
        Option(key, item_label(item), refusal=_reload_refusal(effort, weapon)) for key, (item, weapon) in guns.items()
    )
    item, weapon = guns[act.choose("item", say("weapon"), options) or ""]
    item = replace(item, weapon=replace(weapon, rounds=weapon.capacity, spent_cases=0, open=False))
    act.put(me.with_item(item))
    effort.details.append(item_label(item))


def _reload_refusal(effort: Effort, weapon: Weapon) -> Label:
    kind = effort.west.reload_classes.get(weapon.reload_class)
    if kind and kind.muzzle_loader and takts.move_deed(effort.me):
        return say("not_muzzle_loaders")
    return say("already_full") if weapon.rounds >= weapon.capacity and not weapon.open else ""
