"""Plans, prepared actions and reactions that fire, a house rule: what sets one off, and when it is then offered."""

from collections.abc import Iterator
from functools import cached_property

from tracker.rules.character import NEUTRAL, Character, Marker, Plan, Slot, Trigger
from tracker.rules.fight import Fight
from tracker.rules.harm import limbs
from tracker.rules.labels import marker_label, unready
from tracker.rules.questions import TARGET, Answers
from tracker.rules.record import replace
from tracker.rules.resolving import moves_on_map, on_map, situation
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.secrecy.perception import concealed, is_theirs, unseen
from tracker.rules.turn import changes, pending, rehearsal, ties
from tracker.rules.turn.simultaneous import Unfelt
from tracker.rules.west.data import WestRules
from tracker.rules.west.deeds import SHOTS, PlansSet, SimpleDeed, Timed
from tracker.rules.west.turn import moments, takts
from tracker.rules.words import Label, say

ON_A_TRIGGER = "trigger"
"""The answer to a bought step's `when` that makes it a plan."""
_BOUGHT = "plan", "reaction"


class _Happening:
    """One deed as those who wait for something meet it: the fight `before` it, and the moment of its `end`."""

    def __init__(self, act: Resolution, actor: int, before: Fight, deed: Timed) -> None:
        self.act, self.actor, self.before, self.deed = act, actor, before, deed
        self.end = moments.end_of(act, actor, deed)
        now = {
            thing.id: thing for thing in act.fight.fixtures if thing.kind != "horse" and (thing.open or thing.broken)
        }
        was_open = {thing.id for thing in before.fixtures if thing.open or thing.broken}
        self.opened = [thing for key, thing in now.items() if key not in was_open]

    @cached_property
    def at_its_moment(self) -> "_Happening":
        """The same deed without what others have begun and not finished by its end, such as a run in a tie."""
        then = self.act.scratch()
        then.fight, before = (changes.as_of(fight, self.actor, self.end) for fight in (self.act.fight, self.before))
        return _Happening(then, self.actor, before, self.deed)

    def fired(self, watcher: Character, trigger: Trigger) -> tuple[Label, int] | None:
        """What has happened that the trigger waits for, and who has done it."""
        if trigger.kind == "door" and watcher.id != self.actor:
            for door in self.opened:
                if trigger.subject in (0, door.id) and _notices(self.act, self.act.fight, watcher.id, door.id):
                    return say("trigger.door", what=door.name), self._behind_the_door(watcher)
        for one in self._watched(watcher, trigger.subject) if trigger.kind in ("sight", "near") else ():
            if trigger.kind == "sight" and self.comes_into_sight(watcher.id, one.id):
                return say("trigger.sight", whom=one.who), one.id
            if trigger.kind == "near" and self._comes_near(watcher, one, trigger.metres):
                return say("trigger.near", whom=one.who, metres=trigger.metres), one.id
        return None

    def _watched(self, watcher: Character, subject: int) -> Iterator[Character]:
        """Others come into view only when a door opens, or when the watcher moves or looks round."""
        everyone = bool(self.opened) or watcher.id == self.actor
        for one in self.act.fight.characters.values() if everyone else (self.act[self.actor],):
            is_foe = one.side not in (watcher.side, NEUTRAL) and not _lurks(self.act.fight, watcher.id, one.id)
            if one.id != watcher.id and not one.out and (one.id == subject if subject else is_foe):
                yield one

    def _behind_the_door(self, watcher: Character) -> int:
        shown = (one.id for one in self._watched(watcher, 0) if self.comes_into_sight(watcher.id, one.id))
        return min(shown, key=lambda key: key != self.actor, default=self.actor)

    def comes_into_sight(self, watcher: int, key: int, *, anywhere: bool = False) -> bool:
        """Without a map, whoever opens a door shows in it."""
        act, after = self.act, self.act.fight
        if key == self.actor and self.deed.track:
            after = moves_on_map.shown_most(act.rules, after, watcher, key, self.deed.track)
        if not (after.located(watcher) and after.located(key)) and key == self.actor and self.opened:
            return True
        return _notices(act, after, watcher, key, anywhere) and not _notices(act, self.before, watcher, key, anywhere)

    def _comes_near(self, watcher: Character, one: Character, metres: float) -> bool:
        """Without a map, any move may have brought them near, and the GM judges."""
        fight, track = self.act.fight, self.deed.track if one.id == self.actor else ()
        if not all(each.located(key) for each in (fight, self.before) for key in (watcher.id, one.id)):
            was = situation.remembered(self.before.characters[watcher.id], one).metres
            return one.id == self.actor and self.deed.covers_ground and (was is None or was > metres)
        nearest = moves_on_map.passing(fight, one.id, watcher.id, track)
        was, now = (on_map.gap(each, watcher.id, one.id) / 100 for each in (self.before, nearest))
        return now <= metres < was and _notices(self.act, nearest, watcher.id, one.id)

    def slot_to_answer(self, watcher: int, action: str) -> Slot:
        """Right after the deed, the faster first. A shot at a peek or an opening door races the other's shot."""
        own = self.act.preset.order.standing(self.act.rules, self.act.fight, self.act[watcher], self.end.phase)
        after = replace(self.end, rank=(*self.end.rank, *own.rank))
        if action not in SHOTS:
            return after
        if isinstance(self.deed, SimpleDeed) and (self.deed.peeks or self.opened):
            racing = replace(own, time=self.deed.start + self.deed.time)
            if racing != self.end:
                return racing
        return replace(after, speed=own.speed)


def _lurks(fight: Fight, watcher: int, key: int) -> bool:
    """Whether the players do not see someone, whatever he does. Of one whose place it knows, the map is asked."""
    return is_theirs(fight, watcher) and bool((concealed if fight.located(key) else unseen)(fight, [key]) & {key})


def come_true(act: Resolution, actor: int, before: Fight, deed: Timed) -> None:
    """What a deed has changed is true from its end, and then sets off whatever waits for it."""
    if act.declaring or act.glancing:
        return
    _set_declared_plans(act)
    happening = _Happening(act, actor, before, deed)
    ties.note_change(act, actor, before, happening.end)
    if act[actor].out and (fell := act[actor].memory(Unfelt).moment or act.slot):
        act.fight = changes.cut_short(act.fight, actor, fell)
    for watcher in act.fight.characters.values():
        for marker in () if watcher.out else watcher.markers:
            if not (trigger := marker.trigger):
                continue
            if fired := happening.fired(watcher, trigger) or happening.at_its_moment.fired(watcher, trigger):
                _offer(act, watcher.id, marker, *fired, happening.slot_to_answer(watcher.id, trigger.action))
        for plan in watcher.turn.pending:
            if plan.waits_for in act.fight.characters and happening.comes_into_sight(
                watcher.id, plan.waits_for, anywhere=True
            ):
                _stop_waiting(act, watcher.id, plan, happening.end)


def _set_declared_plans(act: Resolution) -> None:
    """A declared plan or reaction is paid for, so it holds from the turn's first deed, not from its holder's slot."""
    for one in act.fight.characters.values():
        declared = any(_buys_an_answer(act.rules[WestRules], plan) for plan in one.turn.plans if not plan.begun)
        if declared and not one.deeds(PlansSet) and not one.out:
            then = rehearsal.rehearse_turn(act, one.id).characters[one.id]
            plans = (marker for marker in then.markers if marker.kind in _BOUGHT and marker not in one.markers)
            deeds = *one.turn.deeds, *then.deeds(PlansSet)
            act.put(replace(one, markers=(*one.markers, *plans)).with_turn(deeds=deeds))
            ask_about_own_words(act, one.id)


def _buys_an_answer(west: WestRules, plan: Plan) -> bool:
    rule, bought = west.moves.get(plan.action) or west.mains.get(plan.action), plan.answers.get("buy_nice")
    effects = (
        (one.effect for key, one in rule.nice.items() if isinstance(bought, tuple) and key in bought) if rule else ()
    )
    return ON_A_TRIGGER in plan.answers.values() or "reaction" in effects


def _stop_waiting(act: Resolution, shooter: int, plan: Plan, moment: Slot) -> None:
    """A shot that has waited for its target comes in the next unit of time, at its own Speed."""
    act.put(pending.without(act[shooter], plan))
    pending.postpone(act, shooter, replace(plan, phase=moment.phase, time=moment.time + 1, waits_for=0))


def attacked(act: Resolution, attacker: int, victim: int, deed: Timed) -> None:
    _set_declared_plans(act)
    happening = _Happening(act, attacker, act.fight, deed)
    for watcher in act.fight.characters.values():
        for plan in watcher.turn.pending if act[victim].out else ():
            if plan.waits_for == victim:
                _stop_waiting(act, watcher.id, plan, happening.end)
        for marker in () if watcher.out or watcher.id == attacker else watcher.markers:
            _answer_attack(act, watcher.id, marker, happening, victim)


def _answer_attack(act: Resolution, holder: int, marker: Marker, attack: _Happening, victim: int) -> None:
    """Whoever is attacked notices it, whichever way they face."""
    reacts = marker.kind == "reaction" and holder == victim
    if reacts or (marker.trigger and _is_set_off_by(act, holder, marker.trigger, attack.actor, victim)):
        why = say("trigger.attacked", whom=act[attack.actor].who, target=act[victim].who)
        _offer(act, holder, marker, why, attack.actor, attack.slot_to_answer(holder, ""))


def hold(act: Resolution, holder: int, marker: Marker) -> None:
    """Puts a marker on the card. What others have begun already sets it off too, unless that was over by now."""
    act.put(act[holder].with_marker(marker))
    ask_about_own_words(act, holder)
    if act.declaring or act.glancing or (now := act.slot) is None or act[holder].out:
        return
    for one in [one for one in act.fight.characters.values() if one.id != holder]:
        deeds = {moments.end_of(act, one.id, deed): deed for deed in takts.timed_deeds(one) if deed.target}
        for end, deed in deeds.items():
            if deed.target in act.fight.characters and changes.is_to_come(act.fight, one.id, end, holder, now):
                _answer_attack(act, holder, marker, _Happening(act, one.id, act.fight, deed), deed.target)
        for at in (change.at for change in one.turn.changes):
            if marker.trigger and changes.is_to_come(act.fight, one.id, at, holder, now):
                happening = _as_it_will_happen(act, holder, one, at)
                if fired := happening.fired(act[holder], marker.trigger):
                    _offer(act, holder, marker, *fired, happening.slot_to_answer(holder, marker.trigger.action))


def _as_it_will_happen(act: Resolution, watcher: int, doer: Character, at: Slot) -> _Happening:
    """A change that no simple action has made is a takt's share of a move."""
    takt, then = takts.takt_of(at.phase), act.scratch()
    then.fight = changes.as_of(act.fight, watcher, replace(at, rank=(*at.rank, 1)))
    move = takts.moving(doer, takt)
    track = moves_on_map.part_of(move.track, sum(move.shares[: takt - 1]), move.share(takt)) if move else ()
    share = Timed(action=moments.GO_ON, takts=(takt,), start=at.time, speed=at.speed, track=track)
    deeds = (deed for deed in reversed(doer.deeds(SimpleDeed)) if moments.end_of(act, doer.id, deed) == at)
    return _Happening(then, doer.id, changes.as_of(act.fight, watcher, at), next(deeds, share))


def _is_set_off_by(act: Resolution, watcher: int, trigger: Trigger, attacker: int, victim: int) -> bool:
    if trigger.kind == "attack" and trigger.subject == victim:
        return watcher == victim or any(_notices(act, act.fight, watcher, key) for key in (attacker, victim))
    # A foe who was in the open all along, but behind the watcher's back, is noticed now.
    awaited = trigger.kind == "sight" and trigger.subject in (0, attacker) and watcher == victim
    return awaited and not _notices(act, act.fight, watcher, attacker)


def ask_about_own_words(act: Resolution, holder: int) -> None:
    """Only the GM can judge a trigger in the player's words, so it is put to them as each takt ends."""
    me, end = act[holder], act.rules[WestRules].amount("takt_time")
    for marker in me.markers:
        if marker.trigger and marker.trigger.kind == "words" and not me.out:
            for takt in takts.TAKTS[takts.current_takt(act.fight) - 1 :]:
                own = act.preset.order.standing(act.rules, act.fight, me, takts.phase_of(takt))
                _offer(act, holder, marker, say("trigger.for_the_gm"), 0, replace(own, time=end))


def _offer(act: Resolution, holder: int, marker: Marker, why: Label, culprit: int, at: Slot) -> None:
    me, trigger = act[holder], marker.trigger
    if earlier := next((plan for plan in me.turn.pending if plan.spends == marker and plan.phase == at.phase), None):
        rival = int(str(earlier.answers.get(TARGET, 0)))
        if earlier.at != at or not _is_answered_first(act.fight, holder, culprit, rival):
            return
        act.put(me := pending.without(me, earlier))
    guns = (item for item in me.items if item.weapon and item.weapon.ranged and not unready(item))
    # An answer comes after its cause, so a hand that was wounded in a tie will have let go of its gun by then.
    usable = (gun for gun in guns if not limbs.weapon_refusal(act.rules, me, gun))
    delays = [moments.ready_only_at(act, holder, gun.id, at) for gun in usable]
    # A reaction is chosen on the spot, so this is only where its dialog opens.
    action = trigger.action if trigger else "snap_shot" if None in delays and me.cover != "hidden" else "posture"
    if action in SHOTS and None not in delays and (drawn := next(iter(delays), None)):
        at = replace(drawn, rank=(*drawn.rank, 1))
    aimed: Answers = {TARGET: str(culprit)} if action in SHOTS and culprit else {}
    summary = say("trigger.fires", why=why, marker=marker_label(marker) if not culprit else marker.name)
    answers = (trigger.answers if trigger else {}) | aimed
    pending.postpone(
        act, holder, Plan(action, answers, at.phase, summary, time=at.time, trigger=why, spends=marker, at=at)
    )


def _is_answered_first(fight: Fight, holder: int, culprit: int, rival: int) -> bool:
    """Of two who set an answer off together: the nearer, and then by name, so that the order of entry cannot tell."""

    def rank(key: int) -> tuple[float, str]:
        is_mapped = fight.located(holder) and fight.located(key)
        return on_map.gap(fight, holder, key) if is_mapped else 0, fight.characters[key].name

    return {culprit, rival} <= fight.characters.keys() and rank(culprit) < rank(rival)


def _notices(act: Resolution, fight: Fight, watcher: int, thing: int, anywhere: bool = False) -> bool:
    """Whether a character or a door is in sight and, unless `anywhere` will do, lit and within the watcher's arc."""
    me, them = fight.characters[watcher], fight.characters.get(thing)
    if them is None:
        in_sight = on_map.sees_opening(act.rules, fight, watcher, thing)
    else:
        exposed = takts.bought(them, takts.current_takt(fight)).exposed and takts.has_set_out(them)
        them = replace(them, cover="peeking") if exposed else them
        view = on_map.sighting_in(act.rules, fight.with_character(them), watcher, thing)
        dark = view is not None and view.in_the_dark and not anywhere
        in_sight = on_map.shelter(view, them) != "full" and not dark and not them.hides_from(me)
    turn = on_map.turn_needed(fight, watcher, thing)
    return in_sight and (anywhere or turn is None or abs(turn) <= _arc(act, me, "right" if turn > 0 else "left"))


def _arc(act: Resolution, character: Character, side: str) -> int:
    """The degrees from their facing that someone sees to one side."""
    west, takt = act.rules[WestRules], takts.current_takt(act.fight)
    looks = any(
        deed.action == "look" and deed.variant == side and takt in deed.takts for deed in character.deeds(SimpleDeed)
    )
    return west.amount("arc") + west.amount("look_arc") * looks
