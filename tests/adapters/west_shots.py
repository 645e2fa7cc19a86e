"""Cases of the kind `shot`: one Wild West shot, played up to its die."""

from tests.adapters.west_who import hero, wound
from tests.support.fight_driver import Refused, Table
from tracker.rules.character import Character
from tracker.rules.commands import Act, due_plan
from tracker.rules.items import Item, Weapon
from tracker.rules.record import replace
from tracker.wording import words

ACTIONS = {"snap": "snap_shot", "shooting": "shoot", "aimed": "aim"}
NO_TOKENS = {"nice": 0, "damnit": 0}


def _wound(text):
    """The weapon is in the right hand."""
    if text.startswith("other_arm:"):
        return wound(text.removeprefix("other_"), "left")
    return wound(text, "right" if text.startswith("arm:") else "")


def _shooter(gun, accuracy=10, wounds=(), **who):
    """One who shoots from cover has peeked out of it."""
    me = hero([gun], **who).with_traits("west", accuracy=accuracy)
    return replace(me, wounds=tuple(map(_wound, wounds)), cover="none" if me.cover == "none" else "peeking")


def _target(posture="standing", cover="none"):
    assert posture in ("standing", "kneeling", "prone") and cover in ("none", "partial", "head_only")
    return Character("Target", sheets={"west": {"speed": 1}}, posture=posture), {"cover": cover}


def shot(kind, metres, who=None, range=20, hands=1, quality=0, target=None):
    weapon = Weapon(hands=hands, capacity=6, rounds=6, range=range, quality=quality)
    gun = Item("Gun", "large", {1: "right", 2: "both"}[hands], weapon)
    foe, cover = _target(**target or {})
    table = Table("west", _shooter(gun, **who or {}), foe)
    command, answers = Act(table["Hero"].id, ACTIONS[kind]), NO_TOKENS
    if kind == "aimed":
        table.do(command, answers)
        while table.active != "Hero":
            table.next()
        answers = due_plan(table.fight, table["Hero"]).answers
    outcome = table.preview(command, answers | cover | {"range": metres})
    if outcome.refusals:
        raise Refused("; ".join(words(objection.reason) for objection in outcome.refusals))
    assert outcome.question.id == "hit", f"unanswered: {outcome.question.id}"
    return {"modifier": outcome.question.terms.whole}
