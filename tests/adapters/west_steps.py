"""The `simple` cases. Each step is supplied with what it takes for granted, then sent as the dialog sends it."""

from tests.adapters.west_who import ONLOOKER, gear, hero
from tests.support.fight_driver import Table
from tracker.rules.commands import Act
from tracker.rules.commands.edits import Edit, EditScene
from tracker.rules.items import Fixture, Item
from tracker.rules.questions import Choice, Throw
from tracker.rules.record import replace
from tracker.rules.west.data import WestRules
from tracker.rules.west.deeds import SimpleDeed
from tracker.rules.west.takts import quick_draw_loss, time_used

PLAIN = {
    **{name: ("posture", name) for name in ("kneel", "lie_down", "stand_up")},
    **{name: (name, None) for name in ("turn", "look", "listen", "examine")},
    "roll": ("leap", "roll"),
    "open_door": ("door", "open"),
    "break_window": ("break_in", "window"),
    "kick_door": ("break_in", "kick"),
    "vault": ("climb_over", "vault"),
    "climb_fence": ("climb_over", "fence"),
}
WITH_ITEM = {
    "release": ("release", None, "mouth"),
    "swap_hands": ("handle", "swap_hands", "left"),
    "draw": ("handle", "draw", "holster"),
    "take_from_bag": ("handle", "draw", "bag"),
    "quick_draw": ("quick_draw", None, "holster"),
}
LOADING = {
    "load_winchester": ("winchester", "load", {}),
    "load_top_break": ("smith_wesson", "load", {"open": True}),
    "empty_top_break": ("smith_wesson", "empty", {"spent_cases": 6}),
    "close_top_break": ("smith_wesson", "close", {"open": True}),
    "load_revolver": ("colt", "load", {}),
    "load_derringer": ("derringer", "load", {}),
    "load_rifle": ("springfield", "load", {}),
    "load_percussion_carbine": ("sharps_carbine", "load", {}),
    "load_percussion_rifle": ("sharps_rifle", "load", {}),
}
PLENTY = 50
LONG_SPEECH = "15"
"""Keeps the onlooker busy until the hero has had every slot of the takt."""


def give(table, item):
    table.do(Edit(replace(table["Hero"], items=(*table["Hero"].items, item))))
    return {"item": str(table["Hero"].items[-1].id)}


def spare(table):
    """Something to let go of if the hands are full, so that no item is dropped that a later step needs."""
    return {"let_go": give(table, Item("Spare", place="left"))["item"]}


def supply(table, step, earlier):
    """Sets the scene for a step, and returns its action and answers."""
    name, _, value = step.partition(":")
    fight, me = table.fight, table["Hero"]
    if name in LOADING:
        key, variant, state = LOADING[name]
        gun = replace(gear(key), place="right", weapon=replace(gear(key).weapon, rounds=0, **state))
        return "load", {"variant": variant} | give(table, gun)
    if name in WITH_ITEM:
        action, variant, place = WITH_ITEM[name]
        answers = give(table, Item("Thing", place=place)) | ({"test": Throw(total=int(value))} if value else {})
        answers |= spare(table) if action == "quick_draw" or variant == "draw" else {}
        return action, answers | ({"variant": variant} if variant else {})
    if name in ("shout", "say", "whisper"):
        return "speak", {"variant": name, "words": value}
    match name:
        case "jump":
            assert value in ("side", "forward", "back")
            return "leap", {"variant": value}
        case "pick_up":
            table.do(EditScene((*fight.ground, Item("Thing")), fight.fixtures))
            return "handle", {"variant": name, "item": str(table.fight.ground[-1].id)} | spare(table)
        case "pull_off_boot":
            table.do(Edit(me.with_traits("west", boots=2)))
            return "handle", {"variant": name}
        case "hide" | "peek":
            if not {"hide", "peek"} & set(earlier):
                table.edit("Hero", cover="hidden" if name == "peek" else "peeking")
            return "cover", {"variant": name}
        case "dismount":
            if not earlier.count(name):
                table.do(EditScene(fight.ground, (*fight.fixtures, Fixture("horse", "Horse", rider=me.id))))
            return name, {"variant": name}
    action, variant = PLAIN[name]
    fixture = {"fixture": "window" if variant == "window" else "door"} if action in ("door", "break_in") else {}
    return action, fixture | ({"variant": variant} if variant else {})


def send(table, action, answers):
    """Passes the GM's tests, and takes the first option where the GM must choose."""
    command = Act(table["Hero"].id, action)
    while asked := (outcome := table.preview(command, answers)).question:
        answers[asked.id] = asked.options[0].id if isinstance(asked, Choice) else Throw(passed=True)
    return table.do(command, answers, waive=all(map(lacks_nice, outcome.objections)))


def lacks_nice(objection):
    """A case takes enough Nice! for granted, so the GM grants it where a move keeps fewer than were typed."""
    reason = getattr(objection.reason, "values", {}).get("value")
    return getattr(reason, "id", "") == "needs_tokens"


def alone(table, takts):
    earlier, outcomes = [], []
    for takt, steps in enumerate(takts, 1):
        while table.fight.phase != f"takt{takt}":
            table.next()
        for step in steps:
            if table.active == "Onlooker" and not time_used(table["Onlooker"], takt):
                table.act("Onlooker", "speak", words=LONG_SPEECH)
            outcomes.append(send(table, *supply(table, step, earlier)))
            earlier.append(step)
    return outcomes


def inside(table, takts, during):
    earlier, entries, answers = [], [], {"nice": PLENTY, "damnit": 0, "covered": True}
    for takt, steps in enumerate(takts, 1):
        for step in steps:
            action, given = supply(table, step, earlier)
            entries.append(f"{action}#{len(entries)}")
            answers |= {f"{entries[-1]}.{key}": value for key, value in (given | {"takt": str(takt)}).items()}
            earlier.append(step)
    return [send(table, during, answers | {"steps": tuple(entries)})]


def simple(takts, who=None, during=None):
    assert len(takts) <= 2
    table = Table("west", hero(**who or {}), ONLOOKER)
    outcomes = inside(table, takts, during) if during else alone(table, takts)
    tiring = [term for one in outcomes if "fatigue" in one.figures for term in one.figures["fatigue"].terms.terms]
    move = next((action.rule.name for action in table.actions if action.id == during), None)
    deeds, me = table["Hero"].deeds(SimpleDeed), table["Hero"]
    return {
        "time": [time_used(me, takt) for takt, _ in enumerate(takts, 1)],
        "fatigue_added": sum(term.amount for term in tiring if term.source != move),
        "leap_metres": next((deed.metres for deed in reversed(deeds) if deed.action == "leap"), 0),
        "next_speed_change": -quick_draw_loss(table.rules[WestRules], me, len(takts)),
    }
