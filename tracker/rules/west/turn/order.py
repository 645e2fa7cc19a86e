"""The Wild West turn: two takts, ordered by time used and then by Speed."""

from collections.abc import Iterator

from tracker.rules.character import Character, Marker, Plan, Slot, Taken
from tracker.rules.fight import Fight
from tracker.rules.labels import marker_label
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving import moves_on_map
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.resolving.resolution import Action, Resolution, TurnOrder
from tracker.rules.rulebook import Rulebook
from tracker.rules.turn import rehearsal
from tracker.rules.turn.order import DECLARE, has_closed, has_passed, has_taken, with_taken
from tracker.rules.turn.pending import due_offer, due_plan
from tracker.rules.turn.simultaneous import before_the_wound
from tracker.rules.west.condition import has_ready_gun, out_of_rounds, spare_gun
from tracker.rules.west.data import WestRules
from tracker.rules.west.deeds import MainDeed, Moved, PlansSet, ShotDeed, SlowDraw
from tracker.rules.west.moving import move_by_takts, riding
from tracker.rules.west.profile import DECLARED, WEST
from tracker.rules.west.turn import takts, triggers
from tracker.rules.west.turn.moments import GO_ON, RIDE_ON, changed, slot_for
from tracker.rules.words import Label, say


class WestOrder(TurnOrder):
    may_declare_first = True

    def __init__(self) -> None:
        self._speeds: dict[int, tuple[object, int]] = {}
        self._slots: dict[int, tuple[object, Slot | None]] = {}

    def base(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Slot:
        """The slot before any action changes its Speed. Its rank starts with the negated Speed."""
        # Every queue reads everyone's Speed, which seldom changes, so it is kept with all that it follows from.
        grounds = rules, fight.effects, fight.gm_decides, character
        known, speed = self._speeds.get(character.id, (None, 0))
        if known != grounds:
            speed = Modifiers(rules, rules[WestRules], fight).trait(character, "speed")
            self._speeds[character.id] = grounds, speed
        return Slot(phase, speed, (-speed,))

    def seat(self, character: Character) -> tuple[int, ...]:
        return -character.trait(WEST, "speed"), character.id

    def phases(self, rules: Rulebook, fight: Fight) -> tuple[str, ...]:
        declaring = fight.declare_first or (fight.phase == DECLARE and fight.status != "prepared")
        return (*([DECLARE] if declaring else []), *map(takts.phase_of, takts.TAKTS))

    def standing(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Slot:
        slot = self.base(rules, fight, character, takts.phase_of(1) if phase == DECLARE else phase)
        if phase == DECLARE:
            return Slot(phase, slot.speed, tuple(-part for part in slot.rank))
        if not character.turn.deeds and not character.memory(SlowDraw).slows:
            return slot
        takt = takts.takt_of(phase)
        loss = takts.quick_draw_loss(rules[WestRules], character, takt)
        return replace(changed(slot, -loss), time=takts.clock(character, takt))

    def slot(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Slot | None:
        if phase == DECLARE:
            return None if has_closed(character, phase) else self.standing(rules, fight, character, phase)
        # A step changes one or two characters, and then everyone's slot is read again.
        grounds = rules, fight.gm_decides, self.base(rules, fight, character, phase), character
        known, slot = self._slots.get(character.id, (None, None))
        if known != grounds:
            if plan := self._next_pending(rules, fight, character, phase):
                slot = slot_for(self, rules, fight, character, plan)
            else:
                slot = self._slot_to_act(rules, fight, character, phase)
            self._slots[character.id] = grounds, slot
        return slot

    def due_pending(self, rules: Rulebook, fight: Fight, character: Character) -> Plan | None:
        return self._next_pending(rules, fight, character, fight.phase)

    def _next_pending(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Plan | None:
        """The first pending plan or offer of a takt, unless the character has something else to do before it."""
        plans = [plan for plan in character.turn.pending if plan.phase == phase]
        if not plans or any(plan.begun and plan.phase == phase for plan in character.turn.plans):
            return None
        own = self._slot_to_act(rules, fight, character, phase)
        busy = own is not None and _in_mid_action(rules, fight, character, takts.takt_of(phase))
        offers = [plan for plan in plans if plan.trigger]
        steps = [plan for plan in plans if not plan.trigger and not (plan.at_end and busy)]
        steps.sort(key=lambda plan: not plan.at)  # A shot that has been begun is not overtaken by the shooter's steps.

        def moment(plan: Plan) -> tuple[int, tuple[int, ...]]:
            slot = slot_for(self, rules, fight, character, plan)
            return slot.time, slot.rank

        # Steps keep their order, so a shot that waits for one of them waits for those ahead of it too.
        awaited = (*offers, *(steps if busy else steps[:1]))
        is_due = own is None or any(moment(plan) <= (own.time, own.rank) for plan in awaited)
        return min((*offers, *steps[:1]), key=moment, default=None) if is_due else None

    def _slot_to_act(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Slot | None:
        """The next slot in which the GM plays the character: for a plan, for the next shot, or for free time."""
        turn, takt = character.turn, takts.takt_of(phase)
        if not turn.taken and not turn.deeds and not turn.plans:
            return self.standing(rules, fight, character, phase)
        plan = next((plan for plan in turn.plans if plan.phase == phase), None)
        is_aiming = any(one.at and not one.trigger and one.phase == phase for one in turn.pending)
        if (is_aiming or has_passed(character, phase)) and not (plan and plan.begun):
            return None
        if plan:
            return slot_for(self, rules, fight, character, plan)
        west, standing = rules[WestRules], self.standing(rules, fight, character, phase)
        if _in_mid_action(rules, fight, character, takt):
            slot = replace(standing, time=takts.next_shot_at(west, character, takt))
            return changed(slot, takts.shot_speed_change(west, character))
        declared = any(taken.slot.phase == DECLARE and not taken.passed for taken in turn.taken)
        return standing if not declared and _has_time(rules, character, takt) else None

    def resumes(self, rules: Rulebook, fight: Fight, character: Character) -> bool:
        if (plan := due_plan(fight, character)) and plan.begun:
            return not (plan.trigger or plan.at_end)
        # A shot of Shooting leaves no plan when it waits, after its roll or its peek.
        takt = takts.current_takt(fight)
        has_fired = any(isinstance(deed, ShotDeed) for deed in takts.timed_deeds(character, takt))
        is_shooting = takts.shooting_deed(character) and self.under_way(rules, fight, character)
        return bool(is_shooting) and (not has_fired or takts.has_just_peeked(character))

    def without_waits(self, fight: Fight, character: Character) -> Character:
        """What was declared with a main action is put on the card by anybody's first deed, so it shows only later."""
        is_ahead = character.deeds(PlansSet) and not takts.main_deeds(character)
        markers = (one for one in character.markers if one.age or not (is_ahead and one.kind in ("plan", "reaction")))
        taken = (Taken(Slot(fight.phase, 0, ()), deed) for deed in _done(character, takts.current_takt(fight)))
        return replace(character, markers=tuple(markers)).with_turn(taken=tuple(taken))

    def carry_out(self, act: Resolution, actor: int, plan: Plan) -> None:
        if plan.waits_for:
            act.summary = say("shot.never_showed")
            act.log(say("does", who=act[actor].who, what=act.summary), private=True)
            act.put(with_taken(act[actor], Taken(slot_for(self, act.rules, act.fight, act[actor], plan), passed=True)))
        elif plan.action == GO_ON:
            with before_the_wound(act, actor):
                move_by_takts.go_on(act, actor, plan)
        elif plan.action == RIDE_ON:
            riding.ride_on(act, actor, plan)
        else:
            super().carry_out(act, actor, plan)

    def give_up(self, act: Resolution, actor: int, plan: Plan) -> None:
        if plan.action == GO_ON:
            move_by_takts.end_move(act, actor, say("move_is_over"))

    def start_turn(self, act: Resolution) -> None:
        moves_on_map.forget_trails(act)
        riding.keep_riding(act)
        for key in act.fight.characters:
            triggers.ask_about_own_words(act, key)

    def end_turn(self, act: Resolution) -> None:
        for character in act.fight.characters.values():
            if character.markers:
                _age_markers(act, character)
            if (draw := takts.draw_to_remember(act.rules[WestRules], character)) != character.memory(SlowDraw):
                act.put(act[character.id].remembering(draw))

    def interrupt(self, act: Resolution, actor: int, action: Action) -> None:
        offer = due_offer(act.fight, actor)
        ducks_in_shooting = action.id == "cover" and takts.is_shooting(act[actor], takts.current_takt(act.fight))
        if not offer and (action.id == "release" or ducks_in_shooting):
            act.interrupting = True
            return
        markers = act[actor].markers
        usable = [index for index, marker in enumerate(markers) if marker.kind in DECLARED.interrupting_markers]
        if not offer and _fits_a_full_takt(act, actor, action):
            return
        if not usable:
            super().interrupt(act, actor, action)
            return
        options = [
            Option(str(index), marker_label(markers[index]), refusal=_not_bought_by(act, markers[index], action))
            for index in usable
        ]
        offered = str(markers.index(offer.spends)) if offer and offer.spends in markers else ""
        with act.folded(len(options) == 1):
            spent = int(act.choose("interrupt", say("interrupts_with"), options, offered) or usable[0])
        act.put(replace(act[actor], markers=markers[:spent] + markers[spent + 1 :]))
        line, why = say("interrupts", who=act[actor].who, marker=markers[spent].name), offer.trigger if offer else ""
        act.log(line, why, private=True)
        act.interrupting = True

    def suggest(self, rules: Rulebook, fight: Fight, character: Character) -> str:
        shooting = takts.shooting_deed(character)
        if character.id != fight.active and character.markers:
            held = (marker.trigger.action for marker in character.markers if marker.trigger)
            return next(held, "quick_shot" if character.has_marker("prepared") else "snap_shot")
        return takts.parallel_due(character) or (shooting.action if shooting else "")

    def under_way(self, rules: Rulebook, fight: Fight, character: Character) -> str:
        in_a_takt = fight.phase in map(takts.phase_of, takts.TAKTS)
        if not in_a_takt or due_plan(fight, character):
            return ""
        return _in_mid_action(rules, fight, character, takts.current_takt(fight))

    def status(self, rules: Rulebook, fight: Fight, character: Character) -> Label:
        worded = (one for one in character.markers if one.trigger and one.trigger.kind == "words")
        return next(map(marker_label, worded), self.goes_on(fight, character))

    def goes_on(self, fight: Fight, character: Character) -> Label:
        """Unless what the character has done in this takt, or has pending, tells it already."""
        told = has_taken(character, fight.phase) or character.turn.pending or due_plan(fight, character)
        deeds = takts.main_deeds(character, 2) if fight.phase == takts.phase_of(2) and not told else []
        going_on = [deed for deed in deeds if deed.action in takts.busy_with(character, 2) and 1 in deed.takts]
        if not going_on:
            return ""
        if going_on[0] == takts.shooting_deed(character) and not has_ready_gun(character):
            return out_of_rounds(character)
        return say("goes_on", what=going_on[0].name)

    def before_declaring(self, act: Resolution, actor: int) -> None:
        first, second = map(takts.phase_of, takts.TAKTS)
        if act.fight.phase == first:
            me = rehearsal.rehearse_pending(act, actor, first).characters[actor]
            free = _has_time(act.rules, me, 1) or _in_mid_action(act.rules, act.fight, me, 1)
            options = [Option(phase, say(f"phase.{phase}")) for phase in (first, second)]
            act.change(phase=act.choose("declared_for", say("when"), options, first if free else second) or first)

    def may_declare_more(self, act: Resolution, actor: int) -> bool:
        left = takts.TAKTS[takts.current_takt(rehearsal.rehearse(act, actor)) - 1 :]
        character = rehearsal.rehearse_turn(act, actor).characters[actor]
        return bool(takts.parallel_due(character)) or any(_has_time(act.rules, character, takt) for takt in left)


def _done(character: Character, takt: int) -> Iterator[Label]:
    """The deeds of a takt. A main action's shots stand for it, and the steps inside it are left to the log."""
    deeds = takts.timed_deeds(character, takt)
    has_fired, in_main = any(isinstance(deed, ShotDeed) for deed in deeds), False
    for deed in deeds:
        if isinstance(deed, Moved):
            if deed.covered > sum(deed.shares[: takt - 1]):
                whole = say("move_summary", move=deed.name, metres=deed.metres)
                yield whole if takt == deed.takts[0] else say("move_goes_on", move=deed.name, metres=deed.share(takt))
        elif isinstance(deed, MainDeed):
            if takt == deed.takts[0] and not has_fired:
                yield deed.name
        elif isinstance(deed, ShotDeed) or not in_main:
            yield deed.name
        in_main = in_main or isinstance(deed, Moved | MainDeed)


def _age_markers(act: Resolution, character: Character) -> None:
    """A plan lapses with its turn, and a reaction and the like at the end of the next."""
    kept = []
    for marker in character.markers:
        figure = act.rules[WestRules].amounts.get(f"{marker.kind}_lasts")
        lasts = figure.value if figure else int(marker.kind == "plan")
        if not lasts:
            kept.append(marker)
        elif marker.age + 1 < lasts:
            kept.append(replace(marker, age=marker.age + 1))
        else:
            act.log(say("lapses", who=character.who, marker=marker_label(marker)), private=True)
    act.put(replace(character, markers=tuple(kept)))


def _not_bought_by(act: Resolution, marker: Marker, action: Action) -> Label:
    """A reaction is any simple action, and a plan or a prepared action the one that was named."""
    if action.id not in act.rules[WestRules].simple:
        return say("reaction_is_simple" if marker.kind == "reaction" else "trigger.only_simple")
    return say("trigger.something_else") if marker.trigger and marker.trigger.action != action.id else ""


def _fits_a_full_takt(act: Resolution, actor: int, action: Action) -> bool:
    """A full takt leaves no slot, yet an instant draw or a free duck may still fit in it."""
    clock = takts.clock(act[actor], takts.current_takt(act.fight))
    return action.id in ("quick_draw", "cover") and clock >= act.rules[WestRules].amount("takt_time")


def _has_time(rules: Rulebook, character: Character, takt: int) -> bool:
    full = takts.time_used(character, takt) >= rules[WestRules].amount("takt_time")
    return not full and not takts.main_deeds(character, takt)


def _in_mid_action(rules: Rulebook, fight: Fight, character: Character, takt: int) -> str:
    """The main action that has more to do in this takt: a parallel one not yet begun, or Shooting with rounds left.

    A GM who decides the attacks also says how many shots there are.
    """
    if parallel := takts.parallel_due(character):
        return parallel if takts.main_deeds(character, takt) else ""
    shooting = takts.shooting_deed(character)
    if (
        shooting is None
        or takt not in shooting.takts
        or any(one.action == shooting.action for one in character.turn.pending)
    ):
        return ""
    has_shots = fight.gm_decides or takts.shots_left(rules[WestRules], character, takt) > 0
    can_draw = spare_gun(character) and (shooting.nice or character.trait(WEST, "quick_draw"))
    return shooting.action if has_shots and (has_ready_gun(character) or can_draw) else ""
