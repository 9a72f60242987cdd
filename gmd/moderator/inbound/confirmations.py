"""Things that count only once confirmed, and which of them a "yes" refers to."""

from typing import Any

from sqlmodel import col, select

from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction
from gmd.reading.letter import Letter, read_letter
from gmd.store.tables import About, Outgoing, Question


def ask(s: GameTransaction, received: ReceivedLetter, about: About, **columns: Any) -> None:
    question = Question(
        about=about,
        person_id=received.person.id,
        day_id=s.day_id,
        letter_id=received.letter_id,
        at=received.arrived,
        **columns,
    )
    received.asked = True
    s.questions.append(question)
    s.session.add(question)


def receipt_meant(s: GameTransaction, received: ReceivedLetter) -> Outgoing | None:
    """The receipt that a letter answers. A player's fresh letter means the last one he could have seen.

    A yes in reply to any other letter, such as a clanmate's, is about that letter and confirms nothing.
    """
    if received.answered:
        answered = s.session.get_one(Outgoing, received.answered.id)
        return answered if answered.answers else None
    receipts = select(Outgoing).where(
        Outgoing.person_id == received.person.id,
        Outgoing.kind == LetterKind.RECEIPT,
        col(Outgoing.sent_at) <= received.arrived,
    )
    return s.session.exec(receipts.order_by(col(Outgoing.id).desc()).limit(1)).first()


def settle(s: GameTransaction, received: ReceivedLetter) -> list[Question]:
    """Close the questions that this letter answers, and return them."""
    receipt = receipt_meant(s, received)
    return close(s, receipt.answers if receipt else [])


def close(s: GameTransaction, letter_ids: list[int]) -> list[Question]:
    asked = [question for question in s.questions if question.open and question.letter_id in letter_ids]
    for question in asked:
        question.open = False
    return asked


def held_letter(s: GameTransaction, question: Question) -> Letter:
    assert question.letter_id is not None
    return read_letter(s.raw_sql.raw(question.letter_id))
