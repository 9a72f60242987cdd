"""Owns the things that count only once they are confirmed. Each lapses with its day."""

import secrets
from collections.abc import Collection, Iterable
from datetime import datetime
from typing import Any

from sqlmodel import Session, bindparam, col, select

from gmd.store.tables import About, Question

_OPEN = select(Question).where(col(Question.day_id).is_not_distinct_from(bindparam("day_id")), Question.open)


class Confirmations:
    """Those of one day."""

    def __init__(self, session: Session, day_id: int | None) -> None:
        self.day_id = day_id
        self._session = session
        self._asked = list(session.exec(_OPEN, params={"day_id": day_id}))

    def open(self, *about: About) -> list[Question]:
        """All that await an answer, or only those of these kinds."""
        return [q for q in self._asked if q.open and (not about or q.about in about)]

    def raised_by(self, letter_ids: Collection[int]) -> list[Question]:
        return [question for question in self.open() if question.letter_id in letter_ids]

    def ask(self, about: About, person_id: int, letter_id: int | None, at: datetime, **details: Any) -> None:
        question = Question(
            about=about, person_id=person_id, day_id=self.day_id, letter_id=letter_id, at=at, **details
        )
        self._asked.append(question)
        self._session.add(question)

    def ask_of_command(self, name: str, words: str, host_id: int, letter_id: int | None, at: datetime) -> str:
        """Returns the code that confirms the command, once."""
        code = f"{secrets.randbelow(900_000) + 100_000}"
        self.ask(About.COMMAND, host_id, letter_id, at, verb=name, line=words, code=code)
        return code

    def close(self, questions: Iterable[Question]) -> None:
        for question in questions:
            question.open = False

    def close_raised_by(self, letter_ids: Collection[int]) -> list[Question]:
        """Close the questions about these letters, and return them."""
        self.close(raised := self.raised_by(letter_ids))
        return raised
