"""Rotating backups. Each is a whole campaign file, named by its time, in a folder for its campaign."""

import filecmp
import hashlib
import os
from contextlib import closing, suppress
from datetime import UTC, datetime
from pathlib import Path

from tracker.rules.fight import Fight
from tracker.rules.record import Record
from tracker.rules.words import say
from tracker.store.campaign.file import CampaignFile
from tracker.store.errors import TaktError, cause

KEEP_LATEST = 10
KEEP_DAYS = 10
"""Besides the latest backups, the last one of each of this many days of play is kept."""

_STAMP = "%Y%m%d-%H%M%S-%f"
_NAMES = "[0-9]" * 8 + "-" + "[0-9]" * 6 + "-" + "[0-9]" * 6 + ".takt"


class Backup(Record, frozen=True):
    """`campaign` is the name of the file that was backed up, and `fight` the one that was open in it."""

    path: Path
    made: datetime
    campaign: str
    fight: Fight


def _folder(campaign: Path, root: Path) -> Path:
    # A campaign that lives beside the backups keeps them when the two move together, as on a portable stick.
    place = str(campaign.resolve()).removeprefix(str(root.resolve().parent))
    return root / f"{campaign.stem[:60]}-{hashlib.sha256(os.fsencode(place)).hexdigest()[:8]}"


def _files(folder: Path) -> list[Path]:
    return sorted(folder.glob(_NAMES), reverse=True)


def back_up(campaign: Path, root: Path, now: datetime | None = None) -> None:
    """Keeps a checked copy, unless the newest backup is the same. A damaged campaign raises, and displaces none."""
    folder = _folder(campaign, root)
    fresh = folder / "unchecked"
    try:
        with closing(CampaignFile.open(campaign)) as source:
            try:
                source.copy_to(fresh)
                if any(filecmp.cmp(fresh, newest, shallow=False) for newest in _files(folder)[:1]):
                    return
                check(fresh)
            except TaktError as error:
                # Only now is the campaign itself read through, since that holds up its commits.
                source.check()
                raise TaktError(error.reason) from error
        made = fresh.replace(folder / f"{(now or datetime.now(UTC)).astimezone(UTC):{_STAMP}}.takt")
        _rotate(folder, made)
    except OSError as error:
        raise TaktError(say("file.not_saved", file=folder.name, cause=cause(error))) from error
    finally:
        with suppress(OSError):
            fresh.unlink()


def _rotate(folder: Path, made: Path) -> None:
    files = _files(folder)
    last_of_day = {file.name[:8]: file for file in reversed(files)}
    # `made` is not among the latest if the clock has been set back.
    kept = {made, *files[:KEEP_LATEST], *list(last_of_day.values())[-KEEP_DAYS:]}
    for file in set(files) - kept:
        file.unlink()


def check(path: Path) -> None:
    with closing(CampaignFile.open(path)) as file:
        file.check()


def backups(root: Path, campaign: Path | None = None) -> list[Backup]:
    """The backups of a campaign, or of all, that open; the newest first."""
    found = []
    for folder in [_folder(campaign, root)] if campaign else root.glob("*"):
        for path in _files(folder):
            with suppress(TaktError, ValueError), closing(CampaignFile.open(path)) as file:
                made = datetime.strptime(path.stem, _STAMP).replace(tzinfo=UTC).astimezone()
                found.append(Backup(path, made, folder.name.rpartition("-")[0], file.fight(file.current_fight())))
    return sorted(found, key=lambda backup: backup.made, reverse=True)


def newest_good(root: Path, campaign: Path) -> Backup | None:
    for backup in backups(root, campaign):
        with suppress(TaktError):
            check(backup.path)
            return backup
    return None
