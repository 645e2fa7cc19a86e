"""Vampire's turn: initiative, declarations from the slowest, actions from the fastest, then extra actions."""

from collections.abc import Callable

from tracker.rules.character import Character, Plan, Slot
from tracker.rules.fight import Fight
from tracker.rules.record import replace
from tracker.rules.resolving.resolution import Action, Resolution, TurnOrder
from tracker.rules.rulebook import Rulebook
from tracker.rules.turn.initiative import Initiative
from tracker.rules.turn.order import DECLARE, INITIATIVE, has_closed, has_passed
from tracker.rules.vampire import beast, blood, health, pools
from tracker.rules.vampire.attacking import holds
from tracker.rules.vampire.attacking.defence import DEFENDING
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.powers import fire, lasting
from tracker.rules.vampire.state import Beast, Befalls, Defended, KeptCelerity, Rested
from tracker.rules.vampire.traits import modifiers_in
from tracker.rules.vampire.turn import actions_left, declarations, meanwhile
from tracker.rules.vampire.turn.actions_left import ACT, DEFENCE, EXTRA
from tracker.rules.words import Label, Sum, Term, add_up, say, series


def rating(rules: Rulebook, fight: Fight, character: Character) -> Sum:
    game, modified = rules[VampireRules], modifiers_in(rules, fight)
    return add_up(
        *modified.trait_terms(character, "dexterity"),
        *modified.trait_terms(character, "wits"),
        game.notes["celerity"].term(blood.celerity_dots(modified, character)),
        Term(say("vampire.wounds"), -pools.wound_penalty(game, character), "text"),
        *modified.terms(character, "initiative"),
    )


_D10 = Initiative(rating)


class VampireOrder(TurnOrder):
    declares_openly = True

    def phases(self, rules: Rulebook, fight: Fight) -> tuple[str, ...]:
        declares = rules[VampireRules].on("declarations") or fight.phase == DECLARE
        return *_D10.phases(rules, fight), *([DECLARE] if declares else []), ACT, EXTRA

    def roll_initiative(self, act: Resolution, characters: list[int]) -> None:
        _D10.roll(act, characters)
        for character in characters:
            beast.face_due_urges(act, character)
        if act.fight.phase == INITIATIVE:
            fire.burn_those_due(act)
            lasting.end_with_their_makers(act)

    def start_turn(self, act: Resolution) -> None:
        _D10.start_turn(act)

    def after_passing(self, act: Resolution) -> None:
        meanwhile.catch_up(act)

    def holds_back(self, fight: Fight) -> bool:
        return any(one.deeds(Befalls) for one in fight.characters.values())

    def end_turn(self, act: Resolution) -> None:
        meanwhile.catch_up(act)
        holds.forget_lapsed(act)
        lasting.end_with_the_turn(act)
        for character in act.fight.characters.values():
            if actions_left.plans_in(character, DEFENCE) and not character.deeds(Defended) and not character.out:
                act.log(say("vampire.defence_lapses", who=character.who))
            if actions_left.is_dazed(character, act.fight.turn):
                act.put(actions_left.with_daze(character, act.fight.turn, dazed=False))
            if actions_left.is_waiting(character) and not character.out:
                act.log(say("vampire.wait_lapses", who=character.who))

    def standing(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Slot:
        slot, game = _D10.standing(rules, fight, character, phase), rules[VampireRules]
        if phase == ACT and actions_left.is_waiting(character):
            return replace(slot, time=1)
        if phase != EXTRA:
            return slot
        if game.on("extra_by_rating"):
            slot = replace(slot, speed=-slot.rank[1], rank=slot.rank[::-1])
        rounds = sum(taken.closed and taken.slot.phase == EXTRA for taken in character.turn.taken)
        return replace(slot, time=rounds) if game.on("extra_in_rotation") else slot

    def slot(self, rules: Rulebook, fight: Fight, character: Character, phase: str) -> Slot | None:
        if phase == EXTRA:
            quick = actions_left.celerity_left(character) > 0 and not character.deeds(KeptCelerity)
            due = (quick or bool(actions_left.plans_in(character, EXTRA))) and not has_passed(character, EXTRA)
        elif phase == ACT:
            has_more = actions_left.has_first_action(character) or bool(actions_left.free_plans(character))
            due = has_more and not has_closed(character, ACT)
        else:
            due = not has_closed(character, phase) and not actions_left.actions_spent(character, actions_left.FIRST)
        idle = actions_left.idle_refusal(character, fight.turn)
        return self.standing(rules, fight, character, phase) if due and not idle else None

    def interrupt(self, act: Resolution, actor: int, action: Action) -> None:
        character = act[actor]
        if action.in_passing:
            act.interrupting = True
        elif idle := actions_left.idle_refusal(character, act.fight.turn):
            act.forbid(idle)
        elif actions_left.is_waiting(character) and action.id != "wait":
            act.log(say("vampire.steps_in", who=character.who))
        else:
            super().interrupt(act, actor, action)

    def suggest(self, rules: Rulebook, fight: Fight, character: Character) -> str:
        for hold in holds.holds_of(fight, character.id):
            if hold.held.id == character.id:
                return "escape"
            return "squeeze" if hold.kind == "clinch" else "feed" if health.is_vampire(character) else "pass"
        if character.has_marker("obeying"):
            return "other"
        return "move" if character.memory(Beast).rotschreck.rules or character.has_marker("fleeing") else "attack"

    def goes_on(self, fight: Fight, character: Character) -> Label:
        """Holds and the Beast last from turn to turn, and everyone at the table can see them."""
        states = [hold.label_for(character.id) for hold in holds.holds_of(fight, character.id)]
        states += (say(f"vampire.in_{kind}") for kind in beast.KINDS if beast.urge_of(character, kind).rules)
        return series(states) if states else ""

    def has_paid_to_act(self, fight: Fight, character: Character) -> bool:
        return actions_left.kind_of_action(fight, character) == actions_left.CELERITY

    def ordered_by(self, rules: Rulebook, fight: Fight) -> Label:
        return say("by_rating") if fight.phase == EXTRA and rules[VampireRules].on("extra_by_rating") else ""

    def status(self, rules: Rulebook, fight: Fight, character: Character) -> Label:
        notes: list[Label] = [say("vampire.dazed")] if actions_left.is_dazed(character, fight.turn) else []
        if character.memory(Beast).rotschreck.rules and fight.active == character.id and not character.turn.plans:
            notes.append(say("vampire.flees", what=rules[VampireRules].actions["rotschreck"].name))
        if character.deeds(Rested):
            notes.append(say("vampire.healing"))
        if actions_left.is_waiting(character):
            last_call = fight.active == character.id and fight.phase == ACT
            notes.append(say("vampire.last_call" if last_call else "vampire.waiting"))
        elif fight.phase == ACT and not character.turn.plans and fight.active != character.id:
            # A declared defence is used up in the attacker's slot, and leaves no entry of its own.
            taken = character.turn.taken
            notes += [one.summary for one in taken if one.summary and taken[-1].slot.phase == DECLARE]
        if (extra := actions_left.celerity_left(character)) > 0:
            notes.append(say("vampire.celerity_actions", n=extra))
        return series(notes) if notes else ""

    def declare(self, act: Resolution, actor: int, action: Action, keep: Callable[[], None]) -> None:
        if action.in_passing:
            action.perform(act, actor)
            return
        if action.group in ("attack", "manoeuvre"):
            _join_move_to_attack(act, actor)
        earlier = act[actor].turn.plans
        act.forbid(actions_left.idle_refusal(act[actor], act.fight.turn))
        act.forbid(declarations.late_refusal(act, actor))
        if earlier and "full_defence" in (action.id, *(plan.action for plan in earlier)):
            act.forbid(say("vampire.full_defence_alone"))
        keep()
        has_first = any(plan.phase == ACT and not plan.answers.get(actions_left.FREE) for plan in earlier)
        phase = DEFENCE if action.id in DEFENDING else EXTRA if has_first and not act.stays else ACT
        plan = replace(act[actor].turn.plans[-1], phase=phase)
        if act.stays:
            plan = replace(plan, answers=plan.answers | {actions_left.FREE: True})
        plans = sorted((*earlier, plan), key=lambda one: not one.answers.get(actions_left.FREE))
        act.put(act[actor].with_turn(plans=tuple(plans)))
        if not act.stays and action.id not in ("full_defence", "squeeze", "wait", "pass"):
            act.stays = act.flag("more", say("vampire.one_more"))
        _foresee_split(act, actor, plan)


def _join_move_to_attack(act: Resolution, actor: int) -> None:
    """A move and an attack are one action, unless the move is for getting up."""
    me = act[actor]
    if [plan.action for plan in me.turn.plans] == ["move"] and me.posture != "prone":
        move = me.turn.plans[0]
        act.put(me.with_turn(plans=(replace(move, answers=move.answers | {actions_left.FREE: True}),)))


def _foresee_split(act: Resolution, actor: int, declared: Plan) -> None:
    """The odds of a whole pool would mislead, and the dice are shared out only when the actions come."""
    whole = pools.planned_pools(act, actor, list(act[actor].turn.plans)) if act[actor].turn.plans[1:] else []
    if act.answer("more") is True:
        act.odds.clear()
    if len(whole) > 1 and pools.planned_pools(act, actor, [declared]):
        act.odds.clear()
        split = say("vampire.split_over", dice=max(min(whole), 0), n=len(whole))
        act.show("split", act.rules[VampireRules].notes["split"].name, split)
