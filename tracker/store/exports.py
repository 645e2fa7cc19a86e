"""Writing a file that the GM exports: a roster, a log or house rules."""

from pathlib import Path

from tracker.rules.words import say
from tracker.store.campaign.signature import belongs_to_a_campaign
from tracker.store.disk import replacing
from tracker.store.errors import TaktError, cause


def write_export(path: Path, data: bytes) -> None:
    """A file chooser takes any name that is typed, a campaign's too, so that is refused here."""
    try:
        if belongs_to_a_campaign(path):
            raise TaktError(say("export.campaign_name", file=path.name))
        with replacing(path) as partial:
            partial.write_bytes(data)
    except OSError as error:
        raise TaktError(say("export.not_written", file=path.name, cause=cause(error))) from error
