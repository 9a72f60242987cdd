"""Owns the bonuses and bans that are kept by mailbox, for this game or the next."""

from collections.abc import Collection

from sqlmodel import Session, select

from gmd.base.addresses import mailbox_of
from gmd.store.tables import Bequest

BAN = "ban"


class Bequests:
    def __init__(self, session: Session) -> None:
        self._session = session

    def all(self) -> list[Bequest]:
        return list(self._session.exec(select(Bequest)))

    def of(self, address: str) -> list[Bequest]:
        # A stored mailbox is spelt again, since more aliases may have become known since.
        return [bequest for bequest in self.all() if mailbox_of(bequest.mailbox) == mailbox_of(address)]

    def add(self, address: str, what: str, *, for_this_game: bool = False) -> None:
        self._session.add(Bequest(mailbox=mailbox_of(address), what=what, inherited=for_this_game))

    def is_banned(self, address: str) -> bool:
        return any(bequest.what == BAN and bequest.inherited for bequest in self.of(address))

    def lift_ban(self, address: str) -> bool:
        """Says whether there was one."""
        return bool(self._remove([bequest for bequest in self.of(address) if bequest.what == BAN]))

    def claim(self, address: str, bonuses: Collection[str]) -> list[str]:
        """Hand over those of these bonuses that wait for a player. Any others go on waiting."""
        return self._remove([b for b in self.of(address) if b.inherited and b.what in bonuses])

    def _remove(self, bequests: list[Bequest]) -> list[str]:
        for bequest in bequests:
            self._session.delete(bequest)
        return [bequest.what for bequest in bequests]
