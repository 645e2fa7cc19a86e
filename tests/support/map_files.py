"""Small pictures and Universal VTT files, made as a test needs them."""

import json
import struct
import zlib
from base64 import b64encode

from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage, QImageWriter


def picture(width=60, height=40, kind="png", *, turned=False, ground="blue"):
    """Its top left quarter is red. A turned one is a photo that says it must be turned clockwise."""
    image = QImage(2, 2, QImage.Format.Format_ARGB32)
    image.fill(QColor(ground))
    image.setPixelColor(0, 0, QColor("red"))
    buffer = QBuffer()
    writer = QImageWriter(buffer, kind.encode())
    assert writer.write(image.scaled(width, height))
    data = bytes(buffer.data().data())
    if turned:
        exif = b"Exif\0\0MM\0*" + struct.pack(">IHHHIHHI", 8, 1, 0x112, 3, 1, 6, 0, 0)
        data = data[:2] + b"\xff\xe1" + struct.pack(">H", len(exif) + 2) + exif + data[2:]
    return data


def claiming(width, height):
    """A small PNG whose header claims this size."""
    data = picture()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def points(*pairs):
    return [{"x": x, "y": y} for x, y in pairs]


def universal_vtt(origin=(0, 0), size=(6, 4), walls=(), doors=(), image=b"", **more):
    corner, extent = points(origin, size)
    export = {
        "format": 0.3,
        "resolution": {"map_origin": corner, "map_size": extent, "pixels_per_grid": 128},
        "line_of_sight": [points(*wall) for wall in walls],
        "portals": [{"bounds": points(start, end), "closed": closed} for start, end, closed in doors],
        "image": b64encode(image).decode(),
    }
    return json.dumps(export | more).encode()
