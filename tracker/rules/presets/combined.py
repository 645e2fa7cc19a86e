"""The combined preset, a house rule: Wild West actions, d10 initiative, and attacks by the dice-pool table."""

from tracker.rules.character import Character, Slot
from tracker.rules.fight import Fight
from tracker.rules.initiative import Initiative
from tracker.rules.pool.data import PoolRules
from tracker.rules.resolution import Preset, Resolution
from tracker.rules.rulebook import Rulebook
from tracker.rules.west.data import WestRules
from tracker.rules.west.order import WestOrder
from tracker.rules.west.preset import actions
from tracker.rules.words import Sum, add_up


def _rating(rules: Rulebook, character: Character) -> Sum:
    return add_up(rules[WestRules].trait_term(character, "agility"), rules[PoolRules].trait_term(character, "wits"))


_INITIATIVE = Initiative(_rating)


class CombinedOrder(WestOrder):
    """The takts of the Wild West, with the initiative total in Speed's place."""

    def base(self, rules: Rulebook, character: Character, phase: str) -> Slot:
        return _INITIATIVE.standing(rules, character, phase)

    def phases(self, rules: Rulebook, fight: Fight) -> tuple[str, ...]:
        return (*_INITIATIVE.phases(rules, fight), *super().phases(rules, fight))

    def roll_initiative(self, act: Resolution, characters: list[int]) -> None:
        _INITIATIVE.roll(act, characters)

    def start_turn(self, act: Resolution) -> None:
        _INITIATIVE.start_turn(act)


PRESET = Preset((WestRules, PoolRules), CombinedOrder(), actions)
