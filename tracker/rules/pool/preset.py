"""The dice-pool preset."""

from collections.abc import Iterator
from functools import partial

from tracker.rules.harm.wound_sum import bearable
from tracker.rules.pool import attacks, manoeuvres
from tracker.rules.pool.data import PoolRules
from tracker.rules.pool.holds import minding_holds
from tracker.rules.pool.order import PoolOrder
from tracker.rules.resolving.resolution import Action, Preset
from tracker.rules.rulebook import Rulebook


def actions(rules: Rulebook) -> Iterator[Action]:
    return (minding_holds(one, open_to_the_held=one.id == "wrestling") for one in _actions(rules))


def _actions(rules: Rulebook) -> Iterator[Action]:
    pool = rules[PoolRules]
    for key, kind in pool.attacks.items():
        yield Action(key, "attack", kind, partial(attacks.attack, key))
    yield Action("aim", "attack", pool.actions["aim"], attacks.aim)
    yield Action("move", "move", pool.actions["move"], manoeuvres.move)
    yield Action("posture", "body", pool.actions["posture"], manoeuvres.change_posture)
    yield Action("draw", "hands", pool.actions["draw"], manoeuvres.draw)
    yield Action("reload", "hands", pool.actions["reload"], manoeuvres.reload)


PRESET = Preset(
    (PoolRules,),
    PoolOrder(),
    actions,
    bearable_harm=partial(bearable, PoolRules, "body"),
    exposure=attacks.exposure,
)
