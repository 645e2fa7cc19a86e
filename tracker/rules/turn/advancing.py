"""Moving through slots, phases and turns, and counting timed effects down on the way."""

from collections.abc import Callable

from tracker.rules.character import Character, Slot, TurnState
from tracker.rules.fight import Fight, TimedEffect, Tone
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Resolution, TurnOrder
from tracker.rules.rulebook import Rulebook
from tracker.rules.secrecy.meeting import explore, look_again
from tracker.rules.secrecy.perception import is_foreign, unseen
from tracker.rules.turn import pending, simultaneous
from tracker.rules.turn.order import DECLARE, INITIATIVE, declarations_are_open, ranker
from tracker.rules.words import Label, Phrase, say


def live_slot(rules: Rulebook, order: TurnOrder, fight: Fight, character: Character, phase: str) -> Slot | None:
    """A character's next slot, given that those out of the fight have none but a simultaneous last one."""
    if character.out:
        final_slot = character.turn.final_slot
        return final_slot if final_slot and final_slot.phase == phase else None
    return None if phase == INITIATIVE else order.slot(rules, fight, character, phase)


def advance(act: Resolution) -> None:
    """Makes active the next slot that needs the GM, in this phase, a later one or the next turn."""
    act.actor = 0
    if act.fight.active in act.fight.characters:
        _end_if_done(act, act.fight.active)
        look_again(act, act.fight.active)
    act.change(active=0)
    last_turn, was_declaring = act.fight.turn + 2, act.fight.phase == DECLARE
    while act.fight.phase != INITIATIVE and act.fight.turn <= last_turn:
        simultaneous.feel_wounds(act)
        drop_for_those_out(act)
        if all(map(_is_gone, act.fight.characters.values())):
            return
        if not (first := first_in_queue(act)):
            next_phase(act)
            continue
        act.change(active=first)
        begin_character_turn(act)
        if (was_declaring and holds_the_turn(act.rules, act.preset.order, act.fight)) or not pending.carry_out_due(
            act, first
        ):
            return
        _end_if_done(act, first)
        look_again(act, first)
        act.change(active=0)


def holds_the_turn(rules: Rulebook, order: TurnOrder, fight: Fight) -> bool:
    """Whether a declared turn opens with something that happens by itself, such as a ride that goes on.

    That waits for Next, so that the declarations can still be changed.
    """
    active = fight.characters.get(fight.active)
    plan = order.due_pending(rules, fight, active) if active else None
    return plan is not None and not plan.trigger and declarations_are_open(fight)


def _is_gone(character: Character) -> bool:
    return character.out and not character.turn.final_slot


def drop_for_those_out(act: Resolution) -> None:
    for character in filter(_is_gone, act.fight.characters.values()):
        pending.drop_all(act, character.id, say("out_of_the_fight"))


def settle(act: Resolution) -> None:
    """After any change: the active character stays so for as long as they have a slot that needs the GM."""
    fight, order = act.fight, act.preset.order
    if fight.status == "prepared":
        act.change(phase=order.phases(act.rules, fight)[0])
        act.change(active=first_in_queue(act))
    elif fight.status == "running":
        active = fight.characters.get(fight.active)
        keeps_slot = active and live_slot(act.rules, order, fight, active, fight.phase)
        if active and keeps_slot and not order.due_pending(act.rules, fight, active) and not _is_cut_in_on(act):
            drop_for_those_out(act)
        elif not (keeps_slot and holds_the_turn(act.rules, order, fight)):
            advance(act)


def _is_cut_in_on(act: Resolution) -> bool:
    """Whether someone's plan, prepared action or reaction comes before the active character goes on."""
    fight = act.fight
    if not any(plan.trigger for one in fight.characters.values() for plan in one.turn.pending):
        return False
    plan = act.preset.order.due_pending(act.rules, fight, act[first_in_queue(act)])
    return plan is not None and bool(plan.trigger)


def start(act: Resolution) -> None:
    """Starts a prepared fight, remembering how everything stood for a reset."""
    fight = act.fight
    if fight.status == "prepared":
        act.change(status="running", opening=fight.characters, opening_effects=fight.effects)
        act.change(opening_ground=fight.ground, opening_fixtures=fight.fixtures, opening_positions=fight.positions)
        explore(act)
        act.log(heading(act.fight), tone="turn")
        begin_character_turn(act)


def heading(fight: Fight) -> Phrase:
    return say("turn_phase", turn=fight.turn, phase=say(f"phase.{fight.phase}"))


def next_phase(act: Resolution) -> None:
    phases = act.preset.order.phases(act.rules, act.fight)
    later = phases[phases.index(act.fight.phase) + 1 :] if act.fight.phase in phases else phases
    if not later:
        _next_turn(act)
        return
    act.change(phase=later[0])
    if first_in_queue(act):
        act.log(heading(act.fight), tone="phase")


def begin_character_turn(act: Resolution) -> None:
    active = act.fight.characters.get(act.fight.active)
    if active and active.turn.stage == "before" and act.fight.phase != DECLARE:
        act.put(active.with_turn(stage="during"))
        _count_down(act, lambda effect: effect.anchor == active.id and effect.edge == "start")


def first_in_queue(act: Resolution) -> int:
    """In a tie the unseen go first, so that nothing done in plain sight has to wait for them."""
    fight, rank = act.fight, ranker(act.fight)
    queue = sorted(
        (slot.time, rank(character.id, slot), character.id)
        for character in fight.characters.values()
        if (slot := live_slot(act.rules, act.preset.order, fight, character, fight.phase))
    )
    tied = [key for *moment, key in queue if moment == list(queue[0][:2])]
    out_of_sight = unseen(fight, tied) if len(tied) > 1 and fight.phase != DECLARE else ()
    return min(tied, key=lambda key: key not in out_of_sight, default=0)


def _end_if_done(act: Resolution, actor: int) -> None:
    character, fight, order = act[actor], act.fight, act.preset.order
    phases = order.phases(act.rules, fight)
    left = phases[phases.index(fight.phase) :] if fight.phase in phases else ()
    if character.turn.stage == "during" and not any(live_slot(act.rules, order, fight, character, p) for p in left):
        act.put(character.with_turn(stage="after"))
        _count_down(act, lambda effect: effect.anchor == actor and effect.edge == "end")


def _next_turn(act: Resolution) -> None:
    stages = {character.id: character.turn.stage for character in act.fight.characters.values()}

    def missed(effect: TimedEffect) -> bool:
        # An anchor who is out, or gone, has no turn; their effects count down when the turn ends.
        stage = stages.get(effect.anchor, "before")
        return stage == "before" or (stage == "during" and effect.edge == "end")

    _count_down(act, missed)
    act.preset.order.end_turn(act)
    fresh = {key: replace(old, turn=TurnState(memory=old.turn.memory)) for key, old in act.fight.characters.items()}
    act.change(characters=fresh, turn=act.fight.turn + 1)
    act.change(phase=act.preset.order.phases(act.rules, act.fight)[0])
    act.log(heading(act.fight), tone="turn")
    act.preset.order.start_turn(act)


def _count_down(act: Resolution, due: Callable[[TimedEffect], bool]) -> None:
    kept = []
    for effect in act.fight.effects:
        if effect.counted_in_turn == act.fight.turn or not due(effect):
            kept.append(effect)
        elif effect.count > 1:
            kept.append(replace(effect, count=effect.count - 1, counted_in_turn=act.fight.turn))
        else:
            log_effect(act, effect, say("effect_expires", who=act[effect.bearer].who, name=effect.name))
    act.change(effects=tuple(kept))


def log_effect(act: Resolution, effect: TimedEffect, text: Label, *details: Label, tone: Tone = "plain") -> None:
    """An effect's name is the GM's own text, which the players read only if it is on and from their own side."""
    if is_foreign(act.fight, effect.anchor):
        act.log_for_gm(text, *details, tone=tone)
    else:
        act.log(text, *details, tone=tone, private=True)
