"""A shot at someone behind cover: what shows of them, and whether the shot is ahead of their peek."""

from tracker.rules.character import Character, Marker
from tracker.rules.record import replace
from tracker.rules.resolving import on_map
from tracker.rules.resolving.resolution import Resolution
from tracker.rules.rulebook import CommonRules
from tracker.rules.value_types import Shelter
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking.unrolled_attack import Attack
from tracker.rules.west.deeds import SimpleDeed
from tracker.rules.west.turn import takts
from tracker.rules.words import say


def time_the_shot(effort: Effort, attack: Attack) -> tuple[Attack, Shelter | None]:
    """The attack as the shooter slows it, and the target's cover at that moment if their card does not tell it."""
    act, target = effort.act, attack.target
    peek = _peek_at(attack)
    if (target.cover != "hidden" and peek is None) or _peek_is_no_matter(effort, target.id, peek):
        return attack, None
    slowdown = act.whole("slowdown", say("slowdown"), 0, 0, 30)
    act.speed_change -= slowdown
    attack = replace(attack, speed=attack.speed - slowdown)
    if act.declaring:
        return attack, None
    if peek:
        return _race(act, attack, peek.speed, is_out=attack.start > peek.start), "partial"
    if _has_come_out(attack):
        return attack, "partial"
    if takts.bought(target, attack.takt).exposed:
        return attack, "head_only"
    if attack.undeclared and act.flag("peeks", say("peeks_now")):
        theirs = act.preset.order.standing(act.rules, act.fight, target, takts.phase_of(attack.takt)).speed
        return _race(act, attack, theirs, is_out=False), "partial"
    return attack, None


def frighten(act: Resolution, target: Character) -> None:
    """A good shot that comes too early may frighten; the GM says whether it does."""
    if not act[target.id].out and act.flag("frightens", say("frightens"), True):
        # A new fright takes the place of an old one, so that it lasts from now.
        calm = replace(act[target.id], markers=tuple(one for one in act[target.id].markers if one.kind != "fright"))
        act.put(calm.with_marker(Marker("fright", act.rules[CommonRules].markers["fright"].name)))
        act.log(say("is_frightened", who=target.who))


def _peek_is_no_matter(effort: Effort, target: int, peek: SimpleDeed | None) -> bool:
    """Whether, by the map, the shooter sees the target even without the peek, or not even with it."""
    act = effort.act
    if not (act.fight.located(effort.actor) and act.fight.located(target)):
        return False

    def is_seen(*, peeking: bool) -> bool:
        trial = act.scratch()
        if peek and peek.action == "door":
            things = {thing.id: thing for thing in act.fight.fixtures if thing.kind in ("door", "window")}
            for key in on_map.nearest_first(act.fight, target, things)[:1]:
                trial.fight = trial.fight.with_fixture(replace(things[key], open=peeking))
        else:
            trial.put(replace(act[target], cover="peeking" if peeking else "hidden"))
        view = on_map.sighting(trial, effort.actor, target)
        return view is not None and view.cover != "full"

    return is_seen(peeking=False) or not is_seen(peeking=True)


def _race(act: Resolution, attack: Attack, their_speed: int, *, is_out: bool) -> Attack:
    """Only a strictly slower shot can hit someone who is just peeking out."""
    act.show("race", say("race_to_peek"), say("versus", mine=attack.speed, theirs=their_speed))
    return replace(attack, too_early=attack.speed >= their_speed and not is_out)


def _peek_at(attack: Attack) -> SimpleDeed | None:
    """The peek, or the opening of a door, that the shot coincides with."""
    peeks = (deed for deed in attack.target.deeds(SimpleDeed) if deed.peeks and attack.takt in deed.takts)
    return next((deed for deed in peeks if deed.start <= attack.start < deed.start + max(deed.time, 1)), None)


def _has_come_out(attack: Attack) -> bool:
    """Whether a declared peek that is not resolved yet comes before the shot."""
    changes = [deed for deed in attack.target.deeds(SimpleDeed) if deed.peeks or deed.ducks]
    earlier = [deed for deed in changes if (deed.takts[0], deed.start) < (attack.takt, attack.start)]
    return bool(earlier) and earlier[-1].peeks
