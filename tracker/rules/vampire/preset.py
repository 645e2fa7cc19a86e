"""The Vampire preset."""

from collections.abc import Callable, Iterator
from functools import partial

from tracker.rules.engine.resolution import Action, Group, Preset, Resolution
from tracker.rules.rulebook import Rulebook
from tracker.rules.vampire import blood, shooting, turn
from tracker.rules.vampire.actions import discipline, move, other, pass_up, wait
from tracker.rules.vampire.attack import attack
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.defence import defend
from tracker.rules.vampire.format_1 import turn_from_format_1
from tracker.rules.vampire.health import condition, review
from tracker.rules.vampire.order import AT_ANY_MOMENT, VampireOrder
from tracker.rules.vampire.state import Aim

_ACTIONS: dict[str, tuple[Group, Callable[[Resolution, int], None]]] = {
    "attack": ("attack", attack),
    "aim": ("attack", shooting.aim),
    "reload": ("attack", shooting.reload),
    "move": ("move", move),
    "defend": ("defence", partial(defend, action="defend")),
    "full_defence": ("defence", partial(defend, action="full_defence")),
    "wait": ("other", wait),
    "celerity": ("other", blood.celerity),
    "discipline": ("other", discipline),
    "heal": ("other", blood.heal),
    "other": ("other", other),
    "pass": ("other", pass_up),
}


def _perform(key: str, act: Resolution, actor: int) -> None:
    """Does an action, and counts it against the character's turn unless it was free."""
    kind, act.stays = turn.kind_of_action(act.fight, act[actor]), key in AT_ANY_MOMENT
    _ACTIONS[key][1](act, actor)
    keeps_it = key == "wait" or (key == "pass" and kind == turn.CELERITY)
    if not act.stays and not keeps_it:
        done = turn.spent(act[actor], kind)
        act.put(done if key == "aim" else done.remembering(Aim()))


def actions(rules: Rulebook) -> Iterator[Action]:
    for key, (group, _) in _ACTIONS.items():
        yield Action(key, group, rules[VampireRules].actions[key], partial(_perform, key))


PRESET = Preset((VampireRules,), VampireOrder(), actions, review, condition, turn_from_format_1=turn_from_format_1)
