"""Why playing the opponents on has stopped, told in the side column."""

from collections.abc import Sequence

from tracker.rules.character import PLAYERS
from tracker.rules.fight import Event
from tracker.rules.words import say, series
from tracker.ui.action.action_dialog import ActionDialog
from tracker.ui.action.actor_panel import ActorPanel
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


def tell_why_stopped(dialog: ActionDialog, panel: ActorPanel, dropped: Sequence[Event]) -> None:
    """The refused action on show, or else those that the rules have `dropped` on the way, or who is waited for."""
    active, tell = dialog.controller.referee.active, dialog.foot.tell if dialog.engaged else panel.tell
    if dialog.engaged and dialog.draft.stuck:
        refusals = sorted(dialog.outcome.refusals, key=lambda objection: not objection.bars)
        action, reason = words(dialog.outcome.name), words(series(one.reason for one in refusals))
        tell([tr("Stopped at {action}: {reason}").format(action=action, reason=reason)], wrong=True)
    elif dropped and not (dialog.engaged and dialog.objection.text()):
        tell([sentence(say("named", name=one.text, value=series(one.details))) for one in dropped], wrong=True)
    elif not dialog.engaged and active and active.side != PLAYERS:
        tell([tr("Stopped: {name} has no order").format(name=active.name)])
    dialog.share_height()
