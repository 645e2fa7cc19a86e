"""Declaring and rolling a move: the route and the roll, the metres that come of them, and setting out."""

from tracker.rules.character import Plan
from tracker.rules.labels import wound_label
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.resolving import moves_on_map
from tracker.rules.secrecy.lines import reworded_for_gm
from tracker.rules.turn import pending, rehearsal
from tracker.rules.value_types import MOST_METRES, Metres
from tracker.rules.west import counters
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking.arithmetic import penalty_at
from tracker.rules.west.condition import wounds_of
from tracker.rules.west.data import Move, Parallel
from tracker.rules.west.deeds import SHOTS, AtFence, Mishap, Moved, SimpleDeed
from tracker.rules.west.main_actions import check_turn_is_free, parallel_terms
from tracker.rules.west.moving import arithmetic, move_by_takts
from tracker.rules.west.moving.declared_move import Route, declare_route
from tracker.rules.west.moving.past_obstacles import check_way, first_hurdle
from tracker.rules.west.profile import WEST
from tracker.rules.west.purchases import tokens
from tracker.rules.west.purchases.effects import Purchases
from tracker.rules.west.simple import body, bought_steps, turning
from tracker.rules.west.turn import moments, preparing, takts
from tracker.rules.words import Label, Sum, Term, add_up, say

SHOWN_ANGLES = (0, 30, 90)
_DIE_OF_THE_WAY = 10


def perform(effort: Effort, action: str) -> None:
    act, rule = effort.act, effort.west.moves[action]
    act.put(effort.me.remembering(AtFence()))
    route = declare_route(effort, rule)
    if not act.glancing:
        _roll(effort, rule, route)
    purchases = _buy(effort, rule, route)
    move, path = _MoveQuestions(effort, action, route, purchases).settle()
    if act.glancing:
        return
    _show(effort, rule, move, path)
    line, details = _set_out(effort, rule, route, move)
    tokens.offer(effort, rule, purchases.stuck, route.hard_slope, route.declared)
    _show_counters(effort, route, move)
    act.stays = bool(route.parallel) and effort.takt in move.takts and not takts.clock(effort.me, effort.takt)
    _report(effort, line, move, path, details)


def _roll(effort: Effort, move: Move, route: Route) -> None:
    act, me, lame = effort.act, effort.me, next(iter(wounds_of(effort.me, "leg")), None)
    need: Label = "" if move.no_roll else say("needs_roll")
    if lame and move.no_roll:
        need = say("wound_needs_roll", wound=wound_label(act.rules, lame))
    if lame and move.bonus:
        act.show("lost_bonus", say("lost_bonus", bonus=move.bonus), wound_label(act.rules, lame))
    hindrances = {
        "parallel": route.parallel or ("prepare" in move.parallel and me.has_marker("prepared")),
        "sneak_boots": move.quiet and me.trait(WEST, "boots"),
        "sneak_noisy": route.noisy,
    }
    modifiers = [move.term(0 if lame else move.bonus)]
    modifiers += (effort.west.amounts[key].as_term for key, holds in hindrances.items() if holds)
    tokens.roll_tokens(effort, move, modifiers, need, (move.nice_cap, None if lame else move.damnit_cap))


def _buy(effort: Effort, move: Move, route: Route) -> Purchases:
    shoots = route.parallel == "shoot" or any(action in SHOTS for _, action in bought_steps.named_steps(effort))
    recovers = move.fatigue < 0 and not shoots
    purchases = Purchases(effort, hard_slope=route.hard_slope, covered=route.covered, recovers=recovers)
    purchases.gather(tokens.chosen(effort, move))
    return purchases


class _MoveQuestions:
    """Asks what the arithmetic of a move leaves open: where it stops, in which takt it is, and where things fall."""

    def __init__(self, effort: Effort, action: str, route: Route, purchases: Purchases) -> None:
        self.effort, self.act, self.route, self.purchases = effort, effort.act, route, purchases
        self.action, self.rule = action, effort.west.moves[action]
        self.agility = effort.modifiers.trait(effort.me, "agility")

    def settle(self) -> tuple[Moved, Sum]:
        """The move, and the sum of its metres."""
        effort, route, purchases = self.effort, self.route, self.purchases
        path = arithmetic.planned_metres(effort.west, route.declared, route.base, purchases.metres)
        planned = min(max(path.total, 0), MOST_METRES)
        cut_short = _gets_down_halfway(effort) and not self._fits_a_takt(planned)
        most = arithmetic.most_in_one_takt(self.rule, self.agility, route.pace, planned) if cut_short else planned
        metres = 0 if purchases.stalled else self._ask_where_it_stops(most, cut_short=cut_short)
        wanted = (1,) if cut_short else self._ask_takts(metres)
        check_turn_is_free(effort, wanted, can_be_shorter=self._fits_a_takt(self.rule.least_metres))
        occupied = tuple(takt for takt in wanted if takt >= effort.takt) or (effort.takt,)
        shares = arithmetic.shares(occupied, planned, metres)
        own, of_a_short_one = self._fatigue(metres), self._fatigue(0)
        move = Moved(
            action=self.action, name=self.rule.name, takts=occupied, start=takts.clock(effort.me, occupied[0]),
            speed=effort.speed_in(occupied[0]) + purchases.speed_change, shares=shares, parallel=route.parallel,
            backward=route.backward, keeps_cover=route.covered, bought=purchases.bought, fell=purchases.fell,
            consequences=replace(purchases.consequences, fatigue=(*own, *effort.fatigue), stress=tuple(effort.stress)),
            mishap=self._mishap(2 if shares[1] else occupied[0]), drops_at=self._ask_where_things_fall(metres),
            near_metres=arithmetic.near_metres(self.rule, self.agility) or 0,
            spared=add_up(self.rule.term(add_up(*of_a_short_one).total - add_up(*own).total)).terms,
        )  # fmt: skip
        return move, add_up(*path.terms, Term(say("not_covered"), metres - path.total))

    def _fits_a_takt(self, metres: Metres) -> bool:
        return arithmetic.fits_a_takt(self.rule, self.agility, self.route.pace, metres)

    def _ask_where_it_stops(self, most: Metres, *, cut_short: bool) -> Metres:
        if not most or not (self.purchases.stumbled or cut_short):
            return most
        with self.act.section(say("consequences")):
            offered = self._roll_a_point("stop_roll", "stopped_at", most) if self.purchases.stumbled else most
            stop = self.act.number(
                "stopped_at", say("stopped_at"), offered, 0, 9999, note=say("of_metres", metres=most)
            )
        return most if stop is None else min(stop, most)

    def _ask_where_things_fall(self, metres: Metres) -> Metres:
        if not metres or not self.purchases.consequences.drops:
            return 0
        with self.act.section(say("consequences")):
            rolled = self._roll_a_point("drop_roll", "dropped_at", metres, optional=True)
            offered, note = metres / 2 if rolled is None else rolled, say("of_metres", metres=metres)
            return min(self.act.number("dropped_at", say("dropped_at"), offered, 0, 9999, note=note) or 0, metres)

    def _roll_a_point(self, key: str, answers: str, metres: Metres, *, optional: bool = False) -> Metres | None:
        given = self.act.answer(answers) is not None
        throw = self.act.roll(key, say(key), 1, _DIE_OF_THE_WAY, "sum", spare=given, optional=optional)
        return (
            None
            if throw is None
            else arithmetic.point_on_the_way(throw.total or throw.faces[0], _DIE_OF_THE_WAY, metres)
        )

    def _ask_takts(self, metres: Metres) -> tuple[int, ...]:
        if not self._fits_a_takt(metres):
            return takts.TAKTS
        effort = self.effort
        whens = (Option(str(takt), say(f"phase.takt{takt}")) for takt in takts.TAKTS[effort.takt - 1 :])
        late = self.route.gets_up or takts.time_used(effort.me, 1) > 0
        with self.act.folded(self.act.declaring):  # A declaration has a When of its own.
            return (int(self.act.choose("takt", say("when"), whens, "2" if late else "") or effort.takt),)

    def _fatigue(self, metres: Metres) -> list[Term]:
        west, route, purchases = self.effort.west, self.route, self.purchases
        terms = arithmetic.fatigue(
            west, self.rule, self.agility, metres, down=route.down, stairs=route.on_stairs, rests=purchases.recovers,
            even_breath=purchases.even_breath,
        )  # fmt: skip
        shouted = sum(deed.breath for deed in self.effort.me.deeds(SimpleDeed)) if self.action == "sprint" else 0
        return [*terms, west.amounts["sprint_shout_fatigue"].term(shouted)] if shouted else terms

    def _mishap(self, takt: int) -> Mishap | None:
        """A stumble's stress comes when it does, but is still summed with the rest before the counter stops at 0."""
        purchases, consequences = self.purchases, self.purchases.mishap
        if not consequences.lines:
            return None
        unused_calm = min(self.effort.me.trait(WEST, "stress") + add_up(*self.effort.stress).total, 0)
        calm = Term(say("buy.calm_down"), max(unused_calm, -add_up(*consequences.stress).total), "text")
        floors = purchases.fell or purchases.fell_off
        return Mishap(takt, floors, replace(consequences, stress=(*consequences.stress, calm)))


def _gets_down_halfway(effort: Effort) -> bool:
    """Whether a change of posture is bought for the end of the first takt or the start of the second."""
    postures = (entry for entry, action in bought_steps.named_steps(effort) if action == "posture")
    asked = (bought_steps.asked_edges(effort, entry) for entry in postures)
    return effort.takt == 1 and any(edges and edges[-1] in bought_steps.EDGES[1:-1] for edges in asked)


def _set_out(effort: Effort, rule: Move, route: Route, move: Moved) -> tuple[int, list[Label] | Plan]:
    """Lays out each stage and step. Returns the first stage's place in the log, and its details or its plan."""
    act, actor, top = effort.act, effort.actor, len(effort.act.events)
    if "prepare" not in rule.parallel:
        preparing.give_up_prepared(act, actor)
    # A quick draw's loss of Speed falls on the whole move, also where steps come between.
    lost = move.bought.speed - takts.quick_draw_loss(effort.west, effort.me, move.takts[0])
    if not route.backward and not rule.down and move.takts[0] == effort.takt:
        turning.turn_first(effort, route.way.first_turn)
    route.way.set_out(route.declared, move.metres)
    move = replace(move, track=moves_on_map.track_ahead(act.fight, actor))
    # A second move, which takes the GM's ruling, goes in place of what is left of the first.
    begun = tuple(plan for plan in effort.me.turn.pending if plan.action != moments.GO_ON)
    act.put(effort.me.with_deed(move).with_turn(pending=begun))
    effort.inside_main, effort.free_vaults = True, int(rule.no_roll and not effort.rolled)
    if route.gets_up:
        body.get_up(effort, "kneel" if rule.posture == "kneeling" else "stand_up")
    hurdle = first_hurdle(route.way, min(route.declared, move.metres))
    steps = bought_steps.bought_steps(effort, move.takts, 2 if hurdle > move.share(1) else move.takts[0])
    check_way(effort, route.way, rule, min(route.declared, move.metres), steps)
    if any(step.edges[:1] == (f"start{effort.takt}",) for step in steps):
        move_by_takts.lower(act, actor, rule)
    else:
        act.speed_change += move.bought.speed
    first: list[tuple[int, list[Label] | Plan]] = []

    def in_takt(takt: int) -> None:
        now = takts.move_deed(effort.me)
        if now and not (now.stopped and move.metres) and (takt == now.takts[0] or now.share(takt)):
            # A move of the next takt is announced above this takt's steps, whichever of those have to wait.
            first.append(
                (len(effort.act.events) if takt == effort.takt else top, _stage(effort, rule, now, takt, lost))
            )

    bought_steps.perform_around(effort, steps, in_takt)
    return first[0] if first else (len(effort.act.events), [])


def _stage(effort: Effort, rule: Move, move: Moved, takt: int, speed_change: int) -> list[Label] | Plan:
    """A takt's share is covered after the steps at the start of that takt."""
    act, actor, phase = effort.act, effort.actor, takts.phase_of(takt)
    mover = rehearsal.rehearse_pending(act, actor, phase).characters[actor]
    time = takts.clock(mover, takt)
    summary = say("move_summary" if takt == move.takts[0] else "move_goes_on", move=move.name, metres=move.share(takt))
    plan = Plan(moments.GO_ON, {}, phase, summary, speed_change, time=time, follows=True)
    if not moments.is_now(act, actor, plan) or move_by_takts.door_in_the_way(act, move):
        if phase == act.fight.phase and move_by_takts.is_too_low(mover, rule):
            # Only the GM's ruling lets a move start so low, and a wait must not undo it.
            plan = replace(plan, allowed=(move_by_takts.posture_refusal(mover),))
        pending.postpone(act, actor, plan)
        return plan
    with moments.in_its_slot(act, actor, plan):
        lines = [] if move.stopped else move_by_takts.play_stage(act, actor, move, rule, plan)
    return [say("in_this_takt", metres=move.share(takt)), *lines] if move.share(takt) < move.metres else lines


def _show(effort: Effort, rule: Move, move: Moved, path: Sum) -> None:
    """Accuracy figures are left out where attacks go by another game's table."""
    act, west, by_accuracy = effort.act, effort.west, len(effort.act.preset.games) == 1
    act.show("metres", say("metres_moved"), move.metres, path)
    act.show("takts", say("takts_taken"), len(move.takts))
    act.show("speed_change", west.traits["speed"].name, move.bought.speed, signed=True)
    if move.parallel:
        modifier = add_up(*parallel_terms(west, move.action, move.parallel))
        act.show("parallel_modifier", west.mains[move.parallel].name, modifier.whole, modifier, signed=True)
    if move.parallel == "shoot" and by_accuracy:
        act.show("own_accuracy", say("own_accuracy"), rule.parallel.get("shoot", Parallel()).accuracy, signed=True)
    bought = Term(say("purchases"), move.bought.accuracy_against, "text")
    penalties = []
    for angle in SHOWN_ANGLES if by_accuracy else ():
        shots = add_up(rule.term(penalty_at(west, rule.shots_at, move.metres, angle)), bought)
        act.show(f"shots_at_{angle}", say(f"shots_at.{angle}"), shots.whole, shots, signed=True)
        penalties.append(shots.whole)
    act.tell(say("told.move", metres=move.metres, n=len(move.takts)), _shots_at(penalties))


def _shots_at(penalties: list[int]) -> Label:
    if not any(penalties):
        return ""
    least, most = max(penalties), min(penalties)
    return say("told.shots", amount=most) if least == most else say("told.shots_between", least=least, most=most)


def _show_counters(effort: Effort, route: Route, move: Moved) -> None:
    """Previews the whole move's fatigue and stress, though a stumble's stress may come later."""
    stress = *move.consequences.stress, *(move.mishap.consequences.stress if move.mishap else ())
    counters.show(effort.act, route.mover, move.consequences.fatigue, stress)


def _report(effort: Effort, line: int, move: Moved, path: Sum, first: list[Label] | Plan) -> None:
    """Onlookers read only the metres that they have seen covered."""
    act, who = effort.act, effort.me.who
    act.summary = say("move_summary", move=move.name, metres=move.metres)
    sum_of_metres: Label = say("metres_of", terms=path) if len(path.terms) > 1 else ""
    meanwhile: Label = say("in_parallel", what=effort.west.mains[move.parallel].name) if move.parallel else ""
    details = *effort.details, sum_of_metres, meanwhile
    if isinstance(first, Plan):
        later = moments.announcement(act, effort.actor, replace(first, summary=act.summary))
        if first.phase == act.fight.phase:
            act.log(say("does", who=who, what=act.summary), *details, private=True)
            act.events.append(reworded_for_gm(act.events.pop(), later))
        else:
            act.log(later, *details, private=True)
        act.summary = act.summary if act.declaring else say("gets_ready")
    else:
        seen = say("does", who=who, what=say("move_summary", move=move.name, metres=move.share(effort.takt)))
        act.log(say("does", who=who, what=act.summary), *details, *first, shows=seen)
    act.events.insert(line, act.events.pop())
