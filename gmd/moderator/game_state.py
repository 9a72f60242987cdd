"""Owns the one row about the game as a whole. Others read it as `s.game`, and change it only here."""

import secrets
from datetime import date, datetime
from typing import Any

from sqlmodel import Session, select

from gmd.store.tables import Game

_GAME = select(Game)


def is_founded(session: Session) -> bool:
    return session.exec(select(Game.id)).first() is not None


def found_game(session: Session, now: datetime, *, after_another: bool) -> None:
    if not is_founded(session):
        seed, salt, secret = (secrets.token_hex(16) for _ in range(3))
        session.add(Game(created_at=now, seed=seed, salt=salt, secret=secret, deal_barred=after_another))


class GameState:
    def __init__(self, session: Session) -> None:
        self.row = session.exec(_GAME).one()

    def mark_swept(self) -> None:
        self.row.swept = True

    def bar_deal(self) -> None:
        self.row.deal_barred = True

    def mark_carried_from(self, database: str) -> None:
        self.row.carried_from = database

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
        self.row.ended_at = None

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
