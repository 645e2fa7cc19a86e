"""The small closed types that characters, items and modifiers share."""

from typing import Annotated, Literal, TypeAlias, get_args, get_type_hints

from msgspec import Meta

from tracker.rules.record import Record

Count: TypeAlias = Annotated[int, Meta(ge=0, le=999)]
Shift: TypeAlias = Annotated[int, Meta(ge=-99, le=99)]
MOST_METRES = 9999
Metres: TypeAlias = Annotated[float, Meta(ge=0, le=MOST_METRES)]
Posture: TypeAlias = Literal["standing", "kneeling", "prone"]
Severity: TypeAlias = Literal["light", "medium", "heavy"]
Shelter: TypeAlias = Literal["none", "partial", "head_only", "full"]
"""How much of a target is covered from one attacker."""
Use: TypeAlias = Literal["firearm", "bow", "thrown", "melee", "brawl"]
ItemTag: TypeAlias = Literal[
    "shotgun", "big_bore", "axe", "double_barrel", "backpack", "not_prone", "improvised", "burst", "fire", "stake"
]


class Cause(Record, frozen=True):
    """What has put a marker on a card or an area on the map. None of it outlasts the fight.

    `power` is an id in the rule data, and `user` the character who used it. It began in the turn `since`, which is 0
    before the fight, and ends with the turn `until`, if that is given. An area is `width` across. Fire and sunlight
    deal so many `levels` a turn, soaked at this `difficulty`.
    """

    power: str = ""
    user: int = 0
    since: int = 0
    until: int = 0
    width: Metres = 0
    levels: Count = 0
    difficulty: Count = 0


def limits_of(record: type, field: str) -> tuple[int, int] | None:
    """The least and the most that a record's field takes, where its type states them."""
    stated = get_args(get_type_hints(record, include_extras=True)[field])
    return next(((int(one.ge or 0), int(one.le or 0)) for one in stated if isinstance(one, Meta)), None)
