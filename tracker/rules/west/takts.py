"""Time within a turn, read from a character's deeds.

Deeds are of four kinds: "move" and "main" occupy whole takts, "simple" fills the takt's bar, and "shot" is one shot
of the main action Shooting, which moves the clock but not the bar.
"""

from tracker.rules.character import Character, OldDeed
from tracker.rules.fight import Fight
from tracker.rules.west.data import WestRules

TAKTS = (1, 2)


def phase_of(takt: int) -> str:
    return f"takt{takt}"


def takt_of(phase: str) -> int:
    return 2 if phase == phase_of(2) else 1


def current_takt(fight: Fight) -> int:
    return takt_of(fight.phase)


def time_used(character: Character, takt: int) -> int:
    """The only "main" deed with a time is a simple action that takes the whole turn."""
    return sum(deed.time for deed in character.old_deeds("simple", "main") if takt in deed.takts)


def clock(character: Character, takt: int) -> int:
    return sum(deed.time for deed in character.old_deeds("simple", "shot") if takt in deed.takts)


def main_deeds(character: Character, takt: int | None = None) -> list[OldDeed]:
    """The main actions of this turn, or those that occupy one takt."""
    return [deed for deed in character.old_deeds("move", "main") if takt is None or takt in deed.takts]


def move_deed(character: Character, takt: int | None = None) -> OldDeed | None:
    return next((deed for deed in main_deeds(character, takt) if deed.kind == "move"), None)


def busy_with(character: Character, takt: int) -> list[str]:
    """The ids of the main actions in a takt, a parallel one that is still to be rolled included."""
    deeds, stopped = main_deeds(character, takt), has_stopped(character)
    going_on = [deed.action for deed in deeds if not (stopped and deed.kind == "move")]
    return going_on + [deed.detail for deed in deeds if deed.kind == "move" and deed.detail]


def has_stopped(character: Character) -> bool:
    """Whether a change of posture has ended this turn's move."""
    return any(deed.figures.get("ends_move") for deed in character.old_deeds("simple"))


def parallel_due(character: Character) -> str:
    """The main action named as parallel to this turn's move, until it is done."""
    move = move_deed(character)
    return move.detail if move and all(deed.action != move.detail for deed in character.old_deeds("main")) else ""


def shooting_deed(character: Character) -> OldDeed | None:
    return next((deed for deed in character.old_deeds("main") if deed.detail == "shoot"), None)


def shots_left(west: WestRules, character: Character, takt: int) -> int:
    shooting = shooting_deed(character)
    if shooting is None or takt not in shooting.takts:
        return 0
    return west.amount("shots_per_takt") - sum(takt in deed.takts for deed in character.old_deeds("shot"))


def bought(character: Character, figure: str) -> int:
    """The sum of one figure over this turn's main actions, such as the Speed that they lost."""
    return int(sum(deed.figures.get(figure, 0) for deed in main_deeds(character)))


def has_ducked_and_peeked(character: Character) -> bool:
    """Whether the character, while Shooting, has ducked and then peeked out again."""
    deeds = character.turn.old_deeds
    first_shot = next((index for index, deed in enumerate(deeds) if deed.kind == "shot"), len(deeds))
    later = deeds[first_shot:]
    ducked = next((index for index, deed in enumerate(later) if deed.figures.get("ducks")), len(later))
    return any(deed.figures.get("peeks") for deed in later[ducked:])
