"""Brings back the files that are backed up beside a game: the club's, and those of its finished games."""

from contextlib import suppress
from pathlib import Path

from gmd.club import copies
from gmd.config import Config
from gmd.letters.renderer import Note
from gmd.moderator.club.access import backups_of
from gmd.store.database import DATABASE_ERRORS
from gmd.store.filed_games import FiledGames


def plan(config: Config, *, filed_games: bool = True) -> list[Note]:
    """Only a sound database says which of the finished games are its own."""
    lost = _lost(config, filed_games=filed_games)
    return [Note("file_to_restore", file=str(file), copy=str(copy)) for file, copy in lost.items()]


def carry_out(config: Config) -> list[Note]:
    lost = _lost(config)
    for file, copy in lost.items():
        copies.restore(file, copy)
    return [Note("file_restored", file=str(file)) for file in lost]


def _lost(config: Config, *, filed_games: bool = True) -> dict[Path, Path]:
    """Each file with its copy."""
    backups, lost = backups_of(config), {}
    if (club := config.game.club) and (copy := copies.copy_to_restore(club, backups)):
        lost[club] = copy
    with suppress(*DATABASE_ERRORS):
        lost |= FiledGames(backups).lost() if filed_games else {}
    return lost
