"""The movement actions, from the declared metres to what the move leaves behind."""

from msgspec.structs import replace

from tracker.rules.character import Deed
from tracker.rules.labels import wound_label
from tracker.rules.questions import Option
from tracker.rules.west import simple, takts, tokens
from tracker.rules.west.accuracy import penalty_at
from tracker.rules.west.body import change_posture
from tracker.rules.west.condition import wounds_of
from tracker.rules.west.data import WEST
from tracker.rules.west.effort import Effort
from tracker.rules.west.mains import check_turn_is_free
from tracker.rules.west.purchases import Purchases
from tracker.rules.west.route import declare_route
from tracker.rules.west.step import Step
from tracker.rules.words import Label, Sum, Term, add_up, say


class Movement:
    """Resolves one move. The methods run in the order of `perform`, each leaving its result for the next."""

    def __init__(self, effort: Effort, action: str) -> None:
        self.effort, self.act, self.west = effort, effort.act, effort.west
        self.id, self.move = action, effort.west.moves[action]
        self.agility = effort.me.trait(WEST, "agility")
        self.lame = next(iter(wounds_of(effort.me, "leg")), None)
        self.route = declare_route(effort, self.move)
        self.steps = simple.bought_steps(effort)

    def perform(self) -> None:
        effort, act, move = self.effort, self.act, self.move
        self._roll()
        shoots = self.route.parallel == "shoot" or any(step.action == "snap_shot" for step in self.steps)
        recovers = move.fatigue < 0 and not shoots
        self.purchases = Purchases(
            effort, hard_slope=self.route.hard_slope, covered=self.route.covered, recovers=recovers
        )
        self.purchases.apply(tokens.chosen(effort, move))
        self._measure()
        self._take_time()
        self._tire(recovers)
        line = len(act.events)
        effort.free_vaults = int(move.no_roll and not effort.rolled)
        simple.perform_bought(effort, self.steps)
        tokens.offer(effort, move, self.purchases.misfit, self.route.hard_slope)
        self.purchases.lay_prone_if_fallen()
        self._report(line)

    def _roll(self) -> None:
        move, amounts, me = self.move, self.west.amounts, self.effort.me
        modifiers = [move.term(0 if self.lame else move.bonus)]
        if self.route.parallel:
            modifiers.append(amounts["parallel"].as_term)
        if move.quiet and me.trait(WEST, "boots"):
            modifiers.append(amounts["sneak_boots"].as_term)
        if self.route.noisy:
            modifiers.append(amounts["sneak_noisy"].as_term)
        need: Label = "" if move.no_roll else say("needs_roll")
        if self.lame and move.no_roll:
            need = say("wound_needs_roll", wound=wound_label(self.act.rules, self.lame))
        tokens.roll_tokens(self.effort, move, modifiers, need, (move.nice_cap, None if self.lame else move.damnit_cap))

    def _measure(self) -> None:
        act, bought = self.act, self.purchases
        terms = [Term(say("declared"), self.route.declared), *bought.metres]
        if not self.west.switches["lost_metres_from_declared"].value:
            lost = -sum(min(term.amount, 0) for term in bought.metres)
            terms.append(Term(say("spare_metres"), min(lost, max(self.route.base - self.route.declared, 0)), "reading"))
        planned = max(add_up(*terms).total, 0)
        self.cut_short = any(
            step.action == "posture" and step.takt == 1 for step in self.steps
        ) and not self._fits_a_takt(planned)
        self.metres = 0 if bought.stalled else planned
        with act.section(say("consequences")):
            if self.metres and (bought.stumbled or self.cut_short or self._fails_a_fence()):
                stop = act.number(
                    "stopped_at", say("stopped_at"), planned // 2, 0, 9999, note=say("of_metres", metres=planned)
                )
                self.metres = min(stop or 0, planned)
        self.path = add_up(*terms, Term(say("not_covered"), self.metres - add_up(*terms).total))

    def _fails_a_fence(self) -> bool:
        for step in self.steps:
            if step.action == "climb_over":
                trial = Effort(self.act.scratch(self.act.answers), self.effort.actor, self.effort.strike)
                with trial.act.section("", step.entry):
                    if len(simple.perform(trial, step.action, step.takt).times) > 1 or trial.me.turn.memory.get(
                        "at_fence"
                    ):
                        return True
        return False

    def _fits_a_takt(self, metres: float) -> bool:
        return self.move.one_takt_agility is not None and metres <= self.move.one_takt_agility * self.agility

    def _take_time(self) -> None:
        effort, act = self.effort, self.act
        self.takts: tuple[int, ...] = (1,) if self.cut_short else takts.TAKTS
        if self._fits_a_takt(self.metres) and not self.cut_short:
            whens = (Option(str(takt), say(f"phase.takt{takt}")) for takt in takts.TAKTS[effort.takt - 1 :])
            late = self.route.gets_up or takts.time_used(effort.me, 1) > 0
            self.takts = (int(act.choose("takt", say("when"), whens, "2" if late else "") or effort.takt),)
        check_turn_is_free(effort, self.takts)
        act.speed_change += int(self.purchases.figures.get("speed", 0))
        figures = self.purchases.figures | {"metres": self.metres, "fell": float(self.purchases.fell)}
        start = takts.clock(effort.me, self.takts[0])
        deed = Deed("move", self.id, self.move.name, self.takts, start, 0, effort.speed + act.speed_change)
        act.put(effort.me.with_deed(replace(deed, detail=self.route.parallel, figures=figures)))
        effort.use_up_next_speed()
        if self.route.gets_up:
            effort.inside_main = True
            change_posture(Step(effort, "posture", effort.takt), "stand_up")
        act.put(replace(effort.me, posture=self.move.posture, cover=effort.me.cover if self.route.covered else "none"))
        act.stays = bool(self.route.parallel) and effort.takt in self.takts

    def _tire(self, recovers: bool) -> None:
        move, fatigue = self.move, self.effort.fatigue
        far = move.far_agility is not None and self.metres > move.far_agility * self.agility
        base = move.down_fatigue if self.route.down else move.far_fatigue if far else move.fatigue
        if (recovers or base > 0) and not self.purchases.even_breath:
            fatigue.insert(0, move.term(base))
        if self.route.on_stairs and move.fatigue > 0:
            fatigue.append(self.west.amounts["stairs_fatigue"].as_term)
        if self.id == "sprint":
            shouted = sum(deed.figures.get("shouted", 0) for deed in self.effort.me.deeds("simple"))
            fatigue.append(self.west.amounts["sprint_shout_fatigue"].term(shouted))

    def _report(self, line: int) -> None:
        effort, act, west, move = self.effort, self.act, self.west, self.move
        act.show("metres", say("metres_moved"), self.metres, self.path)
        act.show("takts", say("takts_taken"), len(self.takts))
        counters = effort.settle_counters(always_show=True)
        act.show("speed_change", west.traits["speed"].name, int(self.purchases.figures.get("speed", 0)), signed=True)
        if self.route.parallel:
            terms = move.parallel.get(self.route.parallel)
            modifier = add_up(west.amounts["parallel"].as_term, move.term(terms.roll if terms else 0))
            act.show("parallel_modifier", west.mains[self.route.parallel].name, modifier.whole, modifier, signed=True)
            if self.route.parallel == "shoot":
                act.show("own_accuracy", say("own_accuracy"), terms.accuracy if terms else 0, signed=True)
        against = Term(say("purchases"), self.purchases.figures.get("accuracy_against", 0), "text")
        for angle in (0, 30, 90):
            shots = add_up(move.term(penalty_at(west, move.shots_at, self.metres, angle)), against)
            act.show(f"shots_at_{angle}", say(f"shots_at.{angle}"), shots.whole, shots, signed=True)
        act.summary = say("move_summary", move=move.name, metres=self.metres)
        path: Label = say("metres_of", terms=self.path) if self.path != Sum(self.path.terms[:1]) else ""
        parallel: Label = say("in_parallel", what=west.mains[self.route.parallel].name) if self.route.parallel else ""
        act.log(say("does", who=effort.me.who, what=act.summary), *effort.details, path, parallel, *counters)
        act.events.insert(line, act.events.pop())
        self.purchases.log_aftermath()
