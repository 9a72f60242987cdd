"""Tells the host when the backups need him. A database begun in a lost one's place writes to no player."""

from gmd.letters.renderer import Note
from gmd.moderator.transaction import GameTransaction
from gmd.store.database import Database

FAILING = "backups failing"
AWAITS_RESTORE = "awaits restore"


def review(s: GameTransaction, database: Database) -> None:
    """To be done before any letter is sent."""
    folder = str(database.backups)
    if cause := database.backups_trouble:
        s.alert_once(FAILING, Note("backups_failing", folder=folder, cause=cause))
    elif s.state.unmark_told(FAILING):
        s.alerts.append(Note("backups_back", folder=folder))
    if newer := database.superseded_copy:
        s.alert_once(f"superseded {newer.name}", Note("snapshot_in_use", file=str(newer)))
    if s.game.deal_barred and not s.dealt and database.follows_unfinished_game:
        # This database would welcome the players anew, and answer their orders as sign-ups.
        s.alert_once(AWAITS_RESTORE, Note("database_lost", folder=folder))
        s.state.mark_swept(None)  # so the mail that is there already is left to the lost game
        s.outbox.hold_all_but(s.roster.host.address)
    elif s.state.unmark_told(AWAITS_RESTORE):
        s.outbox.release_held()
