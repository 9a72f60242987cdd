"""Owns the public texts on their way to the forum. Only `posting` adds to them."""

from collections.abc import Iterable
from datetime import datetime
from typing import Any

from sqlmodel import Session, col, func, select

from gmd.store.tables import Bulletin, Matter, Posting


class Bulletins:
    def __init__(self, session: Session, now: datetime) -> None:
        self._session = session
        self._now = now

    def add(self, name: str, **columns: Any) -> None:
        """Keys follow from the game's course, so a game restored from a snapshot knows its own posts."""
        namesakes = select(func.count()).where(col(Bulletin.key).startswith(f"{name} #", autoescape=True))
        key = f"{name} #{self._session.exec(namesakes).one()}"
        self._session.add(Bulletin(key=key, created_at=self._now, **columns))
        self._session.flush()

    def keyed(self, key: str) -> Bulletin:
        return self._session.exec(select(Bulletin).where(Bulletin.key == key)).one()

    def having(self, *states: Posting) -> list[Bulletin]:
        query = select(Bulletin).where(col(Bulletin.state).in_(states))
        return list(self._session.exec(query.order_by(col(Bulletin.id))))

    def about(self, day_id: int | None, *matters: Matter) -> list[Bulletin]:
        query = select(Bulletin).where(Bulletin.day_id == day_id, col(Bulletin.matter).in_(matters))
        return list(self._session.exec(query.order_by(col(Bulletin.id))))

    def mark(self, bulletins: Iterable[Bulletin], state: Posting) -> None:
        for bulletin in bulletins:
            bulletin.state = state

    def mark_posted(self, bulletin: Bulletin, thread: str, post: str, *, shown: bool) -> None:
        bulletin.state = Posting.POSTED if shown else Posting.UNAPPROVED
        bulletin.thread, bulletin.post, bulletin.posted_at = thread, post, self._now if shown else None
