"""The health track, and what a sheet's counters may hold."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from tracker.rules.character import Character
from tracker.rules.items import DamageKind
from tracker.rules.record import replace
from tracker.rules.rulebook import Rulebook
from tracker.rules.vampire.data import VAMPIRE, Generation, HealthLevel, VampireRules
from tracker.rules.words import Label, say

Nature: TypeAlias = Literal["vampire", "ghoul", "mortal"]
State: TypeAlias = Literal["up", "incapacitated", "torpor", "dead"]
STATES: tuple[State, ...] = ("up", "incapacitated", "torpor", "dead")
MARKS: dict[DamageKind, str] = {"aggravated": "*", "lethal": "X", "bashing": "/"}
"""Worst first, as they stand on the track."""
PHYSICAL_DISCIPLINES = ("celerity", "fortitude", "potence")


def nature(character: Character) -> Nature:
    """A sheet that says "ghoul" need not also say "not a vampire", though a new sheet is a vampire's."""
    if character.trait(VAMPIRE, "ghoul"):
        return "ghoul"
    return "vampire" if character.trait(VAMPIRE, "vampire") else "mortal"


def is_vampire(character: Character) -> bool:
    return nature(character) == "vampire"


def levels(game: VampireRules, character: Character) -> list[HealthLevel]:
    """The boxes before the last, which incapacitates. Extra ones repeat the first."""
    usual = list(game.health.values())
    return usual[:1] * character.trait(VAMPIRE, "extra_health") + usual


def boxes(game: VampireRules, character: Character) -> int:
    return len(levels(game, character)) + 1


def marks(character: Character) -> str:
    return "".join(mark * character.trait(VAMPIRE, kind) for kind, mark in MARKS.items())


def with_marks(character: Character, track: str) -> Character:
    counts: dict[str, int] = {kind: track.count(mark) for kind, mark in MARKS.items()}
    return character.with_traits(VAMPIRE, **counts)


def with_box(character: Character, box: int, mark: str) -> Character:
    """A mark for an empty box fills the track up to it, and one for a marked box changes it. No mark clears it."""
    track = marks(character)
    marked = with_marks(character, track[:box].ljust(box, mark or " ") + mark + track[box + 1 :])
    return marked if mark else revived(marked)


def revived(character: Character) -> Character:
    """Out of torpor or death, as the GM rules; the track then decides whether they are up."""
    return character if state(character) == "up" else with_state(character, "incapacitated")


def track_label(character: Character) -> Label:
    return " ".join(marks(character)) or say("vampire.unhurt")


def state(character: Character) -> State:
    return STATES[character.trait(VAMPIRE, "state")]


def state_label(character: Character) -> Label:
    final = state(character) == "dead" and is_vampire(character)
    return say("vampire.final_death" if final else f"vampire.state.{state(character)}")


def has_blood_pool(character: Character) -> bool:
    """Vampires and ghouls have one, and so has a mortal with a discipline to spend it on."""
    gifted = bool(character.powers) or any(character.trait(VAMPIRE, key) for key in PHYSICAL_DISCIPLINES)
    return gifted or nature(character) != "mortal"


def condition(rules: Rulebook, character: Character) -> Iterator[Label]:
    """The state and the track, then blood and Willpower."""
    game = rules[VampireRules]
    if state(character) != "up":
        yield state_label(character)
    marked = {kind: marks(character).count(mark) for kind, mark in MARKS.items()}
    yield from (say("vampire.track", n=n, kind=say(f"vampire.kind.{kind}")) for kind, n in marked.items() if n)
    if not marks(character):
        yield track_label(character)
    if has_blood_pool(character):
        yield say("vampire.blood_left", left=character.trait(VAMPIRE, "blood"), most=generation(game, character).blood)
    points, most = (character.trait(VAMPIRE, key) for key in ("willpower_points", "willpower"))
    yield say("vampire.willpower_left", left=points, most=most)


def with_state(character: Character, new: State) -> Character:
    return character.with_traits(VAMPIRE, state=STATES.index(new))


def health_level(game: VampireRules, character: Character) -> HealthLevel | None:
    """The last level that is marked, or None for the unhurt."""
    return next(reversed(levels(game, character)[: len(marks(character))]), None)


def penalty(game: VampireRules, character: Character) -> int:
    level = health_level(game, character)
    return level.penalty if level else 0


def generation(game: VampireRules, character: Character) -> Generation:
    """The row of the table nearest to the character's generation, or the ghouls' own."""
    if nature(character) == "ghoul":
        return game.ghouls["ghoul"]
    own = character.trait(VAMPIRE, "generation")
    return game.generations[min(game.generations, key=lambda row: abs(int(row) - own))]


def damaged(game: VampireRules, character: Character, kind: DamageKind, amount: int) -> Character:
    """After damage that is already soaked and halved, taken level by level."""
    for _ in range(amount):
        if state(character) != "dead":
            character = _one_level(game, character, kind)
    return _with_state_of_track(game, character)


def _one_level(game: VampireRules, character: Character, kind: DamageKind) -> Character:
    track, vampire = marks(character), is_vampire(character)
    if len(track) < boxes(game, character):
        return with_marks(character, track + MARKS[kind])
    if MARKS["bashing"] in track and not (vampire and game.on("torpor_at_once")):
        return with_marks(character, track.replace(MARKS["bashing"], MARKS["lethal"], 1))
    return with_state(character, "torpor" if vampire and kind != "aggravated" else "dead")


def _with_state_of_track(game: VampireRules, character: Character) -> Character:
    if state(character) in ("torpor", "dead"):
        return character
    return with_state(character, "incapacitated" if len(marks(character)) >= boxes(game, character) else "up")


def review(rules: Rulebook, character: Character) -> Character:
    """With counters within their limits; out of the fight while down, and back in it once a full track is not."""
    game, was_down = rules[VampireRules], state(character) != "up"
    most = {"blood": generation(game, character).blood, "willpower_points": character.trait(VAMPIRE, "willpower")}
    held = {key: min(character.trait(VAMPIRE, key), limit) for key, limit in most.items()}
    held["vampire"] = int(is_vampire(character))
    character = with_marks(character.with_traits(VAMPIRE, **held), marks(character)[: boxes(game, character)])
    character = _with_state_of_track(game, character)
    return replace(character, out=state(character) != "up" or (character.out and not was_down))
