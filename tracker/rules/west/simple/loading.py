"""Reloading: as a simple action, a step at a time, or in full as a main action."""

from functools import partial

from tracker.rules import weapons
from tracker.rules.character import Plan
from tracker.rules.items import Item, Weapon
from tracker.rules.labels import item_label, wound_label
from tracker.rules.questions import Answers
from tracker.rules.record import replace
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.condition import wound_against_loading
from tracker.rules.west.data import MainAction, ReloadClass
from tracker.rules.west.deeds import MainDeed, SimpleDeed
from tracker.rules.west.simple.step import Step
from tracker.rules.west.turn import scheduling, takts
from tracker.rules.words import Label, Term, say


def load(step: Step) -> None:
    guns = sorted((item for item in step.me.items if item.weapon and item.weapon.capacity), key=lambda i: not i.in_hand)
    item = step.pick_item(guns, lambda item: "" if item.in_hand else say("not_in_hand"))
    if item is None or item.weapon is None:
        return
    weapon, kind = item.weapon, step.west.reload_classes.get(item.weapon.reload_class)
    if kind is None or kind.load is None:
        step.act.rule_out(say("only_main_reload"))
        return
    variant = step.pick_variant(lambda key: _refusal(step, item, weapon, kind, key))
    if variant == "empty":
        _work(step, item, kind.term(kind.empty or 0), replace(weapon, spent_cases=0, open=kind.close is not None))
    elif variant == "close":
        _work(step, item, kind.term(kind.close or 0), replace(weapon, open=False))
    else:
        room = 1 if step.act.interrupting else max(weapon.capacity - weapon.rounds, 1)
        _load_rounds(step, item, kind, step.act.whole("times", say("rounds"), 1, 1, room))


def _load_rounds(step: Step, gun: Item, kind: ReloadClass, rounds: int) -> Label:
    """Puts one round in now, and each further one at its own moment."""
    item = next(one for one in step.me.items if one.id == gun.id)
    if weapon := item.weapon:
        live, cases = min(weapon.rounds + 1, weapon.capacity), max(weapon.spent_cases - 1, 0)
        _work(step, item, _round_time(step, item, kind), replace(weapon, rounds=live, spent_cases=cases))
        step.note(replace(step.me.deeds(SimpleDeed)[-1], loaded=item.id))
    if rounds > 1:
        takt = step.takt_with_room(int(_round_time(step, item, kind).amount)) or 2
        answers: Answers = {"item": str(item.id), "variant": "load", "times": rounds - 1}
        plan = Plan(step.id, answers, takts.phase_of(takt))
        scheduling.at_its_moment(
            step.effort, plan, lambda effort: _load_rounds(Step(effort, step.id, takt), item, kind, rounds - 1)
        )
    return step.summary


def _round_time(step: Step, item: Item, kind: ReloadClass) -> Term:
    last = next(reversed(step.me.deeds(SimpleDeed)), None)
    second_barrel = "double_barrel" in item.tags and last is not None and last.loaded == item.id
    return step.west.amounts["second_barrel"].as_term if second_barrel else kind.term(kind.load or 0)


def _work(step: Step, item: Item, time: Term, after: Weapon) -> None:
    step.summary = say("named", name=step.variant.name, value=item.name)
    step.spend(time)
    item = replace(item, weapon=after)
    step.act.put(step.me.with_item(item))
    step.act.show("rounds", say("rounds"), say("out_of", n=after.rounds, most=after.capacity))
    step.log_plainly(item_label(item))


def _lack_of_hands(effort: Effort, gun: Item) -> Label:
    """Loading takes both hands."""
    if wound := wound_against_loading(effort.act.rules, effort.me):
        return say("because_of", what=wound_label(effort.act.rules, wound))
    other = next((item for item in effort.me.items if item.in_hand and item.place != gun.place), None)
    return say("other_hand_holds", item=other.name) if other else ""


def _refusal(step: Step, item: Item, weapon: Weapon, kind: ReloadClass, variant: str) -> Label:
    if getattr(kind, variant) is None:
        return say("not_this_weapon")
    if not (variant == "empty" and kind.empties_one_handed) and (lack := _lack_of_hands(step.effort, item)):
        return lack
    needs_opening = kind.empty is not None and (weapon.spent_cases > 0 or (kind.close is not None and not weapon.open))
    if variant == "empty":
        return "" if needs_opening else say("no_cases")
    if variant == "close":
        return "" if weapon.open else say("already_closed")
    return say("already_full") if weapon.rounds >= weapon.capacity else say("empty_first") if needs_opening else ""


def full_reload(effort: Effort, rule: MainAction) -> None:
    if gun := weapons.pick_gun(effort.act, effort.actor, partial(_full_reload_refusal, effort)):
        short = -sum(deed.bought.rounds for deed in effort.me.deeds(MainDeed))
        effort.act.summary = say("named", name=rule.name, value=gun.name)
        effort.details.append(weapons.reload(effort.act, effort.actor, gun, max(short, 0)))


def _full_reload_refusal(effort: Effort, gun: Item) -> Label:
    kind = effort.west.reload_classes.get(gun.weapon.reload_class) if gun.weapon else None
    if kind and kind.muzzle_loader and takts.move_deed(effort.me):
        return say("not_muzzle_loaders")
    return _lack_of_hands(effort, gun)
