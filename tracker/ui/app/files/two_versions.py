"""Another program has replaced the open campaign's file: both versions are kept, and the GM chooses."""

from contextlib import suppress
from pathlib import Path

from tracker.store.errors import ReplacedError, TaktError
from tracker.ui.app.files.opening import places_for_own_version
from tracker.ui.app.files.recovery import explain
from tracker.ui.app.session import Session
from tracker.ui.widgets.builders import open_dialog
from tracker.ui.widgets.messages import message
from tracker.wording import sentence
from tracker.wording.i18n import tr


def keep_both(session: Session, error: TaktError) -> None:
    """This run's version gets its own file before anything is asked, since until then it is in none."""
    campaign = session.campaign
    if campaign and (theirs := campaign.path) and isinstance(campaign.file.obstacle(), ReplacedError):
        for ours in places_for_own_version(campaign):
            with suppress(TaktError):
                session.move(campaign, ours)
                _offer_the_choice(session, error, ours, theirs)
                return
        explain(session, theirs, error)


def _offer_the_choice(session: Session, error: TaktError, ours: Path, theirs: Path) -> None:
    box = message(session.top, sentence(error.reason))
    text = tr(
        "Both versions are kept. Everything played here is now in “{ours}”, and “{theirs}” holds the other version."
        " If your last action is not in the log, repeat it."
    )
    box.setInformativeText(text.format(ours=ours.name, theirs=theirs.name))
    box.setDefaultButton(stay := box.addButton(tr("Carry on here"), box.ButtonRole.AcceptRole))
    box.setEscapeButton(stay)
    other = box.addButton(tr("Open the other version"), box.ButtonRole.DestructiveRole)
    box.finished.connect(lambda: session.open(theirs) if box.clickedButton() is other else None)
    open_dialog(box)
