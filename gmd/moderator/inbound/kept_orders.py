"""Orders for the next day that cannot be judged while the night before it is being corrected."""

from gmd.moderator.inbound import confirming
from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.transaction import GameTransaction
from gmd.reading.letter import Letter
from gmd.reading.orders import Reading
from gmd.store.tables import About, Question, Standing


def keep_if_needed(s: GameTransaction, received: ReceivedLetter, reading: Reading) -> bool:
    """They are kept if the game had ended, or if they are from or about one who may turn out to be alive."""
    amended = s.days.amendment
    if amended is None or amended.amended_at is None or received.arrived < amended.amended_at:
        return False
    named = {received.person.nick, *(nick for said in reading.orders for nick in said.order.named)}
    died = {p.nick for p in s.days.log_of(amended).table.living if not s.table.players[p.nick].alive}
    if s.day is not amended and s.table.winners is None and named.isdisjoint(died):
        return False
    confirming.ask(s, received, About.KEPT, line=received.text)
    received.say("kept_for_correction", night=amended.number)
    return True


def take(s: GameTransaction) -> list[Question]:
    with s.as_players_know_it():
        s.confirmations.close(kept := s.confirmations.open(About.KEPT))
    return kept


def as_received(s: GameTransaction, kept: Question) -> ReceivedLetter | None:
    """None if its writer has been replaced since."""
    person, number = s.roster.numbered(kept.person_id), kept.letter_id or 0
    if person is None or person.standing is not Standing.SEATED:
        return None
    proven = any(verdict.proven for verdict in s.inbox.verdicts([number]))
    return ReceivedLetter(number, kept.at, Letter(text=kept.line), person, kept.line, None, proven)
