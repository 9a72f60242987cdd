"""Empties a database for the next game, inside the caller's transaction.

What belongs to the mailbox and to the people stays, under the same ids: so no letter is lost, read twice or
sent twice, and the daily limit goes on being counted. A table that is not named here is emptied.
"""

from sqlmodel import Session

from gmd.store import files
from gmd.store.raw_sql import driver_of

_UNTOUCHED = {"alembic_version", "game", "folder_cursor", "bequest", "incident", "ballot"}
_NEWEST_READ = "(SELECT datetime(max(arrived_at), '-1 day') FROM incoming WHERE is_read)"

# For each table that is thinned, the rows that stay. Each may rest on what stayed in those before it.
_KEPT = {
    "post": "topic = 'host' AND waiting",
    # The recent ones are known by their fingerprints, should the server hand them over again.
    "incoming": f"NOT is_read OR arrived_at >= {_NEWEST_READ} OR id IN (SELECT letter_id FROM post)",
    "verdict": "letter_id IN (SELECT id FROM incoming)",
    # Keys follow from ids, so the highest id is never given out again.
    "person": """standing IN ('host', 'cohost', 'former', 'member') OR id = (SELECT max(id) FROM person)
        OR id IN (SELECT person_id FROM ballot)
        OR id IN (SELECT person_id FROM verdict JOIN post USING (letter_id))
        OR id IN (SELECT person_id FROM outgoing WHERE state = 'waiting')""",
    "membership": "person_id IN (SELECT id FROM person)",
    # An answer to any of these must still be known for one.
    "outgoing": """state = 'waiting' OR kind = 'poll' AND day_id IS NOT NULL
        OR coalesce(sent_at, created_at) >= (SELECT datetime(max(created_at), '-3 days') FROM outgoing)
        OR person_id IN (SELECT id FROM person WHERE standing IN ('host', 'cohost')) AND key_epoch IS NOT NULL
            AND (kind = 'welcome' OR day_id IS NOT NULL)""",
    "body": "id IN (SELECT body_id FROM outgoing WHERE body_id IS NOT NULL)",
    "attachment": "id IN (SELECT value FROM outgoing, json_each(attachments))",
}
_CUT_LOOSE = (
    "UPDATE post SET day_id = NULL",
    "UPDATE membership SET member = ''",  # the next game may be on another forum
    "UPDATE verdict SET day_id = NULL",
    "UPDATE outgoing SET day_id = NULL, opens_day = 0",
    "UPDATE verdict SET person_id = NULL, excerpt = '' WHERE letter_id NOT IN (SELECT letter_id FROM post)",
    "UPDATE outgoing SET person_id = NULL WHERE person_id NOT IN (SELECT id FROM person)",
    "UPDATE incoming SET raw = x'', own_words = NULL WHERE is_read",
)
_MARK_OLD_MAIL = f"""UPDATE game SET old_mail_until = coalesce(
    (SELECT max(arrived_at) FROM incoming WHERE is_read AND arrived_at < {_NEWEST_READ}
        AND arrived_at > coalesce(old_mail_until, '')), old_mail_until)"""


def clear_for_next_game(session: Session) -> None:
    """The session forgets every row that it had loaded."""
    session.flush()
    session.expunge_all()
    database = driver_of(session)
    database.execute("PRAGMA defer_foreign_keys = ON")
    files.set_secure_delete(database, on=True)
    database.execute(_MARK_OLD_MAIL)
    for table in set(files.tables_of(database)) - _UNTOUCHED - _KEPT.keys():
        with files.without_triggers(database, table):
            database.execute(f'DELETE FROM "{table}"')
    for table, kept in _KEPT.items():
        database.execute(f"DELETE FROM {table} WHERE ({kept}) IS NOT TRUE")
    for statement in _CUT_LOOSE:
        database.execute(statement)
