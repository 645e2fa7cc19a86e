"""Rescuing what can still be read of a damaged campaign."""

from contextlib import suppress

from tracker.rules.fight import Fight
from tracker.rules.party.shelf import Shelf
from tracker.store.campaign.file import CampaignFile
from tracker.store.campaign.ledger import SHELF
from tracker.store.campaign.records import differences
from tracker.store.errors import TaktError


def salvage(
    files: list[CampaignFile], shelf: Shelf | None = None, fights: dict[int, Fight] | None = None
) -> CampaignFile | None:
    """A campaign in memory, without history. Each part that is not given comes from the first file that can tell it."""
    fights = dict(fights or {})
    for file in files:
        with suppress(TaktError):
            shelf = shelf or file.shelf()
        for number in dict.fromkeys([file.current_fight(), *file.ledger.fights]):
            with suppress(TaktError):
                fights[number] = fights.get(number) or file.fight(number)
    if shelf is None or not (playable := [number for number in fights if number not in shelf.deleted_fights]):
        return None
    saved = CampaignFile.in_memory()
    saved.begin_history(SHELF, differences(None, shelf))
    for number, fight in fights.items():
        saved.begin_history(number, differences(None, fight))
    saved.make_current(playable[0])
    for file in files:
        _copy_blobs(file, saved)
    return saved


def _copy_blobs(file: CampaignFile, saved: CampaignFile) -> None:
    with suppress(TaktError):
        for key in file.blob_keys() - saved.blob_keys():
            with suppress(TaktError):
                saved.put_blob(file.blob(key) or b"")
