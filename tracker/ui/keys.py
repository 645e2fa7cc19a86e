"""The keys of play: those that every game has, and those of a game's rule data. A digit is always a figure."""

from tracker.rules.fight import Fight
from tracker.rules.questions import TARGET
from tracker.rules.resolving.resolution import Preset
from tracker.rules.rulebook import CommonRules
from tracker.store.rule_data.keys import Meaning, keys_of

ROLL, TYPE_DICE, PROPOSE, REPEAT, PLAY_ON, UNFOLD = "R", "Shift+R", "P", "I", "O", "Shift+I"
USUAL_ATTACK, USUAL_MOVE, SUMS = "A", "M", "Shift+F1"
GROUP_KEYS = {
    "move": "F2",
    "attack": "F3",
    "defence": "Shift+F3",
    "body": "F4",
    "hands": "F5",
    "manoeuvre": "F5",  # No preset has both this and the one before.
    "power": "Shift+F4",
    "other": "F6",
}
TARGET_KEYS = tuple(f"{modifier}+{digit}" for modifier in ("Ctrl", "Alt") for digit in "1234567890")
ORDER = "order"
"""The dialog's own question: whether the others of the side get the same order."""


class Keymap:
    def __init__(self, preset: Preset) -> None:
        data = keys_of(CommonRules.folder, *(game.folder for game in preset.games))
        self.meanings = data.keys
        self._keys = {meaning: key for key, meaning in data.keys.items()}

    def of_action(self, action: str) -> str:
        return self._keys.get(Meaning(action=action), "")

    def of(self, question: str, option: str = "") -> str:
        return self._keys.get(Meaning(question=question, option=option), "")


def with_target_keys(given: dict[int, str], fight: Fight) -> dict[int, str]:
    """A character keeps the key that they were given for as long as they are there; a newcomer takes a free one."""
    kept = {character: key for character, key in given.items() if character in fight.characters}
    free = (key for key in TARGET_KEYS if key not in kept.values())
    return kept | dict(zip(sorted(fight.characters.keys() - kept.keys()), free, strict=False))


def is_target(question: str) -> bool:
    """A step inside an action has a target of its own."""
    return question.rpartition(".")[2] == TARGET
