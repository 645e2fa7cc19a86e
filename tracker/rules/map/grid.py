"""The square cells by which the map finds what lies near a line."""

from collections.abc import Iterator

from tracker.rules.map.records import Point

CELL = 400


def cells(start: Point, end: Point, margin: int = 1) -> Iterator[Point]:
    """Every cell that comes within `margin` of a segment, and a few that only come near."""
    (left, left_y), (right, right_y) = sorted((start, end))
    slope = (right_y - left_y) / (right - left) if right > left else None
    for column in range((left - margin) // CELL, (right + margin) // CELL + 1):
        first: float = left_y
        last: float = right_y
        if slope is not None:
            first = left_y + slope * (max(column * CELL - margin, left) - left)
            last = left_y + slope * (min((column + 1) * CELL + margin, right) - left)
        for row in range(int((min(first, last) - margin) // CELL), int((max(first, last) + margin) // CELL) + 1):
            yield column, row
