"""What a row of the initiative list says of its character."""

from tracker.campaign import Campaign
from tracker.rules.turn.initiative_rows import Line, done_in_phase
from tracker.rules.turn.order import DECLARE, INITIATIVE, has_passed
from tracker.rules.turn.pending import pending_labels
from tracker.rules.words import say, series
from tracker.ui.cards.game_panel import how_out
from tracker.wording import sentence, words
from tracker.wording.i18n import tr


def status(campaign: Campaign, line: Line) -> str:
    fight, character = campaign.fight, line.character
    if line.state == "out" or (fight.status == "ended" and character.out):
        return sentence(how_out(campaign.preset, character))
    if fight.status == "ended":
        return sentence(say("summary.standing"))
    if fight.phase == INITIATIVE:
        return tr("Not rolled yet")
    to_come = pending_labels(fight, character)
    if character.out and not to_come:
        return tr("Falling, but still acts")
    special = campaign.preset.order.status(campaign.rules, fight, character)
    done = sentence(series(filter(None, (*done_in_phase(fight, character)[-1:], special))))
    if to_come:
        return f"{sentence(special)} → {sentence(series(to_come))}".lstrip()
    if fight.phase == DECLARE:
        declared = [taken.summary for taken in character.turn.taken if taken.summary]
        done = sentence(series(filter(None, (*declared, special))))
        return done or _in_declarations(line)
    if line.state == "active" and not special:
        return tr("Acts now")
    return done or _with_nothing_done(campaign, line)


def _in_declarations(line: Line) -> str:
    if line.state == "active":
        return tr("Declares now")
    return tr("Has not declared") if line.state == "waiting" else tr("Declared nothing")


def _with_nothing_done(campaign: Campaign, line: Line) -> str:
    """The status of someone who has done nothing in this phase, though perhaps something earlier in the turn."""
    taken = line.character.turn.taken
    earlier = [one.summary for one in taken if one.summary and one.slot.phase != DECLARE]
    if line.state == "waiting":
        return tr("Acts later") if earlier else tr("Has not acted")
    if earlier and not has_passed(line.character, campaign.fight.phase):
        return tr("Done: {action}").format(action=words(earlier[-1]))
    return tr("Passed") if earlier else tr("Does nothing")
