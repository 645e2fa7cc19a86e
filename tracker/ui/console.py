"""What the commands that open no window share: their language, and printing."""

import locale
import os
from typing import TextIO

from tracker.wording.i18n import Language


def system_language() -> Language:
    settings = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return "ru" if next(filter(None, settings), locale.setlocale(locale.LC_CTYPE)).lower().startswith("ru") else "en"


def write_line(stream: TextIO | None, line: str) -> None:
    """In UTF-8, whatever the stream's own encoding. A windowed program may have no stream."""
    if buffer := getattr(stream, "buffer", None):
        buffer.write(f"{line}\n".encode(errors="replace"))
        buffer.flush()
    elif stream:
        stream.write(f"{line}\n")
