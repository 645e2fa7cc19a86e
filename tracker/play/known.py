"""The fight as far as the players know it. Their window, their map and every export are made from this.

Play may stop for someone unseen, between two actions or inside one. The players are never shown such a stop: they
get the fight at the next slot of someone whom they see, or else, until play gets there, as it was at the last one.
"""

from collections.abc import Iterable, Iterator
from itertools import tee

from tracker.campaign import Campaign
from tracker.campaign.past import Step, steps_back
from tracker.rules.commands import Act, Next
from tracker.rules.fight import Event, Fight
from tracker.rules.record import Record
from tracker.rules.secrecy.lines import as_read
from tracker.rules.secrecy.next_seen import is_in_secret, next_seen
from tracker.rules.secrecy.perception import has_fog, nobody_is_left, unseen
from tracker.rules.secrecy.players_window import PublicView, public_view

_STEPS_READ = 40


class Known(Record, frozen=True):
    """The log's last few lines may be `withheld` for now, and others, such as a new turn's, given `ahead` of time."""

    campaign: Campaign
    fight: Fight
    withheld: int = 0
    ahead: tuple[Event, ...] = ()

    def log(self) -> list[Event]:
        return self._as_known(self.campaign.log())

    def _as_known(self, log: list[Event]) -> list[Event]:
        return [*log[: max(len(log) - self.withheld, 0)], *self.ahead]

    def logs(self) -> Iterator[list[Event]]:
        """Ever more of the log's end, and at last all of it, so that a long fight is read as fast as a short one."""
        steps = self.campaign.standing(_STEPS_READ)
        while True:
            yield self._as_known([event for _, entry in steps for event in entry.events])
            if not (earlier := self.campaign.standing(len(steps) // 2 + 1, before=steps[0][0]) if steps else []):
                return
            steps = earlier + steps

    def view(self, lines: int = 0) -> PublicView:
        """With at least so many lines of their log, however many steps the unseen have taken in between."""
        for log in self.logs():
            if len((view := public_view(self.campaign.rules, self.campaign.preset, self.fight, log)).log) >= lines:
                break
        return view


def known(campaign: Campaign) -> Known:
    rules, preset = campaign.rules, campaign.preset
    fight, withheld, past = campaign.fight, 0, steps_back(campaign)
    while True:
        shown = next_seen(rules, preset, fight)
        # Each check looks back from this step by itself.
        past, to_the_start, last, in_this_takt = tee(past, 4)
        is_early = shown.premature or _began_in_secret(fight, to_the_start) or _goes_on_without_them(fight, last)
        if not (is_early or _is_half_done(campaign, shown.fight, in_this_takt)):
            break
        if (step := next(past, None)) is None or _takes_from_view(step):
            break
        fight, withheld = step.before, withheld + len(step.entry.events)
    return Known(campaign, shown.fight, withheld, shown.events)


def _began_in_secret(fight: Fight, past: Iterable[Step]) -> bool:
    """Whether only the unseen have had a slot yet, and one of those started the fight."""
    acted = {key for key, one in fight.characters.items() if one.turn.taken}
    if fight.status != "running" or fight.turn > 1 or not acted or acted - unseen(fight, acted):
        return False
    for step in past:
        is_a_slot = _is_played(step) or is_in_secret(step.before)
        if step.before.status == "prepared" or (is_a_slot and not _is_secret(step)):
            return _is_secret(step)
    return False


def _goes_on_without_them(fight: Fight, past: Iterator[Step]) -> bool:
    """Whether only the unseen are left, and the last step was one of theirs that nobody perceived."""
    step = next(past, None) if nobody_is_left(fight) else None
    if not (step and _is_played(step) and nobody_is_left(step.before)):
        return False
    return not any(event.cause and as_read(event) for event in step.entry.events)


def _is_half_done(campaign: Campaign, fight: Fight, past: Iterable[Step]) -> bool:
    """Whether the active character goes on with an action, and the players know of nobody who came in between."""
    active = fight.characters.get(fight.active)
    if active is None or not campaign.preset.order.resumes(campaign.rules, fight, active):
        return False
    for step in past:
        command, then = step.order.command if step.order else None, step.before
        others = (event for event in step.entry.events if event.cause not in (0, active.id))
        if (then.turn, then.phase) != (fight.turn, fight.phase) or any(map(as_read, others)):
            break
        if isinstance(command, Act) and command.actor == active.id:
            return True
        if _is_played(step) and not is_in_secret(then):
            break
    return False


def _is_played(step: Step) -> bool:
    return step.order is not None and isinstance(step.order.command, Act | Next)


def _is_secret(step: Step) -> bool:
    """Whether it was taken in a slot that the players do not know of, and they perceived nothing of it."""
    return is_in_secret(step.before) and not any(
        event.cause == step.before.active and as_read(event) for event in step.entry.events
    )


def _takes_from_view(step: Step) -> bool:
    """What the GM hides is gone at once, so nothing earlier may be shown."""
    before, after = step.before, step.after
    if _is_played(step):
        return False
    return has_fog(after) > has_fog(before) or bool(unseen(after, before.characters) - unseen(before))
