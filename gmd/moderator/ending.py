"""The last letter: the winners, every role, and the means to check the game."""

import logging

from gmd.letters.chronicle import chronicle
from gmd.moderator import chronicling, post
from gmd.moderator.post import Kind
from gmd.moderator.sitting import Sitting
from gmd.record.export import export
from gmd.store.tables import Attachment, Outgoing

log = logging.getLogger(__name__)


def end_game(s: Sitting) -> None:
    """With no winners on the table, the host has stopped it."""
    s.game.ended_at, s.game.paused_at = s.now, None
    post.recall(s, Outgoing.kind == Kind.REMINDER)
    history = chronicling.history(s)
    page = s.press.page("final", table=s.table, deal=history.deal, personas=history.personas)
    files = [
        Attachment(name="chronicle.html", text=chronicle(s.press, history)),
        Attachment(name="game.json", text=export(history)),
    ]
    for file in files:
        s.add(file)
    for person in (*s.roster.audience, s.roster.host):
        post.send(s, person, Kind.FINAL, page, attachments=[file.id for file in files])
    log.info("the game is over")
