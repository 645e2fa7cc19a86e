"""The movement actions, from the declared metres to what the move leaves behind."""

from tracker.rules.engine.labels import wound_label
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.west import nice_damnit, simple, takts
from tracker.rules.west.accuracy import penalty_at
from tracker.rules.west.body import change_posture
from tracker.rules.west.condition import wounds_of
from tracker.rules.west.data import WEST, Parallel
from tracker.rules.west.deeds import AtFence, Moved, SimpleDeed
from tracker.rules.west.effort import Effort
from tracker.rules.west.mains import check_turn_is_free, parallel_terms
from tracker.rules.west.purchases import Purchases
from tracker.rules.west.route import declare_route
from tracker.rules.west.step import Step
from tracker.rules.words import Label, Sum, Term, add_up, say

SHOWN_ANGLES = (0, 30, 90)


class Movement:
    """Resolves one move: the route and the roll first, then the metres that come of them, then `perform`."""

    def __init__(self, effort: Effort, action: str) -> None:
        self.effort, self.act, self.west = effort, effort.act, effort.west
        self.id, self.move = action, effort.west.moves[action]
        self.act.put(effort.me.remembering(AtFence()))
        self.route = declare_route(effort, self.move)
        self.steps = simple.bought_steps(effort)
        self._roll()
        self.purchases = self._buy()
        planned = self._planned_path()
        self.cut_short = self._posture_ends_it(max(planned.total, 0))
        self.metres = self._metres_covered(max(planned.total, 0))
        self.path = add_up(*planned.terms, Term(say("not_covered"), self.metres - planned.total))

    def perform(self) -> None:
        effort = self.effort
        occupied = self._choose_takts()
        self._take_time(occupied)
        self._take_posture()
        self._tire()
        line = len(self.act.events)
        effort.free_vaults = int(self.move.no_roll and not effort.rolled)
        simple.perform_bought(effort, self.steps)
        nice_damnit.offer(effort, self.move, self.purchases.misfit, self.route.hard_slope)
        self.purchases.lay_prone_if_fallen()
        self._report(occupied, line)

    def _roll(self) -> None:
        move, lame = self.move, next(iter(wounds_of(self.effort.me, "leg")), None)
        need: Label = "" if move.no_roll else say("needs_roll")
        if lame and move.no_roll:
            need = say("wound_needs_roll", wound=wound_label(self.act.rules, lame))
        if lame and move.bonus:
            self.act.show("lost_bonus", say("lost_bonus", bonus=move.bonus), wound_label(self.act.rules, lame))
        modifiers = [move.term(0 if lame else move.bonus), *self._hindrances()]
        nice_damnit.roll_tokens(self.effort, move, modifiers, need, (move.nice_cap, None if lame else move.damnit_cap))

    def _hindrances(self) -> list[Term]:
        applies = {
            "parallel": self.route.parallel,
            "sneak_boots": self.move.quiet and self.effort.me.trait(WEST, "boots"),
            "sneak_noisy": self.route.noisy,
        }
        return [self.west.amounts[key].as_term for key, holds in applies.items() if holds]

    def _buy(self) -> Purchases:
        route = self.route
        shoots = route.parallel == "shoot" or any(step.action == "snap_shot" for step in self.steps)
        recovers = self.move.fatigue < 0 and not shoots
        purchases = Purchases(self.effort, hard_slope=route.hard_slope, covered=route.covered, recovers=recovers)
        purchases.apply(nice_damnit.chosen(self.effort, self.move))
        return purchases

    def _planned_path(self) -> Sum:
        route, bought = self.route, self.purchases.metres
        terms = [Term(say("declared"), route.declared), *bought]
        if not self.west.switches["lost_metres_from_declared"].value:
            lost = -sum(min(term.amount, 0) for term in bought)
            terms.append(Term(say("spare_metres"), min(lost, max(route.base - route.declared, 0)), "reading"))
        return add_up(*terms)

    def _posture_ends_it(self, planned: float) -> bool:
        early = any(step.action == "posture" and step.takt == 1 for step in self.steps)
        return early and not self._fits_a_takt(planned)

    def _metres_covered(self, planned: float) -> float:
        """Where something stops the move on the way, the GM says where."""
        if self.purchases.stalled or not planned:
            return 0
        if not (self.purchases.stumbled or self.cut_short or any(map(self._fails_a_fence, self.steps))):
            return planned
        with self.act.section(say("consequences")):
            note = say("of_metres", metres=planned)
            stop = self.act.number("stopped_at", say("stopped_at"), planned // 2, 0, 9999, note=note)
        return min(stop or 0, planned)

    def _fails_a_fence(self, step: simple.Bought) -> bool:
        """Tries the step out ahead of its time, since the metres are needed before any step is done."""
        if step.action != "climb_over":
            return False
        trial = Effort(self.act.scratch(self.act.answers), self.effort.actor, self.effort.strike)
        with trial.act.section("", step.entry):
            attempts = len(simple.perform(trial, step.action, step.takt).times)
        return attempts > 1 or trial.me.memory(AtFence).stuck

    def _within(self, metres: float, agilities: float) -> bool:
        return metres <= agilities * self.effort.me.trait(WEST, "agility")

    def _fits_a_takt(self, metres: float) -> bool:
        return self.move.one_takt_agility is not None and self._within(metres, self.move.one_takt_agility)

    def _choose_takts(self) -> tuple[int, ...]:
        if self.cut_short:
            return (1,)
        if not self._fits_a_takt(self.metres):
            return takts.TAKTS
        effort = self.effort
        whens = (Option(str(takt), say(f"phase.takt{takt}")) for takt in takts.TAKTS[effort.takt - 1 :])
        late = self.route.gets_up or takts.time_used(effort.me, 1) > 0
        return (int(self.act.choose("takt", say("when"), whens, "2" if late else "") or effort.takt),)

    def _take_time(self, occupied: tuple[int, ...]) -> None:
        effort, act = self.effort, self.act
        check_turn_is_free(effort, occupied)
        act.speed_change += self.purchases.speed_change
        first, second = (self.metres / len(occupied) if takt in occupied else 0 for takt in takts.TAKTS)
        deed = Moved(
            action=self.id, name=self.move.name, takts=occupied, start=takts.clock(effort.me, occupied[0]),
            speed=effort.speed + act.speed_change, shares=(first, second), covered=self.metres,
            parallel=self.route.parallel, bought=self.purchases.bought, fell=self.purchases.fell,
        )  # fmt: skip
        act.put(effort.me.with_deed(deed))
        act.stays = bool(self.route.parallel) and effort.takt in occupied

    def _take_posture(self) -> None:
        effort = self.effort
        if self.route.gets_up:
            effort.inside_main = True
            change_posture(Step(effort, "posture", effort.takt), "stand_up")
        cover = effort.me.cover if self.route.covered else "none"
        self.act.put(replace(effort.me, posture=self.move.posture, cover=cover))

    def _tire(self) -> None:
        move, fatigue, base = self.move, self.effort.fatigue, self._base_fatigue()
        if (self.purchases.recovers or base > 0) and not self.purchases.even_breath:
            fatigue.insert(0, move.term(base))
        if self.route.on_stairs and move.fatigue > 0:
            fatigue.append(self.west.amounts["stairs_fatigue"].as_term)
        if self.id == "sprint":
            shouted = sum(deed.breath for deed in self.effort.me.deeds(SimpleDeed))
            fatigue.append(self.west.amounts["sprint_shout_fatigue"].term(shouted))

    def _base_fatigue(self) -> int:
        move = self.move
        if self.route.down:
            return move.down_fatigue
        far = move.far_agility is not None and not self._within(self.metres, move.far_agility)
        return move.far_fatigue if far else move.fatigue

    def _report(self, occupied: tuple[int, ...], line: int) -> None:
        act, parallel = self.act, self.route.parallel
        act.show("metres", say("metres_moved"), self.metres, self.path)
        act.show("takts", say("takts_taken"), len(occupied))
        counters = self.effort.settle_counters(always_show=True)
        act.show("speed_change", self.west.traits["speed"].name, self.purchases.speed_change, signed=True)
        if parallel:
            self._show_parallel(parallel)
        self._show_shots_at()
        act.summary = say("move_summary", move=self.move.name, metres=self.metres)
        path: Label = say("metres_of", terms=self.path) if len(self.path.terms) > 1 else ""
        meanwhile: Label = say("in_parallel", what=self.west.mains[parallel].name) if parallel else ""
        self.effort.log_at(line, path, meanwhile, *counters)
        self.purchases.log_aftermath()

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
