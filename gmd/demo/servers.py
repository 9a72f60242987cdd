"""A mail provider on loopback, for the demo and the tests: real IMAP and SMTP, on a clock of our choosing."""

from datetime import datetime
from typing import Self

from gmd.base.clock import Clock
from gmd.demo.imap_server import MemoryImap
from gmd.demo.loopback import HOST, Loopback
from gmd.demo.smtp_server import Delivery, PostOffice
from gmd.mail.account import Account, Security, Server

__all__ = ["Delivery", "Servers"]


class Servers:
    """Serves on two free ports for the length of a `with` block. SMTP offers a login but requires none."""

    host = HOST

    def __init__(self, clock: Clock, address: str = "mafia@example.org", password: str = "secret") -> None:
        self.address = address
        self.password = password
        self._clock = clock
        self._store = MemoryImap(address, password)
        self._office = PostOffice(clock, address, password, self._store.append)

    def __enter__(self) -> Self:
        self._loopback = Loopback()
        self._imap = self._loopback.listen(self._store.protocol)
        self._smtp = self._loopback.listen(self._office.protocol)
        self.imap_port = self._imap.number
        self.smtp_port = self._smtp.number
        return self

    def __exit__(self, *_: object) -> None:
        self._loopback.stop()

    def account(self) -> Account:
        """The game's account on these servers."""
        imap, smtp = (Server(HOST, port, Security.NONE) for port in (self.imap_port, self.smtp_port))
        return Account(self.address, lambda: self.password, imap, smtp)

    def deliver(
        self, raw: bytes, *, at: datetime | None = None, folder: str = "INBOX", seen: bool = False
    ) -> None:
        """Put a letter straight into the game's mailbox, creating the folder if need be.

        pymap serves it unchanged, except that one with no blank line after its headers loses its last byte.
        """
        self._loopback.run(self._store.append(raw, at or self._clock(), folder, seen))

    def renumber(self) -> None:
        """Give INBOX a new UIDVALIDITY and new UIDs, as a provider does when it rebuilds a mailbox."""
        self._loopback.run(self._imap.hang_up())  # UIDs may not change under an open folder
        self._loopback.run(self._store.renumber())

    @property
    def sent(self) -> list[Delivery]:
        """Every letter accepted over SMTP. One to the game's own address also lands in its INBOX."""
        return self._office.sent

    @property
    def refuse(self) -> dict[str, str]:
        """The reply to RCPT for each recipient to be refused, such as "550 5.1.1 no such user"."""
        return self._office.refuse

    @refuse.setter
    def refuse(self, replies: dict[str, str]) -> None:
        self._office.refuse = replies

    @property
    def imap_down(self) -> bool:
        """While true, connections fail, the open ones too."""
        return self._imap.down

    @imap_down.setter
    def imap_down(self, down: bool) -> None:
        self._loopback.run(self._imap.set_down(down))

    @property
    def smtp_down(self) -> bool:
        """While true, connections fail, the open ones too."""
        return self._smtp.down

    @smtp_down.setter
    def smtp_down(self, down: bool) -> None:
        self._loopback.run(self._smtp.set_down(down))
