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
from tracker.rules.west.step import Step
from tracker.rules.words import Label, Sum, Term, add_up, say


class Movement:
    """Resolves one move. The methods run in the order of `perform`, each leaving its result for the next."""

    def __init__(self, effort: Effort, action: str) -> None:
        self.effort, self.act, self.west = effort, effort.act, effort.west
        self.id, self.move = action, effort.west.moves[action]
        self.agility = effort.me.trait(WEST, "agility")
        self.lame = next(iter(wounds_of(effort.me, "leg")), None)
        self.steps = simple.bought_steps(effort)

    def perform(self) -> None:
        effort, act, move = self.effort, self.act, self.move
        self._declare()
        self._roll()
        shoots = self.parallel == "shoot" or any(step.action == "snap_shot" for step in self.steps)
        recovers = move.fatigue < 0 and not shoots
        self.purchases = Purchases(effort, hard_slope=self.hard, covered=self.covered, recovers=recovers)
        self.purchases.apply(tokens.chosen(effort, move))
        self._measure()
        self._take_time()
        self._tire(recovers)
        line = len(act.events)
        effort.free_vaults = int(move.no_roll and not effort.rolled)
        act.show("fatigue_added", "", simple.perform_bought(effort, self.steps))
        tokens.offer(effort, move, self.purchases.misfit, self.hard)
        self.purchases.lay_prone_if_fallen()
        self._report(line)

    def _declare(self) -> None:
        act, move, me = self.act, self.move, self.effort.me
        if move.quiet and me.trait(WEST, "spurs"):
            act.forbid(say("spurs"))
        if act.fight.horse_of(me.id):
            act.forbid(say("on_horseback"))
        first = len(act.questions)
        backward = bool(move.backward) and act.flag("backward", say("backward"))
        self.down = bool(move.down) and act.flag("down", say("down"))
        self.hard = bool(move.hard) and act.flag("hard_slope", say("hard_slope"))
        self.noisy = move.quiet and act.flag("noisy", say("noisy_floor"))
        terrains = (
            Option(key, say(f"terrain.{key}"), refusal="" if move.stairs else say("only_walk_or_run"))
            for key in ("stairs", "ladder")
        )
        self.terrain = act.choose("terrain", say("terrain"), [Option("level", say("terrain.level")), *terrains])
        slopes = {(False, False): move.distance, (True, False): move.hard, (False, True): move.down}
        distance = (move.backward if backward else slopes.get((self.hard, self.down), move.hard_down)) or move.distance
        base = add_up(
            move.term(distance.metres), Term(self.west.traits["agility"].name, distance.per_agility * self.agility)
        )
        if self.terrain == "ladder":
            base = add_up(
                *base.terms,
                self.west.amounts["ladder_percent"].term(base.total * (self.west.amount("ladder_percent") / 100 - 1)),
            )
        self.base = base.total
        self.declared = (
            act.number("metres", say("distance"), self.base, 0, 9999, note=say("of_metres", metres=self.base)) or 0
        )
        act.questions.insert(first, act.questions.pop())
        if not move.least_metres <= self.declared <= self.base:
            act.object(say("metres_between", low=move.least_metres, high=self.base))
        act.note = say("metres", metres=self.base)
        act.show("base_metres", say("base_distance"), self.base, base)
        self._choose_parallel()
        self.covered = me.cover != "none" and act.flag(
            "covered", say("stays_covered"), move.quiet or move.posture != "standing"
        )
        must_rise = move.posture == "standing" and me.posture != "standing"
        self.rises = must_rise and act.flag("get_up", say("get_up_first"))
        if must_rise and not self.rises:
            act.object(say("starts_standing"))

    def _choose_parallel(self) -> None:
        west, guns = self.west, [item.weapon for item in self.effort.me.items if item.weapon and item.weapon.capacity]
        classes = [west.reload_classes.get(gun.reload_class) for gun in guns]
        only_muzzles = bool(classes) and all(kind and kind.muzzle_loader for kind in classes)
        options = [Option("none", say("no_parallel"))]
        for key in dict.fromkeys(key for move in west.moves.values() for key in move.parallel):
            refusal: Label = "" if key in self.move.parallel else say("not_during", what=self.move.name)
            refusal = refusal or (say("not_muzzle_loaders") if key == "reload" and only_muzzles else "")
            options.append(Option(key, west.mains[key].name, refusal=refusal))
        choice = self.act.choose("parallel", say("parallel"), options)
        self.parallel = "" if choice in (None, "none") else str(choice)

    def _roll(self) -> None:
        move, amounts, me = self.move, self.west.amounts, self.effort.me
        modifiers = [move.term(0 if self.lame else move.bonus)]
        if self.parallel:
            modifiers.append(amounts["parallel"].as_term)
        if move.quiet and me.trait(WEST, "boots"):
            modifiers.append(amounts["sneak_boots"].as_term)
        if self.noisy:
            modifiers.append(amounts["sneak_noisy"].as_term)
        need: Label = "" if move.no_roll else say("needs_roll")
        if self.lame and move.no_roll:
            need = say("wound_needs_roll", wound=wound_label(self.act.rules, self.lame))
        tokens.roll_tokens(self.effort, move, modifiers, need, (move.nice_cap, None if self.lame else move.damnit_cap))

    def _measure(self) -> None:
        act, bought = self.act, self.purchases
        terms = [Term(say("declared"), self.declared), *bought.metres]
        if not self.west.switches["lost_metres_from_declared"].value:
            lost = -sum(min(term.amount, 0) for term in bought.metres)
            terms.append(Term(say("spare_metres"), min(lost, max(self.base - self.declared, 0)), "reading"))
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
            late = self.rises or takts.time_used(effort.me, 1) > 0
            self.takts = (int(act.choose("takt", say("when"), whens, "2" if late else "") or effort.takt),)
        check_turn_is_free(effort, self.takts)
        act.speed_change += int(self.purchases.figures.get("speed", 0))
        figures = self.purchases.figures | {"metres": self.metres, "fell": float(self.purchases.fell)}
        start = takts.clock(effort.me, self.takts[0])
        deed = Deed("move", self.id, self.move.name, self.takts, start, 0, effort.speed + act.speed_change)
        act.put(effort.me.with_deed(replace(deed, detail=self.parallel, figures=figures)))
        effort.use_up_next_speed()
        if self.rises:
            effort.inside_main = True
            change_posture(Step(effort, "posture", effort.takt), "stand_up")
        act.put(replace(effort.me, posture=self.move.posture, cover=effort.me.cover if self.covered else "none"))
        act.stays = bool(self.parallel) and effort.takt in self.takts

    def _tire(self, recovers: bool) -> None:
        move, fatigue = self.move, self.effort.fatigue
        far = move.far_agility is not None and self.metres > move.far_agility * self.agility
        base = move.down_fatigue if self.down else move.far_fatigue if far else move.fatigue
        if (recovers or base > 0) and not self.purchases.even_breath:
            fatigue.insert(0, move.term(base))
        if self.terrain != "level" and move.stairs and move.fatigue > 0:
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
        if self.parallel:
            terms = move.parallel.get(self.parallel)
            modifier = add_up(west.amounts["parallel"].as_term, move.term(terms.roll if terms else 0))
            act.show("parallel_modifier", west.mains[self.parallel].name, modifier.whole, modifier, signed=True)
            if self.parallel == "shoot":
                act.show("own_accuracy", say("own_accuracy"), terms.accuracy if terms else 0, signed=True)
        against = Term(say("purchases"), self.purchases.figures.get("accuracy_against", 0), "text")
        for angle in (0, 30, 90):
            shots = add_up(move.term(penalty_at(west, move.shots_at, self.metres, angle)), against)
            act.show(f"shots_at_{angle}", say(f"shots_at.{angle}"), shots.whole, shots, signed=True)
        act.summary = say("move_summary", move=move.name, metres=self.metres)
        path: Label = say("metres_of", terms=self.path) if self.path != Sum(self.path.terms[:1]) else ""
        parallel: Label = say("in_parallel", what=west.mains[self.parallel].name) if self.parallel else ""
        act.log(say("does", who=effort.me.who, what=act.summary), *effort.details, path, parallel, *counters)
        act.events.insert(line, act.events.pop())
        self.purchases.log_aftermath()
