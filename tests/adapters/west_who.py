"""Builds the `who` of a Wild West case."""

from tests.support.fight_driver import SHIPPED
from tracker.rules.character import Character, Wound
from tracker.rules.rulebook import CommonRules
from tracker.rules.west.condition import NOT_TIRED, NOVICE, PRO, TIRED
from tracker.rules.west.data import WestRules

ONLOOKER = Character("Onlooker", sheets={"west": {"speed": 1}})
"""Acts last, and so keeps the turn from ending before the result is read."""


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
    hurt = []
    for text in wounds:
        # A second wound of a limb goes to the other one.
        twin = any(earlier.part == wound(text).part for earlier in hurt)
        hurt.append(wound(text, "left" if twin else "right"))
    cover = "hidden" if in_cover else "none"
    return Character("Hero", "players", {"west": sheet}, posture, cover, tuple(hurt), items=tuple(items))
