"""The last letter: the winners, every role, and the means to check the game."""

import logging

from gmd.letters.chronicle import write_chronicle
from gmd.letters.host_views import DealView, TableView, view_of
from gmd.moderator import history
from gmd.moderator.club import result
from gmd.moderator.forum import paste, posting
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction
from gmd.record.export import export

log = logging.getLogger(__name__)


def end_game(s: GameTransaction) -> None:
    """With no winners on the table, the host has stopped it."""
    s.state.end(s.now)
    s.outbox.drop_held()
    s.outbox.recall(LetterKind.REMINDER)
    past = history.history(s)
    view = {
        "table": view_of(TableView, s.table),
        "deal": view_of(DealView, past.deal),
        "personas": past.personas,
    }
    page = s.renderer.page("final", **view)
    files = s.outbox.attach({"chronicle.html": write_chronicle(s.renderer, past), "game.json": export(past)})
    records = {number: notices.markup_of(s, note) for number, note in result.changes(s).items()}
    for person in (s.roster.host, *s.roster.audience):
        record = records.get(person.id, "")
        notices.send(s, person, LetterKind.FINAL, page, attachments=files, postscript=record)
    posting.ending(s, ("final", view))
    paste.send_waiting(s)
    log.info("the game is over")
