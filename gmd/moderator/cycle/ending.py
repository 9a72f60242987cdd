"""The last letter: the winners, every role, and the means to check the game."""

import logging

from gmd.letters.chronicle import write_chronicle
from gmd.moderator import history
from gmd.moderator.outbound import outbox
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction
from gmd.record.export import export
from gmd.store.tables import Attachment, Outgoing

log = logging.getLogger(__name__)


def end_game(s: GameTransaction) -> None:
    """With no winners on the table, the host has stopped it."""
    s.game.ended_at, s.game.paused_at = s.now, None
    outbox.recall(s, Outgoing.kind == LetterKind.REMINDER)
    past = history.history(s)
    page = s.renderer.page("final", table=s.table, deal=past.deal, personas=past.personas)
    files = [
        Attachment(name="chronicle.html", text=write_chronicle(s.renderer, past)),
        Attachment(name="game.json", text=export(past)),
    ]
    for file in files:
        s.add(file)
    for person in (*s.roster.audience, s.roster.host):
        outbox.send(s, person, LetterKind.FINAL, page, attachments=[file.id for file in files])
    log.info("the game is over")
