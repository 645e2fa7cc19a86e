"""What a map's file holds, in metres from the picture's top left corner."""

from tracker.rules.record import Record
from tracker.rules.words import Label
from tracker.store.maps.pictures import StoredPicture

UNSCALED_METRES = 30
"""The longer side of a bare picture, until the GM gives its scale."""


class Line(Record, frozen=True):
    start: tuple[float, float]
    end: tuple[float, float]


class Door(Record, frozen=True):
    line: Line
    open: bool
    window: bool = False
    """Whether the file's maker means a window by an open door."""


class MapFile(Record, frozen=True):
    """`objects` are the outlines of pillars or furniture. A bare picture is not `scaled`: its size is a guess.

    `remarks` say what was assumed or left out.
    """

    width: float
    height: float
    walls: tuple[Line, ...] = ()
    objects: tuple[Line, ...] = ()
    doors: tuple[Door, ...] = ()
    picture: StoredPicture | None = None
    scaled: bool = True
    remarks: tuple[Label, ...] = ()

    @property
    def all_walls(self) -> tuple[Line, ...]:
        """Some programs export every wall as an object."""
        return self.walls or self.objects


def bare(picture: StoredPicture) -> MapFile:
    sides = picture.width, picture.height
    width, height = (max(round(side * UNSCALED_METRES / max(sides), 2), 0.01) for side in sides)
    return MapFile(width, height, picture=picture, scaled=False)
