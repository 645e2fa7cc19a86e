"""The small closed types that characters, items and modifiers share."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

Count: TypeAlias = Annotated[int, Meta(ge=0, le=999)]
Shift: TypeAlias = Annotated[int, Meta(ge=-99, le=99)]
Metres: TypeAlias = Annotated[float, Meta(ge=0, le=9999)]
Posture: TypeAlias = Literal["standing", "kneeling", "prone"]
Severity: TypeAlias = Literal["light", "medium", "heavy"]
Shelter: TypeAlias = Literal["none", "partial", "head_only", "full"]
"""How much of a target is covered from one attacker."""
Use: TypeAlias = Literal["firearm", "bow", "thrown", "melee", "brawl"]
ItemTag: TypeAlias = Literal[
    "shotgun", "big_bore", "axe", "double_barrel", "backpack", "not_prone", "improvised", "burst", "fire", "stake"
]
