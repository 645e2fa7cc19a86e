"""The Vampire preset."""

from tracker.rules.character import Character, Slot
from tracker.rules.fight import Fight
from tracker.rules.order import TurnOrder
from tracker.rules.resolution import Preset
from tracker.rules.rulebook import Rulebook
from tracker.rules.vampire.data import VampireRules
from tracker.rules.vampire.health import review


class VampireOrder(TurnOrder):
    def phases(self, rules: Rulebook, fight: Fight) -> tuple[str, ...]:
        return ("act",)

    def standing(self, rules: Rulebook, character: Character, phase: str) -> Slot:
        return Slot(phase, 0, (0,))


PRESET = Preset((VampireRules,), VampireOrder(), lambda rules: (), review)
