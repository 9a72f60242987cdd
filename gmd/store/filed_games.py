"""The finished games that `gmd next` has moved out of a database, and their copies in the backups."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path
from typing import Any, NamedTuple

from gmd.base.errors import GmdError
from gmd.store import files
from gmd.store.backups import BackupsFolder
from gmd.store.live_copy import cause_of
from gmd.store.saved_games import scratch_copy, usable


class FiledGames:
    """A file's name holds the database's mark, so a database that is begun anew overwrites none."""

    def __init__(self, backups: BackupsFolder) -> None:
        self._backups = backups
        self._database = backups.database
        self._copies = backups.path / "games"
        self.folder = self._database.with_name(f"{self._database.name}.games")

    def file(self, number: int) -> None:
        """Make a copy of what the database has committed. Raises `GmdError`."""
        with _writing_to(self.folder):
            self.folder.mkdir(mode=0o700, exist_ok=True)
            files.clone(self._database, self.folder / f"{number}.{self._ending()}")

    def all(self) -> dict[int, Path]:
        """By number, in order."""
        return self._in(self.folder)

    def back_up(self) -> None:
        """Copy those that have no copy yet, or have been filed again since."""
        for path in self.all().values():
            copy = self._copies / path.name
            if not copy.exists() or copy.stat().st_mtime_ns < path.stat().st_mtime_ns:
                with _writing_to(self._copies):
                    self._backups.prepare()
                    self._copies.mkdir(mode=0o700, exist_ok=True)
                    files.clone(path, copy)

    def lost(self) -> dict[Path, Path]:
        """Those that are gone or damaged, each with its copy."""
        pairs = {self.folder / copy.name: copy for copy in self._in(self._copies).values()}
        return {file: copy for file, copy in pairs.items() if not any(usable([file]))}

    def _in(self, folder: Path) -> dict[int, Path]:
        paths = folder.glob(f"*.{self._ending()}") if folder.is_dir() else ()
        found = ((path.name.partition(".")[0], path) for path in paths)
        return dict(sorted((int(number), path) for number, path in found if number.isdecimal()))

    def _ending(self) -> str:
        with closing(files.connect(self._database, "mode=ro")) as connection:
            return f"{files.mark_of(connection).game:08x}.sqlite3"


@contextmanager
def _writing_to(folder: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, sqlite3.Error, files.DamageError) as error:
        raise GmdError(f"{folder}: {cause_of(error)}") from error


def last_attachment(path: Path, name: str) -> str | None:
    """From the database of a finished game: its "chronicle.html" or its "game.json"."""
    with scratch_copy(path) as scratch, closing(sqlite3.connect(scratch)) as connection:
        query = "SELECT text FROM attachment WHERE name = ? ORDER BY id DESC"
        row = connection.execute(query, (name,)).fetchone()
    return row[0] if row else None


class Stage(NamedTuple):
    """How far the games of a database have got."""

    database: str
    number: int
    ended_at: datetime | None


def stage_of(path: Path) -> Stage | None:
    """Found without the ORM. None if that cannot be done, as in an older format."""
    query = "SELECT secret, coalesce(json_extract(sequel, '$.number'), 1), ended_at FROM game"
    with suppress(sqlite3.Error), closing(files.connect(path)) as connection:
        for secret, number, ended in connection.execute(query).fetchall():
            return Stage(
                database_id(secret), number, ended and datetime.fromisoformat(ended).replace(tzinfo=UTC)
            )
    return None


def sequel_in(path: Path) -> dict[str, Any] | None:
    """Found without the ORM. None also if the file cannot be read."""
    with suppress(sqlite3.Error), closing(files.connect(path)) as connection:
        for (sequel,) in connection.execute("SELECT sequel FROM game WHERE sequel IS NOT NULL").fetchall():
            return dict(json.loads(sequel))
    return None


def database_id(secret: str) -> str:
    """The same for all the games of a database, and no secret."""
    return sha256(f"id/{secret}".encode()).hexdigest()[:12]
