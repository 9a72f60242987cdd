"""The backups folder: which file belongs to which game. No game writes to another's files.

NAME.PLACE.GAME.copy     a game's live copy; PLACE stands for where its database is
NAME.PLACE.origin        that place in words: the path from this folder to the database
before-night-N.sqlite3   a snapshot; before-night-N.GAME.sqlite3 if another game has that name
"""

import errno
import os
import re
import sqlite3
from contextlib import closing
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from gmd.base.language import tr
from gmd.base.privacy import make_private_folder
from gmd.store import files
from gmd.store.files import Mark

BACKUPS_KEPT = 7
SUPERSEDED = "superseded"  # the label of what a database was found to be older than, or to differ from

_COPY = re.compile(
    rf"(?P<origin>(?P<name>.+)\.[0-9a-f]{{6}})\.(?P<game>[0-9a-f]{{8}})\.copy(?P<aside>\.{SUPERSEDED}-\d+)?"
)


class CopyFile(NamedTuple):
    path: Path
    game: int
    origin: str  # NAME.PLACE
    superseded: bool


class BackupsFolder:
    def __init__(self, database: Path, folder: Path | None = None) -> None:
        self.database = database
        self.path = folder or database.with_name(f"{database.name}.backups")
        # Relative, so that a game's folder can be moved with the backups inside it.
        try:
            self._way_back = os.fsencode(os.path.relpath(database.resolve(), self.path.resolve()))
        except ValueError:  # another drive, on Windows
            self._way_back = os.fsencode(database.resolve())
        self.origin = f"{database.name}.{sha256(self._way_back).hexdigest()[:6]}"
        self._disk_note = database.with_name(f"{database.name}.backups-disk")

    def copy_of(self, game: int) -> Path:
        return self.path / f"{self.origin}.{game:08x}.copy"

    def prepare(self) -> None:
        """Make the folder, unless its disk is away: the files would land on the disk beneath, unnoticed."""
        if disk := self.missing_disk():
            advice = tr(
                "{disk} is not mounted (if that is meant, delete {note})", disk=disk, note=self._disk_note
            )
            raise OSError(errno.ENODEV, advice, str(self.path))
        make_private_folder(self.path)
        _note(self.path / f"{self.origin}.origin", self._way_back)
        if not self.shares_the_disk():
            _note(self._disk_note, os.fsencode(_mount_point(self.path)))

    def obstacle(self) -> str:
        """Why `prepare` would fail, found out without making anything; "" if it would not."""
        if disk := self.missing_disk():
            return tr("{disk} is not mounted", disk=disk)
        places = (self.path, *self.path.absolute().parents)
        nearest = next(place for place in places if os.access(place, os.F_OK))
        if not nearest.is_dir():
            return tr("{path} is not a folder", path=nearest)
        return "" if os.access(nearest, os.W_OK | os.X_OK) else tr("{path} is not writable", path=nearest)

    def shares_the_disk(self) -> bool:
        return _mount_point(self.path) == _mount_point(self.database)

    def missing_disk(self) -> Path | None:
        """The mount point that the folder used to be under, if nothing is mounted there now."""
        if not self._disk_note.exists():
            return None
        disk = Path(os.fsdecode(self._disk_note.read_bytes()))
        return disk if self.path.resolve().is_relative_to(disk) and not os.path.ismount(disk) else None

    def copies(self) -> list[CopyFile]:
        """Those of every game that has had this database's name, here or at a place that is gone."""
        return [copy for copy in self._all_copies() if self._is_ours(copy.origin)]

    def snapshots(self) -> dict[Path, Mark | None]:
        """All but those of other databases' games. One that cannot be read has no mark."""
        foreign = {copy.game for copy in self._all_copies()} - {copy.game for copy in self.copies()}
        marks = {file: _mark_in(file) for file in self._files() if self._is_snapshot(file)}
        return {file: mark for file, mark in marks.items() if mark is None or mark.game not in foreign}

    def snapshots_of(self, game: int) -> dict[Path, int]:
        """Each with its sequence number."""
        return {file: mark.sequence for file, mark in self.snapshots().items() if mark and mark.game == game}

    def games(self) -> set[int]:
        """Every game that this database may have held."""
        marks = filter(None, self.snapshots().values())
        return {copy.game for copy in self.copies()} | {mark.game for mark in marks}

    def take_snapshot(self, name: str, game: int) -> None:
        """Copy what is committed, and keep only this game's newest snapshots."""
        self.prepare()
        file = self.path / f"{name}.sqlite3"
        if file.exists() and file not in self.snapshots_of(game):
            file = self.path / f"{name}.{game:08x}.sqlite3"
        files.clone(self.database, file)
        own = self.snapshots_of(game)
        for old in sorted(own, key=lambda path: (own[path], path.stat().st_mtime_ns))[:-BACKUPS_KEPT]:
            old.unlink()

    def set_aside_after(self, mark: Mark, label: str) -> Path | None:
        """Put a game's copy and its later snapshots out of the way of a game that goes on from `mark`."""
        for file, sequence in self.snapshots_of(mark.game).items():
            if sequence > mark.sequence:
                files.set_aside(file, label)
        return files.set_aside(self.copy_of(mark.game), label)

    def _files(self) -> list[Path]:
        return sorted(self.path.iterdir()) if self.path.is_dir() else []

    def _is_snapshot(self, file: Path) -> bool:
        """The folder may hold databases too, and a database is never pruned."""
        in_use = file.with_name(f"{file.name}.lock").exists() or file.resolve() == self.database.resolve()
        return file.suffix == ".sqlite3" and not in_use

    def _all_copies(self) -> list[CopyFile]:
        return [
            CopyFile(file, int(found["game"], 16), found["origin"], bool(found["aside"]))
            for file in self._files()
            if (found := _COPY.fullmatch(file.name))
        ]

    def _is_ours(self, origin: str) -> bool:
        if origin == self.origin:
            return True
        note = self.path / f"{origin}.origin"
        lives_elsewhere = note.exists() and (self.path / os.fsdecode(note.read_bytes())).is_file()
        return origin.rpartition(".")[0] == self.database.name and not lives_elsewhere


def _mount_point(path: Path) -> Path:
    path = path.resolve()
    return next((place for place in (path, *path.parents) if os.path.ismount(place)), Path(path.anchor))


def _note(file: Path, text: bytes) -> None:
    if not file.exists() or file.read_bytes() != text:
        files.make_private(file)
        file.write_bytes(text)


def _mark_in(snapshot: Path) -> Mark | None:
    try:
        with closing(files.connect(snapshot, "immutable=1")) as connection:
            return files.mark_of(connection)
    except sqlite3.Error:
        return None
