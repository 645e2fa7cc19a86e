"""Text as its author meant its lines: without markup, and joined again where copying has broken them."""

import html
import re
from collections.abc import Iterable, Iterator

from tracker.rules.record import Record, replace
from tracker.store.rosters.pairs import FIGURE, is_figure, pairs
from tracker.store.rosters.spreadsheets.cells import tidy
from tracker.store.rosters.vocabulary import Vocabulary

TABLE_RULE = re.compile(r"^ *\|? *:?-{2,}:? *(?:\| *:?-+:? *)+\|? *\r?$", re.M)
_TAGS = (
    "b|i|u|s|em|strong|p|div|span|font|size|color|center|left|right|quote|spoiler|code|list|ul|ol|li|url|indent|table"
)
_MARKUP = [
    (re.compile(pattern, re.I), plain)
    for pattern, plain in (
        (r"<br */?>|</(?:p|li|tr|h\d)>|\[/tr\]|\[\*\]", "\n"),
        (r"[<\[]/t[dh][>\]]", "\t"),
        (rf"[<\[]/?(?:{_TAGS}|t[rdh]|h\d)(?:[ =][^<>\[\]]{{0,200}})?[>\]]", ""),
        (r"\[\[(?:[^\[\]|]{0,200}\|)?([^\[\]]{0,200})\]\]", r"\1"),
        (r"\[([^\[\]]{1,200})\]\(\w+://[^()]{0,500}\)", r"\1"),
        (r"(?<![*\w])(\*{1,3}|_{1,2})(?=[^\W_])([^*\n]{1,200}?)\1(?![*\w])", r"\2"),
        (r"\*\*|'{2,}|`|\{\{[^|\n]{0,50}|\}\}|\u00ad", ""),
        (r"\[([^\[\]]{0,200})\]", r"(\1)"),
    )
]
_HEADING = re.compile(r"(#{1,6}) +(.+?)[ #]*|(={2,6}) *([^=]+?) *=*")
_BULLET = re.compile(r"^(?:[-*+>•·–—▪◦] +|\d{1,2}[.)] +|-(?=\w))+(?=[^\W\d]|[\"«“]|\d+ [^\W\d])")
_RULE = re.compile(r"[-=_*~—─\s]{3,}")
_GOES_ON = re.compile(r"(?:[,/(]|[^\W\d]-|\b(?:of|the|and|per|и|с|на|над))\Z")
RATED_LISTS = "ratings", "skill_list", "powers", "other"
"""The sections that hold pairs."""
LONGEST_LINE = 3000
"""In letters. Anything longer is prose."""
_LONGEST_LABEL = 4


class Line(Record, frozen=True):
    """A `heading` has its level. A line is `apart` after an empty one. Its cells are parted by tabs."""

    number: int
    text: str
    heading: int = 0
    apart: bool = False
    bulleted: bool = False


def unmarked(text: str) -> str:
    """Without Markdown, BBCode, wiki or HTML markup. A table's bars become tabs."""
    text = TABLE_RULE.sub("", text)
    for pattern, plain in _MARKUP:
        text = pattern.sub(plain, text)
    return "\n".join(re.sub(r" ?\| ?", "\t", line.strip(" ").strip("|")) for line in html.unescape(text).splitlines())


def lines_of(numbered: Iterable[tuple[int, str]], words: Vocabulary) -> list[Line]:
    lines: list[Line] = []
    for line in _plain_lines(numbered):
        last = lines[-1] if lines else None
        if last and (zipped := _figures_under_labels(last.text, line.text, words)):
            lines[-1] = replace(last, text=zipped)
        elif last and not (line.apart or line.heading or last.heading) and _is_broken(last.text, line.text, words):
            lines[-1] = replace(last, text=_rejoined(last.text, line.text))
        else:
            lines.append(replace(line, text=_BULLET.sub("", line.text), bulleted=bool(_BULLET.match(line.text))))
    return lines


def _rejoined(above: str, below: str) -> str:
    if re.search(r"[^\W\d]-\Z", above):
        return above[:-1] + below if below[0].islower() else above + below
    return f"{above} {below}"


def _plain_lines(numbered: Iterable[tuple[int, str]]) -> Iterator[Line]:
    apart = True
    for number, raw in numbered:
        for text in unmarked(raw).split("\n"):
            text = re.sub(r"\s*\t\s*", "\t", re.sub(r"[^\S\t]{2,}", " ", tidy(text)))
            if not text or _RULE.fullmatch(text):
                apart = True
                continue
            marked = _HEADING.fullmatch(text[:LONGEST_LINE])
            level, text = (len(marked[1] or marked[3]), marked[2] or marked[4]) if marked else (0, text)
            yield Line(number, text, level, apart)
            apart = False


def _figures_under_labels(above: str, below: str, words: Vocabulary) -> str:
    """A row of traits above a row of their figures, as pairs."""
    labels, figures = (line.split("\t") if "\t" in line else line.split() for line in (above, below))
    fits = len(labels) == len(figures) > 1 and all(map(is_figure, figures)) and any(map(words.is_trait, labels))
    return "\t".join(map(" ".join, zip(labels, figures, strict=True))) if fits else ""


def _is_broken(above: str, below: str, words: Vocabulary) -> bool:
    """Whether a line break is only where the page ended."""
    if len(above) + len(below) > LONGEST_LINE or (_BULLET.match(below) and not below[0].isdigit()):
        return False
    if _GOES_ON.search(above) or above.count("(") > above.count(")") or below[0] in "(),;:/":
        return True
    if above.endswith(":"):
        return bool(re.match(FIGURE, below)) and not re.match(r"\d+[.)] |• \w", below)
    return _parts_a_label(above, below, words) or _parts_a_pair(above, below, words)


def _parts_a_label(above: str, below: str, words: Vocabulary) -> bool:
    tail = re.split(r"[,;:\t]", above)[-1].split()[-_LONGEST_LABEL:]
    head = re.split(r"[,;:\t]", below)[0].split()[:_LONGEST_LABEL]
    starts = (start for start, word in enumerate(tail) if word[0].isalpha() and head and head[0][0].isalpha())
    joined = (" ".join(tail[start:] + head[: end + 1]) for start in starts for end in range(len(head)))
    # A label with alternatives, such as "Blood Pool/Max per Turn", goes on to its colon.
    slashed = ":" in below and bool(re.search(r"[^\W\d]/[^\d/]*\Z", " ".join(tail)))
    return slashed or any(words.is_label(label.partition("/")[0]) for label in joined if "/" not in " ".join(tail))


def _parts_a_pair(above: str, below: str, words: Vocabulary) -> bool:
    label, _, listed = above.rpartition(":")
    last = pairs(listed)
    if not last or last[-1].figure or is_figure(last[-1].name):
        return bool(re.match(r"[●○◦]+(?:[,;]|\Z)", below))
    # A name with no figure is unfinished if it follows other pairs, or the label of a list of them.
    heading = words.field(label.rpartition(" ")[2]) or words.field(label)
    in_a_list = "\t" not in above and (re.search(FIGURE, listed) is not None or heading in RATED_LISTS)
    if re.match(FIGURE, below):
        return in_a_list or words.is_label(last[-1].name) or bool(re.match(rf"{FIGURE}(?:[,;]|\Z)", below))
    goes_on = re.match(rf"[^:,;\t]*? {FIGURE}", below) is not None
    return in_a_list and above[-1].isalpha() and not words.is_discipline(last[-1].name) and (goes_on or below.islower())
