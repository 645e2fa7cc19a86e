"""The shape of the map's rule data. Its lengths are centimetres."""

from typing import Annotated, ClassVar, TypeAlias

from msgspec import Meta

from tracker.rules.game_profile import Fields, GameProfile
from tracker.rules.rulebook import Rule, Section

Centimetres: TypeAlias = Annotated[int, Meta(ge=0, le=9999)]


class Stamp(Rule, frozen=True, kw_only=True):
    """A low obstacle that one click puts down. One with no `width` is a line."""

    length: Annotated[int, Meta(ge=10, le=9999)]
    width: Centimetres = 0
    height: Annotated[int, Meta(ge=1, le=9999)]
    round: bool = False


class MapRules(Section, frozen=True, kw_only=True):
    folder: ClassVar[str] = "map"
    declared: ClassVar[GameProfile] = GameProfile(
        fields=Fields(new_entries={"MapRules.stamps": {"length": 200, "width": 100, "height": 100}})
    )
    stamps: dict[str, Stamp]
