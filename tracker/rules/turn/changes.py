"""What an action changes is true from its end, and those who act at the same moment do not see each other's changes.

An action is entered when it begins, and its result is put on the cards at once. So each change is kept with the
moment at which it comes true, and whoever acts before that moment meets the fight with the change taken back.
"""

from tracker.rules.character import Change, Slot, Stance
from tracker.rules.fight import Fight
from tracker.rules.record import replace
from tracker.rules.turn.order import ranker


def noted(before: Fight, after: Fight, actor: int, at: Slot) -> Fight:
    """The later fight, knowing that what the actor has changed since the earlier one comes true at this moment."""
    changed = {thing.id for thing in before.fixtures if thing not in after.fixtures}
    old, new = (_stance(fight, actor, changed) for fight in (before, after))
    if old == new:
        return after
    me = after.characters[actor]
    return after.with_character(me.with_turn(changes=(*me.turn.changes, Change(at, old, new))))


def _stance(fight: Fight, actor: int, fixtures: set[int]) -> Stance:
    me, things = fight.characters[actor], tuple(thing for thing in fight.fixtures if thing.id in fixtures)
    return Stance(me.posture, me.cover, fight.positions.get(actor), things)


def as_of(fight: Fight, actor: int, moment: Slot) -> Fight:
    """The fight as the actor meets it at a moment: without others' changes that come true with it or after it."""
    for one in fight.characters.values():
        for change in reversed(one.turn.changes) if one.id != actor else ():
            if is_to_come(fight, one.id, change.at, actor, moment):
                fight = _taken_back(fight, one.id, change)
    return fight


def is_to_come(fight: Fight, doer: int, at: Slot, actor: int, moment: Slot) -> bool:
    """Whether what one does is not yet true at another's moment: it comes with that moment, or after it."""
    if at.phase != moment.phase or at.time != moment.time:
        return at.phase == moment.phase and at.time > moment.time
    rank = ranker(fight)
    return rank(doer, at) >= rank(actor, moment)


def cut_short(fight: Fight, victim: int, moment: Slot) -> Fight:
    """Someone who goes out never finishes what would have come true after this moment."""
    for change in reversed(fight.characters[victim].turn.changes):
        if change.at.phase == moment.phase and (change.at.time, change.at.rank) > (moment.time, moment.rank):
            fight = _taken_back(fight, victim, change)
    return fight


def _taken_back(fight: Fight, actor: int, change: Change) -> Fight:
    """Whatever has been changed again since, as by the GM's hand, stays as it is."""
    me, before, after = fight.characters[actor], change.before, change.after
    posture = before.posture if me.posture == after.posture else me.posture
    cover = before.cover if me.cover == after.cover else me.cover
    fight = fight.with_character(replace(me, posture=posture, cover=cover))
    now = fight.positions.get(actor)
    if now and before.position and after.position and now.at == after.position.at:
        fight = fight.with_position(actor, replace(before.position, unseen=now.unseen))
    for old, new in zip(before.fixtures, after.fixtures, strict=False):
        if new in fight.fixtures:
            fight = fight.with_fixture(old)
    return fight
