"""Reads "trait, figure" pairs, as in `Brawl (boxing) 4, Celerity II, Firearms ●●○○○` or `2 Celerity 3 Potence`."""

import re
from collections.abc import Iterator

from tracker.rules.record import Record

_ROMAN = "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII", "XIII", "XIV", "XV"
_FULL, _EMPTY = "●•⬤■★◆", "○◦◯□☆◇"
_NUMBER = r"(?:(?<![^\W\d])[+−-])?\d{1,9}(?:\.\d+)?(?:e[+-]\d\d)?"
_NUMBER += r"(?: ?(?:st|nd|rd|th|-?о?е|-?го)\b)?(?: ?(?:/|из|of) ?\d{1,3})?"
_DOTS = rf"[{_FULL}](?: ?[{_FULL}])*(?: ?[{_EMPTY}oOоО])*|[{_EMPTY}](?: ?[{_EMPTY}])*"
FIGURE = rf"(?:{_NUMBER}|{_DOTS}|\b(?-i:{'|'.join(reversed(_ROMAN))}))(?!\w)"
_NAME = rf"(?P<name>#?[^\W\d_][^\d(){_FULL}{_EMPTY}]{{0,200}}?)"
_BETWEEN = r"(?:[ /+&.•·*]|(?:and|и) )*"
_NAME_FIRST = re.compile(
    rf"{_NAME} ?(?:\((?P<before>[^()]*)\))??[ :=.–—-]{{0,5}}?(?:(?<![^\W\d])[xх]|[×*])? ?"
    rf"(?P<open>\()?(?P<figure>{FIGURE})(?: ?(?:dots?|ур\w*|точ\w+))?(?(open)\))"
    rf"(?: ?\((?P<after>[^()]*)\))?{_BETWEEN}",
    re.I,
)
_FIGURE_FIRST = re.compile(
    rf"(?P<figure>\d{{1,2}}(?=[xх] )|{FIGURE}) ?(?:[xх×*](?= ))?[ –—-]*{_NAME}{_BETWEEN}(?=[\d{_FULL}]|\Z)", re.I
)
_PIECE = re.compile(r"(?:\([^()]*\)|[^,;|\t\n])+")
_ONLY_A_FIGURE = re.compile(rf"{FIGURE}(?: ?\([^()]*\))?[.*]?", re.I)


class Pair(Record, frozen=True):
    """Words that are no pair are all `name`, with no figure. `aside` stood in brackets, and `text` is the whole."""

    name: str
    figure: str = ""
    aside: str = ""
    text: str = ""


def is_figure(text: str) -> bool:
    return bool(_ONLY_A_FIGURE.fullmatch(text))


def pairs(text: str) -> list[Pair]:
    """Everything in the text, in its order. Pairs in brackets, such as a discipline's paths, follow their own pair."""
    found: list[Pair] = []
    for piece in _pieces(text):
        for pair in _in_a_row(piece):
            inner = pairs(pair.aside) if pair.aside[:1].isalpha() else []
            outer = Pair(pair.name, pair.figure, text=f"{pair.name} {pair.figure}".strip())
            found += [outer, *inner] if inner and all(one.figure for one in inner) else [pair]
    return found


def _pieces(text: str) -> list[str]:
    """The text between separators. A figure in a cell of its own goes with the name before it."""
    pieces: list[str] = []
    # A dash or a full stop parts two pairs only before a word; leaders between a name and its figure go.
    plain = re.sub(r" [–—-] (?=[^\W\d]{2})(?![IVX]+\b)|(?<=\d)\. (?=[^\W\d])", ";", re.sub(r"[._]{3,}|…+", " ", text))
    for piece in filter(None, (" ".join(found.split()) for found in _PIECE.findall(plain))):
        if pieces and is_figure(piece) and not _in_a_row(pieces[-1])[0].figure and not is_figure(pieces[-1]):
            pieces[-1] += f" {piece}"
        else:
            pieces.append(piece)
    return pieces


def _in_a_row(piece: str) -> list[Pair]:
    """A piece is pairs from end to end, or else it is only words: a figure in a sentence is nobody's rating."""
    for pattern in (_NAME_FIRST, _FIGURE_FIRST):
        found = list(_matches(pattern, piece))
        if found and found[-1].end() == len(piece):
            return [_pair(one) for one in found]
    if bracketed := re.fullmatch(r"([^()]+?) ?\(([^()]*)\)\.?", piece):
        return [Pair(bracketed[1], aside=bracketed[2], text=piece)]
    return [Pair(piece, text=piece)]


def _matches(pattern: re.Pattern[str], piece: str) -> Iterator[re.Match[str]]:
    position = 0
    while found := pattern.match(piece, position):
        yield found
        position = found.end()


def _pair(found: re.Match[str]) -> Pair:
    parts, figure = found.groupdict(""), found["figure"]
    if figure in _ROMAN:
        figure = str(_ROMAN.index(figure) + 1)
    elif figure[0] in _FULL + _EMPTY:
        figure = str(sum(dot in _FULL for dot in figure))
    aside = ", ".join(filter(None, (parts.get("before"), parts.get("after"))))
    return Pair(found["name"].strip(), figure, aside, found[0].strip(" /+&.·*"))
