"""What movement does to a shot: the shooter's own, the target's, and what either has bought with tokens."""

from math import inf
from typing import get_args

from tracker.rules.harm.wound_sum import house_figure_holds
from tracker.rules.questions import Option
from tracker.rules.record import Record
from tracker.rules.resolving.situation import Angle, Situation, angle_of
from tracker.rules.value_types import Metres
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking.unrolled_attack import Attack
from tracker.rules.west.data import Move, ShotsAt, WestRules
from tracker.rules.west.deeds import Gait, MainDeed
from tracker.rules.west.moving.riding import gait_of
from tracker.rules.west.turn import takts
from tracker.rules.words import Label, Term, say

_SHOT_AT_AS: dict[Gait, str] = {"walk": "walk", "trot": "run", "gallop": "sprint"}


class Motion(Record, frozen=True):
    """What a target is doing as the shot comes. `move` is the key of a move; a jump `evades` unless it is too late.

    A rider has a `gait`, and `move` is then the one that they are shot at as.
    """

    move: str = ""
    metres: Metres = 0
    evades: bool = False
    gait: Gait | None = None


def penalty_at(west: WestRules, shots: ShotsAt, metres: Metres, degrees: float) -> int:
    """What a move does to a shot at the mover, in a takt moved."""
    return _penalties(shots, metres)[angle_of(degrees, oblique_at_45=west.switches["angle_45_is_oblique"].value)]


def shooter_on_foot(effort: Effort, attack: Attack) -> list[Term]:
    deed = takts.moving(effort.me, attack.takt)
    move = effort.west.moves.get(deed.action) if deed else None
    if move and "shoot" in move.parallel:
        return [Term(say("own_move", move=move.name), move.parallel["shoot"].accuracy, move.origin)]
    return []


def holds(effort: Effort, path: str) -> bool:
    """Whether a house figure of the Wild West's rule data applies in this fight."""
    return house_figure_holds(effort.act.rules, effort.act.fight, f"{effort.west.folder}/{path}")


def shooter_on_horseback(effort: Effort) -> list[Term]:
    gait = gait_of(effort.act.fight, effort.me)
    return [effort.west.amounts[f"rider_{gait}"].as_term] if gait and holds(effort, f"amounts/rider_{gait}") else []


def bought_by_shooter(effort: Effort, attack: Attack) -> Term:
    return Term(say("own_purchases"), takts.bought(effort.me, attack.takt).own_accuracy, "house")


def bought_by_target(effort: Effort, attack: Attack) -> Term:
    """The lists of the moves are the text's, and those of other main actions ours."""
    target = attack.target
    holds = effort.west.switches["bought_accuracy_lasts"].value or takts.main_deeds(target, attack.takt)
    ours = any(deed.bought.accuracy_against for deed in target.deeds(MainDeed))
    amount = takts.bought(target, attack.takt).accuracy_against if holds else 0
    return Term(say("target_purchases"), amount, "house" if ours else "text")


def target_motion(effort: Effort, attack: Attack) -> Motion:
    """A rider is shot at as a walker, a runner or a sprinter. Of one who has yet to act, the GM is asked."""
    if gait := gait_of(effort.act.fight, attack.target):
        return Motion(_SHOT_AT_AS[gait], effort.west.amount(f"ride_{gait}"), gait=gait)
    leap = attack.standing.leap if attack.standing else None
    if attack.undeclared and leap is None:
        return _ask_what_they_do(effort, attack)
    evades = leap is not None and not (leap.start == attack.start and _is_ahead_of_leap(attack, leap.speed))
    move = takts.moving(attack.target, attack.takt)
    return Motion(move.action, move.metres, evades) if move else Motion(evades=evades)


def leap_terms(effort: Effort, motion: Motion) -> list[Term]:
    return [effort.west.amounts["shot_at_leap"].as_term] if motion.evades else []


def move_terms(effort: Effort, attack: Attack, motion: Motion) -> list[Term]:
    """Asks for the angle between the move and the line of fire only where it matters."""
    if (move := effort.west.moves.get(motion.move)) is None or (motion.gait and effort.act.fight.gm_decides):
        return []
    penalties = _penalties(move.shots_at, motion.metres)
    angle: Angle | None = "along"
    if len(set(penalties.values())) > 1:
        notes: dict[Angle, Label] = {angle: say("signed", amount=amount) for angle, amount in penalties.items()}
        at_45 = effort.west.switches["angle_45_is_oblique"].value
        view = attack.standing.view if attack.standing else None
        angle = Situation(effort.act, effort.actor, attack.target.id, view).angle(notes, oblique_at_45=at_45)
    if angle is None:
        return []
    if motion.gait:
        return [Term(say("target_rides", gait=say(f"gait.{motion.gait}")), penalties[angle], "house")]
    return [Term(say("target_move", move=move.name), penalties[angle], move.origin)]


def _penalties(shots: ShotsAt, metres: Metres) -> dict[Angle, int]:
    if metres < shots.from_metres:
        return dict.fromkeys(get_args(Angle), 0)
    return {"along": shots.along, "oblique": shots.oblique, "across": shots.across}


def _is_ahead_of_leap(attack: Attack, leap_speed: int) -> bool:
    """Of the shots that start with a jump, only a strictly faster snap shot comes before it."""
    return attack.kind == "snap" and attack.speed > leap_speed


def _ask_what_they_do(effort: Effort, attack: Attack) -> Motion:
    act, west = effort.act, effort.west
    options = [Option("still", say("target_still")), Option("leap", west.simple["leap"].name)]
    options += (Option(key, _far_enough(move)) for key, move in west.moves.items() if move.shots_at.across)
    doing = act.choose("target_does", say("target_does"), options)
    if doing == "leap":
        speed = act.preset.order.standing(act.rules, act.fight, attack.target, takts.phase_of(attack.takt)).speed
        return Motion(evades=not _is_ahead_of_leap(attack, speed))
    return Motion(doing, inf) if doing and doing in west.moves else Motion()


def _far_enough(move: Move) -> Label:
    least = move.shots_at.from_metres
    return say("move_of_at_least", move=move.name, metres=least) if least else move.name
