"""The outbox as the courier sees it: which letter is next, and what the server's answer does to it."""

from collections.abc import Container
from datetime import datetime

from sqlmodel import Session, bindparam, case, col, func, or_, select

from gmd.moderator.outbound.allowance import Allowance, Rank
from gmd.moderator.outbound.outbox import TO_ALL_OR_NONE
from gmd.rules.deal import MAX_SEATS
from gmd.store.raw_sql import RawSql
from gmd.store.tables import Attachment, Blame, Delivery, Outgoing

_WAITING = col(Outgoing.state) == Delivery.WAITING
_UNEXPLAINED = col(Outgoing.blame) == Blame.UNKNOWN
_TURN = case({int(rank): turn for turn, rank in enumerate(Rank)}, value=col(Outgoing.rank))

# Built once: these run for every letter, and building one costs more than running it.
_NEXT = (
    select(Outgoing)
    .where(_WAITING)
    .where(or_(col(Outgoing.retry_at).is_(None), col(Outgoing.retry_at) <= bindparam("now")))
    .order_by(_UNEXPLAINED, _TURN, col(Outgoing.id))
    .limit(1)
)
_REFUSED = select(Outgoing).where(_WAITING, _UNEXPLAINED)


class SendQueue:
    def __init__(self, session: Session, now: datetime) -> None:
        self._session = session
        self._raw_sql = RawSql(session)
        self._now = now

    def claim(self, allowance: Allowance) -> Outgoing | None:
        """The next letter that is due and fits the daily limit. Those refused for no known reason go last.

        Its try is counted in the database. The row returned is a copy, for sending only.
        """
        query = _NEXT
        while letter := self._session.exec(query, params={"now": self._now}).first():
            if letter.expires_at and self._now >= letter.expires_at:
                letter.state = Delivery.DROPPED
            elif self._fits(letter, allowance):
                self._session.expunge(letter)
                self._raw_sql.update(Outgoing, letter.id, attempts=letter.attempts + 1, error="")
                return letter
            else:
                # Nothing that has as little room may overtake it, or a morning would never find enough.
                full = allowance.capacity(Rank(letter.rank))
                query = _NEXT.where(col(Outgoing.rank).in_([x for x in Rank if allowance.capacity(x) > full]))
        return None

    def _fits(self, letter: Outgoing, allowance: Allowance) -> bool:
        rank = Rank(letter.rank)
        room = allowance.room(rank)
        if letter.kind not in TO_ALL_OR_NONE or room > 2 * MAX_SEATS:
            return room > 0
        copies = select(func.count().filter(_WAITING), func.count(col(Outgoing.sent_at)))
        same = (Outgoing.kind == letter.kind, Outgoing.created_at == letter.created_at)
        waiting, sent = self._session.exec(copies.where(*same)).one()
        if sent:
            return allowance.room(Rank.ESSENTIAL) > 0
        return bool(room >= min(waiting, allowance.capacity(rank)))

    def files_of(self, letter: Outgoing) -> dict[str, str]:
        files = (self._session.get_one(Attachment, number) for number in letter.attachments)
        return {file.name: file.text for file in files}

    def mark_sent(self, letter: Outgoing) -> None:
        self._raw_sql.update(Outgoing, letter.id, state=Delivery.SENT, sent_at=self._now, blame=Blame.NONE)

    def try_the_refused_again(self, just_refused: Container[str]) -> None:
        """The account works, so the letters that may have been refused for its sake are due now.

        It worked a moment ago too, but before that it may have been at a limit that frees a letter at a time.
        """
        for letter in self._session.exec(_REFUSED).all():
            letter.blame = Blame.RETEST if letter.address in just_refused else Blame.NONE
            letter.retry_at = None

    def mark_failed(self, letter: Outgoing, error: str) -> None:
        letter.state, letter.error = Delivery.FAILED, error

    def put_back(self, letter: Outgoing, error: str) -> None:
        """The server was never shown this letter, so the attempt does not count."""
        letter.attempts, letter.error = letter.attempts - 1, error

    def count_attempts_anew(self, letter: Outgoing) -> None:
        letter.attempts = 1

    def put_off(self, letter: Outgoing, error: str, blame: Blame, until: datetime | None) -> None:
        """The other letters to its address wait with it."""
        for waiting in self._session.exec(
            select(Outgoing).where(_WAITING, Outgoing.address == letter.address)
        ):
            waiting.error, waiting.blame, waiting.retry_at = error, blame, until

    def refused_addresses(self) -> set[str]:
        """Those refused, for no known reason, since the server last took a letter."""
        return set(self._session.exec(select(Outgoing.address).where(_WAITING, _UNEXPLAINED)))

    def has_sent_since(self, moment: datetime) -> bool:
        return bool(self._session.exec(select(Outgoing.id).where(col(Outgoing.sent_at) > moment)).first())
