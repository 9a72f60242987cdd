"""Letters that did not get through. Only the host hears of them, and never their text."""

from datetime import timedelta

from gmd.letters.renderer import Note
from gmd.moderator.transaction import GameTransaction
from gmd.reading.letter import Letter
from gmd.store.tables import Standing

DELAY_WORTH_TELLING = timedelta(hours=1)


def take_bounce(s: GameTransaction, bounce: Letter) -> None:
    if bounce.status.startswith(("2", "4")):
        return  # delivered, or still being tried
    if sent := next(filter(None, map(s.outbox.sent_as, bounce.returned_ids)), None):
        s.outbox.mark_bounced(s.outbox.numbered(sent.id), bounce.status)
        return
    for person in filter(None, map(s.roster.at, bounce.failed)):
        if person.standing is not Standing.HOST:
            note = Note("undelivered", nick=person.nick, address=person.address, kind="", error=bounce.status)
            s.alert_once(f"bounced {person.id} {s.day_id}", note)


def report_failures(s: GameTransaction) -> None:
    for letter in s.outbox.take_failures():
        person = s.roster.numbered(letter.person_id)
        # An alert about the host's own address would fail in its turn, and so on for ever.
        if person and person.standing is not Standing.HOST:
            note = Note(
                "undelivered", nick=person.nick, address=letter.address, kind=letter.kind, error=letter.error
            )
            s.alert_once(f"undelivered {letter.address} {letter.kind} {s.day_id}", note)
    if s.game.sending_failures == 0:  # so the trouble is with these recipients
        for letter in s.outbox.waiting():
            if not letter.error or letter.created_at > s.now - DELAY_WORTH_TELLING:
                continue
            if (person := s.roster.numbered(letter.person_id)) and person.standing is Standing.SEATED:
                note = Note("delivery_delayed", nick=person.nick, address=letter.address, error=letter.error)
                s.alert_once(f"delayed {letter.address} {s.day_id}", note)
