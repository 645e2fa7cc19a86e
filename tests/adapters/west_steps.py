"""The `simple` cases. Each step is supplied with what it takes for granted, then sent as the dialog sends it."""

from tests.adapters.west_who import ONLOOKER, gear, hero, play_on, send
from tests.support.fight_driver import Refused, Table
from tracker.rules.commands import Act, due_plan
from tracker.rules.commands.edits import Edit, EditScene
from tracker.rules.items import Fixture, Item
from tracker.rules.questions import Throw
from tracker.rules.record import replace
from tracker.rules.west.data import WestRules
from tracker.rules.west.deeds import SimpleDeed
from tracker.rules.west.turn.takts import current_takt, quick_draw_loss, time_used
from tracker.wording import words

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
TAKING = {
    "draw": ("handle", "draw", "holster"),
    "take_from_bag": ("handle", "draw", "bag"),
    "quick_draw": ("quick_draw", "draw", "holster"),
    "pick_up": ("handle", "pick_up", None),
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
    return str(table["Hero"].items[-1].id)


def supply_gun(table, name):
    """The steps of a move are all chosen at once, so each has a weapon of its own, all of them in one hand."""
    key, variant, state = LOADING[name]
    gun = replace(gear(key), weapon=replace(gear(key).weapon, rounds=0, **state))
    hand = next((item.place for item in table["Hero"].items if item.in_hand), "right")
    return [("load", {"variant": variant, "item": give(table, replace(gun, place=hand))})]


def supply_thing(table, name, total):
    """The thing is let go again, which is free, so that a hand is free for the next step."""
    action, variant, place = TAKING[name]
    if place:
        thing = give(table, Item("Thing", place=place))
    else:
        table.do(EditScene((*table.fight.ground, Item("Thing")), table.fight.fixtures))
        thing = str(table.fight.ground[-1].id)
    test = {"test": Throw(total=int(total))} if total else {}
    return [(action, {"variant": variant, "item": thing} | test), ("release", {"item": thing})]


def supply(table, step, earlier):
    """Sets the scene for a step, and returns its actions with their answers."""
    name, _, value = step.partition(":")
    fight, me = table.fight, table["Hero"]
    if name in LOADING:
        return supply_gun(table, name)
    if name in TAKING:
        return supply_thing(table, name, value)
    match name:
        case "shout" | "say" | "whisper":
            return [("speak", {"variant": name, "words": value})]
        case "release":
            return [(name, {"item": give(table, Item("Cigar", place="mouth"))})]
        case "swap_hands":
            if not any(item.in_hand for item in me.items):
                give(table, Item("Thing", place="right"))
            return [("handle", {"variant": name})]
        case "jump":
            assert value in ("side", "forward", "back")
            return [("leap", {"variant": value})]
        case "pull_off_boot":
            table.do(Edit(me.with_traits("west", boots=2)))
            return [("handle", {"variant": name})]
        case "hide" | "peek":
            if not {"hide", "peek"} & set(earlier):
                table.edit("Hero", cover="hidden" if name == "peek" else "peeking")
            return [("cover", {"variant": name})]
        case "dismount":
            if name not in earlier:
                table.do(EditScene(fight.ground, (*fight.fixtures, Fixture("horse", "Horse", rider=me.id))))
            return [(name, {"variant": name})]
    action, variant = PLAIN[name]
    fixture = {"fixture": "window" if variant == "window" else "door"} if action in ("door", "break_in") else {}
    return [(action, fixture | ({"variant": variant} if variant else {}))]


def alone(table, takts):
    earlier, me = [], table["Hero"].id
    for takt, steps in enumerate(takts, 1):
        while steps and table.fight.phase != f"takt{takt}":
            play_on(table)
        for step in steps:
            if table.active == "Onlooker" and not time_used(table["Onlooker"], takt):
                table.act("Onlooker", "speak", words=LONG_SPEECH)
            for action, answers in supply(table, step, earlier):
                send(table, Act(me, action), answers)
            earlier.append(step)


def inside(table, takts, during):
    """Returns the totals of the quick draws, by item, which are rolled only when their moment comes."""
    earlier, entries, answers = [], [], {"nice": PLENTY, "damnit": 0, "covered": True}
    for takt, steps in enumerate(takts, 1):
        for step in steps:
            for action, given in supply(table, step, earlier):
                entries.append(f"{action}#{len(entries)}")
                answers |= {f"{entries[-1]}.{key}": value for key, value in (given | {"takt": str(takt)}).items()}
            earlier.append(step)
    send(table, Act(table["Hero"].id, during), answers | {"steps": tuple(entries)})
    return {answers[key.replace(".test", ".item")]: total for key, total in answers.items() if key.endswith(".test")}


def play_out(table, totals):
    """Lets all that the hero has pending happen. Returns the hero as last seen in this turn."""
    turn, me = table.fight.turn, table["Hero"]
    while me.turn.pending or me.turn.plans:
        if table.active == "Onlooker" and not time_used(table["Onlooker"], current_takt(table.fight)):
            table.act("Onlooker", "speak", words=LONG_SPEECH)
        elif (plan := due_plan(table.fight, me)) and plan.answers.get("item") in totals and plan.action == "quick_draw":
            send(table, Act(me.id, plan.action), plan.answers | {"test": totals[plan.answers["item"]]})
        else:
            play_on(table)
        if table.fight.turn != turn:
            break
        me = table["Hero"]
    for event in table.events:
        if getattr(event.text, "id", "") == "pending.dropped":
            raise Refused(words(event.details[0]))
    return me


def fatigue_of_steps(table):
    """Each step that tires has a line of its own in the log, with its sum."""
    lines = (event.details[0] for event in table.events if getattr(event.text, "id", "") == "tires")
    return sum(line.values["terms"].whole for line in lines)


def simple(takts, who=None, during=None):
    assert len(takts) <= 2
    table = Table("west", hero(**who or {}), ONLOOKER)
    totals = inside(table, takts, during) if during else alone(table, takts)
    me = play_out(table, totals or {})
    deeds = me.deeds(SimpleDeed)
    return {
        "time": [time_used(me, takt) for takt, _ in enumerate(takts, 1)],
        "leap_metres": next((deed.metres for deed in reversed(deeds) if deed.leaps), 0),
        "next_speed_change": -quick_draw_loss(table.rules[WestRules], me, deeds[-1].takts[0] if deeds else 1),
        "fatigue_added": fatigue_of_steps(table),
    }
