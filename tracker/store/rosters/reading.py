"""From a file or pasted text to a roster. The content tells the format; the file's name plays no part."""

from collections import Counter
from pathlib import Path

from tracker.rules.presets import PRESETS
from tracker.rules.record import replace
from tracker.rules.words import Label, say, series
from tracker.store.disk import read_start
from tracker.store.errors import TaktError, cause
from tracker.store.rosters.foundry.actors import is_json, read_actors
from tracker.store.rosters.layouts import of_characters, turned
from tracker.store.rosters.roster import BYTES, Roster, at, check_combatants, check_size
from tracker.store.rosters.rows import RowReader, Wishes, games_of
from tracker.store.rosters.spreadsheets import delimited
from tracker.store.rosters.spreadsheets.cells import Page
from tracker.store.rosters.tables import Table, find_tables, no_header
from tracker.store.rosters.vocabulary import Vocabulary

_ZIP, _OLD_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"


def load(path: Path) -> bytes:
    try:
        return read_start(path, BYTES + 1)
    except FileNotFoundError:
        raise TaktError(say("roster.no_file")) from None
    except OSError as error:
        raise TaktError(say("roster.unreadable", cause=cause(error))) from None


def read_roster(source: bytes | str, words: Vocabulary, wishes: Wishes | None = None) -> Roster:
    """Every character, or a TaktError and none."""
    wishes = wishes or Wishes()
    check_size(len(source))
    if isinstance(source, bytes) and source.startswith(_OLD_OFFICE):
        raise TaktError(say("roster.other_spreadsheet"))
    if isinstance(source, bytes) and source.startswith(_ZIP):
        from tracker.store.rosters.spreadsheets.workbook import read_pages

        return _read_pages(read_pages(source), words, wishes)
    text = delimited.decode(source) if isinstance(source, bytes) else source
    if "\0" in text:
        raise TaktError(say("roster.not_a_roster"))
    if is_json(text):
        return read_actors(text, words, wishes.side)
    return _read_pages([delimited.read_page(text, words.known_headers)], words, wishes)


def _read_pages(pages: list[Page], words: Vocabulary, wishes: Wishes) -> Roster:
    remarks: list[Label] = []
    tables: list[Table] = []
    for page in pages:
        found = [] if page.hidden else find_tables(page, words, remarks) or find_tables(turned(page), words, remarks)
        if page.rows and not found:
            remarks.append(say("roster.hidden_sheet" if page.hidden else "roster.other_sheet", sheet=page.name))
        tables += found
    if not tables:
        raise no_header(pages, words)
    tables = of_characters(tables, words, remarks)
    parts = [_read_table(table, words, wishes) for table in tables if table.rows]
    remarks += (remark for part in parts for remark in part.remarks)
    names = Counter(character.name for part in parts for character, _ in part.arrivals)
    if twice := [name for name, times in names.items() if times > 1]:
        remarks.append(say("roster.named_twice", who=series(twice)))
    once = {repr(remark): remark for remark in remarks}
    roster = Roster(tuple(arrival for part in parts for arrival in part.arrivals), tuple(once.values()))
    check_combatants(roster.combatants)
    return roster


def _read_table(table: Table, words: Vocabulary, wishes: Wishes) -> Roster:
    """Of the games that fit the headers equally well, the figures may fit only one."""
    readings: dict[str, Roster] = {}
    errors = []
    for name in [wishes.preset] if wishes.preset else _best_presets(table, words):
        try:
            readings[name] = RowReader(table, words, name, wishes).read()
        except TaktError as error:
            errors.append(error)
    if not readings:
        raise errors[0]
    first, *others = readings.values()
    if all(other.arrivals == first.arrivals for other in others):
        return first
    games = series(say(f"preset.{name}") for name in readings)
    if not wishes.likely_preset:
        raise TaktError(at(table.page.place(table.header), say("roster.which_game", games=games)))
    likely = games_of(wishes.likely_preset)
    name = next((name for name in readings if name in likely), next(iter(readings)))
    guess = say("roster.game_guessed", games=games, game=say(f"preset.{name}"))
    return replace(readings[name], remarks=(guess, *readings[name].remarks))


def _best_presets(table: Table, words: Vocabulary) -> list[str]:
    """Those that know the most headers with the fewest sheets."""

    def fit(name: str) -> tuple[int, int]:
        games = games_of(name)
        columns = (words.column(header, games) for header in table.header.filled)
        return sum(column.game in games for column in columns if column), -len(games)

    best = max(map(fit, PRESETS))
    return [name for name in PRESETS if fit(name) == best]
