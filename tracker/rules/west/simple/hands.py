"""Simple actions with items: releasing, handling and the quick draw."""

from collections.abc import Callable
from typing import cast

from tracker.rules.harm.limbs import BOTH_HANDS, Hand, useless_hands
from tracker.rules.items import Item, Place
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving import on_map
from tracker.rules.weapons import take_in_hand
from tracker.rules.west.arms import better_hand, hands_holding, spend_slowed
from tracker.rules.west.profile import WEST
from tracker.rules.west.simple.step import Step
from tracker.rules.west.turn import takts
from tracker.rules.words import Label, say

_CLOTHES = "body", "legs"
"""Putting these on or taking them off is work for both hands."""


def release(step: Step) -> None:
    if item := step.pick_item(item for item in step.me.items if item.in_hand or item.place == "mouth"):
        step.summary = say("named", name=step.rule.name, value=item.name)
        step.spend()
        step.act.drop(step.effort.actor, item)
        step.log_plainly()
        step.act.stays = True


def handle(step: Step) -> None:
    variant = step.pick_variant(lambda key: _handling_refusal(step, key))
    if variant == "pull_off_boot":
        _pull_off_boot(step)
    elif item := _pick_to_handle(step, variant):
        step.summary = say("named", name=step.variant.name, value=item.name)
        if variant == "draw" and item.weapon and not step.effort.inside_main:
            step.act.deed = say("draw_weapon", item=item.name)
        _HANDLING[variant](step, item)
    else:
        return
    step.log_plainly()


def _within_reach(step: Step, variant: str) -> list[Item]:
    if variant == "draw":
        stowed = (item for item in step.me.items if item.place in step.west.stowage)
        return sorted(stowed, key=lambda item: not item.weapon)
    if variant == "pick_up":
        return on_map.on_the_ground(step.act, step.effort.actor)
    held = [item for item in step.me.items if item.in_hand]
    return [item for item in held if item.place != "both" and len(held) == 1] if variant == "both_hands" else held


def _handling_refusal(step: Step, variant: str) -> Label:
    if variant == "pull_off_boot":
        return "" if step.me.trait(WEST, "boots") else say("no_boots")
    return "" if _within_reach(step, variant) else say("nothing_suitable")


def _pick_to_handle(step: Step, variant: str) -> Item | None:
    items = _within_reach(step, variant)
    return step.pick_item(
        items, lambda item: _unreachable(step, item.place) if variant == "draw" else _just_dropped(step, item)
    )


def _pull_off_boot(step: Step) -> None:
    spend_slowed(step, BOTH_HANDS, legs=True)
    boots = max(step.me.trait(WEST, "boots") - 1, 0)
    step.act.put(step.me.with_traits(WEST, boots=boots, spurs=step.me.trait(WEST, "spurs") if boots else 0))


def _draw(step: Step, item: Item) -> None:
    if hand := _free_hand(step):
        _reach_into(step, item.place, hand)
        take_in_hand(step.act, step.effort.actor, item, hand)


def _stow(step: Step, item: Item) -> None:
    places = (Option(key, rule.name, refusal=_unreachable(step, key)) for key, rule in step.west.stowage.items())
    usual = "pocket" if item.size == "small" else "back" if item.two_handed else "holster"
    place = cast(Place, step.act.choose("place", say("where"), places, usual))
    _reach_into(step, place, better_hand(step.act.rules, step.me, hands_holding(item)) or "right")
    step.act.put(step.me.with_item(replace(item, place=place)))


def _pick_up(step: Step, item: Item) -> None:
    if hand := _free_hand(step):
        spend_slowed(step, [hand], None if step.me.posture == "standing" else step.west.amounts["pick_up_low"].as_term)
        take_in_hand(step.act, step.effort.actor, item, hand)


def _just_dropped(step: Step, item: Item) -> Label:
    """What a Damnit! has dropped cannot be picked up before the next turn."""
    deeds = (deed for one in step.act.fight.characters.values() for deed in takts.main_deeds(one))
    return say("just_dropped") if any(item.id in deed.bought.dropped for deed in deeds) else ""


def _swap_hands(step: Step, _: Item) -> None:
    spend_slowed(step, BOTH_HANDS)
    for held in _within_reach(step, "swap_hands"):
        step.act.put(step.me.with_item(replace(held, place="left" if held.place == "right" else "right")))


def _take_in_both_hands(step: Step, item: Item) -> None:
    spend_slowed(step, BOTH_HANDS)
    step.act.put(step.me.with_item(replace(item, place="both")))


_HANDLING: dict[str, Callable[[Step, Item], None]] = {
    "draw": _draw,
    "stow": _stow,
    "pick_up": _pick_up,
    "swap_hands": _swap_hands,
    "both_hands": _take_in_both_hands,
}


def quick_draw(step: Step) -> None:
    step.act.forbid("" if step.me.trait(WEST, "quick_draw") else say("needs_skill"))
    step.pick_variant()
    if (item := _pick_to_snatch(step)) is None or (hand := _free_hand(step)) is None:
        return
    effort, step.summary = step.effort, say("named", name=step.rule.name, value=item.name)
    verdict = effort.test("test", step.rule.name, *effort.test_terms("speed", "quick_draw"), odds=False)
    margin = verdict.margin if verdict else 1
    delay = 0 if margin > 0 else step.west.amount("quick_draw_even" if margin == 0 else "quick_draw_failed")
    step.note(replace(step.spend(step.rule.term(delay)), slows=delay))
    step.act.show("next_speed_change", say("next_speed"), -delay, signed=True)
    take_in_hand(step.act, step.effort.actor, item, hand)
    step.log_plainly(verdict.words if verdict else "", say("next_speed_is", amount=-delay) if delay else "")
    step.act.stays = not delay


def _pick_to_snatch(step: Step) -> Item | None:
    ground, stowed = on_map.on_the_ground(step.act, step.effort.actor), _within_reach(step, "draw")

    def refusal(item: Item) -> Label:
        if item in ground:
            return _just_dropped(step, item) or on_map.beyond_a_snatch(step.act, step.effort.actor, item.id)
        return "" if step.west.stowage[item.place].quick_draw else say("too_deep_for_quick_draw")

    return step.pick_item((*stowed, *ground), refusal)


def _unreachable(step: Step, place: str) -> Label:
    if place == "pack" and any("backpack" in item.tags and item.place == "back" for item in step.me.items):
        return say("pack_is_on_back")
    return step.ban(step.west.stowage[place])


def _reach_into(step: Step, place: str, hand: Hand) -> None:
    stowage = step.west.stowage[place]
    spend_slowed(step, BOTH_HANDS if place in _CLOTHES else [hand], stowage.term(stowage.time), legs=stowage.legs)


def _free_hand(step: Step) -> Hand | None:
    """The better free hand. With none free that works, the GM says what is let go, which costs nothing."""
    act, me = step.act, step.me
    held = {str(item.id): item for item in me.items if item.place in BOTH_HANDS}
    working = [hand for hand in BOTH_HANDS if hand not in useless_hands(act.rules, me)] or BOTH_HANDS
    free = [hand for hand in working if all(item.place != hand for item in held.values())]
    if free:
        return better_hand(act.rules, me, free)
    options = (Option(key, item.name) for key, item in held.items() if item.place in working)
    if (key := act.choose("let_go", say("lets_go_of"), options, None)) is None:
        return None
    act.log(say("drops", who=me.who, item=held[key].name))
    act.drop(me.id, held[key])
    return hands_holding(held[key])[0]
