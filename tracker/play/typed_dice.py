"""The one reader of every dice field. It takes what people and dice bots write, or complains; it never guesses."""

import re

from tracker.rules.commands.dice import DIE_LETTERS, plain_signs
from tracker.rules.questions import Roll, Throw
from tracker.rules.resolving.asking import fits
from tracker.rules.words import Label, say
from tracker.store.errors import TaktError
from tracker.wording import number

_FIGURE = "[0-9]{1,6}"
_FIGURES = rf"{_FIGURE}(?:[\s,;+/|]+{_FIGURE})*[\s,;+]*"
_IN_BRACKETS = re.compile(rf"[\[({{]\s*({_FIGURES})[\])}}]")
_TOTAL = re.compile(rf"(=?)\s*(-?{_FIGURE})(\s*(?:success|усп)\w*)?")
_WORKED_OUT = re.compile(rf"([0-9\s,+-]+)=\s*(-?{_FIGURE})")
_NAMED_DIE = re.compile(rf"(?<![^\W\d])[{DIE_LETTERS}]({_FIGURE})")
_LONGEST = 2000


def read_throw(text: str, roll: Roll) -> Throw | None:
    """None for an empty field. Raises TaktError, with what to type, unless the text is a throw of these dice."""
    text = re.sub("[*_`]", "", plain_signs(text)).strip()  # Bots set faces in bold.
    if not text:
        return None
    throw = _read(text, roll) if len(text) <= _LONGEST else None
    if throw is None or not fits(throw, roll.count, roll.sides, roll.takes):
        raise TaktError(_complaint(roll))
    return throw


def write_throw(throw: Throw | None, roll: Roll) -> str:
    """The text that reads as this throw. A verdict has none."""
    if throw is None or throw.total is None:
        between = ", " if roll.count == 2 else " "  # "5 1" looks like 51.
        text = between.join(map(str, throw.faces if throw else ()))
        return f"[{text}]" if text == "1" and roll.takes == "successes" else text
    if roll.takes == "sum" or _read(str(throw.total), roll) == throw:
        return number(throw.total)
    return "=" + number(throw.total)


def _read(text: str, roll: Roll) -> Throw | None:
    if total := _TOTAL.fullmatch(text):
        return _one_figure(int(total[2]), roll, is_total=bool(total[1]), in_words=bool(total[3]))
    if text in ("botch", "провал"):
        return Throw(total=-1) if roll.takes == "successes" else None
    if re.fullmatch(_FIGURES, text):
        return _faces(text, roll)
    if groups := _IN_BRACKETS.findall(text):
        other_dice = {int(sides) for sides in _NAMED_DIE.findall(text)} - {roll.sides}
        return None if other_dice else _faces(" ".join(groups), roll)
    if worked_out := _WORKED_OUT.fullmatch(text):
        addends = re.findall(f"-?{_FIGURE}", re.sub(r"-\s+", "-", worked_out[1]))
        faces = addends[: roll.count]
        if sum(map(int, addends)) == int(worked_out[2]) and "-" not in "".join(faces):
            return _faces(" ".join(faces), roll)
    return None


def _one_figure(figure: int, roll: Roll, *, is_total: bool, in_words: bool) -> Throw | None:
    """After "=" it includes the modifiers. Bare, it is the face of one die, or the sum or successes of several."""
    if in_words:
        return Throw(total=figure) if roll.takes == "successes" else None
    if is_total and roll.takes == "sum":
        return Throw(total=figure - roll.terms.whole)
    is_total = is_total or (roll.takes == "total" and figure > roll.sides)
    # For a pool of one die, 0 and 1 are counts.
    if is_total or roll.count > 1 or figure < 0 or (roll.takes == "successes" and figure <= 1):
        return Throw(total=figure)
    return _faces(str(figure), roll)


def _faces(text: str, roll: Roll) -> Throw:
    """The top face of a d10 is printed as 0, and that of a d100 as 00."""
    zero = roll.sides if roll.sides in (10, 100) else 0
    return Throw(tuple(int(face) or zero for face in re.findall(_FIGURE, text)))


def _complaint(roll: Roll) -> Label:
    if roll.takes == "successes":
        return say("typed.pool", what=roll.label, dice=roll.count)
    if roll.count == 1:
        return say("typed.die", what=roll.label, sides=roll.sides)
    return say("typed.sum", what=roll.label, dice=roll.count, sides=roll.sides)
