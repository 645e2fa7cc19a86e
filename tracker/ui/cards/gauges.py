"""A character's counters, as a game offers them to the cards and the order."""

from tracker.rules.character import Character
from tracker.rules.record import Record
from tracker.rules.rulebook import GameRules
from tracker.wording import words


class Gauge(Record, frozen=True):
    """A counter as a game shows it. `trait` is the one that − and + change.

    A track has `signs` instead, the names of its `boxes`, and a `note` after them.
    """

    name: str
    tint: str
    value: int
    most: int
    trait: str = ""
    signs: str | None = None
    boxes: tuple[str, ...] = ()
    note: str = ""

    @property
    def tip(self) -> str:
        if self.signs is not None:
            return " ".join(filter(None, (self.name, self.signs, self.note)))
        return f"{self.name} {self.value}/{self.most}" if self.most else f"{self.name} {self.value}"


def trait_gauge(game: GameRules, character: Character, key: str, tint: str, most: int = 0) -> Gauge:
    trait = game.traits[key]
    name = min(words(trait.name), words(trait.short or trait.name), key=len)
    return Gauge(name, tint, character.trait(game.folder, key), most, key)
