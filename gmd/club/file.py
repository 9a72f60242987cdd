"""Opens the club file for one transaction. Any number of programs may do so in turn."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import NamedTuple

from gmd.base.errors import GmdError
from gmd.base.language import tr
from gmd.base.os_errors import reason_of
from gmd.club.formats import STEPS
from gmd.store import files

APPLICATION = 0x676D6463  # "gmdc", in the file's header

ClubFile = sqlite3.Connection


class ClubError(GmdError):
    """The club file cannot be used. Nothing in it has been changed."""


class DamagedClubError(ClubError):
    pass


class Version(NamedTuple):
    club: str  # tells one club from another
    revision: int  # grows with every change


@contextmanager
def open_club(path: Path, *, keep: bool = True, looking: bool = False) -> Iterator[ClubFile]:
    """Creates and upgrades the file as needed. Without `keep`, what the block changes never reaches it.

    One who is only `looking` takes no write lock, unless the file has to be created or upgraded.
    """
    with _explained(path):
        files.make_private(path)
        with closing(files.connect(path)) as club:
            # A result that is taken back must not linger in the file's free pages.
            for pragma in ("foreign_keys=ON", "secure_delete=ON", "cache_spill=OFF"):
                club.execute(f"PRAGMA {pragma}")
            club.execute("BEGIN" if looking and files.sequence_of(club) == len(STEPS) else "BEGIN IMMEDIATE")
            _upgrade(club, path)
            changes = club.total_changes
            yield club
            if keep:
                if club.total_changes != changes:
                    club.execute("UPDATE club SET revision = revision + 1")
                club.execute("COMMIT")


def version_of(club: ClubFile) -> Version:
    return Version(*club.execute("SELECT id, revision FROM club").fetchone())


def version_in(path: Path, *, check: bool = False) -> Version | None:
    """None if the file is missing, empty or damaged. With `check`, all of it is read."""
    try:
        with closing(files.connect(path)) as club:
            if check:
                files.check(club)
            return version_of(club)
    except (sqlite3.Error, files.DamageError, TypeError):
        return None


def _upgrade(club: ClubFile, path: Path) -> None:
    applied = files.sequence_of(club)
    if club.execute("PRAGMA application_id").fetchone()[0] != APPLICATION and files.tables_of(club):
        raise ClubError(tr("{path} is not a club file; give game.club another name", path=path))
    if applied > len(STEPS):
        raise ClubError(tr("{path} was written by a newer gmd; upgrade gmd", path=path))
    for number, statements in enumerate(STEPS[applied:], applied + 1):
        for statement in statements:
            club.execute(statement)
        files.Mark(APPLICATION, number).write(club)


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise ClubError(f"{error.filename or path}: {reason_of(error)}") from error
    except sqlite3.Error as error:
        if files.is_damage(error):
            message = tr("{path} is damaged; `gmd restore` brings back its copy", path=path)
            raise DamagedClubError(message) from error
        raise ClubError(f"{path}: {error}") from error
