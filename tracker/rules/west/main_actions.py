"""The main actions other than movement, by the house defaults."""

from collections.abc import Callable

from tracker.rules.character import SEVERITIES, Character, Marker, Plan
from tracker.rules.labels import marker_label, wound_label
from tracker.rules.memories import LastTarget
from tracker.rules.questions import Option
from tracker.rules.record import replace
from tracker.rules.rulebook import CommonRules
from tracker.rules.turn import pending
from tracker.rules.west import hearing
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking.attack import prepare_attack, strike
from tracker.rules.west.condition import has_ready_gun
from tracker.rules.west.data import MainAction, WestRules
from tracker.rules.west.deeds import MainDeed, ShotDeed, SimpleDeed
from tracker.rules.west.moving import riding
from tracker.rules.west.profile import WEST
from tracker.rules.west.purchases import tokens
from tracker.rules.west.purchases.effects import Purchases
from tracker.rules.west.simple import body, loading, performing
from tracker.rules.west.simple.step import Step
from tracker.rules.west.turn import moments, takts
from tracker.rules.words import Label, Term, Text, say

_WHOLE_TURN = "reload", "clean", "first_aid", "recover", "rouse"


def check_turn_is_free(effort: Effort, wanted: tuple[int, ...], *, can_be_shorter: bool = False) -> None:
    """A main action needs a turn that has none yet, and takts in which no simple action was done for time alone."""
    act, me = effort.act, effort.me
    if act.interrupting:
        return
    if done := takts.main_deeds(me):
        act.forbid(say("main_is_used", what=done[0].name))
    elif wanted[0] < effort.takt and not (can_be_shorter and _has_simple_actions(effort, (effort.takt,))):
        act.object(say("only_one_takt_left"), bars=not can_be_shorter)
    elif _has_simple_actions(effort, wanted):
        act.object(say("takt_has_simple_actions"), bars=takts.time_used(me, effort.takt) > 0)


def _has_simple_actions(effort: Effort, wanted: tuple[int, ...]) -> bool:
    done = (deed.takts[0] for deed in effort.me.deeds(SimpleDeed) if deed.time and not deed.free)
    to_come = (takts.takt_of(plan.phase) for plan in effort.me.turn.pending if plan.action in effort.west.simple)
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
    if pending.being_finished(effort.act, effort.actor, action):
        _finish(effort, rule)
    elif shooting and shooting.action == action:
        _shoot(effort, rule)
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
    act = effort.act
    line = len(act.events)
    if rule.does == "shoot" and effort.me.cover != "hidden":
        body.peek_to_shoot(Step(effort, "cover", effort.takt))
    purchases = _roll(effort, action, rule)
    deed = _take_time(effort, action, rule, purchases)
    purchases.befall()
    performing.perform_bought(effort, performing.bought_steps(effort))
    tokens.offer(effort, rule, purchases.stuck)
    effort.keep_nice(deed, effort.nice)
    waiting = None if _has_dropped_the_gun(effort, deed) else _at_its_moment(effort, deed, rule)
    effort.log_at(
        line, *effort.settle_counters(), text=moments.announcement(act, effort.actor, waiting) if waiting else ""
    )


def _has_dropped_the_gun(effort: Effort, deed: MainDeed) -> bool:
    """Whether the roll's own Damnit! has left nothing to shoot with. The turn is spent all the same."""
    return deed.does in ("shoot", "aim") and bool(deed.bought.dropped) and not has_ready_gun(effort.me)


def _at_its_moment(effort: Effort, deed: MainDeed, rule: MainAction) -> Plan | None:
    """An aimed shot comes as the second takt starts, a whole turn's work at its end, and the rest at their Speed."""
    act, details = effort.act, list(effort.details)
    plan = Plan(deed.action, {}, takts.phase_of(effort.takt), speed_change=deed.bought.speed)
    if rule.does == "aim" and not act.interrupting:
        plan = replace(plan, phase=takts.phase_of(2))
    elif rule.does in _WHOLE_TURN:
        takt = effort.takt if deed.bought.early else 2
        plan = replace(plan, phase=takts.phase_of(takt), time=effort.west.amount("takt_time"))
    elif rule.does == "shoot":
        _shoot(effort, rule)
        return None

    def work() -> Label:
        _DOES[rule.does](effort, rule)
        return act.summary

    if waiting := moments.at_its_moment(effort, plan, work):
        effort.details = details
    return waiting


def _finish(effort: Effort, rule: MainAction) -> None:
    line = len(effort.act.events)
    if rule.does == "named" and (begun := effort.me.deeds(MainDeed)):
        effort.act.summary = begun[-1].name
    _DOES[rule.does](effort, rule)
    if (lines := effort.settle_counters()) or rule.does not in ("aim", "melee"):
        effort.log_at(line, *lines)


def _roll(effort: Effort, action: str, rule: MainAction) -> Purchases:
    modifiers: list[Term] = []
    if takts.parallel_due(effort.me) == action and (move := takts.move_deed(effort.me)):
        modifiers = parallel_terms(effort.west, move.action, action)
    else:
        check_turn_is_free(effort, takts.TAKTS)
    need = say("needs_roll") if rule.has_purchases and not effort.act.interrupting else ""
    tokens.roll_tokens(effort, rule, modifiers, need, (None, None))
    purchases = Purchases(effort, covered=effort.me.cover != "none", recovers=True)
    purchases.gather(tokens.chosen(effort, rule))
    return purchases


def _take_time(effort: Effort, action: str, rule: MainAction, purchases: Purchases) -> MainDeed:
    act = effort.act
    act.speed_change += purchases.speed_change
    deed = MainDeed(
        action=action, name=rule.name, takts=_takts_left(effort), start=takts.clock(effort.me, effort.takt),
        speed=effort.speed + act.speed_change, does=rule.does, bought=purchases.bought,
    )  # fmt: skip
    act.put(effort.me.with_deed(deed))
    return deed


def _shoot(effort: Effort, rule: MainAction) -> None:
    act, west = effort.act, effort.west
    left = takts.shots_left(west, effort.me, effort.takt)
    if left <= 0 and not act.interrupting:
        act.forbid(say("no_shots_left", n=west.amount("shots_per_takt")))
    act.note = say("out_of", n=west.amount("shots_per_takt") - left + 1, most=west.amount("shots_per_takt"))
    if effort.me.cover == "hidden":
        body.peek_to_shoot(Step(effort, "cover", effort.takt))
    coming = Plan("shoot", {}, act.fight.phase, speed_change=takts.shot_speed_change(west, effort.me))
    # A gun that is about to be drawn is waited for. With none at all, the shot is refused now.
    may_wait = has_ready_gun(effort.me) or bool(effort.me.turn.pending)
    if may_wait and not moments.is_now(act, effort.actor, coming):
        # The shot waits for a slot of its own, where a target that was declared is offered again.
        if isinstance(declared := act.answer("target"), str) and declared.isdecimal():
            act.put(effort.me.remembering(LastTarget(int(declared))))
        act.show("waits", say("shot.comes"), moments.when(act, coming))
        return
    if attack := prepare_attack(effort, effort.takt, "shooting", rule.term(rule.amount)):
        time = west.amount("takt_time") // west.amount("shots_per_takt")
        act.summary = say("leads_to", what=rule.name, result=attack.target.who)
        shot = ShotDeed(action="shoot", name=act.summary, takts=(effort.takt,), start=attack.start, time=time)
        act.put(effort.me.with_deed(shot))
        strike(effort, attack)
        if not has_ready_gun(effort.me) and any(
            takts.shots_left(west, effort.me, one) > 0 for one in _takts_left(effort)
        ):
            act.log(say("does", who=effort.me.who, what=say("shot.nothing_left")), private=True)


def _takts_left(effort: Effort) -> tuple[int, ...]:
    return takts.TAKTS[effort.takt - 1 :]


def _attack_once(effort: Effort, rule: MainAction) -> None:
    if attack := prepare_attack(
        effort, effort.takt, "melee" if rule.does == "melee" else "aimed", rule.term(rule.amount)
    ):
        effort.act.summary = say("leads_to", what=rule.name, result=attack.target.who)
        blow = ShotDeed(action=rule.does, name=effort.act.summary, takts=(effort.takt,), start=attack.start)
        effort.act.put(effort.me.with_deed(blow))
        strike(effort, attack)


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
    results = [*(Option(level, say(f"severity.{level}")) for level in SEVERITIES), Option("gone", say("wound_gone"))]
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
    about = effort.act.words("what", say("what"))
    name = effort.act.rules[CommonRules].markers["prepared"].name
    effort.act.put(effort.me.with_marker(Marker("prepared", name, about)))
    effort.details.append(about)


_DOES: dict[str, Callable[[Effort, MainAction], None]] = {
    "nothing": lambda effort, rule: None,
    "named": lambda effort, rule: None,
    "shoot": _shoot,
    "aim": _attack_once,
    "melee": _attack_once,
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
