"""What is added to an attack's die and to its wound, as plain functions. Nothing here asks or changes anything."""

from typing import get_args

from tracker.rules.character import Character
from tracker.rules.harm.wound_sum import house_figure_holds
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.resolving.situation import ARMS_LENGTH, Angle, angle_of
from tracker.rules.value_types import Metres
from tracker.rules.west.attacking.unrolled_attack import Attack, Motion
from tracker.rules.west.data import ShotsAt, WestRules
from tracker.rules.west.deeds import MainDeed
from tracker.rules.west.moving.riding import gait_of
from tracker.rules.west.turn import takts
from tracker.rules.words import Term, say


def to_hit(modifiers: Modifiers, attacker: Character, attack: Attack) -> list[Term]:
    """A shot tests Accuracy and a blow Agility, with all that changes it."""
    return [modifiers.game.trait_term(attacker, attack.attribute), *changes(modifiers, attacker, attack)]


def changes(modifiers: Modifiers, attacker: Character, attack: Attack) -> list[Term]:
    """A blow has the attacker's own terms only. A shot also has the shooter's pace, and what the target does."""
    occasion, weapon = attack.occasion, attack.item.weapon if attack.item else None
    own = [
        *modifiers.terms(attacker, attack.attribute, on=occasion),
        *_kind_of_attack(modifiers, attacker, attack),
        _best_skill(attacker, attack),
        Term(say("shot.quality"), weapon.quality if weapon else 0),
        # Distance, cover, wounds, stress and the like are all in the rule data.
        *modifiers.terms(attacker, "attack", "melee" if attack.melee else "shot", on=occasion),
        bought_by_attacker(attacker, attack),
    ]
    if attack.melee:
        return own
    pace = *_on_foot(modifiers.rules[WestRules], attacker, attack), *on_horseback(modifiers, attacker)
    return [*own, *pace, *of_the_target(modifiers.rules[WestRules], attack)]


def of_the_target(west: WestRules, attack: Attack) -> list[Term]:
    """Their jump or move, what they have bought, and the dark beyond arm's length."""
    unseen = attack.in_the_dark and (attack.metres or 0) > ARMS_LENGTH
    darkness = [west.amounts["in_the_dark"].as_term] if unseen else []
    return [*evasion(west, attack.motion), bought_by_target(west, attack), *darkness]


def evasion(west: WestRules, motion: Motion) -> list[Term]:
    """A jump that comes in time has its figure, and a move or a ride has one for each angle."""
    leap = [west.amounts["shot_at_leap"].as_term] if motion.evades else []
    if (move := west.moves.get(motion.move)) is None or motion.angle is None:
        return leap
    penalty = penalties(move.shots_at, motion.metres)[motion.angle]
    if motion.gait:
        return [*leap, Term(say("target_rides", gait=say(f"gait.{motion.gait}")), penalty, "house")]
    return [*leap, Term(say("target_move", move=move.name), penalty, move.origin)]


def penalties(shots: ShotsAt, metres: Metres) -> dict[Angle, int]:
    if metres < shots.from_metres:
        return dict.fromkeys(get_args(Angle), 0)
    return {"along": shots.along, "oblique": shots.oblique, "across": shots.across}


def penalty_at(west: WestRules, shots: ShotsAt, metres: Metres, degrees: float) -> int:
    """What a move does to a shot at the mover, in a takt moved."""
    return penalties(shots, metres)[angle_of(degrees, oblique_at_45=west.switches["angle_45_is_oblique"].value)]


def bought_by_attacker(attacker: Character, attack: Attack) -> Term:
    return Term(say("own_purchases"), takts.bought(attacker, attack.takt).own_accuracy, "house")


def bought_by_target(west: WestRules, attack: Attack) -> Term:
    """The lists of the moves are the text's, and those of other main actions ours."""
    target = attack.target
    lasts = west.switches["bought_accuracy_lasts"].value or takts.main_deeds(target, attack.takt)
    ours = any(deed.bought.accuracy_against for deed in target.deeds(MainDeed))
    amount = takts.bought(target, attack.takt).accuracy_against if lasts else 0
    return Term(say("target_purchases"), amount, "house" if ours else "text")


def on_horseback(modifiers: Modifiers, shooter: Character) -> list[Term]:
    gait, amounts = gait_of(modifiers.fight, shooter), modifiers.rules[WestRules].amounts
    return [amounts[f"rider_{gait}"].as_term] if gait and holds(modifiers, f"amounts/rider_{gait}") else []


def wounding(modifiers: Modifiers, attacker: Character, attack: Attack) -> int:
    """What the weapon adds to the margin of a hit. Shot spreads, so a shotgun adds nothing beyond its range."""
    item, more = attack.item, modifiers.total(attacker, "wounding", on=attack.occasion)
    if item is None or item.weapon is None:
        return modifiers.game.amount("fist_wounding") + more
    spread = "shotgun" in item.tags and 0 < item.weapon.range < (attack.metres or 0)
    return (0 if spread else item.weapon.wounding) + more


def holds(modifiers: Modifiers, path: str) -> bool:
    """Whether a house figure of the Wild West's rule data applies in this fight."""
    return house_figure_holds(modifiers.rules, modifiers.fight, f"{modifiers.game.folder}/{path}")


def _kind_of_attack(modifiers: Modifiers, attacker: Character, attack: Attack) -> list[Term]:
    """The figure of the main action under way, such as the bonus of an aimed shot."""
    actions = [deed.action for deed in attacker.deeds(MainDeed)] or ["aim"]
    return [attack.bonus] if attack.bonus and holds(modifiers, f"mains/{actions[-1]}/amount") else []


def _best_skill(attacker: Character, attack: Attack) -> Term:
    skills = (Term(one.name, one.bonus) for one in attacker.skills if f"{attack.kind}_shot" in one.actions)
    return max(skills, key=lambda term: term.amount, default=Term("", 0))


def _on_foot(west: WestRules, shooter: Character, attack: Attack) -> list[Term]:
    deed = takts.moving(shooter, attack.takt)
    move = west.moves.get(deed.action) if deed else None
    if move and "shoot" in move.parallel:
        return [Term(say("own_move", move=move.name), move.parallel["shoot"].accuracy, move.origin)]
    return []
