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
    """The boxes before the last, which incapacitates. Extra ones, and those of a short track, repeat the first."""
    usual, extra = list(game.health.values()), character.trait(VAMPIRE, "extra_health")
    return usual[:1] * extra + usual if extra >= 0 else usual[:1] * (len(usual) + extra)


def boxes(game: VampireRules, character: Character) -> int:
    return len(levels(game, character)) + 1


def boxes_left(game: VampireRules, character: Character) -> int:
    return boxes(game, character) - len(marks(character))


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


def unstaked(character: Character) -> Character:
    return replace(character.with_traits(VAMPIRE, staked=0), out=state(character) != "up")


def revived(character: Character) -> Character:
    """Out of torpor or death, as the GM rules; the track then decides whether they are up."""
    return character if state(character) == "up" else with_state(character, "incapacitated")


def track_label(character: Character) -> Label:
    return " ".join(marks(character)) or say("vampire.unhurt")


def state(character: Character) -> State:
    return STATES[character.trait(VAMPIRE, "state")]


def is_staked(character: Character) -> bool:
    return bool(character.trait(VAMPIRE, "staked"))


def is_down(character: Character) -> bool:
    return state(character) != "up" or is_staked(character)


def is_helpless(character: Character) -> bool:
    """Down, and with no simultaneous action left."""
    return is_down(character) and not character.turn.final_slot


def past_spending(character: Character) -> Label:
    """Why the character can spend no blood, if they cannot."""
    return state_label(character) if state(character) in ("torpor", "dead") else ""


def blood_in(game: VampireRules, character: Character) -> int:
    """What can be drunk from them. The living hold less for each box of damage."""
    if character.summoner:
        return 0
    if is_vampire(character):
        return 0 if state(character) == "dead" else character.trait(VAMPIRE, "blood")
    return max(game.amount("mortal_blood") - len(marks(character)) - character.trait(VAMPIRE, "blood_lost"), 0)


def drained(game: VampireRules, character: Character, points: int) -> Character:
    if is_vampire(character):
        return character.with_traits(VAMPIRE, blood=max(blood_in(game, character) - points, 0))
    after = character.with_traits(VAMPIRE, blood_lost=character.trait(VAMPIRE, "blood_lost") + points)
    return _with_state_of_track(game, after) if blood_in(game, after) else with_state(after, "dead")


def state_label(character: Character) -> Label:
    final = state(character) == "dead" and is_vampire(character)
    return say("vampire.final_death" if final else f"vampire.state.{state(character)}")


def has_blood_pool(character: Character) -> bool:
    """Vampires and ghouls have one, and so has a mortal with a discipline to spend it on."""
    gifted = bool(character.powers) or any(character.trait(VAMPIRE, key) for key in PHYSICAL_DISCIPLINES)
    return not character.summoner and (gifted or nature(character) != "mortal")


def down_label(character: Character) -> Label:
    """Why someone is down, if they are."""
    if is_staked(character) and state(character) != "dead":
        return say("vampire.paralysed")
    return "" if state(character) == "up" else state_label(character)


def condition(rules: Rulebook, character: Character) -> Iterator[Label]:
    """The state and the track, then blood and Willpower."""
    game = rules[VampireRules]
    if state(character) != "up":
        yield state_label(character)
    if is_staked(character):
        yield say("vampire.paralysed")
    if lost := character.trait(VAMPIRE, "blood_lost"):
        yield say("vampire.blood_lost", n=lost)
    marked = {kind: marks(character).count(mark) for kind, mark in MARKS.items()}
    yield from (say("vampire.track", n=n, kind=say(f"vampire.kind.{kind}")) for kind, n in marked.items() if n)
    if not marks(character) and not character.wounds:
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
    faint = not is_vampire(character) and character.trait(VAMPIRE, "blood_lost") >= game.amount("faint_blood")
    return with_state(character, "incapacitated" if faint or boxes_left(game, character) <= 0 else "up")


def review(rules: Rulebook, character: Character) -> Character:
    """With counters within their limits; out of the fight while down, and back in it once a full track is not."""
    game, was_down = rules[VampireRules], state(character) != "up"
    most = {"blood": generation(game, character).blood, "willpower_points": character.trait(VAMPIRE, "willpower")}
    held = {key: min(character.trait(VAMPIRE, key), limit) for key, limit in most.items()}
    held["vampire"] = int(is_vampire(character))
    character = with_marks(character.with_traits(VAMPIRE, **held), marks(character)[: boxes(game, character)])
    character = _with_state_of_track(game, character)
    return replace(character, out=is_down(character) or (character.out and not was_down))
