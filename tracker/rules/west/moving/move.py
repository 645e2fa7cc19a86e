"""Declaring and rolling a move: from the route to the metres that come of it. `stages` then plays it out."""

from tracker.rules.labels import wound_label
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.turn import pending
from tracker.rules.value_types import Metres
from tracker.rules.west import counters
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking.movement_modifiers import penalty_at
from tracker.rules.west.condition import wounds_of
from tracker.rules.west.data import Parallel
from tracker.rules.west.deeds import AtFence, Consequences, Mishap, Moved, SimpleDeed
from tracker.rules.west.main_actions import check_turn_is_free, parallel_terms
from tracker.rules.west.moving import move_by_takts
from tracker.rules.west.moving.declared_move import declare_route
from tracker.rules.west.moving.past_obstacles import check_way
from tracker.rules.west.profile import WEST
from tracker.rules.west.purchases import tokens
from tracker.rules.west.purchases.effects import Purchases
from tracker.rules.west.simple import performing
from tracker.rules.west.simple.body import change_posture
from tracker.rules.west.simple.step import Step
from tracker.rules.west.turn import moments, takts
from tracker.rules.words import Label, Sum, Term, add_up, say

SHOWN_ANGLES = (0, 30, 90)
_STOP_DIE = 10


class Movement:
    """Resolves one move: the route and the roll first, then the metres that come of them, then `perform`."""

    def __init__(self, effort: Effort, action: str) -> None:
        self.effort, self.act, self.west = effort, effort.act, effort.west
        self.id, self.move = action, effort.west.moves[action]
        self.act.put(effort.me.remembering(AtFence()))
        self.route = declare_route(effort, self.move)
        self.steps = performing.bought_steps(effort)
        if not self.act.glancing:
            self._roll()
        self.purchases = self._buy()
        path = self._planned_path()
        self.planned = max(path.total, 0)
        gets_down = any(step.action == "posture" and step.takt == 1 for step in self.steps)
        self.cut_short = gets_down and not self._fits_a_takt(self.planned)
        self.metres = self._metres_covered()
        self.path = add_up(*path.terms, Term(say("not_covered"), self.metres - path.total))

    def perform(self) -> None:
        effort, act, line = self.effort, self.act, len(self.act.events)
        occupied = self._choose_takts()
        check_turn_is_free(effort, occupied, can_be_shorter=True)
        if act.glancing:
            return
        act.speed_change += self.purchases.speed_change
        deed = self._deed(tuple(takt for takt in occupied if takt >= effort.takt) or (effort.takt,))
        self._show(deed)
        act.put(effort.me.with_deed(deed))
        if self.route.gets_up:
            self._get_up()
        check_way(effort, self.route.way, self.move, min(self.route.declared, self.metres), self.steps)
        self.route.way.set_out(self.route.declared, self.metres)
        started = self._set_out()
        effort.free_vaults = int(self.move.no_roll and not effort.rolled)
        performing.perform_bought(effort, self.steps)
        tokens.offer(effort, self.move, self.purchases.stuck, self.route.hard_slope, self.route.declared)
        act.stays = bool(self.route.parallel) and effort.takt in deed.takts and not takts.clock(effort.me, effort.takt)
        self._report(line, started)

    def _roll(self) -> None:
        move, lame = self.move, next(iter(wounds_of(self.effort.me, "leg")), None)
        need: Label = "" if move.no_roll else say("needs_roll")
        if lame and move.no_roll:
            need = say("wound_needs_roll", wound=wound_label(self.act.rules, lame))
        if lame and move.bonus:
            self.act.show("lost_bonus", say("lost_bonus", bonus=move.bonus), wound_label(self.act.rules, lame))
        modifiers = [move.term(0 if lame else move.bonus), *self._hindrances()]
        tokens.roll_tokens(self.effort, move, modifiers, need, (move.nice_cap, None if lame else move.damnit_cap))

    def _hindrances(self) -> list[Term]:
        holds_ready = "prepare" in self.move.parallel and any(one.kind == "prepared" for one in self.effort.me.markers)
        applies = {
            "parallel": self.route.parallel or holds_ready,
            "sneak_boots": self.move.quiet and self.effort.me.trait(WEST, "boots"),
            "sneak_noisy": self.route.noisy,
        }
        return [self.west.amounts[key].as_term for key, holds in applies.items() if holds]

    def _buy(self) -> Purchases:
        route = self.route
        shoots = route.parallel == "shoot" or any(step.action == "snap_shot" for step in self.steps)
        recovers = self.move.fatigue < 0 and not shoots
        purchases = Purchases(self.effort, hard_slope=route.hard_slope, covered=route.covered, recovers=recovers)
        purchases.gather(tokens.chosen(self.effort, self.move))
        return purchases

    def _planned_path(self) -> Sum:
        route, bought = self.route, self.purchases.metres
        terms = [Term(say("declared"), route.declared), *bought]
        if not self.west.switches["lost_metres_from_declared"].value:
            lost = -sum(min(term.amount, 0) for term in bought)
            terms.append(Term(say("spare_metres"), min(lost, max(route.base - route.declared, 0)), "reading"))
        return add_up(*terms)

    def _metres_covered(self) -> Metres:
        """Getting down in the first takt leaves that takt's share at most; a stumble stops the move at any point."""
        if self.purchases.stalled or not self.planned:
            return 0
        most = self.planned / len(takts.TAKTS) if self.cut_short else self.planned
        if not self.purchases.stumbled and not self.cut_short:
            return most
        with self.act.section(say("consequences")):
            offered = self._roll_stopping_point(most) if self.purchases.stumbled else most
            note = say("of_metres", metres=most)
            stop = self.act.number("stopped_at", say("stopped_at"), offered, 0, 9999, note=note)
        return most if stop is None else min(stop, most)

    def _roll_stopping_point(self, most: Metres) -> Metres | None:
        """The die picks a tenth of the way, and the move stops in the middle of it, to half a metre."""
        given = self.act.answer("stopped_at") is not None
        throw = self.act.roll("stop_roll", say("stop_roll"), 1, _STOP_DIE, "sum", spare=given)
        if throw is None:
            return None
        share = ((throw.total or throw.faces[0]) - 0.5) / _STOP_DIE
        return round(most * share * 2) / 2

    def _agilities(self, times: float | None) -> Metres | None:
        return None if times is None else times * self.effort.modifiers.trait(self.effort.me, "agility")

    def _fits_a_takt(self, metres: Metres) -> bool:
        limit = self._agilities(self.move.one_takt_agility)
        return limit is not None and metres <= limit * self.route.pace

    def _choose_takts(self) -> tuple[int, ...]:
        if self.cut_short:
            return (1,)
        if not self._fits_a_takt(self.metres):
            return takts.TAKTS
        effort = self.effort
        whens = (Option(str(takt), say(f"phase.takt{takt}")) for takt in takts.TAKTS[effort.takt - 1 :])
        late = self.route.gets_up or takts.time_used(effort.me, 1) > 0
        return (int(self.act.choose("takt", say("when"), whens, "2" if late else "") or effort.takt),)

    def _deed(self, occupied: tuple[int, ...]) -> Moved:
        effort, purchases = self.effort, self.purchases
        first = min(self.metres, self.planned / len(occupied)) if occupied[0] == 1 else 0
        shares = first, self.metres - first
        fatigue = *self._own_fatigue(self.metres), *effort.fatigue
        near = add_up(*self._own_fatigue(0)).total - add_up(*self._own_fatigue(self.metres)).total
        return Moved(
            action=self.id, name=self.move.name, takts=occupied, start=takts.clock(effort.me, occupied[0]),
            speed=effort.speed_in(occupied[0]) + purchases.speed_change, shares=shares, parallel=self.route.parallel,
            backward=self.route.backward, keeps_cover=self.route.covered,
            bought=purchases.bought, fell=purchases.fell,
            consequences=replace(purchases.consequences, fatigue=fatigue, stress=tuple(effort.stress)),
            mishap=self._mishap(2 if shares[1] else occupied[0]),
            near_metres=self._agilities(self.move.far_agility) or 0, spared=add_up(self.move.term(near)).terms,
        )  # fmt: skip

    def _mishap(self, takt: int) -> Mishap | None:
        """A stumble's stress comes when it does, but is still summed with the rest before the counter stops at 0."""
        purchases, consequences = self.purchases, self.purchases.mishap
        if not consequences.lines:
            return None
        unused_calm = min(self.effort.me.trait(WEST, "stress") + add_up(*self.effort.stress).total, 0)
        calm = Term(say("buy.calm_down"), max(unused_calm, -add_up(*consequences.stress).total), "text")
        return Mishap(
            takt, purchases.fell or purchases.fell_off, replace(consequences, stress=(*consequences.stress, calm))
        )

    def _own_fatigue(self, metres: Metres) -> list[Term]:
        move, terms = self.move, []
        near = self._agilities(move.far_agility)
        far = near is not None and metres > near
        base = move.down_fatigue if self.route.down else move.far_fatigue if far else move.fatigue
        if (self.purchases.recovers or base > 0) and not self.purchases.even_breath:
            terms.append(move.term(base))
        if self.route.on_stairs and move.fatigue > 0:
            terms.append(self.west.amounts["stairs_fatigue"].as_term)
        if self.id == "sprint":
            shouted = sum(deed.breath for deed in self.effort.me.deeds(SimpleDeed))
            terms.append(self.west.amounts["sprint_shout_fatigue"].term(shouted))
        return terms

    def _get_up(self) -> None:
        effort = self.effort
        effort.inside_main = True
        rise = "kneel" if self.move.posture == "kneeling" else "stand_up"
        change_posture(Step(effort, "posture", effort.takt), rise)
        if move := takts.move_deed(effort.me, effort.takt):
            self.act.put(effort.me.amending(move, replace(move, start=takts.clock(effort.me, effort.takt))))

    def _set_out(self) -> list[Label]:
        """Plays the first stage if its moment has come, and leaves the rest pending. Returns the log's details."""
        act, actor = self.act, self.effort.actor
        move = self.effort.me.deeds(Moved)[-1]
        usual = self.effort.speed_in(move.takts[0]) + takts.quick_draw_loss(self.west, act[actor], move.takts[0])
        first, *rest = move_by_takts.stages_of(move, move.speed - usual)
        self.waits: Label = "" if moments.is_now(act, actor, first) else moments.when(act, first)
        for plan in (first, *rest) if self.waits else rest:
            pending.postpone(act, actor, plan)
        if self.waits:
            return []
        shown = dict(act.figures)
        lines = move_by_takts.play_stage(act, actor, move, self.move)
        act.figures = shown
        return [say("in_this_takt", metres=move.share(1)), *lines] if rest else lines

    def _show(self, deed: Moved) -> None:
        act, both = self.act, (deed.consequences, deed.mishap.consequences if deed.mishap else Consequences())
        act.show("metres", say("metres_moved"), self.metres, self.path)
        act.show("takts", say("takts_taken"), len(deed.takts))
        trial, stress = act.scratch(), [term for consequences in both for term in consequences.stress]
        counters.settle(trial, self.effort.actor, deed.consequences.fatigue, stress, always_show=True)
        act.figures |= trial.figures
        act.show("speed_change", self.west.traits["speed"].name, self.purchases.speed_change, signed=True)
        if self.route.parallel:
            self._show_parallel(self.route.parallel)
        self._show_shots_at()

    def _report(self, line: int, started: list[Label]) -> None:
        act, parallel, who = self.act, self.route.parallel, self.effort.me.who
        act.summary = say("move_summary", move=self.move.name, metres=self.metres)
        path: Label = say("metres_of", terms=self.path) if len(self.path.terms) > 1 else ""
        meanwhile: Label = say("in_parallel", what=self.west.mains[parallel].name) if parallel else ""
        later = say("will_do", who=who, when=self.waits, what=act.summary)
        text = later if self.waits else say("does", who=who, what=act.summary)
        act.log(text, *self.effort.details, path, meanwhile, *started, private=bool(self.waits))
        act.events.insert(line, act.events.pop())
        if self.waits and not act.declaring:
            act.summary = say("gets_ready")

    def _show_parallel(self, action: str) -> None:
        modifier = add_up(*parallel_terms(self.west, self.id, action))
        self.act.show("parallel_modifier", self.west.mains[action].name, modifier.whole, modifier, signed=True)
        if action == "shoot":
            accuracy = self.move.parallel.get(action, Parallel()).accuracy
            self.act.show("own_accuracy", say("own_accuracy"), accuracy, signed=True)

    def _show_shots_at(self) -> None:
        bought = Term(say("purchases"), self.purchases.bought.accuracy_against, "text")
        for angle in SHOWN_ANGLES:
            shots = add_up(self.move.term(penalty_at(self.west, self.move.shots_at, self.metres, angle)), bought)
            self.act.show(f"shots_at_{angle}", say(f"shots_at.{angle}"), shots.whole, shots, signed=True)
