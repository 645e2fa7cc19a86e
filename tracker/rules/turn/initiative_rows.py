"""The initiative list as the rules see it: one line for each character."""

from collections import Counter
from itertools import groupby
from typing import Literal

from tracker.rules.character import NEUTRAL, PLAYERS, Character, Plan, Slot
from tracker.rules.fight import Fight
from tracker.rules.record import Deed, Record
from tracker.rules.resolving.resolution import Preset, Resolution
from tracker.rules.rulebook import Rulebook
from tracker.rules.turn import rehearsal
from tracker.rules.turn.advancing import live_slot
from tracker.rules.turn.order import DECLARE, ranker
from tracker.rules.turn.pending import forgive
from tracker.rules.words import Label, say


class Line(Record, frozen=True):
    """`slot` is the character's first in this phase, resolved or not; `upcoming` is their next one."""

    character: Character
    slot: Slot
    upcoming: Slot | None
    state: Literal["active", "waiting", "done", "out"]
    tied: bool

    @property
    def figure(self) -> int:
        return (self.upcoming or self.slot).speed


def done_in_phase(fight: Fight, character: Character) -> list[Label]:
    """What a character has done in this phase, with repeats counted. A declaration is not done: it is pending."""
    if fight.phase == DECLARE:
        return []
    done = (taken.summary for taken in character.turn.taken if taken.slot.phase == fight.phase and taken.summary)
    counted = ((deed, len(list(repeats))) for deed, repeats in groupby(done))
    return [say("bought_times", what=deed, n=times) if times > 1 else deed for deed, times in counted]


def lineup(rules: Rulebook, preset: Preset, fight: Fight) -> list[Line]:
    rank, order, phase = ranker(fight), preset.order, fight.phase
    places = []
    for character in fight.characters.values():
        upcoming = live_slot(rules, order, fight, character, phase)
        first = next((taken.slot for taken in character.turn.taken if taken.slot.phase == phase), upcoming)
        first = first or order.standing(rules, fight, character, phase)
        places.append((character.out and not upcoming, rank(character.id, first), character.id, first, upcoming))
    places.sort()
    moments = {key: rank(key, upcoming or first) for out, _, key, first, upcoming in places if not out}
    shared = Counter(moments.values())
    lines = []
    for out, _, key, first, upcoming in places:
        waits = upcoming or not (fight.active or fight.status == "ended")
        state: Literal["active", "waiting", "done", "out"]
        state = "out" if out else "active" if key == fight.active else "waiting" if waits else "done"
        lines.append(Line(fight.characters[key], first, upcoming, state, not out and shared[moments[key]] > 1))
    return lines


def acting_order(fight: Fight, lines: list[Line]) -> list[int]:
    """The characters in the order that they act. Declaring goes backwards, except among the tied and those out."""
    if fight.phase == DECLARE:
        standing = [line for line in lines if line.state != "out"]
        places = [
            list(tie) for _, tie in groupby(standing, lambda one: one.slot.rank if one.tied else one.character.id)
        ]
        lines = [line for tie in reversed(places) for line in tie] + lines[len(standing) :]
    return [line.character.id for line in lines]


def by_side(fight: Fight) -> list[Character]:
    """The players, then each other side, all in the order of joining."""
    return sorted(fight.characters.values(), key=lambda one: (one.side != PLAYERS, one.side == NEUTRAL, one.side))


def seating(preset: Preset, fight: Fight) -> list[int]:
    """An order that play does not disturb, so that each card is where the GM last saw it."""
    places = {character: place for place, character in enumerate(fight.by_hand)}
    seated = sorted(by_side(fight), key=lambda one: (places.get(one.id, len(places)), preset.order.seat(one)))
    return [character.id for character in seated]


def foreseen_deeds(rules: Rulebook, preset: Preset, fight: Fight, character: Character) -> tuple[Deed, ...]:
    """The deeds that a character's declarations, and what they have pending, will add."""
    if not character.turn.plans and not character.turn.pending:
        return ()
    rehearsed = rehearsal.rehearse_turn(Resolution(rules, preset, fight, {}), character.id)
    return rehearsed.characters[character.id].turn.deeds[len(character.turn.deeds) :]


def plan_objection(rules: Rulebook, preset: Preset, fight: Fight, character: Character, plan: Plan) -> Label:
    """Why a declaration whose slot has come can no longer be carried out, if there is a reason."""
    if plan.trigger:
        return ""  # An offer may be declined, and its dialog says what is against it.
    act = Resolution(rules, preset, fight, plan.answers)
    action = preset.action(rules, plan.action)
    if action is None:
        return say("no_such_action")
    action.perform(act, character.id)
    forgive(act, plan)
    return act.objections[0].reason if act.objections else ""
