"""Opening a campaign's file, and leaving it with nothing lost."""

from contextlib import suppress
from pathlib import Path

from tracker.campaign import Campaign
from tracker.rules.words import say
from tracker.store.campaign.database import copy_beside
from tracker.store.disk import free_path
from tracker.store.errors import DamagedError, ReplacedError, TaktError
from tracker.ui.app.error_reporter import log_error
from tracker.ui.app.files.home import backups_folder, home


def open_readable(path: Path) -> Campaign:
    """Tries what the window reads first, so that damage there is found before there is a window."""
    campaign = Campaign.open(path)
    campaign.file.database.back_up = _back_up_before_upgrade
    try:
        campaign.log(last_steps=40)
        campaign.step_name(redo=True)
    except TaktError:
        campaign.close()
        raise
    return campaign


def _back_up_before_upgrade(path: Path) -> None:
    from tracker.store.campaign.backups import back_up

    try:
        back_up(path, backups_folder())
    except DamagedError:
        raise
    except TaktError:
        copy_beside(path)


def explained(path: Path, error: Exception) -> TaktError:
    """Whatever kept a campaign from the screen, as something that the GM can be told."""
    if isinstance(error, TaktError):
        return error
    from tracker.store.campaign.backups import check

    log_error(error)
    try:
        check(path)
    except TaktError as found:
        return found
    return TaktError(say("file.unreadable", file=path.name, cause=f"{type(error).__name__}: {error}"))


def places_for_own_version(campaign: Campaign) -> list[Path]:
    """Beside the file that was replaced, or else in the program's own folder."""
    beside = campaign.path_for_own_version()
    return [beside, free_path(home() / beside.name)]


def leave(campaign: Campaign) -> Path | None:
    """Closes a campaign. If its file no longer holds what was played, that is kept: in a new file, which is
    returned, where another version has taken its place, and otherwise among the backups."""
    try:
        obstacle, path = campaign.file.obstacle(), campaign.path
        for place in places_for_own_version(campaign) if isinstance(obstacle, ReplacedError) else ():
            with suppress(TaktError):
                campaign.move_to(place)
                return place
        if obstacle and path and campaign.file.database.spare:
            from tracker.store.campaign.backups import back_up_own_version

            with suppress(TaktError):
                back_up_own_version(campaign.file, path, backups_folder())
        return None
    finally:
        campaign.file.close()
