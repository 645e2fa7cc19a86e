"""The dice-pool preset."""

from collections.abc import Iterator
from functools import partial

from tracker.rules.character import Character
from tracker.rules.fight import Fight
from tracker.rules.pool import attacks, manoeuvres
from tracker.rules.pool.data import PoolRules
from tracker.rules.pool.order import PoolOrder
from tracker.rules.resolving.modifiers import Modifiers
from tracker.rules.resolving.resolution import Action, Preset
from tracker.rules.rulebook import Rulebook


def actions(rules: Rulebook) -> Iterator[Action]:
    pool = rules[PoolRules]
    for key, kind in pool.attacks.items():
        yield Action(key, "attack", kind, partial(attacks.attack, key))
    yield Action("aim", "attack", pool.actions["aim"], attacks.aim)
    yield Action("move", "move", pool.actions["move"], manoeuvres.move)
    yield Action("posture", "body", pool.actions["posture"], manoeuvres.change_posture)
    yield Action("draw", "hands", pool.actions["draw"], manoeuvres.draw)
    yield Action("reload", "hands", pool.actions["reload"], manoeuvres.reload)


def bearable_harm(rules: Rulebook, fight: Fight, character: Character) -> float | None:
    percent = rules[PoolRules].amount("bearable_harm_percent")
    body = Modifiers(rules, rules[PoolRules], fight).trait(character, "body")
    return max(body, 0) * percent / 100 if percent else None


PRESET = Preset(
    (PoolRules,),
    PoolOrder(),
    actions,
    bearable_harm=bearable_harm,
    exposure=attacks.exposure,
)
