"""The Wild West preset."""

from collections.abc import Callable, Iterator
from functools import partial

from tracker.rules.harm.wound_sum import bearable
from tracker.rules.resolving.resolution import Action, Group, Preset, Resolution
from tracker.rules.rulebook import Rule, Rulebook
from tracker.rules.turn.simultaneous import before_the_wound
from tracker.rules.west import main_actions
from tracker.rules.west.action_in_hand import Effort
from tracker.rules.west.attacking.accuracy import accuracy_test, exposure
from tracker.rules.west.attacking.unrolled_attack import Attack
from tracker.rules.west.data import WestRules
from tracker.rules.west.moving import move
from tracker.rules.west.simple import performing
from tracker.rules.west.turn.order import WestOrder

_MAIN_GROUPS: dict[str, Group] = {"shoot": "attack", "aim": "attack", "melee": "attack", "reload": "hands"}


def actions(rules: Rulebook, strike: Callable[[Effort, Attack], None] = accuracy_test) -> Iterator[Action]:
    """Every Wild West action, with attacks resolved by `strike`."""
    west = rules[WestRules]

    def action(key: str, group: Group, rule: Rule, perform: Callable[[Effort, str], None]) -> Action:
        def run(act: Resolution, actor: int) -> None:
            with before_the_wound(act, actor):
                perform(Effort(act, actor, strike), key)

        return Action(key, group, rule, run)

    for key, rule in west.moves.items():
        yield action(key, "move", rule, move.perform)
    for key, step in west.simple.items():
        yield action(key, step.group, step, performing.alone)
    for key, main in west.mains.items():
        yield action(key, _MAIN_GROUPS.get(main.does, "other"), main, main_actions.perform)


PRESET = Preset(
    (WestRules,),
    WestOrder(),
    actions,
    bearable_harm=partial(bearable, WestRules, "endurance"),
    exposure=exposure,
)
