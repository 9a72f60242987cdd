"""Owns the letters that are to be sent, and what became of each. Nothing here sends."""

import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from datetime import datetime, timedelta
from enum import StrEnum
from functools import cached_property, lru_cache
from typing import Any

from sqlmodel import Session, bindparam, col, func, select

from gmd.config import Config
from gmd.letters.envelope import PUBLIC_KINDS
from gmd.letters.postscript import with_postscript
from gmd.letters.renderer import Page
from gmd.moderator.outbound.allowance import Allowance, Rank
from gmd.store.raw_sql import Addressed, RawSql
from gmd.store.tables import Attachment, Blame, Day, Delivery, Outgoing, Person, Standing

DAY = timedelta(days=1)

_WAITING = col(Outgoing.state) == Delivery.WAITING
_FAILED = (Delivery.FAILED, Delivery.REPORTED)

# Built once: these run at every poll, and building one costs more than running it.
_IN_STATE = select(Outgoing).where(Outgoing.state == bindparam("state")).order_by(col(Outgoing.id))
_QUEUED = (
    select(Outgoing.address, func.count())
    .where(
        Outgoing.created_at > bindparam("since"), col(Outgoing.kind).in_(bindparam("kinds", expanding=True))
    )
    .group_by(Outgoing.address)
)
_SEATED_AND_DEADLINE = select(
    select(func.count()).where(Person.standing == Standing.SEATED).scalar_subquery(),
    select(Day.deadline).order_by(col(Day.id).desc()).limit(1).scalar_subquery(),
)
_SENT_AND_EXPIRING = select(
    func.count(), func.count().filter(col(Outgoing.sent_at) <= bindparam("by"))
).where(col(Outgoing.sent_at) > bindparam("since"))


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
    INVITATION = "invitation"
    SUMMARY = "summary"
    ALERT = "alert"
    ANSWER = "answer"
    QUESTION = "question"
    CLOCK = "clock"  # to the game's own address


# These get forwarded, so they hold no key and an answer to one proves nothing.
PUBLIC = frozenset(map(LetterKind, PUBLIC_KINDS))
TO_ALL_OR_NONE = PUBLIC | {LetterKind.ROLE, LetterKind.MORNING, LetterKind.POLL}
RANKS = {
    **dict.fromkeys((LetterKind.RECEIPT, LetterKind.REMINDER, LetterKind.QUESTION), Rank.REPLY),
    **dict.fromkeys((LetterKind.DIGEST, LetterKind.REFUSAL, LetterKind.INVITATION), Rank.CHAT),
}


@lru_cache(maxsize=1)  # the copies of a public letter are queued one after another
def _packed(page: Page) -> bytes:
    return zlib.compress(json.dumps([page.text, page.html], ensure_ascii=False).encode(errors="replace"))


class Outbox:
    def __init__(self, session: Session, now: datetime) -> None:
        self._session = session
        self._now = now
        self._new_state = Delivery.WAITING

    @cached_property
    def _raw_sql(self) -> RawSql:
        return RawSql(self._session)

    def add(self, page: Page, kind: LetterKind, **columns: Any) -> None:
        columns.setdefault("state", self._new_state)
        columns["body_id"] = self._raw_sql.keep_body(_packed(page))
        letter = Outgoing(kind=kind, created_at=self._now, subject=page.subject, text="", html="", **columns)
        self._session.add(letter)

    @contextmanager
    def after_publication(self) -> Iterator[None]:
        """What is queued in this block waits for the held night to be published."""
        self._new_state = Delivery.HELD
        try:
            yield
        finally:
            self._new_state = Delivery.WAITING

    def hold_all_but(self, address: str) -> None:
        for letter in self.waiting(Outgoing.address != address):
            letter.state = Delivery.HELD

    @property
    def holding(self) -> bool:
        """Whether what is queued now waits for the night's publication."""
        return self._new_state is Delivery.HELD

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

    def page_of(self, letter: Outgoing, *, postscript: bool = True) -> Page:
        text, html = letter.text, letter.html
        if letter.body_id:
            text, html = json.loads(zlib.decompress(self._raw_sql.body(letter.body_id)))
        return with_postscript(Page(letter.subject, text, html), letter.postscript if postscript else "")

    def add_talk(self, letter: Outgoing, markup: str) -> None:
        letter.postscript, letter.rank = letter.postscript + markup, Rank.TIMELY

    def mark_late(self, letter: Outgoing, apology: str) -> None:
        letter.postscript, letter.late = letter.postscript + apology, True

    def sent_as(self, message_id: str) -> Addressed | None:
        return self._raw_sql.sent_as(message_id)

    def numbered(self, number: int) -> Outgoing:
        return self._session.get_one(Outgoing, number)

    def has_waiting(self) -> bool:
        if self._session.autoflush:  # as a query would; one who is only looking must write nothing
            self._session.flush()
        return self._raw_sql.has_waiting_letter()

    def waiting(self, *conditions: Any) -> list[Outgoing]:
        return self._having(Delivery.WAITING, *conditions) if self.has_waiting() else []

    def recall(self, *kinds: LetterKind, since: datetime | None = None) -> None:
        """Drop the letters of these kinds that have not left yet."""
        for letter in self.waiting(col(Outgoing.kind).in_(kinds)):
            if since is None or letter.created_at >= since:
                letter.state = Delivery.DROPPED

    def recall_for(self, person_id: int, kind: LetterKind | None = None) -> None:
        for letter in self.waiting(Outgoing.person_id == person_id):
            if kind in (None, letter.kind):
                letter.state = Delivery.DROPPED

    def addresses_of(self, person_id: int) -> tuple[str, ...]:
        """All at which he has been written to."""
        query = select(Outgoing.address).where(Outgoing.person_id == person_id).distinct()
        return tuple(sorted(self._session.exec(query)))

    def queued_today(self, *kinds: LetterKind) -> dict[str, int]:
        """By address, how many such letters were queued in the last 24 hours."""
        return dict(self._session.exec(_QUEUED, params={"since": self._now - DAY, "kinds": kinds}).all())

    def sent_today(self, before: datetime | None = None) -> int:
        query = select(func.count()).where(col(Outgoing.sent_at) > self._now - DAY)
        return self._session.exec(query.where(col(Outgoing.sent_at) < before) if before else query).one()

    def last_sent_to(self, addresses: Iterable[str], since: datetime, until: datetime) -> Outgoing | None:
        then = (Outgoing.state == Delivery.SENT, col(Outgoing.sent_at).between(since, until))
        return self._last(col(Outgoing.address).in_(addresses), *then)

    def allowance(self, config: Config) -> Allowance:
        since = self._now - DAY
        seated, ends = self._session.exec(_SEATED_AND_DEADLINE).one()
        expire_by = ends + timedelta(minutes=config.game.night_minutes) - DAY if ends else since
        sent, expiring = self._session.exec(
            _SENT_AND_EXPIRING, params={"since": since, "by": expire_by}
        ).one()
        return Allowance(config.mail.daily_limit, seated, config.game.one_morning_letter, sent, expiring)

    def has_untried(self, kind: LetterKind) -> bool:
        """One that is put off with the other letters to its address does not count."""
        return bool(self._last(Outgoing.kind == kind, _WAITING, Outgoing.attempts == 0, Outgoing.error == ""))

    def carriers_of_talk(self, person_id: int) -> list[Outgoing]:
        """His receipts and clan letters that have not been tried yet, and so can still be added to."""
        untried = self.waiting(
            Outgoing.person_id == person_id,
            Outgoing.attempts == 0,
            col(Outgoing.rank).in_((Rank.REPLY, Rank.TIMELY)),
        )
        return [letter for letter in untried if letter.kind in (LetterKind.RECEIPT, LetterKind.NOTICE)]

    def awaiting_talk(self) -> set[int | None]:
        """The people for whom `take_talk` may find something."""
        return {letter.person_id for letter in self.waiting(Outgoing.kind == LetterKind.NOTICE)}

    def take_talk(self, person_id: int, room: int) -> str:
        """Drop his one clan letter that waits, if its talk is at most `room` long, and return that talk."""
        match self.carriers_of_talk(person_id):
            case [letter] if letter.kind == LetterKind.NOTICE and 0 < len(letter.postscript) <= room:
                letter.state = Delivery.DROPPED
                return letter.postscript
        return ""

    def last_talk_at(self, person_id: int) -> datetime | None:
        carried = (Outgoing.rank == Rank.TIMELY, Outgoing.postscript != "", Outgoing.state == Delivery.SENT)
        letter = self._last(Outgoing.person_id == person_id, *carried)
        return letter.sent_at if letter else None

    def clock_checks(self, day_id: int, since: datetime) -> list[Outgoing]:
        checks = (Outgoing.kind == LetterKind.CLOCK, Outgoing.day_id == day_id)
        query = select(Outgoing).where(*checks, Outgoing.created_at >= since)
        return list(self._session.exec(query.order_by(col(Outgoing.id))))

    def mark_returned(self, clock_check: Outgoing) -> None:
        clock_check.state = Delivery.RETURNED

    def move_back(self) -> None:
        """The clock has gone back: what was sent counts as sent now, and what waits is due now."""
        now = self._now
        for letter in self._session.exec(select(Outgoing).where(col(Outgoing.sent_at) > now)).all():
            letter.sent_at = now
        for letter in self._session.exec(select(Outgoing).where(col(Outgoing.created_at) > now)).all():
            letter.created_at = now
        for letter in self.waiting():
            letter.retry_at = None
        for check in self._session.exec(select(Outgoing).where(Outgoing.kind == LetterKind.CLOCK)).all():
            check.day_id = None  # what it showed holds for no night now

    def has_refused(self, address: str) -> bool:
        """Whether this stranger has ever been sent a refusal."""
        return bool(self._last(Outgoing.kind == LetterKind.REFUSAL, Outgoing.address == address))

    def last_receipt(self, person_id: int, sent_by: datetime) -> Outgoing | None:
        his = (Outgoing.person_id == person_id, Outgoing.kind == LetterKind.RECEIPT)
        return self._last(*his, col(Outgoing.sent_at) <= sent_by)

    def first_report(self, day_id: int | None = None) -> Outgoing | None:
        """Of the game; or one day's report, as last corrected."""
        if day_id:
            return self._last(Outgoing.kind == LetterKind.REPORT, Outgoing.day_id == day_id)
        query = select(Outgoing).where(Outgoing.kind == LetterKind.REPORT, col(Outgoing.day_id).is_not(None))
        return self._session.exec(query.order_by(col(Outgoing.id)).limit(1)).first()

    def opening_letters(self, day_id: int) -> list[Outgoing]:
        """Those that tell the living players of this day."""
        query = select(Outgoing).where(Outgoing.day_id == day_id, Outgoing.opens_day)
        return list(self._session.exec(query))

    def take_as_sent(self, letter: Outgoing) -> None:
        """It left already, from the database that was lost."""
        letter.state, letter.sent_at = Delivery.SENT, self._now

    def mark_bounced(self, letter: Outgoing, status: str) -> None:
        letter.state, letter.error = Delivery.FAILED, status

    def queue_again(self, letter: Outgoing, error: str, at: datetime) -> None:
        """After a notice of the provider's limit."""
        letter.state, letter.sent_at, letter.error, letter.retry_at = Delivery.WAITING, None, error, at
        letter.limit_notices += 1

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
        refused = _WAITING & (col(Outgoing.blame) == Blame.RECIPIENT) & col(Outgoing.error).startswith("5")
        last = self._last(
            Outgoing.address == address, col(Outgoing.state).in_((Delivery.SENT, *_FAILED)) | refused
        )
        return last is not None and last.state is not Delivery.SENT

    def _having(self, state: Delivery, *conditions: Any) -> list[Outgoing]:
        query = _IN_STATE.where(*conditions) if conditions else _IN_STATE
        return list(self._session.exec(query, params={"state": state}))

    def _last(self, *conditions: Any) -> Outgoing | None:
        query = select(Outgoing).where(*conditions).order_by(col(Outgoing.id).desc())
        return self._session.exec(query.limit(1)).first()
