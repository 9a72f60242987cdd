"""Owns the days and their nights."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property
from typing import Any

from sqlmodel import Session, bindparam, col, not_, select

from gmd.moderator.cycle.day_log import DayLog, Replayed
from gmd.record import codec
from gmd.rules.ruleset import ENGINE_VERSION, Outcome, Ruleset
from gmd.rules.table import Table
from gmd.store.raw_sql import RawSql
from gmd.store.tables import Day, Night

_STANDING = select(Day).where(not_(col(Day.undone)))
_CURRENT = _STANDING.order_by(col(Day.amended_at).is_(None), col(Day.id).desc()).limit(1)
_NIGHTS = select(Night).where(Night.day_id == bindparam("day_id")).order_by(col(Night.id))


@dataclass
class _Current:
    day: Day
    nights: list[Night]
    log: DayLog | None = None  # replaying the moves is left until somebody needs them


class Days:
    def __init__(
        self, session: Session, raw_sql: RawSql, ruleset: Ruleset[Any], known: Replayed | None = None
    ) -> None:
        self._session = session
        self._raw_sql = raw_sql
        self._ruleset = ruleset
        self._known = known
        self._last_log: DayLog | None = None
        self._set_aside: _Current | None = None  # by `as_published`

    @cached_property
    def _current(self) -> _Current:
        day = self._session.exec(_CURRENT).one()
        return _Current(day, self.nights_of(day))

    @property
    def day(self) -> Day:
        """The last day, or the one whose night is held again. There is none before the deal."""
        return self._current.day

    @property
    def night(self) -> Night | None:
        """The current day's night as last resolved, if it has been."""
        return next(reversed(self._current.nights), None)

    @property
    def log(self) -> DayLog:
        current = self._current
        current.log = self._last_log = current.log or self.log_of(current.day)
        return current.log

    def is_open_at(self, moment: datetime, paused_at: datetime | None) -> bool:
        """A pause, or a night held again, that began before the cutoff keeps the day open past it."""
        day = self._current.day
        if self._current.nights or (day.last_deadline is not None and moment < day.opened_at):
            return False
        if moment < day.cutoff:
            return True
        breaks = (paused_at, self.amendment.amended_at if self.amendment else None)
        return any(at and at < day.cutoff for at in breaks)

    def replayed(self) -> Replayed | None:
        return self._last_log.to_keep() if self._last_log else self._known

    def log_of(self, day: Day) -> DayLog:
        return DayLog(self._session, self._raw_sql, self._ruleset, day, self._known)

    def nights_of(self, day: Day) -> list[Night]:
        return list(self._session.exec(_NIGHTS, params={"day_id": day.id}))

    def standing(self) -> list[Day]:
        """The days up to the current one that have not been undone."""
        return list(self._session.exec(_STANDING.where(Day.id <= self.day.id).order_by(col(Day.id))))

    def first_run(self) -> Day:
        """The current day as it was first opened, before any undo."""
        same_number = select(Day).where(Day.number == self.day.number)
        return self._session.exec(same_number.order_by(col(Day.id)).limit(1)).one()

    def open(
        self, dawn: Table, at: datetime, last_deadline: datetime | None, deadline: datetime, cutoff: datetime
    ) -> None:
        day = Day(
            number=dawn.day,
            dawn=codec.dump(dawn),
            opened_at=at,
            last_deadline=last_deadline,
            deadline=deadline,
            cutoff=cutoff,
        )
        self._insert(day)
        self._current = _Current(day, [])

    def set_deadline(self, deadline: datetime, cutoff: datetime) -> None:
        self.day.deadline, self.day.cutoff, self.day.closed_by_host = deadline, cutoff, False

    def close_early(self, at: datetime) -> None:
        self.set_deadline(at, at + timedelta(seconds=1))
        self.day.closed_by_host = True

    def mark_heard(self, at: datetime | None) -> None:
        """When the last of the day's opening letters left; None while some have yet to."""
        self.day.heard_at = at

    def move_opening_back(self, now: datetime) -> None:
        """The day opened at a time that the clock has since gone back from."""
        day = self.day
        day.opened_at, day.heard_at = now, day.heard_at and now
        day.last_deadline = day.last_deadline and min(day.last_deadline, now)

    def mark_threads_read(self, until: datetime | None) -> None:
        self.day.threads_read_at = until

    def mark_reminded(self) -> None:
        self.day.reminded = True

    def record_night(self, outcome: Outcome[Table], at: datetime) -> None:
        night = Night(
            day_id=self.day.id,
            resolved_at=at,
            engine=ENGINE_VERSION,
            last_move_id=self.log.last_move_id,
            events=codec.dump_events(outcome.events),
            morning=codec.dump(outcome.table),
        )
        self._insert(night)
        self._current.nights.append(night)

    def mark_published(self, at: datetime) -> None:
        self.day.published_at = at

    def undo(self, day: Day) -> None:
        """Abandon a published day, and the current one that followed from it."""
        day.undone = self.day.undone = True

    @property
    def amendment(self) -> Day | None:
        """The day whose night was published and is held again."""
        day = (self._set_aside or self._current).day
        return day if day.amended_at else None

    def amend(self, day: Day, at: datetime) -> None:
        """Hold a published night again. The day that followed from it keeps its row and its moves."""
        self._current = _Current(day, nights := self.nights_of(day))
        day.published_at, day.amended_at, day.told_night_id = None, at, nights[-1].id

    def following(self) -> Day | None:
        """The day after a night that is held again, unless that night ended the game."""
        amended = self.amendment
        return self._session.exec(_STANDING.where(Day.id > amended.id)).first() if amended else None

    @contextmanager
    def as_published(self) -> Iterator[None]:
        """In this block the current day is the one that the players are playing."""
        if self._set_aside or (following := self.following()) is None:
            yield
            return
        amended = self._set_aside = self._current
        self._current = _Current(following, [])
        try:
            yield
        finally:
            self._current, self._set_aside = amended, None

    def end_amendment(self, morning: Table, at: datetime) -> None:
        """The day that followed starts from the corrected morning, or is abandoned if that ends the game."""
        day, following = self.day, self.following()
        day.published_at = following.opened_at if following else at
        day.amended_at = day.told_night_id = None
        if following and morning.winners is not None:
            following.undone = True
        elif following:
            following.dawn = codec.dump(morning)  # the earlier one stays in its night's row
            self._current = _Current(following, [])

    def _insert(self, row: Day | Night) -> None:
        self._session.add(row)
        self._session.flush()
