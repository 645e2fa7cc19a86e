"""Any roll that the rules do not ask for: reading "3d6+2", and the line that it makes in the log."""

import re
from itertools import groupby
from typing import Self

from tracker.rules.commands.play import Note
from tracker.rules.questions import Throw
from tracker.rules.record import Record, replace
from tracker.rules.words import Label, say, series

MOST_DICE, MOST_SIDES, MOST_BONUS = 100, 1000, 9999
DIE_LETTERS = "dкkдв"
"""«в» is what the D key types in the Russian layout."""
_ADDEND = re.compile(rf"([+-])\s*(?:([0-9]{{0,9}})\s*[{DIE_LETTERS}]\s*([0-9]{{1,9}})|([0-9]{{1,9}}))\s*")
_BOT_COMMAND = re.compile(r"^\s*[/!.](?:roll|r)\s*", re.IGNORECASE)
_DIFFICULTY = re.compile(r"[,\s]*(?:(?:cs)?(?:>=|≥)|сл[а-я]*\.?|diff[a-z]*\.?|vs\.?|t)\s*([1-9][0-9]{0,2})\s*")


class Dice(Record, frozen=True):
    """`sides` has an entry for each die."""

    sides: tuple[int, ...] = ()
    bonus: int = 0

    def with_die(self, sides: int) -> Self:
        return replace(self, sides=tuple(sorted((*self.sides, sides), key=(*self.sides, sides).index)))

    @property
    def label(self) -> Label:
        first, *others = [say("dice", count=len(list(same)), sides=sides) for sides, same in groupby(self.sides)]
        for other in others:
            first = say("box.plus", first=first, second=other)
        return say("box.bonus", dice=first, bonus=self.bonus) if self.bonus else first

    def allows(self, throw: Throw) -> bool:
        """Whether these dice can show these faces, or this sum of them."""
        if throw.total is not None:
            return len(self.sides) <= throw.total <= sum(self.sides)
        faces = zip(throw.faces, self.sides, strict=False)
        return len(throw.faces) == len(self.sides) and all(1 <= face <= sides for face, sides in faces)


class WantedRoll(Record, frozen=True):
    """`difficulty` is None where the text names none."""

    dice: Dice
    difficulty: int | None = None
    purpose: str = ""


def plain_signs(text: str) -> str:
    """In lower case, with the minus that word processors make a dash of."""
    return re.sub("[−–—]", "-", text.lower())


def read_wanted_roll(typed: str, pool_die: int = 0) -> WantedRoll | None:
    """Dice as they are asked of a bot: "/r 5d10>=6 # what for". A bare number is so many of the `pool_die`."""
    text, _, purpose = _BOT_COMMAND.sub("", typed).partition("#")
    text, difficulty = text.lower().strip(), None
    if found := _DIFFICULTY.search(text):
        text, difficulty = text[: found.start()] + text[found.end() :], int(found[1])
    dice = read_dice(f"{text}d{pool_die}" if pool_die and text.isdecimal() else text)
    return WantedRoll(dice, difficulty, purpose.strip()) if dice else None


def read_dice(typed: str) -> Dice | None:
    """None if the text is not a sum of dice and whole numbers within the limits."""
    text = "+" + plain_signs(typed).strip().replace("%", "100")
    if _ADDEND.sub("", text):
        return None
    sides: list[int] = []
    bonus = 0
    for sign, count, die, figure in _ADDEND.findall(text):
        if figure:
            bonus += int(sign + figure)
        elif sign == "+" and 1 <= int(count or 1) <= MOST_DICE - len(sides) and 2 <= int(die) <= MOST_SIDES:
            sides += [int(die)] * int(count or 1)
        else:
            return None
    return Dice(tuple(sides), bonus) if sides and abs(bonus) <= MOST_BONUS else None


def roll_note(
    dice: Dice, throw: Throw, difficulty: int = 0, purpose: str = "", *, secret: bool = False, ones_cancel: bool = False
) -> Note:
    """With a difficulty, each face that reaches it is a success and the bonus adds successes; a total counts them.

    Where `ones_cancel`, each 1 takes a success away, and a 1 with no succeeding die is a botch.
    """
    what = dice.label
    details: list[Label] = [say("box.faces", faces=series(throw.faces))] if throw.faces else []
    result: Label = (throw.total or sum(throw.faces)) + dice.bonus
    if difficulty:
        what = say("box.against", dice=what, difficulty=difficulty)
        hits, ones = sum(face >= difficulty for face in throw.faces), throw.faces.count(1)
        successes = max(hits - ones, 0) if ones_cancel else hits
        if throw.total is not None:
            successes = max(throw.total, 0)
        result = say("box.successes", n=max(successes + dice.bonus, 0))
        if ones_cancel and is_botch(throw, difficulty) and dice.bonus <= 0:
            result = say("box.botch")
        if ones:
            details.append(say("box.ones", ones=ones))
    name = purpose.strip() or say("box.roll")
    name = say("aside", text=name, aside=say("box.secret")) if secret else name
    return Note(say("named", name=name, value=say("leads_to", what=what, result=result)), tuple(details), secret)


def is_botch(throw: Throw, difficulty: int) -> bool:
    """A 1 with no succeeding die. In place of a count of successes, the GM types it as -1."""
    return throw.total == -1 or (1 in throw.faces and max(throw.faces) < difficulty)
