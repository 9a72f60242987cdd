"""Tells the host when the game's backups need him."""

from gmd.letters.renderer import Note
from gmd.moderator.transaction import GameTransaction
from gmd.store.database import Database

FAILING = "backups failing"


def report(s: GameTransaction, database: Database) -> None:
    folder = str(database.backups)
    if cause := database.backups_trouble:
        s.alert_once(FAILING, Note("backups_failing", folder=folder, cause=cause))
    elif FAILING in s.game.told:
        s.game.told = [key for key in s.game.told if key != FAILING]
        s.alerts.append(Note("backups_back", folder=folder))
    if newer := database.superseded_copy:
        s.alert_once(f"superseded {newer.name}", Note("snapshot_in_use", file=str(newer)))
