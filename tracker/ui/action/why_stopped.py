"""Why playing the opponents on has stopped, told at the foot of the action dialog."""

from collections.abc import Sequence

from tracker.rules.character import PLAYERS
from tracker.rules.fight import Event
from tracker.rules.words import say, series
from tracker.ui.action.action_dialog import ActionDialog
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


def tell_why_stopped(dialog: ActionDialog, dropped: Sequence[Event]) -> None:
    """The refused action on show, or else those that the rules have `dropped` on the way, or who is waited for."""
    character = dialog.character
    if dialog.engaged and dialog.draft.stuck:
        refusals = sorted(dialog.outcome.refusals, key=lambda objection: not objection.bars)
        action, reason = words(dialog.outcome.name), words(series(one.reason for one in refusals))
        way_on = [tr("Shift+Space drops it")] if dialog.drop_button.isVisible() else []
        dialog.foot.tell(
            [tr("Stopped at {action}: {reason}").format(action=action, reason=reason), *way_on], wrong=True
        )
    elif dropped and not dialog.objection.text():
        reasons = [sentence(say("named", name=one.text, value=series(one.details))) for one in dropped]
        dialog.foot.tell(reasons, wrong=True)
    elif not dialog.engaged and character.side != PLAYERS and character.id == dialog.controller.fight.active:
        dialog.foot.tell([tr("Stopped: {name} has no order").format(name=character.name)])
    dialog.arrange()
