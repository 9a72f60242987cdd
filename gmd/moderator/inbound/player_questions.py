"""The players' questions to the host. Each waits, under its letter's number, until he has dealt with it."""

from dataclasses import dataclass
from datetime import datetime

from gmd.letters.renderer import Note
from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction
from gmd.store.tables import Person, Standing, Topic


@dataclass(frozen=True, slots=True)
class PlayerQuestion:
    number: int
    nick: str
    at: datetime
    text: str


def unanswered(s: GameTransaction) -> list[PlayerQuestion]:
    return [PlayerQuestion(p.letter_id or 0, p.nick, p.at, p.text) for p in s.posts.waiting(Topic.HOST)]


def send_to_host(s: GameTransaction, received: ReceivedLetter, text: str) -> None:
    """The letter names no role, so that nothing in it could harm the game if a reply carried it back."""
    nick, number = received.person.nick, received.letter_id
    notes = [
        Note("question", nick=nick, text=text, proven=received.proven),
        Note("how_to_answer", nick=nick, number=number),
    ]
    page = notices.page_of(s, LetterKind.QUESTION, notes)
    notices.send(s, s.roster.host, LetterKind.QUESTION, page, answers=[number])


def replied_to(s: GameTransaction, received: ReceivedLetter) -> int | None:
    """The number of the question whose letter the host is replying to."""
    ours = s.outbox.numbered(received.answered.id) if received.answered else None
    return next(iter(ours.answers), None) if ours and ours.kind == LetterKind.QUESTION else None


def writer_of(s: GameTransaction, number: int) -> Person | None:
    """Who wrote that letter, unless it is the host himself, or one who has been rejected or replaced."""
    people = (s.roster.numbered(verdict.person_id) for verdict in s.inbox.verdicts([number]))
    return next(
        (person for person in people if person and person.standing not in (Standing.HOST, Standing.BARRED)),
        None,
    )


def close(s: GameTransaction, *, number: int = 0, nick: str | None = None) -> bool:
    """Close one letter's questions, or all of one player's. Says whether any was open."""
    asked = [post for post in s.posts.waiting(Topic.HOST) if post.letter_id == number or post.nick == nick]
    s.posts.mark_passed_on(asked)
    return bool(asked)
