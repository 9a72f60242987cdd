"""Sending letters, one recipient each, over a kept SMTP connection."""

import re
import smtplib
from contextlib import suppress

from gmd.base.addresses import ascii_domain
from gmd.base.language import tr
from gmd.mail.account import Account, MailError, Trouble
from gmd.mail.link import Link
from gmd.mail.replies import Reply
from gmd.mail.smtp import connect

_ADDRESS = re.compile(r"[^\s<>]+@[^\s<>@]+")
_GO_AHEAD = 354
_BAD_ADDRESS = 553
_TRY_LATER = 451


class Refused(Exception):
    """This letter or recipient was refused; others can go on."""

    def __init__(self, code: int, text: str) -> None:
        self.reply = Reply.of(code, text)
        super().__init__(str(self.reply))
        self.code = code
        self.permanent = self.reply.permanent


class _Answered(MailError):
    def __init__(self, error: MailError, reply: Reply) -> None:
        super().__init__(error.trouble, str(error))
        self.reply = reply


class AccountRefused(_Answered):
    """A refusal of one recipient or letter that sounds as if any other would meet it too."""


class SenderRefused(_Answered):
    """A refusal of MAIL FROM, before any recipient was named."""


class _HungUp(MailError):
    """The connection ended before any of the letter was sent, so trying again cannot send it twice."""

    at_recipient = False


class Sender:
    def __init__(self, account: Account) -> None:
        self._account = account
        self._link = Link("SMTP", account.smtp, account.ca_file)
        self._smtp: smtplib.SMTP | None = None

    def send(self, sender: str, recipient: str, raw: bytes) -> None:
        """Hand over one letter.

        Raises Refused when the fault is this letter's, and MailError when it is the server's or the
        account's. If the connection broke while the verdict was awaited, the letter may have gone.
        """
        if self._smtp is not None:
            # Servers end idle connections as a matter of course.
            with suppress(_HungUp):
                self._send_over(self._smtp, sender, recipient, raw)
                return
        try:
            self._send_over(self._connect(), sender, recipient, raw)
        except _HungUp as error:
            raise (_as_refusal(error) if error.at_recipient else error) from None

    def check(self) -> None:
        """Connect and log in afresh, sending nothing."""
        self.close()
        self._connect()

    def close(self) -> None:
        if self._smtp is not None:
            with suppress(OSError):
                self._smtp.quit()
        self._drop()

    def _connect(self) -> smtplib.SMTP:
        self._smtp = connect(self._link, self._account)
        return self._smtp

    def _send_over(self, smtp: smtplib.SMTP, sender: str, recipient: str, raw: bytes) -> None:
        try:
            self._envelope(smtp, sender, recipient, eight_bit=not raw.isascii())
            self._data(smtp, raw)
        except Refused:
            self._reset(smtp)
            raise
        except BaseException:
            self._drop()
            raise

    def _envelope(self, smtp: smtplib.SMTP, sender: str, recipient: str, *, eight_bit: bool) -> None:
        utf8 = smtp.has_extn("smtputf8")
        source, target = _spelled(sender, utf8), _spelled(recipient, utf8)
        if source is None:
            raise self._link.error(Trouble.SERVER, tr("it cannot send from {sender!r}", sender=sender))
        if target is None:
            raise Refused(_BAD_ADDRESS, f"5.1.3 the server cannot send to {recipient!r}")
        options = " BODY=8BITMIME" if eight_bit and smtp.has_extn("8bitmime") else ""
        options += "" if (source + target).isascii() else " SMTPUTF8"
        reply = self._command(smtp, f"MAIL FROM:<{source}>{options}")
        if not reply.accepted:
            trouble = reply.trouble or Trouble.SERVER
            raise SenderRefused(self._link.error(trouble, tr("sender refused: {reply}", reply=reply)), reply)
        try:
            self._require(self._command(smtp, f"RCPT TO:<{target}>"))
        except _HungUp as error:
            error.at_recipient = True
            raise

    def _command(self, smtp: smtplib.SMTP, line: str) -> Reply:
        try:
            smtp.send(line.encode() + b"\r\n")
            reply = Reply.of(*smtp.getreply())
        except OSError as error:
            raise _HungUp(Trouble.CONNECT, str(self._link.broken(error))) from error
        if reply.hangs_up:
            raise _HungUp(Trouble.SERVER, str(self._link.error(Trouble.SERVER, str(reply))))
        return reply

    def _data(self, smtp: smtplib.SMTP, raw: bytes) -> None:
        """Not by smtplib's `data`, whose copies of the game's last letter would set the peak of memory."""
        try:
            reply = Reply.of(*smtp.docmd("DATA"))
            if reply.code == _GO_AHEAD:
                smtp.send(_as_data(raw))
                smtp.send(b".\r\n")
                reply = Reply.of(*smtp.getreply())
            elif reply.accepted:  # no letter has been sent
                raise self._link.error(Trouble.SERVER, tr("reply out of turn: {reply}", reply=reply))
        except OSError as error:
            raise _as_refusal(self._link.broken(error)) from error
        self._require(reply)

    def _require(self, reply: Reply) -> None:
        if reply.accepted:
            return
        if trouble := reply.trouble:
            raise AccountRefused(self._link.error(trouble, str(reply)), reply)
        raise Refused(reply.code, reply.text)

    def _reset(self, smtp: smtplib.SMTP) -> None:
        """Clear a refused letter's envelope, so that the next can use the connection."""
        with suppress(OSError):
            if Reply.of(*smtp.rset()).accepted:
                return
        self._drop()

    def _drop(self) -> None:
        smtp, self._smtp = self._smtp, None
        if smtp is not None:
            smtp.close()


def _as_data(raw: bytes) -> bytes:
    """Every line ends in CRLF, since servers refuse a bare LF, and a dot that begins one is doubled."""
    if not (raw.endswith(b"\r\n") and raw.count(b"\r\n") == raw.count(b"\r") == raw.count(b"\n")):
        raw = b"\r\n".join(raw.splitlines()) + b"\r\n"
    return (b"." + raw if raw.startswith(b".") else raw).replace(b"\n.", b"\n..")


def _as_refusal(error: MailError) -> AccountRefused:
    """Some servers refuse a recipient or a letter by hanging up, which is taken as "try again later"."""
    return AccountRefused(error, Reply(_TRY_LATER, str(error)))


def _spelled(address: str, utf8: bool) -> str | None:
    """The address as this server can take it, or None if it cannot."""
    if not (_ADDRESS.fullmatch(address) and address.isprintable()):
        return None
    if address.isascii():
        return address
    local, _, domain = address.rpartition("@")
    if local.isascii() and (spelled := ascii_domain(domain)):
        return f"{local}@{spelled}"
    return address if utf8 else None
