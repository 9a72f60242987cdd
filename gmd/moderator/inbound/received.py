"""One letter from somebody we know, while it is being dealt with; and the proof that it is his."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from gmd.letters.envelope import OUR_IDS
from gmd.letters.renderer import Note
from gmd.moderator.people.roster import PLAYERS, VISITORS
from gmd.moderator.transaction import GameTransaction
from gmd.reading.letter import Letter
from gmd.reading.turn import KEY, without_keys
from gmd.store.raw_sql import Addressed
from gmd.store.tables import Person, Standing

CLOCK_SKEW = timedelta(minutes=1)


@dataclass(slots=True)
class ReceivedLetter:
    letter_id: int
    arrived: datetime
    letter: Letter
    person: Person
    text: str  # the new text, without any key
    answered: Addressed | None  # the nearest letter of ours to him that it answers
    proven: bool
    notes: list[Note] = field(default_factory=list)  # the reply
    asked: bool = False  # the reply holds a question
    from_elsewhere: bool = False  # not from an address of his, and so never proven or trusted

    def say(self, code: str, /, **facts: object) -> None:
        self.notes.append(Note(code, **facts))


def receive(
    s: GameTransaction, letter_id: int, arrived: datetime, letter: Letter, person: Person
) -> ReceivedLetter:
    ours = [
        sent
        for message_id in letter.replies_to
        if message_id.startswith(OUR_IDS)
        and (sent := s.outbox.sent_as(message_id))
        and sent.person_id == person.id
    ]
    proven = any(sent.key_epoch == person.key_epoch for sent in ours) or (
        s.roster.has_key_in(person, letter.subject, letter.body)
    )
    owner_of = s.roster.visitor_at if person.standing in VISITORS else s.roster.at
    from_elsewhere = owner_of(letter.sender) is not person
    # No answer comes before its question, whatever the mail server's clock says.
    if ours and arrived < ours[0].created_at <= arrived + CLOCK_SKEW:
        arrived = ours[0].created_at
    text, answered = without_keys(letter.text), next(iter(ours), None)
    proven = proven and not from_elsewhere
    return ReceivedLetter(
        letter_id, arrived, letter, person, text, answered, proven, from_elsewhere=from_elsewhere
    )


def probable_sender(s: GameTransaction, letter: Letter) -> Person | None:
    """For a letter from an unknown address: whose private letter it answers, or whose key it carries."""
    people = s.roster.having(Standing.HOST, Standing.COHOST, *PLAYERS)
    for message_id in letter.replies_to:
        if message_id.startswith(OUR_IDS) and (sent := s.outbox.sent_as(message_id)):
            for person in people:
                if (person.id, person.key_epoch) == (sent.person_id, sent.key_epoch):
                    return person
    keys = {key.lower() for key, _ in KEY.findall(letter.text)}
    return next((person for person in people if s.roster.key(person) in keys), None) if keys else None


def trusted(s: GameTransaction, received: ReceivedLetter) -> bool:
    """Whether the letter counts without being confirmed."""
    by_address = s.config.game.proof == "address" and not received.person.needs_key
    return received.proven or (
        by_address and not received.from_elsewhere and not received.letter.dmarc_failed
    )


def knows_the_day(s: GameTransaction, received: ReceivedLetter) -> bool:
    """Whether it answers a letter of the current day, or was written by a link in one."""
    if received.answered and received.answered.day_id == s.day.id:
        return True
    return any(day == str(s.day.number) for _, day in KEY.findall(received.letter.text))
