"""From a file or pasted text to a roster. The content tells the format; the file's name plays no part."""

import re
from collections import Counter
from pathlib import Path

from tracker.rules.character import Character
from tracker.rules.presets import PRESETS
from tracker.rules.record import replace
from tracker.rules.words import Label, say, series
from tracker.store.disk import read_start
from tracker.store.errors import TaktError, cause
from tracker.store.rosters import rows
from tracker.store.rosters.characters import CharacterReader, Wishes, games_of
from tracker.store.rosters.entries import Source
from tracker.store.rosters.foundry.actors import is_json, read_actors
from tracker.store.rosters.layouts import of_characters, tables_on, traits_beside_figures
from tracker.store.rosters.roster import BYTES, Fault, Roster, at, check_combatants, check_size
from tracker.store.rosters.spreadsheets import delimited
from tracker.store.rosters.spreadsheets.cells import Page
from tracker.store.rosters.tables import Table, no_header
from tracker.store.rosters.text import blocks
from tracker.store.rosters.text.lines import TABLE_RULE, lines_of, unmarked
from tracker.store.rosters.vocabulary import Vocabulary

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_WRAPPING = re.compile(r"\Asep=.$|^```\w*$", re.M)
"""Excel's note of the separator, and the fences of Markdown's code blocks."""
_MOST_TEXT = 200_000
"""Letters of stat blocks, which is hundreds of characters."""


def load(path: Path) -> bytes:
    try:
        return read_start(path, BYTES + 1)
    except FileNotFoundError:
        raise TaktError(say("roster.no_file")) from None
    except OSError as error:
        raise TaktError(say("roster.unreadable", cause=cause(error))) from None


def read_roster(source: bytes | str, words: Vocabulary, wishes: Wishes | None = None) -> Roster:
    """Every character, or a TaktError and none."""
    roster = read_with_faults(source, words, wishes or Wishes())
    if roster.faults:
        raise TaktError(roster.faults[0].reason)
    return roster


def read_with_faults(source: bytes | str, words: Vocabulary, wishes: Wishes) -> Roster:
    """Goes on past a bad cell, so that the rest can be shown."""
    check_size(len(source))
    if isinstance(source, bytes) and source.startswith(_OLD_OFFICE):
        raise TaktError(say("roster.other_spreadsheet"))
    if isinstance(source, bytes) and source.startswith(_ZIP):
        from tracker.store.rosters.spreadsheets.workbook import read_pages

        return _read_pages(read_pages(source), words, wishes)
    text = delimited.decode(source) if isinstance(source, bytes) else source
    if "\0" in text:
        raise TaktError(say("roster.not_a_roster"))
    text = _WRAPPING.sub("", re.sub(r"\r\n?", "\n", text))
    if is_json(text):
        return read_actors(text, words, wishes.side)
    page = delimited.read_page(unmarked(text) if TABLE_RULE.search(text) else text, words.known_headers)
    # The commas of a stat block part no cells.
    in_cells = traits_beside_figures(page, words) and not {"\t", "|"} & set(text)
    return _read_pages([page], words, wishes, "" if in_cells else text)


def _read_pages(pages: list[Page], words: Vocabulary, wishes: Wishes, text: str = "") -> Roster:
    """A page with no table is read as text: as the `text` that it came from, or else cell by cell."""
    remarks: list[Label] = []
    tables: list[Table] = []
    sheets: list[list[Source]] = []
    for page in pages:
        found = [] if page.hidden else tables_on(page, words, remarks)
        if not page.hidden and all(len(table.header.filled) == 1 for table in found):
            sheet = _read_text(page, text, words, remarks)
            if sheet:
                sheets.append(sheet)
                continue
        if page.rows and not found:
            remarks.append(say("roster.hidden_sheet" if page.hidden else "roster.other_sheet", sheet=page.name))
        tables += found
    if not tables and not sheets:
        raise no_header(pages, words)
    tables = [table for table in of_characters(tables, words, remarks) if table.rows]
    parts = [_read(list(rows.sources_in(table, words)), table, words, wishes) for table in tables]
    return _joined([*parts, *(_read(sheet, None, words, wishes) for sheet in sheets)], remarks)


def _read_text(page: Page, text: str, words: Vocabulary, remarks: list[Label]) -> list[Source]:
    numbered = [(row.number, "\t".join(row.filled)) for row in page.rows]
    if text:
        numbered = list(enumerate(text.splitlines(), 1))
    if sum(len(line) for _, line in numbered) > _MOST_TEXT:
        raise TaktError(say("roster.too_much_text", most=_MOST_TEXT))
    own: list[Label] = []
    found = blocks.sources_in(lines_of(numbered, words), words, own)
    # Traits over figures with no name anywhere are a table that lacks its column of names.
    if any(len(row.filled) == words.known_headers(row.cells) > 1 for row in page.rows[:1]):
        return []
    remarks += own if found else ()
    return found


def _joined(parts: list[Roster], remarks: list[Label]) -> Roster:
    arrivals: list[tuple[Character, int]] = []
    faults: list[Fault] = []
    for part in parts:
        faults += (replace(fault, arrival=fault.arrival + len(arrivals)) for fault in part.faults)
        arrivals += part.arrivals
        remarks += part.remarks
    names = Counter(character.name for character, _ in arrivals)
    if twice := [name for name, times in names.items() if times > 1]:
        remarks.append(say("roster.named_twice", who=series(twice)))
    once = {repr(remark): remark for remark in remarks}
    roster = Roster(tuple(arrivals), tuple(once.values()), tuple(faults))
    check_combatants(roster.combatants)
    return roster


def _read(sources: list[Source], table: Table | None, words: Vocabulary, wishes: Wishes) -> Roster:
    """Of the games that fit the labels equally well, the figures may fit only one."""
    header = table.header.cells if table else ()
    used = dict.fromkeys(entry.label for source in sources for entry in source.entries)
    labels = [*header, *(label for label in used if label not in header)]
    readings: dict[str, Roster] = {}
    for name in [wishes.preset] if wishes.preset else _best_presets(labels, words):
        reader = CharacterReader(labels, words, name, wishes)
        reader.remarks += rows.header_remarks(table, reader) if table else ()
        readings[name] = reader.read(sources)
    fewest = min(len(reading.faults) for reading in readings.values())
    readings = {name: reading for name, reading in readings.items() if len(reading.faults) == fewest}
    first, *others = readings.values()
    if all(other.arrivals == first.arrivals for other in others) or (fewest and not wishes.likely_preset):
        return first
    games = series(say(f"preset.{name}") for name in readings)
    if not wishes.likely_preset:
        place = table.page.place(table.header) if table else sources[0].place
        raise TaktError(at(place, say("roster.which_game", games=games)))
    likely = games_of(wishes.likely_preset)
    name = next((name for name in readings if name in likely), next(iter(readings)))
    guess = say("roster.game_guessed", games=games, game=say(f"preset.{name}"))
    return replace(readings[name], remarks=(guess, *readings[name].remarks))


def _best_presets(labels: list[str], words: Vocabulary) -> list[str]:
    """Those that know the most labels with the fewest sheets. A clan or disciplines settle a tie."""

    def fit(name: str) -> tuple[int, int, bool]:
        games = games_of(name)
        columns = [column for label in labels if (column := words.column(label, games))]
        has_powers = any(words.games[game].declared.has_powers for game in games)
        suits = has_powers and any(column.key in ("clan", "powers") for column in columns)
        return sum(column.game in games for column in columns), -len(games), suits

    best = max(map(fit, PRESETS))
    return [name for name in PRESETS if fit(name) == best]
