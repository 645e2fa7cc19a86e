"""Who holds whom, and what that leaves each of the two free to do."""

from functools import partial

from tracker.rules.character import Character
from tracker.rules.fight import Fight
from tracker.rules.memories import InitiativeRoll, LastTarget
from tracker.rules.questions import Option
from tracker.rules.record import Record
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.secrecy.lines import own
from tracker.rules.vampire import blood, health, odds
from tracker.rules.vampire.dice import roll
from tracker.rules.vampire.pools import PoolBuilder
from tracker.rules.vampire.state import Grip, GripKind, Seized, Tackled
from tracker.rules.vampire.turn import actions_left
from tracker.rules.words import Label, say

_STRUGGLE = ("strength", "brawl")
_IN_ANY_HOLD = ("pass", "wait")
_BITES = ("attack", "feed")


class Hold(Record, frozen=True):
    holder: Character
    held: Character
    kind: GripKind
    since: int

    def other(self, one: int) -> Character:
        return self.held if one == self.holder.id else self.holder

    def label_for(self, one: int) -> Label:
        role = "holder" if one == self.holder.id else "held"
        return say(f"vampire.{self.kind}.{role}", whom=self.other(one).who)


def _hold_by(fight: Fight, key: int) -> Hold | None:
    holder = fight.characters.get(key)
    grip = holder.memory(Grip) if holder else Grip()
    held = fight.characters.get(grip.target)
    return Hold(holder, held, grip.kind, grip.since) if holder and held and not (holder.out or held.out) else None


def holds_of(fight: Fight, character: int) -> list[Hold]:
    """Those in which the character is held, and then their own."""
    found = (_hold_by(fight, key) for key in (*fight.characters[character].memory(Seized).by, character))
    return [hold for hold in found if hold and character in (hold.holder.id, hold.held.id)]


def is_held(fight: Fight, character: int) -> bool:
    return any(hold.held.id == character for hold in holds_of(fight, character))


def _hindering(fight: Fight, character: int) -> list[Hold]:
    """A hold that was taken simultaneously with the character's own action does not stop that action."""

    def is_simultaneous(hold: Hold) -> bool:
        tied = hold.holder.memory(InitiativeRoll) == hold.held.memory(InitiativeRoll) and not fight.by_hand
        return tied and hold.since == fight.turn and fight.phase == actions_left.ACT and fight.active == hold.held.id

    return [hold for hold in holds_of(fight, character) if not (hold.held.id == character and is_simultaneous(hold))]


def seize(act: Resolution, holder: int, held: int, kind: GripKind) -> None:
    act.put(act[holder].remembering(Grip(held, kind, act.fight.turn)))
    seized = Seized(tuple(dict.fromkeys((*act[held].memory(Seized).by, holder))))
    act.put(act[held].remembering(seized).remembering(LastTarget(holder)))
    act.log(say(f"vampire.seizes.{kind}", who=act[holder].who, whom=act[held].who), target=held)


def forget_lapsed(act: Resolution) -> None:
    """A hold ends for good when either of the two is out, or gone."""
    for character in act.fight.characters.values():
        if character.memory(Grip).target and not _hold_by(act.fight, character.id):
            act.put(character.remembering(Grip()))


def refusal(fight: Fight, actor: int, action: str) -> Label:
    """Why someone in a hold may not take this action."""
    for hold in _hindering(fight, actor):
        is_holder = hold.holder.id == actor
        if hold.kind == "clinch":
            allowed, reason = ["squeeze", "escape", *_BITES], say("vampire.only_in_clinch")
        elif is_holder:
            allowed, reason = ["escape", *_BITES], say("vampire.let_go_first")
        else:
            allowed, reason = ["escape"], say("vampire.can_only_escape")
        if action not in (*_IN_ANY_HOLD, *allowed):
            return reason
    return ""


def strike_refusal(fight: Fight, actor: int) -> Label:
    """Why someone cannot use a weapon or a fist."""
    return say("vampire.in_a_hold") if _hindering(fight, actor) else ""


def bite_refusal(fight: Fight, actor: int, target: int) -> Label:
    """A bite needs a hold or a tackle from an earlier turn, or a victim who cannot resist."""
    holds = _hindering(fight, actor)
    if any(hold.other(actor).id == target and hold.since < fight.turn for hold in holds):
        return ""
    tackled = fight.characters[actor].memory(Tackled) == Tackled(target, fight.turn - 1)
    return "" if not holds and (tackled or health.is_helpless(fight.characters[target])) else say("vampire.bite_needs")


def partner(act: Resolution, actor: int, holds: list[Hold], lacking: Label) -> Hold | None:
    """Asks against whom, of those in these holds with the actor."""
    by_other = {str(hold.other(actor).id): hold for hold in holds}
    if not by_other:
        act.rule_out(lacking)
        return None
    options = (Option(key, hold.other(actor).who) for key, hold in by_other.items())
    return by_other[act.choose("target", say("target"), options, keyed=True) or ""]


def escape(act: Resolution, actor: int) -> None:
    """A resisted roll, which needs more successes than the holder's."""
    holds = [hold for hold in holds_of(act.fight, actor) if hold.held.id == actor]
    if (hold := partner(act, actor, holds, say("vampire.not_held"))) is None:
        return
    me, holder = act[actor], hold.holder
    act.summary = say("leads_to", what=say("vampire.breaks_free"), result=holder.who)
    blood.offer_potence(act, actor)
    builder = PoolBuilder(act, actor, _STRUGGLE)
    builder.split_own_action()
    mine = builder.shown_pool()
    tried = roll(act, "roll", me.who, mine, by=actor)
    with act.section(holder.who, "resist"):
        blood.offer_potence(act, holder.id)
        theirs = PoolBuilder(act, holder.id, _STRUGGLE).pool()
        resisted = roll(act, "roll", holder.who, theirs, by=holder.id)
    odds.offer(act, partial(odds.roll_odds, mine, 1, theirs), mine, theirs)
    if tried and resisted:
        free = tried.successes > resisted.successes
        if free:
            act.put(act[holder.id].remembering(Grip()))
        act.show("result", say("vampire.result"), say("vampire.success" if free else "vampire.failure"))
        text = say("vampire.escapes" if free else "vampire.stays_held", who=me.who, whom=holder.who)
        act.log(text, tried.words, own(holder.who, resisted.words))


def release(act: Resolution, actor: int) -> None:
    hold = next((hold for hold in holds_of(act.fight, actor) if hold.holder.id == actor), None)
    if hold is None:
        act.rule_out(say("vampire.holds_nobody"))
        return
    act.put(act[actor].remembering(Grip()))
    result = say("vampire.lets_go", who=hold.holder.who, whom=hold.held.who)
    act.show("result", say("vampire.result"), result)
    act.log(result, target=hold.held.id)
