"""Writing a file that the GM exports: a roster, a log or house rules."""

from pathlib import Path

from tracker.rules.words import say
from tracker.store.errors import TaktError

SUFFIX = ".takt"


def write_export(path: Path, data: bytes) -> None:
    """A file chooser takes any name that is typed, a campaign's too, so that is refused here."""
    if path.suffix.lower() == SUFFIX:
        raise TaktError(say("export.campaign_name", file=path.name))
    try:
        path.write_bytes(data)
    except OSError as error:
        raise TaktError(say("export.not_written", file=path.name, cause=error.strerror or str(error))) from error
