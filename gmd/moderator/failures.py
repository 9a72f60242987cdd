"""Letters that did not get through. Only the host hears of them, and never their text."""

from sqlmodel import select

from gmd.letters.press import Note
from gmd.moderator.sitting import Sitting
from gmd.reading.letter import Letter
from gmd.store.tables import Delivery, Outgoing, Standing


def take_bounce(s: Sitting, bounce: Letter) -> None:
    if bounce.status.startswith(("2", "4")):
        return  # delivered, or still being tried
    if sent := next(filter(None, map(s.ledger.sent_as, bounce.returned_ids)), None):
        letter = s.session.get_one(Outgoing, sent.id)
        if letter.state is Delivery.SENT:
            letter.state, letter.error = Delivery.FAILED, bounce.status
        return
    for person in filter(None, map(s.roster.at, bounce.failed)):
        if person.standing is not Standing.HOST:
            note = Note("undelivered", nick=person.nick, address=person.address, kind="", error=bounce.status)
            s.alert_once(f"bounced {person.id} {s.day_id}", note)


def report_failures(s: Sitting) -> None:
    for letter in s.session.exec(select(Outgoing).where(Outgoing.state == Delivery.FAILED)).all():
        letter.state = Delivery.REPORTED
        person = s.roster.numbered(letter.person_id)
        # An alert about the host's own address would fail in its turn, and so on for ever.
        if person and person.standing is not Standing.HOST:
            note = Note(
                "undelivered", nick=person.nick, address=letter.address, kind=letter.kind, error=letter.error
            )
            s.alert_once(f"undelivered {letter.address} {letter.kind} {s.day_id}", note)
