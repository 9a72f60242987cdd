"""The statements that run once for every letter, straight on the session's SQLite connection.

Through the ORM they would cost several times what reading the letter does.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple, cast

from sqlalchemy.dialects import sqlite
from sqlmodel import Session, SQLModel

_DIALECT = sqlite.dialect()


class Addressed(NamedTuple):
    """One of our letters, as far as an answer to it needs."""

    id: int
    person_id: int | None
    key_epoch: int | None
    day_id: int | None
    created_at: datetime


@cache
def _insert(name: str, columns: tuple[str, ...]) -> tuple[str, list[Any]]:
    table = SQLModel.metadata.tables[name]
    encoders = [table.c[column].type.dialect_impl(_DIALECT).bind_processor(_DIALECT) for column in columns]
    return f"INSERT INTO {name} ({', '.join(columns)}) VALUES ({', '.join('?' * len(columns))})", encoders


class RawSql:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._sqlite = cast(sqlite3.Connection, session.connection().connection.driver_connection)

    def append(self, table: type[SQLModel], **values: Any) -> None:
        statement, encoders = _insert(str(table.__tablename__), tuple(values))
        pairs = zip(encoders, values.values(), strict=True)
        self._sqlite.execute(statement, [encode(value) if encode else value for encode, value in pairs])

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

    def raw(self, letter_id: int) -> bytes:
        raw: bytes = self._sqlite.execute("SELECT raw FROM incoming WHERE id = ?", (letter_id,)).fetchone()[0]
        return raw

    def forget_raw(self, letter_id: int, own_words: bytes | None = None) -> None:
        statement = "UPDATE incoming SET raw = x'', own_words = ? WHERE id = ?"
        self._sqlite.execute(statement, (own_words, letter_id))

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
