"""Every effect that a purchase can have. `effects.py` must have code for each, or mypy fails."""

from typing import Literal, NamedTuple, TypeAlias

Effect: TypeAlias = Literal[
    "metres", "accuracy_against", "own_accuracy", "speed", "fatigue", "stress", "reaction", "catch_breath",
    "even_breath", "calm_down", "stumble", "exposed", "noise", "stall", "fall", "drop_small", "drop_large",
    "foul_weapon", "marker", "early", "rounds", "shots", "modifier", "words",
]  # fmt: skip


class EffectRow(NamedTuple):
    """`test` is the attribute that the GM tests. A `mishap` comes if that test fails; any other effect, if it passes.

    Takt never spends tokens on one that is `left_to_the_gm`.
    """

    has_amount: bool = False
    test: str = ""
    mishap: bool = False
    moves_only: bool = False
    can_be_heard: bool = False
    left_to_the_gm: bool = False


EFFECTS: dict[Effect, EffectRow] = {
    "metres": EffectRow(has_amount=True, moves_only=True),
    "accuracy_against": EffectRow(has_amount=True),
    "own_accuracy": EffectRow(has_amount=True),
    "speed": EffectRow(has_amount=True),
    "fatigue": EffectRow(has_amount=True),
    "stress": EffectRow(has_amount=True),
    "reaction": EffectRow(),
    "catch_breath": EffectRow(has_amount=True, test="endurance"),
    "even_breath": EffectRow(moves_only=True),
    "calm_down": EffectRow(has_amount=True, test="character"),
    "stumble": EffectRow(has_amount=True, test="agility", mishap=True, can_be_heard=True, left_to_the_gm=True),
    "exposed": EffectRow(left_to_the_gm=True),
    "noise": EffectRow(can_be_heard=True, left_to_the_gm=True),
    "stall": EffectRow(test="strength", mishap=True, moves_only=True, left_to_the_gm=True),
    "fall": EffectRow(test="endurance", mishap=True, left_to_the_gm=True),
    "drop_small": EffectRow(can_be_heard=True, left_to_the_gm=True),
    "drop_large": EffectRow(can_be_heard=True, left_to_the_gm=True),
    "foul_weapon": EffectRow(left_to_the_gm=True),
    "marker": EffectRow(left_to_the_gm=True),
    "early": EffectRow(),
    "rounds": EffectRow(has_amount=True),
    "shots": EffectRow(has_amount=True),
    "modifier": EffectRow(),
    "words": EffectRow(left_to_the_gm=True),
}


def effects_that(column: str) -> tuple[Effect, ...]:
    return tuple(effect for effect, row in EFFECTS.items() if getattr(row, column))
