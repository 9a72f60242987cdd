"""The club file's copy in a game's backups folder."""

import sqlite3
from glob import escape
from pathlib import Path

from gmd.base.language import tr
from gmd.club.file import ClubError, version_in
from gmd.store import files
from gmd.store.backups import SUPERSEDED, BackupsFolder
from gmd.store.live_copy import cause_of
from gmd.store.recovery import REPLACED


def _copy_of(club: Path, folder: BackupsFolder) -> Path:
    return folder.path / f"{folder.origin}.{club.name}.club"


def refuse_if_lost(club: Path, folder: BackupsFolder) -> None:
    """An empty club must not be begun, unnoticed, in the place of one that had a history."""
    if not (club.exists() and club.stat().st_size) and (copy := _copy_of(club, folder)).exists():
        raise ClubError(
            tr(
                "{path} is gone; `gmd restore` brings it back. To begin a new club instead, delete {copy}",
                path=club,
                copy=copy,
            )
        )


def refresh(club: Path, folder: BackupsFolder) -> None:
    """A copy of another club, or one that is ahead of the file, is kept under another name."""
    copy, version = _copy_of(club, folder), version_in(club)
    if version is None or (copied := version_in(copy)) == version:
        return
    try:
        folder.prepare()
        if copied and (copied.club != version.club or copied.revision > version.revision):
            files.set_aside(copy, SUPERSEDED)
        files.clone(club, copy)
    except files.DamageError as error:
        raise ClubError(tr("{path} is damaged; `gmd restore` brings back its copy", path=club)) from error
    except (OSError, sqlite3.Error) as error:
        raise ClubError(f"{copy}: {cause_of(error)}") from error


def copy_to_restore(club: Path, folder: BackupsFolder) -> Path | None:
    """None if the club file is sound, or there is nothing to bring it back from."""
    if version_in(club, check=True):
        return None
    own = _copy_of(club, folder)
    # The game may have moved to another place since.
    copies = [own] if version_in(own, check=True) else folder.path.glob(f"*.{escape(club.name)}.club")
    revisions = {copy: version.revision for copy in copies if (version := version_in(copy, check=True))}
    return max(revisions, key=revisions.__getitem__, default=None)


def restore(file: Path, copy: Path) -> None:
    """What is left of the file is kept under another name."""
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    files.set_aside(file, REPLACED)
    files.clone(copy, file)
