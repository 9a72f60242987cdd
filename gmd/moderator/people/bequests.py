"""Owns what is kept by mailbox, for this game or the next: bonuses, bans and refusals of invitations."""

from collections.abc import Collection, Iterable, Mapping

from sqlmodel import Session, select

from gmd.base.addresses import mailbox_of
from gmd.store.tables import Bequest

BAN = "ban"
NO_INVITATIONS = "no invitations"


class Bequests:
    def __init__(self, session: Session, aliases: Mapping[str, str]) -> None:
        self._session = session
        self._aliases = aliases

    def all(self) -> list[Bequest]:
        return list(self._session.exec(select(Bequest)))

    def owner_of(self, address: str) -> str:
        """One spelling for all the mailboxes that the club knows to be one member's."""
        mailbox = mailbox_of(address)  # a stored one too, since more aliases may have become known since
        return self._aliases.get(mailbox, mailbox)

    def of(self, address: str) -> list[Bequest]:
        return [bequest for bequest in self.all() if self.owner_of(bequest.mailbox) == self.owner_of(address)]

    def owners_of(self, what: str) -> set[str]:
        """Those for whom it holds in this game."""
        return {self.owner_of(b.mailbox) for b in self.all() if b.what == what and b.inherited}

    def add(self, address: str, what: str, *, for_this_game: bool = False) -> None:
        self._session.add(Bequest(mailbox=mailbox_of(address), what=what, inherited=for_this_game))

    def readdress(self, old: str, new: str) -> None:
        for bequest in self.of(old):
            bequest.mailbox = mailbox_of(new)

    def is_banned(self, address: str) -> bool:
        return self.owner_of(address) in self.owners_of(BAN)

    def lift_ban(self, address: str) -> bool:
        """Says whether there was one."""
        return self.remove_all(address, BAN)

    def remove_all(self, address: str, what: str) -> bool:
        return bool(self._remove([bequest for bequest in self.of(address) if bequest.what == what]))

    def remove_one(self, mailbox: str, what: str) -> bool:
        found = [b for b in self.all() if (mailbox_of(b.mailbox), b.what) == (mailbox, what)]
        return bool(self._remove(found[:1]))

    def claim(self, address: str, bonuses: Collection[str]) -> list[str]:
        """Hand over those of these bonuses that wait for a player. Any others go on waiting."""
        return self._remove([b for b in self.of(address) if b.inherited and b.what in bonuses])

    def pass_on(self, unspent: Iterable[tuple[str, str]]) -> None:
        """The next game begins: all that was left for it now holds, with these bonuses by address."""
        for bequest in self.all():
            bequest.inherited = True
        for address, bonus in unspent:
            self.add(address, bonus, for_this_game=True)

    def _remove(self, bequests: list[Bequest]) -> list[str]:
        for bequest in bequests:
            self._session.delete(bequest)
        return [bequest.what for bequest in bequests]
