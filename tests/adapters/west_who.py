"""Builds the `who` of a Wild West case."""

from tests.support.fight_driver import SHIPPED
from tracker.rules.character import Character, Wound
from tracker.rules.commands import Act, due_plan
from tracker.rules.questions import Throw
from tracker.rules.rulebook import CommonRules
from tracker.rules.west.condition import NOT_TIRED, NOVICE, PRO, TIRED
from tracker.rules.west.data import WestRules

ONLOOKER = Character("Onlooker", sheets={"west": {"speed": 1}})
"""Acts last, and so keeps the turn from ending before the result is read."""


def send(table, command, answers, tests=None):
    """Gives the dice that are asked for: the GM's tests pass unless `tests` says otherwise, and any other shows 1."""
    answers = dict(answers)
    while (outcome := table.preview(command, answers)).question and not outcome.refusals:
        roll = next(asked for asked in outcome.questions if asked.unanswered)
        purchase = roll.id.removesuffix(".test").rstrip("0123456789")
        answers[roll.id] = Throw(passed=(tests or {}).get(purchase, True)) if roll.takes == "test" else Throw((1,))
    return table.do(command, answers)


def play_on(table):
    """One slot: the hero does the step that is due, and anyone else passes."""
    if table.active == "Hero" and (plan := due_plan(table.fight, table["Hero"])):
        send(table, Act(table["Hero"].id, plan.action), plan.answers)
    else:
        table.next()


def gear(key):
    return SHIPPED[WestRules].gear[key].item()


def wound(text, side=""):
    """Reads `name:severity`, where the name is a part or a tag."""
    name, _, severity = text.partition(":")
    common = SHIPPED[CommonRules]
    assert severity in ("light", "medium", "heavy")
    if tag := common.wound_tags.get(name):
        return Wound(tag.part, severity, side, name, tag.name)
    return Wound(name, severity, side if common.parts[name].sided else "")


def hero(
    items=(),
    *,
    agility=10,
    fatigue=0,
    stress=0,
    posture="standing",
    tired=False,
    in_cover=False,
    quick_draw=False,
    riding="novice",
    gear=(),
    wounds=(),
):
    assert set(gear) <= {"boots", "spurs"}
    assert posture in ("standing", "kneeling", "prone")
    sheet = {
        "agility": agility,
        "endurance": 30,
        "fatigue": fatigue,
        "stress": stress,
        "tired": TIRED if tired else NOT_TIRED,
        "quick_draw": int(quick_draw),
        "riding": {"novice": NOVICE, "pro": PRO}[riding],
        "boots": 2 if "boots" in gear else 0,
        "spurs": int("spurs" in gear),
    }
    cover = "hidden" if in_cover else "none"
    return Character("Hero", "players", {"west": sheet}, posture, cover, tuple(map(wound, wounds)), items=tuple(items))
