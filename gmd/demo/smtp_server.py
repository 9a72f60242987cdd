"""An SMTP server, on aiosmtpd, that keeps what it accepts."""

import asyncio
import logging
import ssl
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from datetime import datetime

from aiosmtpd.smtp import SMTP, AuthResult, Envelope, LoginPassword, Session

from gmd.base.clock import Clock

# aiosmtpd narrates every command, and warns of its own deprecated attribute at each login.
logging.getLogger("mail.log").disabled = True


@dataclass(frozen=True)
class Delivery:
    sender: str
    recipient: str
    raw: bytes
    at: datetime


class PostOffice:
    """aiosmtpd's handler; it finds the `handle_` and `auth_` methods by name."""

    def __init__(
        self,
        clock: Clock,
        address: str,
        password: str,
        to_inbox: Callable[[bytes, datetime], Awaitable[None]],
    ) -> None:
        self.sent: list[Delivery] = []
        self.refuse: dict[str, str] = {}
        self._clock = clock
        self._address = address
        self._password = password
        self._to_inbox = to_inbox

    def protocol(self, starttls: ssl.SSLContext | None = None) -> SMTP:
        """Serve one connection. With `starttls`, both TLS and a login are required; without, neither."""
        strict = starttls is not None
        return SMTP(
            self,
            hostname="localhost",  # or aiosmtpd asks DNS
            tls_context=starttls,
            require_starttls=strict,
            auth_required=strict,
            auth_require_tls=strict,
            authenticator=self._check_password,
            enable_SMTPUTF8=True,
            loop=asyncio.get_running_loop(),
        )

    async def handle_RCPT(
        self, server: SMTP, session: Session, envelope: Envelope, address: str, options: list[str]
    ) -> str:
        if address in self.refuse:
            return self.refuse[address]
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:
        raw, now = envelope.original_content or b"", self._clock()
        for recipient in envelope.rcpt_tos:
            if recipient.lower() == self._address.lower():
                await self._to_inbox(raw, now)
            self.sent.append(Delivery(envelope.mail_from or "", recipient, raw, now))
        return "250 OK"

    def _check_password(
        self, server: SMTP, session: Session, envelope: Envelope, mechanism: str, given: LoginPassword
    ) -> AuthResult:
        right = (given.login, given.password) == (self._address.encode(), self._password.encode())
        return AuthResult(success=right, handled=False)
