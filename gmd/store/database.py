"""Opens the database, and keeps every change inside a transaction."""

import json
import logging
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property, partial
from pathlib import Path
from typing import Any, cast

from sqlalchemy import URL, Connection, event
from sqlalchemy.exc import DBAPIError
from sqlalchemy.pool import ConnectionPoolEntry
from sqlmodel import Session as Session
from sqlmodel import create_engine

from gmd.base.errors import GmdError
from gmd.base.language import tr_terminal
from gmd.base.os_errors import reason_of
from gmd.store import files
from gmd.store.backups import BackupsFolder
from gmd.store.live_copy import LiveCopy, OutdatedError, cause_of, watch
from gmd.store.new_database import create_tables
from gmd.store.raw_sql import driver_of
from gmd.store.saved_games import has_unfinished_game

log = logging.getLogger(__name__)

FORMAT = "0002"  # the last migration

DATABASE_ERRORS = (sqlite3.Error, DBAPIError)


class StoreError(GmdError):
    """The database cannot be used. Whatever was under way has been rolled back whole."""


class StoreBusyError(StoreError):
    """Another process holds the database for now."""


class Database:
    def __init__(self, path: Path, backups: Path | None = None) -> None:
        self.path = path
        self._folder = BackupsFolder(path, backups)
        self.backups = self._folder.path
        self._copy = LiveCopy(self._folder)
        self._copy_compared = False
        self._snapshot_trouble = ""
        # Parameters hold roles and letters, and would otherwise be printed with any error.
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)),
            hide_parameters=True,
            json_serializer=partial(json.dumps, ensure_ascii=False),
        )
        event.listen(self.engine, "connect", _configure)
        event.listen(self.engine, "begin", _begin)
        self._lockless = self.engine.execution_options(begin="DEFERRED")
        try:
            with self._explained():
                files.make_private(path)
                self._inode = files.inode_of(path)
                self._migrate()
                files.make_private(path)  # now that its journal files are there
        except StoreError:
            self.close()
            raise
        event.listen(self.engine, "checkout", _watch)

    @property
    def follows_another(self) -> bool:
        """Whether the backups hold another game of this database's name. Asked before a game is begun."""
        with suppress(OSError):  # the host hears of it as `backups_trouble`
            return bool(self._folder.missing_disk() or self._folder.games() - {self._game()})
        return False

    @cached_property
    def follows_unfinished_game(self) -> bool:
        """Whether that other game was under way, so that its database was lost rather than done with."""
        with suppress(OSError):
            return has_unfinished_game(self._folder, besides=self._game())
        return False

    @property
    def backups_trouble(self) -> str:
        """Why the backups cannot be written; "" while they can. The game goes on without them."""
        return self._copy.trouble or self._snapshot_trouble

    @property
    def superseded_copy(self) -> Path | None:
        """Where the newer game is kept, if this process found an old snapshot in the database's place."""
        return self._copy.superseded

    def close(self) -> None:
        self._copy.close()
        self.engine.dispose()

    @contextmanager
    def transaction(self) -> Iterator[Session]:
        """What it changes is on the disk in the backups before it is committed here."""
        if files.inode_of(self.path) != self._inode:
            raise StoreError(
                tr_terminal(
                    "{path} was deleted or replaced while in use; {advice}",
                    path=self.path,
                    advice=self._advice,
                )
            )
        with self._explained(), Session(self.engine, expire_on_commit=False) as session, session.begin():
            connection = driver_of(session)
            files.set_secure_delete(connection, on=False)
            changes = connection.total_changes
            yield session
            session.flush()
            if connection.total_changes != changes:
                self._copy.record(connection)

    @contextmanager
    def reading(self) -> Iterator[Session]:
        """A transaction that takes no write lock, and so waits for nobody. It is rolled back."""
        with self._explained(), Session(self._lockless, expire_on_commit=False, autoflush=False) as session:
            yield session

    def check(self) -> None:
        """Read the whole file, so that damage shows now rather than in the middle of a night."""
        with self.reading() as session:
            files.check(driver_of(session))

    def update_copy(self, session: Session) -> None:
        """Make the live copy anew if it is missing or behind, in a transaction that has changed nothing yet.

        The first call, and the first after each snapshot, also compares it with the database row by row.
        """
        if self._copy.trouble:
            self._snapshot_trouble = ""  # it had the same cause, and ends with it
        self._copy.catch_up(driver_of(session), compare=not self._copy_compared)
        self._copy_compared = True

    def back_up(self, name: str) -> None:
        """Take a snapshot of what is committed. A failure to write it shows in `backups_trouble`."""
        self._copy_compared, self._snapshot_trouble = False, ""
        with self._explained():
            try:
                self._folder.take_snapshot(name, self._game())
            except (OSError, sqlite3.Error) as error:
                log.warning("cannot write a snapshot to %s: %s", self.backups, error)
                self._snapshot_trouble = cause_of(error)

    def mark_in(self, session: Session) -> files.Mark:
        return files.mark_of(driver_of(session))

    def _game(self) -> int:
        with self.reading() as session:
            return self.mark_in(session).game

    def _migrate(self) -> None:
        """Only an upgrade takes the write lock, so that looking at a game waits for nobody."""
        with self._lockless.begin() as connection:
            tables = set(connection.exec_driver_sql("SELECT name FROM sqlite_master").scalars())
            if tables and "alembic_version" not in tables:
                raise StoreError(
                    tr_terminal(
                        "{path} is not a gmd database; give game.database another name", path=self.path
                    )
                )
            found = connection.exec_driver_sql("SELECT * FROM alembic_version").scalar() if tables else ""
        if str(found) > FORMAT:
            raise StoreError(
                tr_terminal(
                    "{path} was written by a newer gmd (format {found}); upgrade gmd",
                    path=self.path,
                    found=found,
                )
            )
        if found == FORMAT:
            return
        with self.engine.begin() as connection:  # both ways look again, under the lock
            if not connection.exec_driver_sql("SELECT count(*) FROM sqlite_master").scalar():
                create_tables(connection, FORMAT)
                return
            from gmd.store.migrations import upgrade  # Alembic is slow to import, and needed only here

            upgrade(connection)

    @property
    def _advice(self) -> str:
        return tr_terminal(
            "run `gmd restore` to restore the newest copy from {backups}", backups=self.backups
        )

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            raise StoreError(f"{error.filename or self.path}: {reason_of(error)}") from error
        except OutdatedError as error:
            raise StoreError(
                tr_terminal(
                    "{path} is older than its copy; {advice}. To play on from the older state instead, "
                    "move {copy}* elsewhere",
                    path=self.path,
                    advice=self._advice,
                    copy=error,
                )
            ) from error
        except (*DATABASE_ERRORS, files.DamageError) as error:
            cause = error.orig if isinstance(error, DBAPIError) else error
            name = getattr(cause, "sqlite_errorname", "")
            if name.startswith(("SQLITE_FULL", "SQLITE_IOERR")):
                advice = tr_terminal(
                    "the disk is full or failing; free some space and start again, nothing is lost"
                )
                raise StoreError(f"{self.path}: {cause}: {advice}") from error
            if files.is_damage(cause):
                raise StoreError(
                    tr_terminal(
                        "{path} is damaged ({cause}); {advice}",
                        path=self.path,
                        cause=cause,
                        advice=self._advice,
                    )
                ) from error
            failure = StoreBusyError if name.startswith("SQLITE_BUSY") else StoreError
            raise failure(f"{self.path}: {cause}") from error


def _configure(connection: sqlite3.Connection, _: Any) -> None:
    files.make_durable(connection)
    connection.execute("PRAGMA journal_mode=WAL")
    connection.execute("PRAGMA foreign_keys=ON")


def _watch(connection: sqlite3.Connection, pooled: ConnectionPoolEntry, _: Any) -> None:
    if "watched" not in pooled.info:
        watch(connection)
        pooled.info["watched"] = True


def _begin(connection: Connection) -> None:
    # Taking the write lock at once puts the daemon's and the CLI's transactions in a line.
    driver = cast(sqlite3.Connection, connection.connection.driver_connection)
    driver.execute(f"BEGIN {connection.get_execution_options().get('begin', 'IMMEDIATE')}")
