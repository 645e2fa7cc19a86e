"""Rotating backups. Each is a whole campaign file, in a folder for its campaign, named by its number and its time."""

import filecmp
import hashlib
import os
import re
from collections.abc import Callable
from contextlib import closing, suppress
from datetime import UTC, datetime
from itertools import groupby
from pathlib import Path
from threading import Lock

from tracker.rules.fight import Fight
from tracker.rules.record import Record
from tracker.rules.words import Label, Phrase, say
from tracker.store.campaign.file import CampaignFile
from tracker.store.disk import move, real_path
from tracker.store.errors import TaktError, cause

KEEP_LATEST = 10
KEEP_DAYS = 10
"""Besides the latest backups, the last one of each of this many days of play is kept."""
KEEP_AT_LEAST = 5
ROOM_BYTES = 400_000_000
"""For a campaign and its backups together."""

_TIME = "%Y%m%d-%H%M%S-%f"
_NAME = re.compile(r"(?:(?P<number>\d+)_)?(?P<time>(?P<day>\d{8})-\d{6}-\d{6})\.takt")
_one_at_a_time = Lock()


class Backup(Record, frozen=True):
    """`campaign` is the name of the file that was backed up, and `fight` the one that was open in it."""

    path: Path
    made: datetime
    campaign: str
    fight: Fight


class _Kept(Record, frozen=True, order=True):
    """The number tells the order of making, as a clock cannot. The first release's backups have none."""

    number: int
    time: str
    day: str
    path: Path


def _folder(campaign: Path, root: Path) -> Path:
    # A campaign that lives beside the backups keeps them when the two move together, as on a portable stick.
    place = str(real_path(campaign)).removeprefix(str(real_path(root).parent))
    return root / f"{campaign.stem[:60]}-{hashlib.sha256(os.fsencode(place)).hexdigest()[:8]}"


def _kept(root: Path, campaign: Path | None) -> list[_Kept]:
    """The backups of a campaign, or of all, with the newest first."""
    paths = _folder(campaign, root).glob("*") if campaign else root.glob("*/*")
    named = ((path, _NAME.fullmatch(path.name)) for path in paths)
    found = (_Kept(int(name["number"] or 0), name["time"], name["day"], path) for path, name in named if name)
    return sorted(found, reverse=True)


def back_up(campaign: Path, root: Path, now: datetime | None = None) -> None:
    """Keeps a checked copy, unless the newest backup is the same. A damaged campaign raises, and displaces none."""
    with closing(CampaignFile.open(campaign)) as source:
        try:
            _keep(source.database.copy_to, campaign, root, now)
        except TaktError:
            # Only now is the campaign itself read through, since that holds up its commits.
            source.check()
            raise


def back_up_own_version(file: CampaignFile, campaign: Path, root: Path) -> None:
    """Backs up an open campaign whose file no longer holds what was played."""
    _keep(file.copy_to, campaign, root, None)


def _keep(copy_to: Callable[[Path], None], campaign: Path, root: Path, now: datetime | None) -> None:
    fresh = _folder(campaign, root) / "unchecked"
    with _one_at_a_time:
        try:
            copy_to(fresh)
            if any(filecmp.cmp(fresh, newest.path, shallow=False) for newest in _kept(root, campaign)[:1]):
                return
            check(fresh)
            number = max((kept.number for kept in _kept(root, None)), default=0) + 1
            move(fresh, fresh.with_name(f"{number:06}_{(now or datetime.now(UTC)).astimezone(UTC):{_TIME}}.takt"))
            _rotate(_kept(root, campaign))
        except (TaktError, OSError) as error:
            raise TaktError(say("file.no_backup", file=campaign.name, cause=_cause(error))) from error
        finally:
            with suppress(OSError):
                fresh.unlink()


def _cause(error: TaktError | OSError) -> Label:
    if isinstance(error, OSError):
        return cause(error)
    given = error.reason.values.get("cause") if isinstance(error.reason, Phrase) else None
    return given or say("cause.bad_copy")


def _rotate(backups: list[_Kept]) -> None:
    """Where room is short, the latest backups and the earlier days take turns at it."""
    last_of_days = [next(of_day) for _, of_day in groupby(backups, key=lambda kept: kept.day)][:KEEP_DAYS]
    ranked = sorted([*enumerate(backups[:KEEP_LATEST]), *enumerate(last_of_days)], key=lambda pair: pair[0])
    wanted = list(dict.fromkeys(kept.path for _, kept in ranked))
    # The campaign needs its own room, and so does the next copy while it is being made.
    room, spared = ROOM_BYTES - 2 * wanted[0].stat().st_size, set[Path]()
    for path in wanted:
        room -= path.stat().st_size
        if room >= 0 or len(spared) < KEEP_AT_LEAST:
            spared.add(path)
    for kept in backups:
        if kept.path not in spared:
            # One that is being read just now goes the next time.
            with suppress(PermissionError):
                kept.path.unlink()


def check(path: Path) -> None:
    with closing(CampaignFile.open(path)) as file:
        file.check()


def backups(root: Path, campaign: Path | None = None) -> list[Backup]:
    """The backups of a campaign, or of all, that open; the newest first."""
    found = []
    with suppress(OSError):
        for kept in _kept(root, campaign):
            with suppress(TaktError, ValueError), closing(CampaignFile.open(kept.path)) as file:
                made = datetime.strptime(kept.time, _TIME).replace(tzinfo=UTC).astimezone()
                name = kept.path.parent.name.rpartition("-")[0]
                found.append(Backup(kept.path, made, name, file.fight(file.current_fight())))
    return found


def newest_good(root: Path, campaign: Path) -> Backup | None:
    for backup in backups(root, campaign):
        with suppress(TaktError):
            check(backup.path)
            return backup
    return None
