"""The copy of the database that every change reaches before it is committed.

Temporary triggers note which rows a transaction touches, so a new table or column needs no code here. All
that touches the copy runs under the database's write lock, which is the copy's lock too.
"""

import logging
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from gmd.base.os_errors import reason_of
from gmd.store import files
from gmd.store.backups import SUPERSEDED, BackupsFolder
from gmd.store.files import Mark

log = logging.getLogger(__name__)

_ROWS_TOUCHED = {"INSERT": ("new",), "UPDATE": ("old", "new"), "DELETE": ("old",)}


class OutdatedError(Exception):
    """The database has lost commits that its copy holds. The text is the copy's path."""


def watch(connection: sqlite3.Connection) -> None:
    """Have a connection note the rows that it changes."""
    connection.execute("PRAGMA temp_store = MEMORY")
    connection.execute("CREATE TEMP TABLE touched (name TEXT, id INTEGER)")
    for table in files.tables_of(connection):
        for change, rows in _ROWS_TOUCHED.items():
            values = ", ".join(f"('{table}', {row}.rowid)" for row in rows)
            connection.execute(
                f'CREATE TEMP TRIGGER "watch {change} {table}" AFTER {change} ON main."{table}" '
                f"BEGIN INSERT INTO touched VALUES {values}; END"
            )


class LiveCopy:
    def __init__(self, folder: BackupsFolder) -> None:
        self.trouble = ""  # why the copy cannot be written; nothing more is tried until `catch_up`
        self.superseded: Path | None = None  # the newer copy, once a snapshot was put in the database's place
        self._folder = folder
        self._connection: sqlite3.Connection | None = None
        self._file = folder.copy_of(0)
        self._inode: tuple[int, int] | None = None
        self._same_format = False

    def close(self) -> None:
        if self._connection:
            self._connection.close()
        self._connection = None

    def record(self, database: sqlite3.Connection) -> None:
        """Commit the open transaction's changes to the copy, and number the transaction."""
        tables = [name for (name,) in database.execute("SELECT DISTINCT name FROM touched")]
        if tables and (before := files.mark_of(database)).game:
            if not self.trouble:
                with self._noting_trouble():
                    self._record(database, before, tables)
            # A crash may have left the copy one ahead. A commit that it missed must not get the same number.
            Mark(before.game, before.sequence + (2 if self.trouble else 1)).write(database)
        database.execute("DELETE FROM touched")

    def catch_up(self, database: sqlite3.Connection, *, compare: bool) -> None:
        """Bring the copy into step. With `compare`, read all of it as well."""
        if not (mark := files.mark_of(database)).game:
            return
        with self._noting_trouble():
            if compare or self.trouble:
                self.close()  # its cache could hide damage
                self._compare(self._in_step(database, mark))
            self._in_step(database, mark)
            if self.trouble:
                log.info("the backups can be written again")
            self.trouble = ""

    def _record(self, database: sqlite3.Connection, before: Mark, tables: list[str]) -> None:
        after = Mark(before.game, before.sequence + 1)
        try:
            _carry(database, self._in_step(database, before), tables, after)
        except sqlite3.Error as error:
            if not files.is_damage(error):
                raise
            _carry(database, self._rebuild(), tables, after)

    def _in_step(self, database: sqlite3.Connection, mark: Mark) -> sqlite3.Connection:
        """The copy, holding just what the database has committed."""
        self._file = self._folder.copy_of(mark.game)
        try:
            copy = self._open(database)
            lead = files.sequence_of(copy) - mark.sequence if copy else -1
        except sqlite3.Error as error:
            if not files.is_damage(error):
                raise
            return self._rebuild()
        if copy and lead == 0 and self._same_format:
            return copy
        # A lead of one is a transaction that reached the copy and then failed, or was cut off by a crash.
        if lead > 1:
            if mark.sequence not in self._folder.snapshots_of(mark.game).values():
                raise OutdatedError(self._file)
            self.close()
            self.superseded = self._folder.set_aside_after(mark, SUPERSEDED)
            log.warning("the database is an old snapshot; the newer game is kept in %s", self.superseded)
        return self._rebuild()

    def _open(self, database: sqlite3.Connection) -> sqlite3.Connection | None:
        """None if there is no copy. Another process may have replaced the file since it was last used."""
        inode = files.inode_of(self._file)
        if self._connection is None or inode != self._inode:
            self.close()
            if inode is None:
                return None
            self._folder.prepare()
            self._connection, self._inode = files.connect(self._file), inode
            self._same_format = files.format_of(self._connection) == files.format_of(database)
        return self._connection

    def _rebuild(self) -> sqlite3.Connection:
        self.close()
        self._folder.prepare()
        files.clone(self._folder.database, self._file)
        self._connection, self._inode = files.connect(self._file), files.inode_of(self._file)
        self._same_format = True
        return self._connection

    def _compare(self, copy: sqlite3.Connection) -> None:
        """Drop a damaged copy. One that only differs is kept, for the database may be the wrong one."""
        try:
            files.check(copy)
        except files.DamageError:
            self._rebuild()
        if not files.same_rows(self._folder.database, self._file):
            self.close()
            aside = files.set_aside(self._file, SUPERSEDED)
            log.warning("the database was changed behind gmd's back; its copy is kept in %s", aside)

    @contextmanager
    def _noting_trouble(self) -> Iterator[None]:
        try:
            yield
        except (OSError, sqlite3.Error) as error:
            if not self.trouble:
                log.warning("cannot write to %s, and going on without: %s", self._folder.path, error)
            self.trouble = cause_of(error)
            with suppress(sqlite3.Error):
                self.close()


def cause_of(error: Exception) -> str:
    return reason_of(error) if isinstance(error, OSError) else str(error)


def _carry(database: sqlite3.Connection, copy: sqlite3.Connection, tables: list[str], mark: Mark) -> None:
    files.set_secure_delete(copy, on=files.secure_delete_is_on(database))
    # A cursor left half read by a failure would tie the connection to this moment of the database.
    with copy, closing(database.cursor()) as rows:
        copy.execute("BEGIN IMMEDIATE")
        for table in tables:
            touched = f"SELECT id FROM touched WHERE name = '{table}'"
            rows.execute(f'{touched} AND NOT EXISTS (SELECT 1 FROM "{table}" WHERE rowid = touched.id)')
            if gone := rows.fetchall():
                with files.without_triggers(copy, table):
                    copy.executemany(f'DELETE FROM "{table}" WHERE rowid = ?', gone)
            rows.execute(f'SELECT rowid AS rowid, * FROM "{table}" WHERE rowid IN ({touched})')
            columns = [f'"{column[0]}"' for column in rows.description]
            places = ", ".join("?" * len(columns))
            copy.executemany(f'REPLACE INTO "{table}" ({", ".join(columns)}) VALUES ({places})', rows)
        mark.write(copy)
