"""The one row that says what the others must add up to, so that a row that has gone missing is noticed too."""

import sqlite3
from typing import Self

import msgspec

from tracker.rules.record import Record, replace
from tracker.store.campaign import rows
from tracker.store.campaign.dice import Unused

SHELF = 0
"""The scope and the history of the party, library and house rules. A fight's are its own number."""


class History(Record, frozen=True, array_like=True):
    """Of its `steps`, `done` are done and the rest can be redone. `digest` is the sum of its records' checksums."""

    done: int = 0
    steps: int = 0
    digest: int = 0


class Ledger(Record, frozen=True):
    """`stamp` is drawn anew at each commit, which tells this state of the file from that of any copy.

    `last_fight` and `commits` never go down, so a number that comes from them is never given twice.
    """

    histories: dict[int, History] = {}
    current: int = 0
    last_fight: int = 0
    commits: int = 0
    stamp: str = ""
    dice: Unused = ()

    @property
    def fights(self) -> list[int]:
        return sorted(self.histories.keys() - {SHELF})

    def with_history(self, number: int, history: History) -> Self:
        return replace(self, histories=self.histories | {number: history}, last_fight=max(self.last_fight, number))

    def stored(self) -> rows.Statement:
        return rows.put("ledger", rows.sealed(0, 0, msgspec.json.encode(self)))


def stored_ledger(db: sqlite3.Connection) -> Ledger:
    return msgspec.json.decode(rows.get(db, "ledger", 0, 0).body, type=Ledger)


def counted_ledger(db: sqlite3.Connection) -> Ledger:
    """The records as they are found, with no steps: for a file that has no ledger, or has lost it."""
    digests = db.execute("SELECT scope, sum(checksum) FROM records GROUP BY scope").fetchall()
    last = max((scope for scope, _ in digests), default=0)
    return Ledger({scope: History(digest=digest) for scope, digest in digests}, current=last, last_fight=last)
