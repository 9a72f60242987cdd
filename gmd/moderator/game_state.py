"""Owns the one row about the game as a whole. Others read it as `s.game`, and change it only here."""

import secrets
from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta
from typing import Any, Self

from sqlmodel import Session, select

from gmd.store.filed_games import database_id
from gmd.store.tables import Game

POLLS_NOTED_APART = timedelta(minutes=1)  # so that an idle poll seldom writes
LONG_GAP = timedelta(minutes=30)
CLOCK_TOLERANCE = timedelta(minutes=2)

_GAME = select(Game)
_SEQUEL = select(Game.sequel)
# How the columns start that are about the mailbox, the clock, the poll and the club.
_OUTLAST_A_GAME = ("id", "swept", "old_mail", "sending", "fetch", "clock", "gap", "poll", "carried", "club")


def is_founded(session: Session) -> bool:
    return session.exec(select(Game.id)).first() is not None


def stored_sequel(session: Session) -> Mapping[str, Any] | None:
    return session.exec(_SEQUEL).first()


def found_game(session: Session, now: datetime, *, after_another: bool) -> None:
    if not is_founded(session):
        seed, salt, secret = (secrets.token_hex(16) for _ in range(3))
        session.add(Game(created_at=now, seed=seed, salt=salt, secret=secret, deal_barred=after_another))


class GameState:
    def __init__(self, row: Game) -> None:
        self.row = row

    @classmethod
    def load(cls, session: Session) -> Self:
        return cls(session.exec(_GAME).one())

    @classmethod
    def load_if_founded(cls, session: Session) -> Self | None:
        row = session.exec(_GAME).first()
        return cls(row) if row else None

    @property
    def number(self) -> int:
        """Of this game among those that the database has held."""
        return int(self.row.sequel["number"]) if self.row.sequel else 1

    @property
    def database_id(self) -> str:
        return database_id(self.row.secret)

    def ask_for_next(self, sequel: dict[str, Any] | None) -> None:
        self.row.next_game = sequel

    def begin_next(self) -> None:
        """Become the row of the game that was asked for."""
        row = self.row
        seed, salt = (secrets.token_hex(16) for _ in range(2))
        fresh = Game(created_at=row.created_at, seed=seed, salt=salt, secret=row.secret, sequel=row.next_game)
        for column in Game.model_fields:
            if not column.startswith(_OUTLAST_A_GAME):
                setattr(row, column, getattr(fresh, column))

    def carry_poll(self, *, carried: bool) -> None:
        """Unless it is carried open, there is no poll from now on."""
        self.row.poll_carried = carried
        if not carried or self.row.poll_closed_at:
            self.row.poll_opened_at = self.row.poll_closed_at = None

    def note_of_the_club(self, **facts: object) -> None:
        if (known := self.row.club | facts) != self.row.club:
            self.row.club = known

    def mark_swept(self, old_mail_until: datetime | None) -> None:
        self.row.swept, self.row.old_mail_until = True, old_mail_until

    def mark_begun_by(self, moment: datetime) -> None:
        self.row.created_at = min(self.row.created_at, moment)

    def bar_deal(self) -> None:
        self.row.deal_barred = True

    def mark_carried_from(self, database: str) -> None:
        self.row.carried_from = database

    def set_seed(self, seed: str) -> None:
        """Before the deal, for a game that is to be played the same way again."""
        self.row.seed = seed

    def record_deal(self, deal: dict[str, Any], terms: dict[str, Any]) -> None:
        self.row.deal, self.row.terms = deal, terms

    def add_day_off(self, day: date) -> None:
        self.row.days_off = [*self.row.days_off, day.isoformat()]

    def pause(self, at: datetime) -> None:
        self.row.paused_at = at

    def resume(self) -> None:
        self.row.paused_at = None

    def end(self, at: datetime) -> None:
        self.row.ended_at, self.row.paused_at = at, None

    def take_back_end(self) -> None:
        self.row.ended_at = self.row.next_game = None

    def mark_digest(self, at: datetime) -> None:
        self.row.digest_at = at

    def open_channels(self) -> None:
        self.row.channels_open = True

    def open_poll(self, at: datetime) -> None:
        self.row.poll_opened_at = at

    def close_poll(self, at: datetime) -> None:
        self.row.poll_closed_at = at

    def mark_told(self, key: str) -> bool:
        """Record that the host is told of something, and say whether that is news to him."""
        if key in self.row.told:
            return False
        self.row.told = [*self.row.told, key]
        return True

    def unmark_told(self, key: str) -> bool:
        """Let him be told of it again, and say whether he had been."""
        if key not in self.row.told:
            return False
        self.row.told = [other for other in self.row.told if other != key]
        return True

    def sending_rests(self, moment: datetime) -> bool:
        return self.row.sending_resumes_at is not None and moment < self.row.sending_resumes_at

    def rest_sending(self, until: datetime, trouble: str, error: str) -> None:
        row = self.row
        row.sending_failures += 1
        row.sending_resumes_at, row.sending_trouble, row.sending_error = until, trouble, error

    def cut_sending_rest_short(self) -> None:
        self.row.sending_resumes_at = None

    def mark_sending_works(self) -> None:
        if (row := self.row).sending_failures:
            row.sending_failures, row.sending_resumes_at, row.sending_trouble, row.sending_error = (
                0,
                None,
                "",
                "",
            )

    def count_fetch_tries(self, letters: Iterable[str]) -> None:
        """Only these letters are withheld now, so the counts of any others are dropped."""
        tries = {letter: self.row.fetch_tries.get(letter, 0) + 1 for letter in letters}
        if tries != self.row.fetch_tries:
            self.row.fetch_tries = tries

    @property
    def clock_is_wrong(self) -> bool:
        """By the last check against the mail server's."""
        return abs(timedelta(seconds=self.row.clock_lead)) > CLOCK_TOLERANCE

    def mark_polled(self, now: datetime, interval: timedelta) -> None:
        row, last = self.row, self.row.polled_at
        if last and now - last > LONG_GAP + interval:
            row.gap_from, row.gap_until = row.gap_from or last, now
        if last is None or abs(now - last) >= POLLS_NOTED_APART:
            row.polled_at = now

    def take_gap(self) -> tuple[datetime, datetime] | None:
        """The start and the end of the gaps in polling since this was last asked."""
        start, end = self.row.gap_from, self.row.gap_until
        if start is None or end is None:
            return None
        self.row.gap_from = self.row.gap_until = None
        return start, end

    def record_clock_lead(self, lead: timedelta) -> None:
        self.row.clock_lead = round(lead.total_seconds())

    def move_back(self, now: datetime, step: timedelta) -> None:
        """The clock has gone back by this step. A rest keeps the length that was left of it."""
        row = self.row
        self.mark_begun_by(now)
        row.digest_at = row.digest_at and min(row.digest_at, now)
        row.paused_at = row.paused_at and min(row.paused_at, now)
        row.sending_resumes_at = row.sending_resumes_at and row.sending_resumes_at - step
        if row.clock_lead > 0:
            row.clock_lead = 0  # it has been mended, or the next check will say otherwise
        if row.gap_until and row.gap_until > now:
            row.gap_from = row.gap_until = None
