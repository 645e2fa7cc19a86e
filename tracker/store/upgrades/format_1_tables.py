"""The tables of format 1. Until the first change they are read through views of today's shape, and not touched."""

import sqlite3
from functools import lru_cache

import msgspec

from tracker.rules.record import replace
from tracker.store.campaign import rows
from tracker.store.campaign.before_after import PackedImages, deflate
from tracker.store.campaign.ledger import Ledger, counted_ledger
from tracker.store.campaign.records import VERSION, decode
from tracker.store.campaign.steps import Entry, Packed
from tracker.wording import words

_AS_TODAY = {
    "records": "SELECT scope, key, version, body, seal(scope, key, version, body) AS checksum FROM {}records",
    "steps": """SELECT history AS scope, number AS key, version, pack(entry, changes) AS body,
                seal(history, number, version, pack(entry, changes)) AS checksum FROM {}steps""",
}


def view_as_today(db: sqlite3.Connection) -> None:
    @lru_cache(maxsize=1)
    def pack(entry: bytes, changes: bytes) -> bytes:
        return msgspec.msgpack.encode(Packed(deflate(entry), PackedImages(deflate(changes))))

    db.create_function("seal", 4, rows.checksum, deterministic=True)
    db.create_function("pack", 2, pack, deterministic=True)
    for table in rows.TABLES:
        query = _AS_TODAY.get(table, _AS_TODAY["records"] + " WHERE 0")
        db.execute(f"CREATE TEMP VIEW IF NOT EXISTS {table} AS {query.format('main.')}")


def old_ledger(db: sqlite3.Connection) -> Ledger:
    """With no stamp of its own, a file is known by all that it holds."""
    ledger = counted_ledger(db)
    steps = dict(db.execute("SELECT history, count(*) FROM main.steps GROUP BY history"))
    cursors = db.execute("SELECT history, number, current FROM main.cursors").fetchall()
    histories = {key: replace(ledger.histories[key], done=done, steps=steps.get(key, 0)) for key, done, _ in cursors}
    rows.require(all(0 <= history.done <= history.steps for history in histories.values()))
    [current] = (key for key, _, is_current in cursors if is_current)
    return replace(ledger, histories=histories, current=current, stamp=repr((histories, current)))


def check_old_steps(db: sqlite3.Connection) -> None:
    """Having no checksums, a step is at least valid JSON whose log can be put into words."""
    for version, body, valid in db.execute("SELECT version, entry, json_valid(CAST(changes AS TEXT)) FROM main.steps"):
        rows.require(valid)
        entry = decode(body, version, Entry)
        for label in (entry.name, *(line for event in entry.events for line in (event.text, *event.details))):
            words(label)


def rebuild(db: sqlite3.Connection, ledger: Ledger) -> None:
    """Gives the tables today's shape, inside the caller's transaction. Each row keeps its own version."""
    for table in rows.TABLES:
        db.execute(f"DROP VIEW temp.{table}")
    for old in _AS_TODAY:
        db.execute(f"ALTER TABLE {old} RENAME TO old_{old}")
    for table in rows.TABLES:
        db.execute(rows.definition(table))
    for old, query in _AS_TODAY.items():
        db.execute(f"INSERT INTO {old} {query.format('old_')}")
        db.execute(f"DROP TABLE old_{old}")
    db.execute("DROP TABLE cursors")
    db.execute(*ledger.stored())
    db.execute(f"PRAGMA user_version = {VERSION}")
