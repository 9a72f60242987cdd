"""Letters that did not get through. Only the host hears of them, and never their text."""

from datetime import timedelta

from sqlmodel import col, select

from gmd.letters.renderer import Note
from gmd.moderator.outbound import outbox
from gmd.moderator.transaction import GameTransaction
from gmd.reading.letter import Letter
from gmd.store.tables import Delivery, Outgoing, Standing

DELAY_WORTH_TELLING = timedelta(hours=1)


def take_bounce(s: GameTransaction, bounce: Letter) -> None:
    if bounce.status.startswith(("2", "4")):
        return  # delivered, or still being tried
    if sent := next(filter(None, map(s.raw_sql.sent_as, bounce.returned_ids)), None):
        letter = s.session.get_one(Outgoing, sent.id)
        if letter.state is Delivery.SENT:
            letter.state, letter.error = Delivery.FAILED, bounce.status
        return
    for person in filter(None, map(s.roster.at, bounce.failed)):
        if person.standing is not Standing.HOST:
            note = Note("undelivered", nick=person.nick, address=person.address, kind="", error=bounce.status)
            s.alert_once(f"bounced {person.id} {s.day_id}", note)


def report_failures(s: GameTransaction) -> None:
    for letter in s.session.exec(select(Outgoing).where(Outgoing.state == Delivery.FAILED)).all():
        letter.state = Delivery.REPORTED
        person = s.roster.numbered(letter.person_id)
        # An alert about the host's own address would fail in its turn, and so on for ever.
        if person and person.standing is not Standing.HOST:
            note = Note(
                "undelivered", nick=person.nick, address=letter.address, kind=letter.kind, error=letter.error
            )
            s.alert_once(f"undelivered {letter.address} {letter.kind} {s.day_id}", note)
    if s.game.sending_failures == 0:  # so the trouble is with these recipients
        for letter in outbox.waiting(
            s, Outgoing.error != "", Outgoing.created_at <= s.now - DELAY_WORTH_TELLING
        ):
            if (person := s.roster.numbered(letter.person_id)) and person.standing is Standing.SEATED:
                note = Note("delivery_delayed", nick=person.nick, address=letter.address, error=letter.error)
                s.alert_once(f"delayed {letter.address} {s.day_id}", note)


def given_up_on(s: GameTransaction, address: str) -> bool:
    """Whether the last word on this address is a failure, so that the game need not wait for it again."""
    settled = col(Outgoing.state).in_((Delivery.SENT, Delivery.FAILED, Delivery.REPORTED))
    query = (
        select(Outgoing.state).where(Outgoing.address == address, settled).order_by(col(Outgoing.id).desc())
    )
    return s.session.exec(query.limit(1)).first() in (Delivery.FAILED, Delivery.REPORTED)
