"""Universal VTT (`.dd2vtt`, `.uvtt`, `.df2vtt`): JSON with walls, doors and a picture, measured in squares."""

import json
import math
import re
from base64 import b64decode
from collections.abc import Iterator
from itertools import pairwise
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from tracker.rules.words import Label, say
from tracker.store.errors import TaktError
from tracker.store.maps.map_file import Door, Line, MapFile
from tracker.store.maps.pictures import map_picture
from tracker.store.maps.progress import Progress

MOST_SEGMENTS = 20_000
MOST_SQUARES = 1000
SQUARE_METRES = 1.5
_DUNGEONDRAFT = "0.3"
"""Its format, in which a portal that is not closed is one that lets light through."""


class _Point(Struct):
    x: Annotated[float, Meta(ge=-1e6, le=1e6)]
    y: Annotated[float, Meta(ge=-1e6, le=1e6)]


class _Resolution(Struct):
    map_size: _Point
    map_origin: _Point | None = None


class _Portal(Struct):
    bounds: tuple[_Point, _Point]
    closed: bool = True


class _Export(Struct):
    resolution: _Resolution
    line_of_sight: list[list[_Point]] | None = None
    objects_line_of_sight: list[list[_Point]] | None = None
    portals: list[_Portal] | None = None
    image: str | None = None
    format: object = None


def read_universal_vtt(data: bytes, progress: Progress) -> MapFile:
    export = _parsed(data)
    progress.reach(0.2)
    walls, objects, portals = export.line_of_sight or [], export.objects_line_of_sight or [], export.portals or []
    segments = len(portals) + sum(len(points) - 1 for points in (*walls, *objects) if points)
    if segments > MOST_SEGMENTS:
        raise TaktError(say("map_file.too_many_walls", count=str(segments), most=MOST_SEGMENTS))
    frame = export.resolution
    width, height = frame.map_size.x, frame.map_size.y
    if not (0.1 <= width <= MOST_SQUARES and 0.1 <= height <= MOST_SQUARES):
        raise TaktError(say("map_file.bad_size", width=width, height=height, most=MOST_SQUARES))
    remarks: list[Label] = []
    if objects and not any(walls):
        remarks.append(say("map_file.objects_as_walls"))
        portals = list(map(_as_one_door, _chains(portals)))
    if export.image and re.search(r"\.\w{3,4}\Z|\Ahttp", export.image[:300]):
        remarks.append(say("map_file.picture_by_name", name=export.image[:200]))
        export.image = None
    has_windows = str(export.format) == _DUNGEONDRAFT
    return MapFile(
        _metres(width),
        _metres(height),
        walls=tuple(line for points in walls for line in _lines(frame, points)),
        objects=tuple(line for points in objects for line in _lines(frame, points)),
        doors=tuple(
            Door(line, not one.closed, has_windows and not one.closed)
            for one in portals
            for line in _lines(frame, list(one.bounds))
        ),
        picture=map_picture(_picture_bytes(export.image), progress) if export.image else None,
        remarks=tuple(remarks),
    )


def _chains(portals: list[_Portal]) -> list[list[_Portal]]:
    """Portals that follow one another end to end. Programs that draw walls as outlines draw doors so too."""
    chains: list[list[_Portal]] = []
    for portal in portals:
        if chains and chains[-1][-1].bounds[1] == portal.bounds[0]:
            chains[-1].append(portal)
        else:
            chains.append([portal])
    return chains


def _as_one_door(chain: list[_Portal]) -> _Portal:
    """From end to end or, if the chain comes back on itself as an outline does, along its longest side."""
    sides = [(chain[0].bounds[0], chain[-1].bounds[1]), *(portal.bounds for portal in chain)]
    longest = max(sides, key=lambda side: math.hypot(side[0].x - side[1].x, side[0].y - side[1].y))
    start, end = sorted(longest, key=lambda point: (point.x, point.y))
    return _Portal((start, end), chain[0].closed)


def _parsed(data: bytes) -> _Export:
    try:
        tree = json.loads(data)
    except json.JSONDecodeError as error:
        if error.doc[:100].lstrip().startswith("{"):
            raise TaktError(say("map_file.broken_json", line=error.lineno)) from error
        raise TaktError(say("map_file.not_a_map")) from error
    except (ValueError, RecursionError) as error:
        raise TaktError(say("map_file.not_a_map")) from error
    if not isinstance(tree, dict) or "resolution" not in tree:
        raise TaktError(say("map_file.not_a_map"))
    try:
        return msgspec.convert(tree, _Export, strict=False)
    except msgspec.ValidationError as error:
        raise TaktError(say("map_file.bad_field", field=str(error).rpartition("`$.")[2].strip("`"))) from error


def _picture_bytes(text: str) -> bytes:
    try:
        return b64decode(text.rpartition("base64,")[2])
    except ValueError as error:
        raise TaktError(say("map_file.broken_picture")) from error


def _lines(frame: _Resolution, points: list[_Point]) -> Iterator[Line]:
    """The parts of a polyline that lie on the picture and have a length."""
    origin, size = frame.map_origin or _Point(0, 0), frame.map_size
    for start, end in pairwise(points):
        x, y, across, down = start.x - origin.x, start.y - origin.y, end.x - start.x, end.y - start.y
        spans = _span_within(x, across, size.x), _span_within(y, down, size.y)
        enters, leaves = max(0, *(low for low, _ in spans)), min(1, *(high for _, high in spans))
        if enters < leaves:
            first, last = ((_metres(x + across * share), _metres(y + down * share)) for share in (enters, leaves))
            if first != last:
                yield Line(first, last)


def _span_within(start: float, step: float, size: float) -> tuple[float, float]:
    """Between which shares of a step a coordinate stays from 0 to `size`."""
    if not step:
        return (0, 1) if 0 <= round(start, 3) <= size else (1, 0)
    one, other = -start / step, (size - start) / step
    return min(one, other), max(one, other)


def _metres(squares: float) -> float:
    return round(squares * SQUARE_METRES, 2) + 0.0
