"""One transaction's view of the game. Everything the moderator does, it does in a sitting."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from enum import StrEnum
from functools import cached_property
from typing import Any

from sqlmodel import Session, col, select

from gmd.base.calendar import Calendar
from gmd.config import Config
from gmd.letters.renderer import Note, Renderer
from gmd.moderator.cycle.day_log import DayLog
from gmd.moderator.people.roster import Roster
from gmd.record import codec
from gmd.rules.catalog import RULESETS
from gmd.rules.ruleset import Procedure, Ruleset
from gmd.rules.table import Table
from gmd.store.raw_sql import RawSql
from gmd.store.tables import Day, Game, Night, Question


class Phase(StrEnum):
    SIGNUP = "signup"
    DAY = "day"
    NIGHT = "night"
    OVER = "over"


class GameTransaction:
    def __init__(self, session: Session, config: Config, renderer: Renderer, now: datetime) -> None:
        self.session = session
        self.raw_sql = RawSql(session)
        self.config = config
        self.renderer = renderer
        self.now = now
        self.alerts: list[Note] = []  # for the host, who gets them in one letter

    @cached_property
    def game(self) -> Game:
        return self.session.exec(select(Game)).one()

    @cached_property
    def ruleset(self) -> Ruleset[Any]:
        return RULESETS[self.game.deal["ruleset"]] if self.game.deal else self.config.ruleset

    @cached_property
    def roster(self) -> Roster:
        return Roster(self.session, self.game.secret)

    @property
    def dealt(self) -> bool:
        return self.game.deal is not None

    @cached_property
    def day(self) -> Day:
        """The current day; the last one, once the game is over. There is none before the deal."""
        return self.session.exec(select(Day).order_by(col(Day.id).desc()).limit(1)).one()

    @property
    def day_id(self) -> int | None:
        return self.day.id if self.dealt else None

    @cached_property
    def day_log(self) -> DayLog:
        return DayLog(self.session, self.raw_sql, self.ruleset, self.day)

    @cached_property
    def night(self) -> Night | None:
        """The current day's night, if it has been resolved."""
        return next(reversed(self.nights_of(self.day)), None)

    @cached_property
    def questions(self) -> list[Question]:
        """Those asked today that were open when the sitting began, and any asked since."""
        return list(self.session.exec(select(Question).where(Question.day_id == self.day_id, Question.open)))

    @property
    def table(self) -> Table:
        """The table as the players may know it: a night that is held has not happened yet."""
        if self.night and self.day.published_at:
            morning: Table = codec.load(self.ruleset.table_type, self.night.morning)
            return morning
        return self.day_log.table

    @property
    def procedure(self) -> Procedure:
        return self.ruleset.procedure(self.day_log.table)

    @property
    def calendar(self) -> Calendar:
        return self.config.calendar(tuple(map(date.fromisoformat, self.game.days_off)))

    @property
    def phase(self) -> Phase:
        return self.phase_at(self.now)

    def phase_at(self, moment: datetime) -> Phase:
        if not self.dealt:
            return Phase.SIGNUP
        if self.game.ended_at:
            return Phase.OVER
        day, paused_at = self.day, self.game.paused_at
        before_cutoff = moment < day.cutoff or (paused_at is not None and paused_at < day.cutoff)
        opened = day.last_deadline is None or moment >= day.opened_at
        return Phase.DAY if opened and before_cutoff and not self.night else Phase.NIGHT

    def nights_of(self, day: Day) -> list[Night]:
        return list(self.session.exec(select(Night).where(Night.day_id == day.id).order_by(col(Night.id))))

    def add(self, row: object) -> None:
        """Insert a row now, so that it has its id."""
        self.session.add(row)
        self.session.flush()

    def alert_once(self, key: str, note: Note) -> None:
        if key not in self.game.told:
            self.game.told = [*self.game.told, key]
            self.alerts.append(note)

    def forget(self, *names: str) -> None:
        """Have these cached views read again."""
        for name in names:
            vars(self).pop(name, None)

    @contextmanager
    def savepoint(self) -> Iterator[None]:
        alerts = len(self.alerts)
        try:
            with self.raw_sql.savepoint():
                yield
        except Exception:
            del self.alerts[alerts:]
            self.forget("game", "roster", "day", "day_log", "night", "questions")
            raise
