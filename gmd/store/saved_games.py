"""What the database and the files in the backups folder hold, found out without changing any of them."""

import errno
import shutil
import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from gmd.base.os_errors import reason_of
from gmd.store import files
from gmd.store.backups import BackupsFolder
from gmd.store.files import DamageError, Mark

# In the order of SavedGame's fields, and from columns that every format has.
_FACTS = """
SELECT created_at,
    max(created_at, (SELECT coalesce(max(arrived_at), '') FROM incoming),
        (SELECT coalesce(max(coalesce(sent_at, created_at)), '') FROM outgoing),
        (SELECT coalesce(max(at), '') FROM host_act)),
    (SELECT count(DISTINCT day_id) FROM night), deal IS NOT NULL,
    ended_at IS NOT NULL AND NOT EXISTS (SELECT 1 FROM outgoing WHERE state = 'waiting'),
    EXISTS (SELECT 1 FROM outgoing JOIN person ON person.id = person_id
        WHERE sent_at IS NOT NULL AND standing NOT IN ('host', 'cohost')),
    EXISTS (SELECT 1 FROM verdict JOIN incoming ON incoming.id = letter_id
        WHERE fate = 'answered' AND arrived_at > game.created_at)
FROM game"""


@dataclass(frozen=True, slots=True)
class SavedGame:
    file: Path
    mark: Mark
    format: str
    begun_at: datetime
    last_entry_at: datetime
    nights: int
    dealt: bool
    ended: bool  # and its last letters have left
    wrote_to_players: bool
    was_written_to: bool  # by a player or the host, since it was begun

    @property
    def is_snapshot(self) -> bool:
        return self.file.name.startswith("before-night-")

    @property
    def was_played(self) -> bool:
        return self.dealt or self.wrote_to_players

    def succeeds(self, earlier: "SavedGame") -> bool:
        """Whether this is the host's next game, and not what a daemon began on finding its database gone."""
        return self.dealt or (self.was_written_to and (earlier.ended or not earlier.was_played))


@contextmanager
def scratch_copy(file: Path) -> Iterator[Path]:
    """A private duplicate to work on: merely opening a database moves its log into it."""
    with TemporaryDirectory(prefix="gmd-") as folder:
        scratch = Path(folder) / "game.sqlite3"
        shutil.copyfile(file, scratch)
        with suppress(FileNotFoundError):
            shutil.copyfile(f"{file}-wal", f"{scratch}-wal")
        yield scratch


def examine(file: Path) -> SavedGame | None:
    """None if the file is missing or holds no game. Raises `DamageError`."""
    if not file.exists():
        return None
    try:
        with scratch_copy(file) as scratch, closing(files.connect(scratch)) as connection:
            files.check(connection)
            written_as = files.format_of(connection)
            if not written_as or not (facts := connection.execute(_FACTS).fetchone()):
                return None
            begun_at, last_at, *rest = facts
            mark = files.mark_of(connection)
            return SavedGame(file, mark, written_as, _moment(begun_at), _moment(last_at), *rest)
    except (sqlite3.Error, ValueError) as error:
        raise DamageError(str(error)) from error
    except OSError as error:
        if error.errno != errno.EIO:
            raise
        raise DamageError(reason_of(error)) from error


def usable(paths: Iterable[Path]) -> Iterator[SavedGame]:
    for path in paths:
        with suppress(DamageError):
            if saved := examine(path):
                yield saved


def newest_states(folder: BackupsFolder) -> list[SavedGame]:
    """The newest usable file of each game that the database may have held, the oldest game first."""
    states = []
    for game in folder.games():
        copies = [copy.path for copy in folder.copies() if copy.game == game and not copy.superseded]
        found = list(usable(copies))
        reached = max((saved.mark.sequence for saved in found), default=-1)
        found += usable(file for file, sequence in folder.snapshots_of(game).items() if sequence > reached)
        if found:
            states.append(max(found, key=lambda saved: (saved.mark.sequence, saved.nights)))
    return sorted(states, key=lambda saved: (saved.begun_at, saved.file.stat().st_mtime_ns))


def current_game(games: Iterable[SavedGame]) -> SavedGame | None:
    """Of games in the order they were begun, the one that the host is running."""
    current = None
    for game in games:
        if current is None or game.succeeds(current):
            current = game
    return current


def has_unfinished_game(folder: BackupsFolder, besides: int) -> bool:
    game = current_game(game for game in newest_states(folder) if game.mark.game != besides)
    return game is not None and game.was_played and not game.ended


def _moment(stored: str) -> datetime:
    return datetime.fromisoformat(stored).replace(tzinfo=UTC)
