"""Names for the shared things of a fight."""

from tracker.rules.character import NEUTRAL, OPPONENTS, PLAYERS, Character, Marker, Wound
from tracker.rules.items import Fixture, Item
from tracker.rules.memories import WentOut
from tracker.rules.rulebook import CommonRules, Rulebook
from tracker.rules.words import Label, say, series


def side_label(side: str) -> Label:
    return say(f"side.{side}") if side in (PLAYERS, OPPONENTS, NEUTRAL) else side


def wound_site(rules: Rulebook, wound: Wound) -> Label:
    """Such as "left arm", "#limp (left)", or a typed tag by itself."""
    if wound.name:
        side = say(f"hand.{wound.side}")
        return say("aside", text=wound.name, aside=side) if wound.part and wound.side else wound.name
    part: Label = rules[CommonRules].parts[wound.part].name if wound.part in rules[CommonRules].parts else wound.part
    return say(f"limb.{wound.side}", part=part) if wound.side else part


def wound_label(rules: Rulebook, wound: Wound) -> Label:
    """Such as "light wound to the left arm", "#limp (left) · medium wound", or a typed tag by itself."""
    site, severity = wound_site(rules, wound), say(f"severity.{wound.severity}")
    if not wound.part:
        return site
    return (
        say("wound_tagged", what=site, severity=severity)
        if wound.name
        else say("wound_to", part=site, severity=severity)
    )


def out_label(character: Character) -> Label:
    """How someone who is out went, or only that they are."""
    fate = character.memory(WentOut).fate
    return say(f"fate.{fate}" if fate else "out_short")


def marker_label(marker: Marker) -> Label:
    about = marker.trigger.label if marker.trigger else marker.about
    return say("named", name=marker.name, value=about) if about else marker.name


def item_label(item: Item) -> Label:
    weapon = item.weapon
    if weapon and weapon.capacity:
        return say("rounds_left", item=item.name, rounds=weapon.rounds, capacity=weapon.capacity)
    return item.name


def carried_label(item: Item) -> Label:
    return say("aside", text=item_label(item), aside=say(f"place.{item.place}"))


def unready(item: Item) -> Label:
    """Why a weapon cannot be used right now."""
    weapon = item.weapon
    if not item.in_hand:
        return say("aside", text=say("not_in_hand"), aside=say(f"place.{item.place}"))
    if item.two_handed and item.place != "both":
        return say("needs_both_hands")
    if weapon and weapon.capacity and not weapon.rounds:
        return say("unloaded")
    return say("action_is_open") if weapon and weapon.open else ""


def fixture_label(fixture: Fixture) -> Label:
    states: list[Label] = [
        say(f"fixture.{state}") for state in ("broken", "open", "locked", "moving") if getattr(fixture, state)
    ]
    if fixture.axe_damage and not fixture.broken:
        states.append(say("fixture.axe_damage", damage=fixture.axe_damage))
    if fixture.lock_damage and fixture.locked:
        states.append(say("fixture.lock_damage", damage=fixture.lock_damage))
    return say("aside", text=fixture.name, aside=series(states)) if states else fixture.name
