"""Reloading as a simple action, a step at a time."""

from tracker.rules.engine.labels import item_label
from tracker.rules.items import Item, Weapon
from tracker.rules.record import replace
from tracker.rules.west.condition import wound_against_loading
from tracker.rules.west.data import ReloadClass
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
            step.spend(time, item=item.id)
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
    last = next((deed for deed in reversed(step.me.old_deeds("simple")) if deed.detail), None)
    return "double_barrel" in item.tags and last is not None and last.figures.get("item") == item.id
