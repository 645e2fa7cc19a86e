"""Simple actions with items: releasing, handling and the quick draw."""

from typing import cast

from msgspec.structs import replace

from tracker.rules.character import SEVERITIES
from tracker.rules.items import Item, Place
from tracker.rules.labels import wound_label
from tracker.rules.questions import Option
from tracker.rules.west.condition import wounds_of
from tracker.rules.west.data import WEST
from tracker.rules.west.step import Step
from tracker.rules.words import Label, Term, say


def release(step: Step) -> None:
    if item := step.pick_item(item for item in step.me.items if item.in_hand or item.place == "mouth"):
        step.summary = say("named", name=step.rule.name, value=item.name)
        step.spend()
        step.act.drop(step.effort.actor, item)
        step.log_plainly()
        step.act.stays = True


def handle(step: Step) -> None:
    me, act = step.me, step.act
    held = [item for item in me.items if item.in_hand]
    reachable = {
        "draw": [item for item in me.items if item.place in step.west.stowage],
        "stow": held,
        "pick_up": list(act.fight.ground),
        "swap_hands": held,
        "both_hands": [item for item in held if item.place != "both" and len(held) == 1],
    }

    def refusal(key: str) -> Label:
        if key == "pull_off_boot":
            return "" if me.trait(WEST, "boots") else say("no_boots")
        return "" if reachable[key] else say("nothing_suitable")

    variant = step.pick_variant(refusal)
    if variant == "pull_off_boot":
        step.spend(*_slowed(step, step.variant.term(step.variant.time), legs=True))
        boots = max(me.trait(WEST, "boots") - 1, 0)
        act.put(step.me.with_traits(WEST, boots=boots, spurs=me.trait(WEST, "spurs") if boots else 0))
        step.log_plainly()
        return
    item = step.pick_item(reachable[variant], lambda item: _unreachable(step, item.place) if variant == "draw" else "")
    if item is None:
        return
    step.summary = say("named", name=step.variant.name, value=item.name)
    time, legs, place = step.variant.term(step.variant.time), False, item.place
    if variant == "stow":
        places = (Option(key, rule.name, refusal=_unreachable(step, key)) for key, rule in step.west.stowage.items())
        usual = "pocket" if item.size == "small" else "back" if item.weapon and item.weapon.hands == 2 else "holster"
        place = cast(Place, act.choose("place", say("where"), places, usual))
    if variant in ("draw", "stow"):
        stowage = step.west.stowage[place]
        time, legs = stowage.term(stowage.time), stowage.legs
    elif variant == "pick_up" and me.posture != "standing":
        time = step.west.amounts["pick_up_low"].as_term
    step.spend(*_slowed(step, time, legs=legs))
    if variant in ("draw", "pick_up"):
        _take_in_hand(step, item)
    elif variant == "swap_hands":
        for each in held:
            act.put(step.me.with_item(replace(each, place="left" if each.place == "right" else "right")))
    else:
        act.put(step.me.with_item(replace(item, place="both" if variant == "both_hands" else place)))
    step.log_plainly()


def quick_draw(step: Step) -> None:
    me, effort, stowage = step.me, step.effort, step.west.stowage
    step.act.forbid("" if me.trait(WEST, "quick_draw") else say("needs_skill"))
    step.pick_variant()
    ground = step.act.fight.ground
    stowed = sorted((item for item in me.items if item.place in stowage), key=lambda item: not item.weapon)

    def refusal(item: Item) -> Label:
        return "" if item in ground or stowage[item.place].quick_draw else say("too_deep_for_quick_draw")

    if (item := step.pick_item((*stowed, *ground), refusal)) is None:
        return
    step.summary = say("named", name=step.rule.name, value=item.name)
    verdict = effort.test("test", step.rule.name, effort.trait("speed"), effort.trait("quick_draw"), odds=False)
    margin = verdict.margin if verdict else 1
    delay = 0 if margin > 0 else step.west.amount("quick_draw_even" if margin == 0 else "quick_draw_failed")
    step.spend(step.rule.term(delay))
    step.act.put(step.me.remembering(next_speed=-delay))
    step.act.show("next_speed_change", say("next_speed"), -delay, signed=True)
    _take_in_hand(step, item)
    step.log_plainly(verdict.words if verdict else "", say("next_speed_is", amount=-delay) if delay else "")
    step.act.stays = not delay


def _unreachable(step: Step, place: str) -> Label:
    if place == "pack" and any("backpack" in item.tags and item.place == "back" for item in step.me.items):
        return say("pack_is_on_back")
    return step.ban(step.west.stowage[place])


def _slowed(step: Step, time: Term, *, legs: bool) -> list[Term]:
    """The worst wound of the limbs at work multiplies the time, or forbids the step."""
    wounds = wounds_of(step.me, "arm", *(["leg"] if legs else []))
    worst = max(wounds, key=lambda wound: SEVERITIES.index(wound.severity), default=None)
    if worst is None:
        return [time]
    if worst.severity == "heavy":
        step.act.forbid(step.because_of(worst))
    factor = step.west.amounts["handling_light" if worst.severity == "light" else "handling_medium"]
    return [time, Term(wound_label(step.act.rules, worst), time.amount * (factor.value - 1), factor.origin)]


def _take_in_hand(step: Step, item: Item) -> None:
    """Puts an item in a free hand. With none free, the GM says what is let go, which costs nothing."""
    act, actor = step.act, step.effort.actor
    held = {str(other.id): other for other in step.me.items if other.in_hand}
    if len(held) > 1:
        options = (Option(key, other.name) for key, other in held.items())
        if (key := act.choose("let_go", say("lets_go_of"), options, None)) is None:
            return
        act.log(say("drops", who=step.me.who, item=held[key].name))
        act.drop(actor, held.pop(key))
    place: Place = "both" if item.weapon and item.weapon.hands == 2 else "right"
    for other in held.values():
        place = "left" if other.place == "right" else "right"
        act.put(step.me.with_item(replace(other, place="right" if other.place == "right" else "left")))
    act.change(ground=tuple(other for other in act.fight.ground if other.id != item.id))
    act.put(step.me.with_item(replace(item, place=place)))
