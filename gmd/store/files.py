"""SQLite files as files: opening, copying, comparing and setting aside."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from itertools import count, zip_longest
from pathlib import Path
from typing import NamedTuple

from gmd.base.privacy import keep_to_owner, make_private_file

BUSY_SECONDS = 30
COMPANIONS = ("-wal", "-shm", "-journal")
_UNREADABLE = ("malformed database schema", "unsupported file format")  # damage with no error code of its own


class DamageError(Exception):
    """A file failed SQLite's check of its structure. The text is the first finding."""


class Mark(NamedTuple):
    """Which game a file holds, and how far it has got. Kept in the file's header, so in every format."""

    game: int  # 0 while the file holds none
    sequence: int  # grows with every commit

    def write(self, connection: sqlite3.Connection) -> None:
        connection.execute(f"PRAGMA application_id = {self.game}")
        connection.execute(f"PRAGMA user_version = {self.sequence}")


def mark_of(connection: sqlite3.Connection) -> Mark:
    game = connection.execute("PRAGMA application_id").fetchone()[0]
    if not game and (row := connection.execute("SELECT secret FROM game").fetchone()):
        # Derived, so that a game begun before there were marks is still known in its old snapshots.
        game = int.from_bytes(sha256(row[0].encode()).digest()[:4]) >> 1 or 1
    return Mark(game, sequence_of(connection))


def mark_at(path: Path) -> Mark | None:
    """None for a file that cannot be read."""
    with suppress(sqlite3.Error), closing(connect(path)) as connection:
        return mark_of(connection)
    return None


def sequence_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def format_of(connection: sqlite3.Connection) -> str:
    """The last migration; "" for a file that is not gmd's."""
    if "alembic_version" not in tables_of(connection):
        return ""
    return str(connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0])


def tables_of(connection: sqlite3.Connection) -> list[str]:
    query = "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%' ORDER BY name"
    return [name for (name,) in connection.execute(query)]


@contextmanager
def without_triggers(connection: sqlite3.Connection, table: str) -> Iterator[None]:
    """Lets rows be deleted from an append-only table. For use inside a transaction."""
    query = "SELECT name, sql FROM main.sqlite_master WHERE type = 'trigger' AND tbl_name = ?"
    triggers = connection.execute(query, (table,)).fetchall()
    for name, _ in triggers:
        connection.execute(f'DROP TRIGGER main."{name}"')
    yield
    for _, definition in triggers:
        connection.execute(definition)


def make_durable(connection: sqlite3.Connection) -> None:
    connection.isolation_level = None  # or the driver would commit around DDL and savepoints
    # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere `fullfsync` does nothing.
    for pragma in (f"busy_timeout={BUSY_SECONDS * 1000}", "synchronous=FULL", "fullfsync=ON"):
        try:
            connection.execute(f"PRAGMA {pragma}")
        except UnicodeDecodeError:  # the driver cannot word an error that quotes a damaged table's name
            raise sqlite3.DatabaseError(_UNREADABLE[0]) from None


def set_secure_delete(connection: sqlite3.Connection, *, on: bool) -> None:
    """Whether freed pages are overwritten. That is slow, and needed only for what must leave no trace.

    Each transaction begins without it. Once on, it stays so to the end, for the live copy to follow.
    """
    connection.execute(f"PRAGMA secure_delete={'ON' if on else 'FAST'}")


def secure_delete_is_on(connection: sqlite3.Connection) -> bool:
    return bool(connection.execute("PRAGMA secure_delete").fetchone()[0] == 1)


def connect(path: Path, options: str = "mode=rw") -> sqlite3.Connection:
    """Open a file that exists."""
    connection = sqlite3.connect(f"{path.absolute().as_uri()}?{options}", uri=True, check_same_thread=False)
    try:
        make_durable(connection)
        connection.execute("PRAGMA cache_size = -256")  # KiB; these files are written, or read once through
    except sqlite3.Error:
        connection.close()
        raise
    _make_companions_private(path)
    return connection


def make_private(path: Path) -> None:
    make_private_file(path)
    _make_companions_private(path)


def _make_companions_private(path: Path) -> None:
    """SQLite gives them the database's mode, but on Windows the folder's access list."""
    if sys.platform == "win32":
        for end in COMPANIONS:
            keep_to_owner(Path(f"{path}{end}"))


def inode_of(path: Path) -> tuple[int, int] | None:
    """What tells a file from another that has taken its name."""
    try:
        status = path.stat()
    except FileNotFoundError:
        return None
    return status.st_dev, status.st_ino


def is_damage(error: BaseException | None) -> bool:
    if isinstance(error, DamageError) or str(error) in _UNREADABLE:
        return True
    return getattr(error, "sqlite_errorname", "").startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB"))


def check(connection: sqlite3.Connection) -> None:
    """Read the whole file. Raises `DamageError`."""
    try:
        finding = connection.execute("PRAGMA integrity_check(1)").fetchone()[0]
    except sqlite3.Error as error:
        if not is_damage(error):
            raise
        finding = error
    if finding != "ok":
        raise DamageError(" ".join(str(finding).split()))


def same_rows(first: Path, second: Path) -> bool:
    with closing(connect(first)) as one, closing(connect(second)) as other:
        if (tables := tables_of(one)) != tables_of(other):
            return False
        one.text_factory = other.text_factory = bytes  # damaged text may not decode
        for table in tables:
            query = f'SELECT rowid, * FROM "{table}" ORDER BY rowid'
            if any(ours != theirs for ours, theirs in zip_longest(one.execute(query), other.execute(query))):
                return False
    return True


def clone(source: Path, target: Path) -> None:
    """Copy what is committed. The target is replaced only by a whole and sound file that is on the disk."""
    unfinished = target.with_name(f"{target.name}.partial")
    try:
        _remove(unfinished, "", *COMPANIONS)
        make_private(unfinished)
        with closing(connect(source)) as original, closing(connect(unfinished)) as copy:
            check(original)
            original.backup(copy)
        _put_in_place(unfinished, target)
    finally:
        _remove(unfinished, "", *COMPANIONS)
    _sync_folder(target.parent)


def _put_in_place(file: Path, target: Path) -> None:
    try:
        _remove(target, *COMPANIONS)
        file.replace(target)
    except PermissionError:
        if not target.exists():
            raise
        # Windows replaces no file that another program has open. SQLite can fill it anew, in one transaction.
        with closing(connect(file)) as new, closing(connect(target)) as old:
            new.backup(old)


def set_aside(path: Path, label: str) -> Path | None:
    """Rename a file and its journals to NAME.LABEL-N, which SQLite can still open. None if there is none."""
    ends = ("", *COMPANIONS)
    names = (path.with_name(f"{path.name}.{label}-{number}") for number in count(1))
    aside = next(name for name in names if not any(Path(f"{name}{end}").exists() for end in ends))
    present = [end for end in ends if Path(f"{path}{end}").exists()]
    for end in present:
        Path(f"{path}{end}").rename(f"{aside}{end}")
    return Path(f"{aside}{present[0]}") if present else None


def _remove(path: Path, *ends: str) -> None:
    for end in ends:
        Path(f"{path}{end}").unlink(missing_ok=True)


def _sync_folder(folder: Path) -> None:
    """Make a rename outlive a power cut, where the system lets a folder be opened."""
    if os.name == "posix":
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
