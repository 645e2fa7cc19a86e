"""The lettered squares that players name places by. They are counted from the map's zero, so they stay put."""

from collections.abc import Iterable

from tracker.rules.map import plane
from tracker.rules.map.records import Obstacle, Picture, Point
from tracker.wording.i18n import tr

_SIDES = 200, 500, 1000, 2000, 5000, 10_000, 100_000
_MOST_ACROSS = 36


def square_side(picture: Picture | None, obstacles: Iterable[Obstacle]) -> int:
    """In centimetres. It follows from what is drawn and never from the tokens, some of which are secret."""
    corner = picture.corners[1] if picture else (0, 0)
    (left, top), (right, bottom) = plane.bounds([(0, 0), corner, *(point for one in obstacles for point in one.points)])
    return next(side for side in _SIDES if max(right - left, bottom - top) <= side * _MOST_ACROSS)


def column_name(index: int) -> str:
    """A to Z, then AA. The alphabet has no letter that could be read as a digit."""
    if index < 0:
        return "−" + column_name(-index - 1)
    letters = tr("ABCDEFGHJKLMNPQRSTUVWXYZ")
    rounds, letter = divmod(index, len(letters))
    return (column_name(rounds - 1) if rounds else "") + letters[letter]


def row_name(index: int) -> str:
    return str(index + 1) if index >= 0 else f"−{-index}"


def square_name(point: Point, side: int) -> str:
    return column_name(point[0] // side) + row_name(point[1] // side)
