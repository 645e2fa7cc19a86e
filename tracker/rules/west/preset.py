"""The Wild West preset."""

from collections.abc import Callable, Iterator

from tracker.rules.character import Character
from tracker.rules.engine.modifiers import Modifiers
from tracker.rules.engine.resolution import Action, Group, Preset, Resolution
from tracker.rules.fight import Fight
from tracker.rules.rulebook import Rule, Rulebook
from tracker.rules.west import mains, simple
from tracker.rules.west.accuracy import accuracy_test, exposure
from tracker.rules.west.attempt import Attack
from tracker.rules.west.data import WestRules
from tracker.rules.west.effort import Effort
from tracker.rules.west.format_1 import turn_from_format_1
from tracker.rules.west.format_1_stock import part_from_format_1
from tracker.rules.west.movement import Movement
from tracker.rules.west.order import WestOrder

_MAIN_GROUPS: dict[str, Group] = {"shoot": "attack", "aim": "attack", "melee": "attack", "reload": "hands"}


def actions(rules: Rulebook, strike: Callable[[Effort, Attack], None] = accuracy_test) -> Iterator[Action]:
    """Every Wild West action, with attacks resolved by `strike`."""
    west = rules[WestRules]

    def action(key: str, group: Group, rule: Rule, perform: Callable[[Effort, str], None]) -> Action:
        def run(act: Resolution, actor: int) -> None:
            perform(Effort(act, actor, strike), key)

        return Action(key, group, rule, run)

    for key, move in west.moves.items():
        yield action(key, "move", move, lambda effort, key: Movement(effort, key).perform())
    for key, step in west.simple.items():
        yield action(key, step.group, step, simple.alone)
    for key, main in west.mains.items():
        yield action(key, _MAIN_GROUPS.get(main.does, "other"), main, mains.perform)


def bearable_harm(rules: Rulebook, fight: Fight, character: Character) -> float | None:
    percent = rules[WestRules].amount("bearable_harm_percent")
    endurance = Modifiers(rules, rules[WestRules], fight).trait(character, "endurance")
    return max(endurance, 0) * percent / 100 if percent else None


PRESET = Preset(
    (WestRules,),
    WestOrder(),
    actions,
    bearable_harm=bearable_harm,
    exposure=exposure,
    turn_from_format_1=turn_from_format_1,
    part_from_format_1=part_from_format_1,
)
