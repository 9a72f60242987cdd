"""Owns the letters that are to be sent, and what became of each. Nothing here sends."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime, timedelta
from enum import IntEnum, StrEnum
from typing import Any

from sqlmodel import Session, col, func, select

from gmd.letters.renderer import Page
from gmd.store.raw_sql import Addressed, RawSql
from gmd.store.tables import Attachment, Delivery, Outgoing

DAY = timedelta(days=1)

_FAILED = (Delivery.FAILED, Delivery.REPORTED)


class Rank(IntEnum):
    """When the daily limit is near, only the lower ranks still go."""

    ESSENTIAL = 0
    REPLY = 1
    CHAT = 2


class LetterKind(StrEnum):
    """The values of the X-Gmd-Kind header."""

    WELCOME = "welcome"
    ROLE = "role"
    MORNING = "morning"
    NOTICE = "notice"
    RECEIPT = "receipt"
    REMINDER = "reminder"
    POLL = "poll"
    REPORT = "report"
    ANNOUNCEMENT = "announcement"
    DIGEST = "digest"
    FINAL = "final"
    FORUM = "forum"
    REFUSAL = "refusal"
    SUMMARY = "summary"
    ALERT = "alert"
    ANSWER = "answer"
    QUESTION = "question"


# These get forwarded, so they hold no key and an answer to one proves nothing.
PUBLIC = frozenset(
    {LetterKind.REPORT, LetterKind.ANNOUNCEMENT, LetterKind.DIGEST, LetterKind.FINAL, LetterKind.FORUM}
)
RANKS = {
    **dict.fromkeys((LetterKind.RECEIPT, LetterKind.REMINDER, LetterKind.QUESTION), Rank.REPLY),
    **dict.fromkeys((LetterKind.DIGEST, LetterKind.REFUSAL), Rank.CHAT),
}


class Outbox:
    def __init__(self, session: Session, raw_sql: RawSql, now: datetime) -> None:
        self._session = session
        self._raw_sql = raw_sql
        self._now = now
        self._new_state = Delivery.WAITING

    def add(self, page: Page, **columns: Any) -> None:
        self._session.add(
            Outgoing(
                state=self._new_state,
                created_at=self._now,
                subject=page.subject,
                text=page.text,
                html=page.html,
                **columns,
            )
        )

    @contextmanager
    def after_publication(self) -> Iterator[None]:
        """What is queued in this block waits for the held night to be published."""
        self._new_state = Delivery.HELD
        try:
            yield
        finally:
            self._new_state = Delivery.WAITING

    def release_held(self) -> None:
        for letter in self._having(Delivery.HELD):
            letter.state, letter.created_at = Delivery.WAITING, self._now

    def drop_held(self) -> None:
        for letter in self._having(Delivery.HELD):
            letter.state = Delivery.DROPPED

    def attach(self, files: Mapping[str, str]) -> list[int]:
        """Store files once, for any number of letters to name."""
        rows = [Attachment(name=name, text=text) for name, text in files.items()]
        self._session.add_all(rows)
        self._session.flush()
        return [row.id for row in rows]

    def page_of(self, letter: Outgoing) -> Page:
        return Page(letter.subject, letter.text, letter.html)

    def sent_as(self, message_id: str) -> Addressed | None:
        return self._raw_sql.sent_as(message_id)

    def numbered(self, number: int) -> Outgoing:
        return self._session.get_one(Outgoing, number)

    def waiting(self, *conditions: Any) -> list[Outgoing]:
        return self._having(Delivery.WAITING, *conditions)

    def recall(self, *kinds: LetterKind, since: datetime | None = None) -> None:
        """Drop the letters of these kinds that have not left yet."""
        for letter in self.waiting(col(Outgoing.kind).in_(kinds)):
            if since is None or letter.created_at >= since:
                letter.state = Delivery.DROPPED

    def recall_for(self, person_id: int) -> None:
        for letter in self.waiting(Outgoing.person_id == person_id):
            letter.state = Delivery.DROPPED

    def queued_today(self, *kinds: LetterKind) -> dict[str, int]:
        """By address, how many such letters were queued in the last 24 hours."""
        recent = (Outgoing.created_at > self._now - DAY, col(Outgoing.kind).in_(kinds))
        query = select(Outgoing.address, func.count()).where(*recent).group_by(Outgoing.address)
        return dict(self._session.exec(query).all())

    def sent_today(self) -> int:
        return self._session.exec(select(func.count()).where(col(Outgoing.sent_at) > self._now - DAY)).one()

    def has_refused(self, address: str) -> bool:
        """Whether this stranger has ever been sent a refusal."""
        return bool(self._last(Outgoing.kind == LetterKind.REFUSAL, Outgoing.address == address))

    def last_receipt(self, person_id: int, sent_by: datetime) -> Outgoing | None:
        his = (Outgoing.person_id == person_id, Outgoing.kind == LetterKind.RECEIPT)
        return self._last(*his, col(Outgoing.sent_at) <= sent_by)

    def first_report(self, day_id: int | None = None) -> Outgoing | None:
        """Of the game, or of one day."""
        query = select(Outgoing).where(Outgoing.kind == LetterKind.REPORT).order_by(col(Outgoing.id))
        return self._session.exec(
            (query.where(Outgoing.day_id == day_id) if day_id else query).limit(1)
        ).first()

    def opening_letters(self, day_id: int) -> list[Outgoing]:
        """Those that tell the living players of this day."""
        query = select(Outgoing).where(Outgoing.day_id == day_id, Outgoing.opens_day)
        return list(self._session.exec(query))

    def mark_bounced(self, letter: Outgoing, status: str) -> None:
        if letter.state is Delivery.SENT:
            letter.state, letter.error = Delivery.FAILED, status

    def take_failures(self) -> list[Outgoing]:
        """The failed letters of which the host has yet to hear. They are marked as reported."""
        letters = self._having(Delivery.FAILED)
        for letter in letters:
            letter.state = Delivery.REPORTED
        return letters

    def last_failures(self, count: int) -> list[Outgoing]:
        query = select(Outgoing).where(col(Outgoing.state).in_(_FAILED)).order_by(col(Outgoing.id).desc())
        return list(self._session.exec(query.limit(count)))

    def given_up_on(self, address: str) -> bool:
        """Whether the last word on this address is a failure, so that the game need not wait for it again."""
        last = self._last(Outgoing.address == address, col(Outgoing.state).in_((Delivery.SENT, *_FAILED)))
        return last is not None and last.state in _FAILED

    def _having(self, state: Delivery, *conditions: Any) -> list[Outgoing]:
        query = select(Outgoing).where(Outgoing.state == state, *conditions)
        return list(self._session.exec(query.order_by(col(Outgoing.id))))

    def _last(self, *conditions: Any) -> Outgoing | None:
        query = select(Outgoing).where(*conditions).order_by(col(Outgoing.id).desc())
        return self._session.exec(query.limit(1)).first()
