"""Chooses what to restore a database from, and puts the result in its place. Nothing is ever deleted."""

import sqlite3
from dataclasses import dataclass
from enum import StrEnum
from pathlib import Path

from gmd.base.errors import GmdError
from gmd.base.language import tr
from gmd.store import files
from gmd.store.backups import BackupsFolder
from gmd.store.files import DamageError, Mark
from gmd.store.saved_games import SavedGame, current_game, examine, newest_states, scratch_copy, usable

REPLACED = "replaced"  # the label of every file that a restore sets aside


class Condition(StrEnum):
    """Of the database that is to be replaced."""

    MISSING = "missing"
    DAMAGED = "damaged"
    BLANK = "blank"  # empty, or begun anew by a daemon that found none
    OUTDATED = "outdated"
    SOUND = "sound"  # replaced only by a file that the host names


@dataclass(frozen=True, slots=True)
class Plan:
    folder: BackupsFolder
    condition: Condition
    source: SavedGame
    others: tuple[SavedGame, ...]  # the other games in the folder


def plan_restore(folder: BackupsFolder, source: Path | None = None) -> Plan:
    """From the given file, or else from the newest state of the game that the database held."""
    try:
        present = examine(folder.database)
        condition = Condition.BLANK if folder.database.exists() else Condition.MISSING
    except DamageError:
        present, condition = None, Condition.DAMAGED
    games = _own_games(folder, newest_states(folder))
    if source:
        chosen, condition = _named(source), Condition.SOUND if present else condition
    elif present:
        chosen, condition = _better_than(present, folder, games)
    else:
        chosen = _lost_game(folder, games)
    others = (game for game in games if game.mark.game != chosen.mark.game)
    return Plan(folder, condition, chosen, tuple(game for game in others if game.was_played))


def install(plan: Plan, restored: Path) -> Path | None:
    """Make `restored` the database, and return where the old one is kept, if there was one."""
    folder, source = plan.folder, plan.source
    database = folder.database.resolve()
    ready = database.with_name(f"{database.name}.restored")
    try:
        files.clone(restored, ready)
    except sqlite3.Error as error:
        raise GmdError(tr("{file}: {error}; nothing is changed", file=ready, error=error)) from error
    # Left as they are, these would be taken for something newer than the restored game.
    for game in newest_states(folder):
        is_later = game.mark.game != source.mark.game and game.begun_at >= source.begun_at
        if is_later and folder.copy_of(game.mark.game).exists():
            folder.set_aside_after(Mark(game.mark.game, -1), REPLACED)
    if source.file.resolve() != folder.copy_of(source.mark.game).resolve():
        folder.set_aside_after(source.mark, REPLACED)
    kept = files.set_aside(database, REPLACED)
    ready.rename(database)
    for copy in folder.copies():
        if copy.superseded and copy.game == source.mark.game:
            files.set_aside(copy.path, REPLACED)
    return kept


def _own_games(folder: BackupsFolder, games: list[SavedGame]) -> list[SavedGame]:
    """Those played at this very place, if any was. Otherwise the game may have moved to another machine."""
    here = [game for game in games if folder.copy_of(game.mark.game).exists()]
    if not any(game.was_played for game in here):
        return games
    elsewhere = {copy.game for copy in folder.copies()} - {game.mark.game for game in here}
    return [game for game in games if game.mark.game not in elsewhere]


def _named(file: Path) -> SavedGame:
    try:
        if saved := examine(file):
            return saved
    except DamageError as error:
        raise GmdError(tr("{file} is damaged ({error}); name another file", file=file, error=error)) from None
    raise GmdError(
        tr("{file} holds no game", file=file) if file.exists() else tr("{file} does not exist", file=file)
    )


def _lost_game(folder: BackupsFolder, games: list[SavedGame]) -> SavedGame:
    if (game := current_game(games)) is None:
        disk = folder.missing_disk()
        advice = (
            tr("{disk} is not mounted", disk=disk)
            if disk
            else tr("check game.backups, and that its disk is mounted")
        )
        raise GmdError(
            tr(
                "{path} holds no usable copy of {name}; {advice}",
                path=folder.path,
                name=folder.database.name,
                advice=advice,
            )
        )
    played = {other.mark.game for other in games if other.was_played}
    places = {copy.origin for copy in folder.copies() if copy.game in played}
    if len(played) > 1 and len(places) > 1 and folder.origin not in places:
        raise GmdError(
            tr(
                "{path} holds games of several databases of this name.{choices}",
                path=folder.path,
                choices=_choices(games),
            )
        )
    return game


def _better_than(
    present: SavedGame, folder: BackupsFolder, games: list[SavedGame]
) -> tuple[SavedGame, Condition]:
    own = present.mark.game
    others = [game for game in games if game.mark.game != own]
    if others and not present.succeeds(earlier := _lost_game(folder, others)):
        return earlier, Condition.BLANK
    for game in games:
        if game.mark.game == own and game.mark.sequence > present.mark.sequence:
            return game, Condition.OUTDATED
        if (game.mark, game.format) == (present.mark, present.format) and not _same_rows(game, present):
            return game, Condition.DAMAGED  # within a text, where SQLite's own check does not look
    superseded = list(usable(copy.path for copy in folder.copies() if copy.superseded and copy.game == own))
    # Once play has gone on past it, the superseded game is no longer the true one.
    if newer := [game for game in superseded if game.nights >= present.nights]:
        return max(newer, key=lambda game: game.mark.sequence), Condition.OUTDATED
    raise GmdError(
        tr(
            "{database} is sound, and {path} holds nothing newer; nothing is changed.",
            database=folder.database,
            path=folder.path,
        )
        + _choices([*(game for game in others if game.was_played), *superseded])
    )


def _same_rows(one: SavedGame, other: SavedGame) -> bool:
    with scratch_copy(one.file) as first, scratch_copy(other.file) as second:
        return files.same_rows(first, second)


def _choices(games: list[SavedGame]) -> str:
    lines = (
        tr("\n  {file} (last entry {at:%Y-%m-%d %H:%M} UTC)", file=game.file, at=game.last_entry_at)
        for game in games
    )
    return tr(" `gmd restore --from FILE` takes one of these:{lines}", lines="".join(lines)) if games else ""
