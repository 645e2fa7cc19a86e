"""The main actions other than movement, by the house defaults."""

from collections.abc import Callable
from contextlib import nullcontext

from tracker.rules.character import SEVERITIES, Character, Plan
from tracker.rules.harm.wounding import severity_options
from tracker.rules.labels import marker_label, wound_label
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.secrecy.meeting import still_in_sight
from tracker.rules.secrecy.perception import unseen
from tracker.rules.turn import pending
from tracker.rules.west import hearing
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking import shots
from tracker.rules.west.condition import has_ready_gun
from tracker.rules.west.data import MainAction, WestRules
from tracker.rules.west.deeds import SHOTS, MainDeed, SimpleDeed
from tracker.rules.west.moving import riding
from tracker.rules.west.profile import WEST
from tracker.rules.west.purchases import tokens
from tracker.rules.west.purchases.effects import Purchases
from tracker.rules.west.simple import body, bought_steps, loading, performing, turning
from tracker.rules.west.simple.step import Step
from tracker.rules.west.turn import moments, preparing, scheduling, takts
from tracker.rules.words import Label, Term, Text, say

_WHOLE_TURN = "reload", "clean", "first_aid", "recover", "rouse"


def check_turn_is_free(effort: Effort, wanted: tuple[int, ...], *, can_be_shorter: bool = False) -> None:
    """A main action needs a turn that has none yet, and takts in which no simple action was done for time alone."""
    act, me = effort.act, effort.me
    if done := takts.main_deeds(me):
        act.forbid(say("main_is_used", what=done[0].name))
    elif wanted[0] < effort.takt and not (can_be_shorter and _has_simple_actions(effort, (effort.takt,))):
        act.object(say("only_one_takt_left"), bars=not can_be_shorter)
    elif _has_simple_actions(effort, wanted):
        act.object(say("takt_has_simple_actions"), bars=takts.time_used(me, effort.takt) > 0)


def _has_simple_actions(effort: Effort, wanted: tuple[int, ...]) -> bool:
    done = (deed.takts[0] for deed in effort.me.deeds(SimpleDeed) if deed.time and not deed.free)
    to_come = (
        takts.takt_of(plan.phase)
        for plan in effort.me.turn.pending
        if plan.action in effort.west.simple and not plan.trigger
    )
    return any(takt in wanted for takt in (*done, *to_come))


def parallel_terms(west: WestRules, move: str, action: str) -> list[Term]:
    """What a move does to the roll of the main action that goes with it."""
    rule = west.moves.get(move)
    own = [rule.term(rule.parallel[action].roll)] if rule and action in rule.parallel else []
    return [west.amounts["parallel"].as_term, *own]


def perform(effort: Effort, action: str) -> None:
    rule = effort.west.mains[action]
    effort.act.summary = rule.name
    shooting = takts.shooting_deed(effort.me)
    if plan := pending.being_finished(effort.act, effort.actor, action):
        effort.earliest = plan.time
        _finish(effort, rule)
    elif shooting and shooting.action == action:
        shots.shoot(effort, rule)
    else:
        _begin(effort, action, _as_the_gm_names_it(effort, rule) if rule.does == "named" else rule)


def _as_the_gm_names_it(effort: Effort, rule: MainAction) -> MainAction:
    act, traits = effort.act, effort.west.traits
    typed = act.words("what", say("what"))
    used = (action.area for action in (*effort.west.moves.values(), *effort.west.mains.values()) if action.area)
    groups = {traits[area].group for area in used}
    areas = [Option(key, one.name) for key, one in traits.items() if one.group in groups and one.kind == "number"]
    area = act.choose("area", say("area"), [Option("none", say("no_tag")), *areas], rule.area or "none")
    named = replace(rule, name=Text(typed, typed) if typed else rule.name, area=area if area and area in traits else "")
    act.summary = named.name
    return named


def _begin(effort: Effort, action: str, rule: MainAction) -> None:
    act, line, was_hidden = effort.act, len(effort.act.events), effort.me.cover == "hidden"
    # A step that takes the actor into view or out of it may have to wait, so it cannot decide who reads of the action.
    begins_unseen = effort.actor in unseen(act.fight, [effort.actor])
    if rule.does == "shoot" and not was_hidden:
        body.peek_to_shoot(Step(effort, "cover", effort.takt))
    parallel = _ask_parallel(effort) if rule.does == "ride" else ""
    purchases = _roll(effort, action, rule, parallel)
    preparing.give_up_prepared(act, effort.actor)
    deed = MainDeed(
        action=action, name=rule.name, takts=_takts_left(effort), start=takts.clock(effort.me, effort.takt),
        speed=effort.speed + purchases.speed_change, does=rule.does, bought=purchases.bought, parallel=parallel,
        ducks=rule.does == "shoot" and _ask_about_ducking(effort),
    )  # fmt: skip
    act.put(effort.me.with_deed(deed))
    purchases.befall()
    steps, plan, waiting = bought_steps.bought_steps(effort), _plan_of_the_work(effort, deed), list[Plan]()
    if not was_hidden and not any(step.edges[:1] == (f"start{effort.takt}",) for step in steps):
        act.speed_change += purchases.speed_change

    results: list[Label] = []

    def in_takt(takt: int) -> None:
        if takts.phase_of(takt) == plan.phase and not _has_dropped_the_gun(effort, deed):
            # What comes of the work is told last, as it would be after a wait.
            details, effort.details = effort.details, results
            waiting.extend(_do_or_postpone(effort, rule, plan))
            effort.details = details

    bought_steps.perform_around(effort, steps, in_takt)
    tokens.offer(effort, rule, purchases.stuck)
    effort.keep_nice(deed, effort.nice)
    act.stays = bool(parallel)
    text = moments.announcement(act, effort.actor, waiting[0]) if waiting else ""
    # A wait within the takt may be for someone unseen, so onlookers read of the action now, and not again.
    as_done = act.summary if any(one.phase == act.fight.phase for one in waiting) else ""
    if rule.does == "shoot":
        # After a wait the target is chosen only with the shot, so that is where they always read of it.
        as_done = rule.name
    details = *effort.settle_counters(), *results
    with nullcontext() if begins_unseen else still_in_sight(act, effort.actor):
        effort.log_at(line, *details, text=text, private=begins_unseen, as_done=as_done)


def _ask_parallel(effort: Effort) -> str:
    """Asks whether the rider also shoots while steering."""
    options = [Option("none", say("no_parallel"))]
    options += (Option(key, main.name) for key, main in effort.west.mains.items() if key == "shoot")
    return "shoot" if effort.act.choose("parallel", say("parallel"), options) == "shoot" else ""


def _ask_about_ducking(effort: Effort) -> bool:
    with effort.act.folded(effort.me.cover == "none"):
        return effort.act.flag("ducks", say("ducks_between_shots"))


def _has_dropped_the_gun(effort: Effort, deed: MainDeed) -> bool:
    """Whether the roll's own Damnit! has left nothing to shoot with. The turn is spent all the same."""
    return deed.does in ("shoot", "aim") and bool(deed.bought.dropped) and not has_ready_gun(effort.me)


def _plan_of_the_work(effort: Effort, deed: MainDeed) -> Plan:
    """An aimed shot comes as the second takt starts, a whole turn's work at its end, and the rest at their Speed."""
    plan = Plan(deed.action, {}, takts.phase_of(effort.takt), speed_change=deed.bought.speed)
    if deed.does in _WHOLE_TURN:
        takt = effort.takt if deed.bought.early else 2
        return replace(plan, phase=takts.phase_of(takt), time=effort.west.amount("takt_time"))
    return replace(plan, phase=takts.phase_of(2)) if deed.does == "aim" else plan


def _do_or_postpone(effort: Effort, rule: MainAction, plan: Plan) -> list[Plan]:
    """Shooting sees to the moment of each shot itself."""
    if rule.does == "shoot":
        shots.shoot(effort, rule)
        return []

    def work(then: Effort) -> Label:
        _DOES[rule.does](then, rule)
        return then.act.summary

    waiting = scheduling.at_its_moment(effort, plan, work)
    if waiting:
        effort.act.summary = waiting.summary
    return [waiting] if waiting else []


def _finish(effort: Effort, rule: MainAction) -> None:
    line, begun = len(effort.act.events), effort.me.deeds(MainDeed)
    if rule.does == "named" and begun:
        effort.act.summary = begun[-1].name
    _DOES[rule.does](effort, rule)
    if (lines := effort.settle_counters()) or rule.does not in ("shoot", "aim", "melee"):
        effort.log_at(line, *lines, private=bool(begun) and begun[-1].takts[0] == effort.takt)


def _roll(effort: Effort, action: str, rule: MainAction, parallel: str) -> Purchases:
    modifiers = [effort.west.amounts["parallel"].as_term] if parallel else []
    if takts.parallel_due(effort.me) == action:
        modifiers = parallel_terms(effort.west, takts.main_deeds(effort.me)[0].action, action)
    else:
        check_turn_is_free(effort, takts.TAKTS)
    need = say("needs_roll") if rule.has_purchases else ""
    tokens.roll_tokens(effort, rule, modifiers, need, (None, None))
    purchases = Purchases(effort, covered=effort.me.cover != "none", recovers=True)
    purchases.gather(tokens.chosen(effort, rule))
    return purchases


def _takts_left(effort: Effort) -> tuple[int, ...]:
    return takts.TAKTS[effort.takt - 1 :]


def _recover(effort: Effort, rule: MainAction) -> None:
    effort.fatigue.append(rule.term(rule.amount))


def _first_aid(effort: Effort, rule: MainAction) -> None:
    act = effort.act
    hurt = [one for one in act.fight.characters.values() if one.wounds]
    if not hurt:
        act.rule_out(say("nobody_is_wounded"))
        return
    hurt.sort(key=lambda one: one.side != effort.me.side)
    patients = (Option(str(one.id), one.who) for one in hurt)
    patient = act[int(act.choose("target", say("patient"), patients, keyed=True) or 0)]
    act.summary = say("leads_to", what=rule.name, result=patient.who)
    _treat_a_wound(effort, patient)


def _treat_a_wound(effort: Effort, patient: Character) -> None:
    act, wounds = effort.act, patient.wounds
    options = [Option(str(index), wound_label(act.rules, wound)) for index, wound in enumerate(wounds)]
    index = int(act.choose("wound", say("wound_heading"), options) or 0)
    results = [*severity_options(), Option("gone", say("wound_gone"))]
    result = act.choose("severity", say("wound_becomes"), results, wounds[index].severity)
    treated = tuple(replace(wounds[index], severity=level) for level in SEVERITIES if level == result)
    act.put(replace(patient, wounds=wounds[:index] + treated + wounds[index + 1 :]))
    after = wound_label(act.rules, treated[0]) if treated else say("wound_gone")
    effort.details.append(say("becomes", old=options[index].label, new=after))


def _rouse(effort: Effort, rule: MainAction) -> None:
    act = effort.act
    if (ally := act.pick_target(effort.actor, allies_first=True)) is None:
        return
    act.summary = say("leads_to", what=rule.name, result=ally.who)
    stress = ally.trait(WEST, "stress")
    if calmed := min(act.whole("calmed", say("stress_removed")), stress):
        act.put(ally.with_traits(WEST, stress=stress - calmed))
        effort.details.append(
            say("named", name=say("stress_removed"), value=say("becomes", old=stress, new=stress - calmed))
        )
    if ally.out and act.flag("back_in", say("back_in")):
        act.put(replace(act[ally.id], out=False))
        effort.details.append(say("back_in"))


def _notice(effort: Effort, rule: MainAction) -> None:
    terms, listens = (*effort.test_terms("attention"), rule.term(rule.amount)), rule.does == "listen"
    if listens:
        riding.forbid_faster_than_a_walk(effort)
    if verdict := effort.test("test", rule.name, *terms, optional=not listens):
        effort.details.append(verdict.words)
        if listens and verdict.passed:
            hearing.listen_well(effort.act, effort.actor, _takts_left(effort))


def _clean(effort: Effort, rule: MainAction) -> None:
    act, markers = effort.act, effort.me.markers
    fouled = [Option(str(index), marker_label(one)) for index, one in enumerate(markers) if one.kind == "fouled"]
    if not fouled:
        act.rule_out(say("nothing_is_fouled"))
        return
    cleaned = markers[int(act.choose("which", say("weapon"), fouled) or 0)]
    act.put(replace(effort.me, markers=tuple(one for one in markers if one != cleaned)))
    effort.details.append(cleaned.about)


def _prepare(effort: Effort, rule: MainAction) -> None:
    """One shot at no bonus or penalty, or one simple action. The character turns to what they watch."""
    act, simple = effort.act, effort.west.simple
    riding.forbid_faster_than_a_walk(effort)
    trigger = preparing.ask_trigger(effort)
    if trigger.subject and trigger.kind != "attack":
        turning.face(effort, trigger.subject)
    options = [Option("quick_shot", say("trigger.shot"))]
    options += (Option(key, one.name) for key, one in simple.items() if key not in SHOTS and key in performing.HANDLERS)
    action = act.choose("then", say("watch.then"), options, "quick_shot" if has_ready_gun(effort.me) else "cover")
    objected = len(act.objections)
    with act.section("", "then"):
        response = bought_steps.response_to_trigger(effort, action or "", out_of_turn=True)
    if pending.being_finished(act, effort.actor, "prepare"):
        del act.objections[objected:]  # It was checked as it began, and a wait must not cost it.
    effort.details.append(preparing.hold_ready(effort, "prepared", trigger, response))
    act.tell(effort.details[-1])


_DOES: dict[str, Callable[[Effort, MainAction], None]] = {
    "nothing": lambda effort, rule: None,
    "named": lambda effort, rule: None,
    "shoot": shots.shoot,
    "aim": shots.attack_once,
    "melee": shots.attack_once,
    "reload": loading.full_reload,
    "recover": _recover,
    "first_aid": _first_aid,
    "rouse": _rouse,
    "ride": riding.ride,
    "notice": _notice,
    "prepare": _prepare,
    "listen": _notice,
    "clean": _clean,
}
