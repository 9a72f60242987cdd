"""Brings back a game whose database is lost or damaged."""

from collections.abc import Callable
from contextlib import closing
from pathlib import Path

from gmd.base.clock import Clock
from gmd.base.errors import GmdError
from gmd.base.language import tr
from gmd.config import Config
from gmd.letters.renderer import Note
from gmd.moderator.service import Moderator, open_moderator
from gmd.store import recovery
from gmd.store.backups import BackupsFolder
from gmd.store.database import FORMAT, Database
from gmd.store.lock import sole_use
from gmd.store.saved_games import scratch_copy
from gmd.tools import restore_club
from gmd.tools.snapshot_replay import replay


def restore(
    config: Config, clock: Clock, agree: Callable[[list[Note]], bool], source: Path | None = None
) -> list[Note] | None:
    """Put the plan to `agree`, carry it out, and say what was restored. None if it was not agreed to.

    The game is made ready in a scratch file, so a failure on the way changes nothing.
    """
    path = config.game.database
    with sole_use(path):
        try:
            plan = recovery.plan_restore(BackupsFolder(path, config.game.backups), source)
        except GmdError:
            if source or not (others := restore_club.plan(config)):
                raise
            return restore_club.carry_out(config) if agree(others) else None
        if plan.source.format > FORMAT:
            raise GmdError(tr("{file} was written by a newer gmd; upgrade gmd", file=plan.source.file))
        if not agree([*_described(plan), *restore_club.plan(config, filed_games=False)]):
            return None
        with scratch_copy(plan.source.file) as scratch:
            with closing(Database(scratch)) as database:
                notes = _make_ready(plan, Moderator(config, database, clock))
            kept = recovery.install(plan, scratch)
        notes += restore_club.carry_out(config)
        with open_moderator(config, clock) as moderator, moderator.transaction() as s:
            moderator.database.update_copy(s.session)
    return [*notes, Note("restore_done", file=str(kept or ""))]


def _described(plan: recovery.Plan) -> list[Note]:
    source = plan.source
    return [
        Note("restore_cause", database=str(plan.folder.database), condition=plan.condition),
        Note("restore_source", file=str(source.file), moment=source.last_entry_at, count=source.nights),
        *([Note("snapshot_limits")] if source.is_snapshot else []),
        *(Note("restore_other", file=str(game.file), moment=game.last_entry_at) for game in plan.others),
    ]


def _make_ready(plan: recovery.Plan, moderator: Moderator) -> list[Note]:
    """Queue the host's letter, and return what it says."""
    source = plan.source
    if source.is_snapshot:
        notes = [
            Note("restored_from_snapshot", file=str(source.file)),
            *replay(moderator, source.last_entry_at),
            Note("snapshot_limits"),
        ]
    else:
        notes = [Note("restored", file=str(source.file), moment=source.last_entry_at)]
    notes.append(Note("status", status=moderator.status()))
    with moderator.transaction() as s:
        s.alerts += notes
    return notes
