"""The statements that run once for every letter, straight on the session's SQLite connection.

Through the ORM they would cost several times what reading the letter does.
"""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple, cast

from sqlmodel import Session, SQLModel

from gmd.store import files
from gmd.store.tables import Incoming

_STORED_AS_TEXT = (datetime, dict, list)


class Addressed(NamedTuple):
    """One of our letters, as far as an answer to it needs."""

    id: int
    person_id: int | None
    key_epoch: int | None
    day_id: int | None
    created_at: datetime


def driver_of(session: Session) -> sqlite3.Connection:
    return cast(sqlite3.Connection, session.connection().connection.driver_connection)


@cache
def _insert(table: type[SQLModel], columns: tuple[str, ...]) -> str:
    places = ", ".join("?" * len(columns))
    return f"INSERT INTO {table.__tablename__} ({', '.join(columns)}) VALUES ({places})"


def _upsert(table: type[SQLModel], columns: tuple[str, ...]) -> str:
    changes = ", ".join(f"{name} = excluded.{name}" for name in columns)
    return f"{_insert(table, columns)} ON CONFLICT DO UPDATE SET {changes}"


@cache
def _update(table: type[SQLModel], columns: tuple[str, ...]) -> str:
    return f"UPDATE {table.__tablename__} SET {', '.join(f'{name} = ?' for name in columns)} WHERE id = ?"


def _stored(values: dict[str, object]) -> list[object]:
    """As the ORM stores them."""
    return [_as_text(value) if isinstance(value, _STORED_AS_TEXT) else value for value in values.values()]


def _as_text(value: object) -> str:
    if isinstance(value, datetime):
        return value.astimezone(UTC).isoformat(" ", "microseconds").removesuffix("+00:00")
    return json.dumps(value)


class RawSql:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._sqlite = driver_of(session)

    def append(self, table: type[SQLModel], **values: Any) -> None:
        self._sqlite.execute(_insert(table, tuple(values)), _stored(values))

    def put(self, table: type[SQLModel], **values: Any) -> None:
        """Append a row, or overwrite the one that has its key."""
        self._sqlite.execute(_upsert(table, tuple(values)), _stored(values))

    def update(self, table: type[SQLModel], row_id: int, **values: Any) -> None:
        """Behind the session's back, so only for a row that it has not loaded."""
        self._sqlite.execute(_update(table, tuple(values)), [*_stored(values), row_id])

    def has_read(self, fingerprint: str) -> bool:
        return bool(
            self._sqlite.execute("SELECT 1 FROM verdict WHERE fingerprint = ?", (fingerprint,)).fetchone()
        )

    def has_read_elsewhere(self, digest: str, validity: int) -> bool:
        """For fingerprints "DIGEST VALIDITY": whether one is known under another UIDVALIDITY."""
        query = "SELECT 1 FROM verdict WHERE fingerprint GLOB ? AND fingerprint != ?"
        return bool(self._sqlite.execute(query, (f"{digest} *", f"{digest} {validity}")).fetchone())

    def sent_as(self, message_id: str) -> Addressed | None:
        query = "SELECT id, person_id, key_epoch, day_id, created_at FROM outgoing WHERE message_id = ?"
        row = self._sqlite.execute(query, (message_id,)).fetchone()
        if row is None:
            return None
        number, person_id, key_epoch, day_id, created_at = row
        return Addressed(
            number, person_id, key_epoch, day_id, datetime.fromisoformat(created_at).replace(tzinfo=UTC)
        )

    def last_move_id(self, day_id: int) -> int:
        return self._sqlite.execute("SELECT max(id) FROM move WHERE day_id = ?", (day_id,)).fetchone()[0] or 0

    def has_waiting_letter(self) -> bool:
        return bool(self._sqlite.execute("SELECT 1 FROM outgoing WHERE state = 'waiting'").fetchone())

    def raw(self, letter_id: int) -> bytes:
        raw: bytes = self._sqlite.execute("SELECT raw FROM incoming WHERE id = ?", (letter_id,)).fetchone()[0]
        return raw

    def forget_raw(self, letter_id: int) -> None:
        """Its bytes are overwritten, in the live copy too."""
        files.set_secure_delete(self._sqlite, on=True)
        self.update(Incoming, letter_id, raw=b"")

    def keep_body(self, packed: bytes) -> int:
        """Its id. One that equals the last is not stored again."""
        query = "SELECT id FROM body WHERE id = (SELECT max(id) FROM body) AND packed = ?"
        if not (row := self._sqlite.execute(query, (packed,)).fetchone()):
            self._sqlite.execute("INSERT INTO body (packed) VALUES (?)", (packed,))
            row = self._sqlite.execute("SELECT last_insert_rowid()").fetchone()
        return int(row[0])

    def body(self, body_id: int) -> bytes:
        return bytes(self._sqlite.execute("SELECT packed FROM body WHERE id = ?", (body_id,)).fetchone()[0])

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        """Undo what the block did, in the database and in the session, if it raises."""
        session = self._session
        session.flush()
        self._sqlite.execute("SAVEPOINT letter")
        try:
            yield
            session.flush()
        except Exception:
            if self._sqlite.in_transaction:  # a full disk may have ended it already
                self._sqlite.execute("ROLLBACK TO letter")
                self._sqlite.execute("RELEASE letter")
            session.expunge_all()
            raise
        self._sqlite.execute("RELEASE letter")
