"""The Wild West turn: two takts, ordered by time used and then by Speed."""

from tracker.rules.character import Character, Slot
from tracker.rules.engine.labels import marker_label
from tracker.rules.engine.order import DECLARE, TurnOrder, has_closed, has_passed
from tracker.rules.engine.resolution import Action, Resolution
from tracker.rules.fight import Fight
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.rulebook import Rulebook
from tracker.rules.west import takts
from tracker.rules.west.data import WEST, WestRules
from tracker.rules.words import Label, say


class WestOrder(TurnOrder):
    may_declare_first = True

    def base(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Slot:
        """The slot before any change of Speed. Its rank starts with the negated Speed."""
        speed = character.trait(WEST, "speed")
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
        takt = takts.takt_of(phase)
        loss = takts.quick_draw_loss(rules[WestRules], character, takt)
        return replace(_changed(slot, -loss), time=takts.clock(character, takt)) if character.turn.deeds else slot

    def slot(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Slot | None:
        if phase == DECLARE:
            return None if has_closed(character, phase) else self.standing(rules, fight, character, phase)
        turn = character.turn
        if turn.taken or turn.deeds:
            if has_passed(character, phase):
                return None
            if plan := next((plan for plan in turn.plans if plan.phase == phase), None):
                return _changed(self.standing(rules, fight, character, phase), plan.speed_change)
            declared = any(taken.slot.phase == DECLARE and not taken.passed for taken in turn.taken)
            takt = takts.takt_of(phase)
            if _in_mid_action(rules, character, takt):
                change = takts.shot_speed_change(rules[WestRules], character)
                return _changed(self.standing(rules, fight, character, phase), change)
            if declared or not _has_time(rules, character, takt):
                return None
        return self.standing(rules, fight, character, phase)

    def interrupt(self, act: Resolution, actor: int, action: Action) -> None:
        if action.id == "release":
            act.interrupting = True
            return
        markers = act[actor].markers
        usable = [index for index, marker in enumerate(markers) if marker.kind in ("reaction", "prepared")]
        if not usable:
            if not _follows_a_full_takt(act, actor, action):
                super().interrupt(act, actor, action)
            return
        options = (Option(str(index), marker_label(markers[index])) for index in usable)
        spent = int(act.choose("interrupt", say("interrupts_with"), options) or usable[0])
        act.put(replace(act[actor], markers=markers[:spent] + markers[spent + 1 :]))
        act.log(say("interrupts", who=act[actor].who, marker=marker_label(markers[spent])))
        act.interrupting = True

    def suggest(self, rules: Rulebook, fight: Fight, character: Character) -> str:
        shooting = takts.shooting_deed(character)
        if character.id != fight.active and character.markers:
            return "snap_shot"
        return takts.parallel_due(character) or (shooting.action if shooting else "")

    def status(self, rules: Rulebook, fight: Fight, character: Character) -> Label:
        return self.goes_on(fight, character)

    def goes_on(self, fight: Fight, character: Character) -> Label:
        if fight.phase == takts.phase_of(2) and (deeds := takts.main_deeds(character, 2)):
            return say("goes_on", what=deeds[0].name)
        return ""

    def before_declaring(self, act: Resolution, actor: int) -> None:
        first, second = map(takts.phase_of, takts.TAKTS)
        if act.fight.phase == first:
            free = _has_time(act.rules, act[actor], 1) or _in_mid_action(act.rules, act[actor], 1)
            options = [Option(phase, say(f"phase.{phase}")) for phase in (first, second)]
            act.change(phase=act.choose("declared_for", say("when"), options, first if free else second) or first)

    def may_declare_more(self, act: Resolution, actor: int) -> bool:
        after = self.rehearse(act, actor)
        character, left = after.characters[actor], takts.TAKTS[takts.current_takt(after) - 1 :]
        return bool(takts.parallel_due(character)) or any(_has_time(act.rules, character, takt) for takt in left)


def _changed(slot: Slot, change: int) -> Slot:
    return replace(slot, speed=slot.speed + change, rank=(slot.rank[0] - change, *slot.rank[1:]))


def _follows_a_full_takt(act: Resolution, actor: int, action: Action) -> bool:
    """A full takt leaves no slot, yet an instant draw, a free duck or one after the last shot may still fit in it."""
    clock = takts.clock(act[actor], takts.current_takt(act.fight))
    return action.id in ("quick_draw", "cover") and clock >= act.rules[WestRules].amount("takt_time")


def _has_time(rules: Rulebook, character: Character, takt: int) -> bool:
    full = takts.time_used(character, takt) >= rules[WestRules].amount("takt_time")
    return not full and not takts.main_deeds(character, takt)


def _in_mid_action(rules: Rulebook, character: Character, takt: int) -> bool:
    if takts.parallel_due(character):
        return takts.move_deed(character, takt) is not None
    return takts.shots_left(rules[WestRules], character, takt) > 0
