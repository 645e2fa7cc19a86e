"""The file's tables. All have one shape, and every row carries a checksum of its place and its contents."""

import sqlite3
import zlib
from collections.abc import Iterator
from typing import Literal, NamedTuple, TypeAlias, get_args

from tracker.store.campaign.records import VERSION

Table: TypeAlias = Literal["ledger", "records", "steps", "blobs"]
TABLES: tuple[Table, ...] = get_args(Table)
Key: TypeAlias = str | int
Statement: TypeAlias = tuple[str, tuple[object, ...]]

_COLUMNS = "scope INTEGER, key, version INTEGER, body BLOB, checksum INTEGER, PRIMARY KEY (scope, key)"


class UnsoundError(ValueError):
    """What was read is not what was written."""


class Row(NamedTuple):
    scope: int
    key: Key
    version: int
    body: bytes
    checksum: int


def checksum(scope: int, key: Key, version: int, body: bytes) -> int:
    return zlib.crc32(body, zlib.crc32(repr((scope, key, version)).encode()))


def sealed(scope: int, key: Key, body: bytes) -> Row:
    return Row(scope, key, VERSION, body, checksum(scope, key, VERSION, body))


def definition(table: Table) -> str:
    return f"CREATE TABLE {table} ({_COLUMNS})"


def put(table: Table, row: Row) -> Statement:
    replacing = "(version, body, checksum) = (excluded.version, excluded.body, excluded.checksum)"
    return f"INSERT INTO {table} VALUES (?, ?, ?, ?, ?) ON CONFLICT (scope, key) DO UPDATE SET {replacing}", row


def delete(table: Table, where: str, *values: object) -> Statement:
    return f"DELETE FROM {table} WHERE {where}", values


def select(db: sqlite3.Connection, table: Table, where: str = "1", *values: object) -> Iterator[Row]:
    """Every read goes through here, so no damaged row is ever believed."""
    query = f"SELECT scope, key, version, body, checksum FROM {table} WHERE {where} ORDER BY scope, key"
    for row in map(Row._make, db.execute(query, values)):
        if checksum(row.scope, row.key, row.version, row.body) != row.checksum:
            raise UnsoundError(table, row.scope, row.key)
        yield row


def find(db: sqlite3.Connection, table: Table, scope: int, key: Key) -> Row | None:
    found = list(select(db, table, "scope = ? AND key = ?", scope, key))
    require(all((row.scope, row.key) == (scope, key) for row in found))
    return found[0] if found else None


def get(db: sqlite3.Connection, table: Table, scope: int, key: Key) -> Row:
    if (row := find(db, table, scope, key)) is None:
        raise UnsoundError(table, scope, key)
    return row


def require(sound: object) -> None:
    if not sound:
        raise UnsoundError
