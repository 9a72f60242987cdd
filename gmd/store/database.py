"""Opens the database, and keeps every change inside a transaction."""

import json
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import DBAPIError
from sqlmodel import Session, create_engine

from gmd.base.errors import GmdError

FORMAT = "0001"  # the last migration
BACKUPS_KEPT = 7
BUSY_SECONDS = 30

DATABASE_ERRORS = (sqlite3.Error, DBAPIError)


class StoreError(GmdError):
    """The database cannot be used. Whatever was under way has been rolled back whole."""


class StoreBusyError(StoreError):
    """Another process holds the database for now."""


class Database:
    def __init__(self, path: Path, backups: Path | None = None) -> None:
        self.path = path
        self.backups = backups or path.with_name(f"{path.name}.backups")
        # Parameters hold roles and letters, and would otherwise be printed with any error.
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)),
            hide_parameters=True,
            json_serializer=partial(json.dumps, ensure_ascii=False),
        )
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", _begin)
        with self._explained():
            _make_private(path)
            self._migrate()

    @property
    def follows_another(self) -> bool:
        """Whether the backups hold a game other than the one in this file. Asked before a game is begun."""
        return self.backups.exists()

    def close(self) -> None:
        self.engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        with self._explained(), Session(self.engine, expire_on_commit=False) as session, session.begin():
            yield session

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """A transaction that takes no write lock, and so waits for nobody. It is rolled back."""
        engine = self.engine.execution_options(begin="DEFERRED")
        with self._explained(), Session(engine, expire_on_commit=False, autoflush=False) as session:
            yield session

    def check(self) -> None:
        """Read the whole file, so that damage shows now rather than in the middle of a night."""
        with self._explained(), self.engine.connect() as connection:
            finding = connection.exec_driver_sql("PRAGMA quick_check(1)").scalar()
        if finding != "ok":
            raise self._damaged(" ".join(str(finding).split()))

    def back_up(self, name: str) -> None:
        """Copy what is committed into the backups folder, and keep only the newest copies."""
        unfinished = self.backups / "partial"
        with self._explained():
            self.backups.mkdir(mode=0o700, exist_ok=True)
            unfinished.unlink(missing_ok=True)
            _make_private(unfinished)
            with closing(sqlite3.connect(self.path)) as source, closing(sqlite3.connect(unfinished)) as copy:
                source.backup(copy)
            unfinished.replace(self.backups / f"{name}.sqlite3")
            copies = sorted(self.backups.glob("*.sqlite3"), key=lambda file: file.stat().st_mtime_ns)
            for old in copies[:-BACKUPS_KEPT]:
                old.unlink()

    def _migrate(self) -> None:
        with self.engine.begin() as connection:
            tables = set(connection.exec_driver_sql("SELECT name FROM sqlite_master").scalars())
            if tables and "alembic_version" not in tables:
                raise StoreError(f"{self.path} is not a gmd database; give game.database another name")
            found = connection.exec_driver_sql("SELECT * FROM alembic_version").scalar() if tables else ""
            if str(found) > FORMAT:
                raise StoreError(f"{self.path} was written by a newer gmd (format {found}); upgrade gmd")
            if found != FORMAT:
                # Alembic is slow to import, and needed only here.
                from gmd.store.migrations import upgrade

                upgrade(connection)

    def _damaged(self, finding: str) -> StoreError:
        return StoreError(f"{self.path} is damaged ({finding}); restore the newest copy from {self.backups}")

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StoreError(f"{error.filename or self.path}: {error.strerror}") from error
        except DATABASE_ERRORS as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            name = getattr(cause, "sqlite_errorname", "")
            if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
                advice = "the disk is full or failing; free some space and start again, nothing is lost"
                raise StoreError(f"{self.path}: {cause}: {advice}") from error
            if name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
                raise self._damaged(str(cause)) from error
            failure = StoreBusyError if name.startswith("SQLITE_BUSY") else StoreError
            raise failure(f"{self.path}: {cause}") from error


def _make_private(path: Path) -> None:
    """SQLite gives its journal files the mode of the database."""
    # Closing any descriptor of a file drops this process's locks on it, so an existing one is never opened.
    if not path.exists():
        os.close(os.open(path, os.O_CREAT | os.O_WRONLY, 0o600))
    elif path.stat().st_mode & 0o077:
        path.chmod(0o600)


def _configure(connection: sqlite3.Connection, _: Any) -> None:
    connection.isolation_level = None  # or the driver would commit around DDL and savepoints
    for pragma in (
        f"busy_timeout={BUSY_SECONDS * 1000}",
        "journal_mode=WAL",
        "synchronous=FULL",
        "foreign_keys=ON",
    ):
        connection.execute(f"PRAGMA {pragma}")


def _begin(connection: Connection) -> None:
    # Taking the write lock at once puts the daemon's and the CLI's transactions in a line.
    connection.exec_driver_sql(f"BEGIN {connection.get_execution_options().get('begin', 'IMMEDIATE')}")
