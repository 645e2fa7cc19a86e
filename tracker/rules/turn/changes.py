"""What an action changes is true from its end, and those who act at the same moment do not see each other's changes.

An action is entered when it begins, and its result is put on the cards at once. So each change is kept with the
moment at which it comes true, and whoever acts before that moment meets the fight with the change taken back. Nor
do they know what anyone has chosen to do at their own moment.
"""

from tracker.rules.character import Change, Slot, Stance
from tracker.rules.fight import Fight
from tracker.rules.record import replace
from tracker.rules.turn.order import ranker


def noted(before: Fight, after: Fight, actor: int, at: Slot) -> Fight:
    """The later fight, knowing that what the actor has changed since the earlier one comes true at this moment."""
    changed = {thing.id for thing in before.fixtures if thing not in after.fixtures}
    old, new = (_stance(fight, actor, changed) for fight in (before, after))
    me, lying = after.characters[actor], {item.id for item in before.ground}
    change = Change(at, old, new, dropped=tuple(item.id for item in after.ground if item.id not in lying))
    if gained := _possessions(after, actor) - _possessions(before, actor):
        # Someone else may have reached for the same thing, and then their change knows how it lay.
        earlier = [one for other in before.characters.values() for one in other.turn.changes]
        things = {item.id: item for item in (*(item for one in earlier for item in one.taken), *before.ground)}
        places = {key: place for one in earlier for key, place in one.lay.items()} | before.positions
        taken = tuple(item for key, item in things.items() if key in gained)
        change = replace(change, taken=taken, lay={key: places[key] for key in sorted(gained) if key in places})
    if change == Change(at, old, old):
        return after
    return after.with_character(me.with_turn(changes=(*me.turn.changes, change)))


def _possessions(fight: Fight, key: int) -> set[int]:
    """The ids of what someone carries and rides."""
    return {item.id for item in fight.characters[key].items} | {one.id for one in fight.fixtures if one.rider == key}


def _is_free(fight: Fight, thing: int) -> bool:
    return all(thing not in _possessions(fight, key) for key in fight.characters)


def _stance(fight: Fight, actor: int, fixtures: set[int]) -> Stance:
    me, things = fight.characters[actor], tuple(thing for thing in fight.fixtures if thing.id in fixtures)
    return Stance(me.posture, me.cover, fight.positions.get(actor), things)


def as_of(fight: Fight, actor: int, moment: Slot) -> Fight:
    """The fight as the actor meets it at a moment: without others' changes that come true with it or after it."""
    for key in [key for key, one in fight.characters.items() if one.turn.changes or one.turn.before_tie]:
        fight = as_known(fight, key, actor, moment)
        for change in reversed(fight.characters[key].turn.changes) if key != actor else ():
            if is_to_come(fight, key, change.at, actor, moment):
                fight = _unmade(fight, key, change)
    return fight


def as_known(fight: Fight, key: int, actor: int, moment: Slot) -> Fight:
    """The fight without what one character has begun, or suffered, at the actor's own moment. For reading only."""
    turn = fight.characters[key].turn
    if (was := turn.before_tie) is None or key == actor or not is_to_come(fight, key, was.at, actor, moment):
        return fight
    for change in reversed(turn.changes[was.changes :]):
        fight = _unmade(fight, key, change)
    turn = replace(turn, taken=turn.taken[: was.taken], changes=turn.changes[: was.changes], memory=was.memory)
    turn = replace(turn, deeds=was.deeds, plans=was.plans, pending=was.pending)
    one = replace(fight.characters[key], sheets=fight.characters[key].sheets | was.sheets)
    return fight.with_character(
        replace(one, turn=turn, markers=was.markers, wounds=one.wounds[: was.wounds], out=was.out)
    )


def _unmade(fight: Fight, actor: int, change: Change) -> Fight:
    fight = taken_back(fight, actor, change)
    lying = tuple(item for item in fight.ground if item.id not in change.dropped)
    return replace(fight, ground=lying) if change.dropped else fight


def is_to_come(fight: Fight, doer: int, at: Slot, actor: int, moment: Slot) -> bool:
    """Whether what one does is not yet true at another's moment: it comes with that moment, or after it."""
    if at.phase != moment.phase or at.time != moment.time:
        return at.phase == moment.phase and at.time > moment.time
    rank = ranker(fight)
    return rank(doer, at) >= rank(actor, moment)


def cut_short(fight: Fight, victim: int, moment: Slot) -> Fight:
    """Someone who goes out never finishes what would have come true after this moment, and is not left peeking."""
    for change in reversed(fight.characters[victim].turn.changes):
        if change.at.phase == moment.phase and (change.at.time, change.at.rank) > (moment.time, moment.rank):
            fight = taken_back(fight, victim, change)
    return fight.with_character(fight.characters[victim].no_longer_peeking())


def taken_back(fight: Fight, actor: int, change: Change) -> Fight:
    """Whatever has been changed again since, as by the GM's hand, stays as it is."""
    me, before, after = fight.characters[actor], change.before, change.after
    had = _possessions(fight, actor) if change.lay else ()
    posture = before.posture if me.posture == after.posture else me.posture
    cover = before.cover if me.cover == after.cover else me.cover
    fight = fight.with_character(replace(me, posture=posture, cover=cover))
    now = fight.positions.get(actor)
    if now and before.position and after.position and now.at == after.position.at:
        fight = fight.with_position(actor, replace(before.position, unseen=now.unseen))
    for old, new in zip(before.fixtures, after.fixtures, strict=False):
        if new in fight.fixtures:
            fight = fight.with_fixture(old)
    for item in change.taken:
        if held := next((one for one in me.items if one.id == item.id), None):
            fight = fight.with_character(fight.characters[actor].without_item(held))
            if _is_free(fight, item.id):
                fight = replace(fight, ground=(*fight.ground, replace(held, place=item.place)))
    for key, place in change.lay.items():
        if key in had and _is_free(fight, key):
            fight = fight.with_position(key, place)
    return fight
