"""Asks a letter's sender to confirm something, and works out which question a "yes" answers."""

from typing import Any

from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.transaction import GameTransaction
from gmd.reading.letter import Letter
from gmd.store.tables import About, Outgoing, Question


def ask(s: GameTransaction, received: ReceivedLetter, about: About, **columns: Any) -> None:
    received.asked = True
    s.confirmations.ask(about, received.person.id, received.letter_id, received.arrived, **columns)


def receipt_meant(s: GameTransaction, received: ReceivedLetter) -> Outgoing | None:
    """The receipt that a letter answers. A player's fresh letter means the last one he could have seen.

    A yes in reply to any other letter, such as a clanmate's, is about that letter and confirms nothing.
    """
    if received.answered:
        answered = s.outbox.numbered(received.answered.id)
        return answered if answered.answers else None
    return s.outbox.last_receipt(received.person.id, received.arrived)


def settle(s: GameTransaction, received: ReceivedLetter) -> list[Question]:
    """Close the questions that this letter answers, and return them."""
    receipt = receipt_meant(s, received)
    return s.confirmations.close_raised_by(receipt.answers if receipt else [])


def held_letter(s: GameTransaction, question: Question) -> Letter:
    assert question.letter_id is not None
    return s.inbox.own_words(question.letter_id)
