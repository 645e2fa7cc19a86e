"""A path as the answer to a question: the points that it goes through after the token's own, as "120,300 400,300"."""

import re
from collections.abc import Iterable

from tracker.rules.map.records import FARTHEST, Path, Point

PATH = "path"
"""The id of the question that every move asks of someone on the map."""

_POINT = r"(-?\d{1,7}),(-?\d{1,7})"


def path_answer(points: Iterable[Point]) -> str:
    return " ".join(f"{x},{y}" for x, y in points)


def path_points(answer: object) -> Path:
    """Empty for any other answer."""
    found = re.findall(_POINT, answer) if isinstance(answer, str) else []
    points = tuple((int(x), int(y)) for x, y in found)
    return points if all(abs(x) <= FARTHEST >= abs(y) for x, y in points) else ()
