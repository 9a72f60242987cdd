"""What the IMAP and the SMTP connection share: TLS, credentials and the wording of failures."""

import socket
import ssl
import sys
from base64 import b64encode
from dataclasses import dataclass, field
from pathlib import Path

from gmd.base.language import tr
from gmd.base.os_errors import network_reason
from gmd.mail.account import MailError, Security, Server, Trouble

_LONGEST_CAUSE = 400


@dataclass(frozen=True)
class Link:
    """One of an account's two servers."""

    protocol: str
    server: Server
    ca_file: Path | None

    def tls_context(self) -> ssl.SSLContext | None:
        """A context that verifies the certificate and the host name; None where plain text is allowed."""
        if self.server.security == Security.NONE:
            if not self.server.is_loopback:
                raise self.error(Trouble.TLS, tr("a connection without TLS is allowed on loopback only"))
            return None
        try:
            context = ssl.create_default_context(cafile=self.ca_file)
        except OSError as error:
            raise self.error(
                Trouble.TLS, tr("cannot load {file}: {error}", file=self.ca_file, error=error)
            ) from error
        if self.ca_file:
            # From Python 3.13 the default refuses a home-made authority that states no key usage.
            context.verify_flags &= ~ssl.VERIFY_X509_STRICT
        elif sys.platform in ("win32", "darwin"):
            # Windows fetches a root only once its own programs need it; Python on a Mac may come with none.
            import certifi

            context.load_verify_locations(certifi.where())
        return context

    def error(self, trouble: Trouble, cause: str) -> MailError:
        return MailError(
            trouble,
            tr(
                "{protocol} server {server}: {cause}",
                protocol=self.protocol,
                server=self.server,
                cause=one_line(cause),
            ),
        )

    def broken(self, error: Exception) -> MailError:
        """Name a failure of the network or of TLS."""
        if isinstance(error, ssl.SSLCertVerificationError):
            return self.error(
                Trouble.TLS, tr("its certificate is refused: {reason}", reason=error.verify_message)
            )
        hung_up = isinstance(error, ssl.SSLEOFError | ssl.SSLZeroReturnError)
        if isinstance(error, ssl.SSLError) and not hung_up:
            return self.error(Trouble.TLS, tr("TLS failed: {error}", error=error))
        return self.error(Trouble.CONNECT, network_reason(error))


@dataclass(frozen=True)
class Credentials:
    """One login's user and secret, in the forms that SASL wants.

    They are UTF-8 bytes because imaplib and smtplib would encode a string as ASCII.
    """

    user: bytes
    secret: bytes = field(repr=False)

    @classmethod
    def of(cls, user: str, secret: str) -> "Credentials":
        # The environment hands over bytes that it cannot decode as surrogates.
        return cls(user.encode(), secret.encode(errors="surrogateescape"))

    @property
    def plain(self) -> bytes:
        return b"\0%b\0%b" % (self.user, self.secret)

    @property
    def xoauth2(self) -> bytes:
        return b"user=%b\1auth=Bearer %b\1\1" % (self.user, self.secret)

    def hidden_in(self, reply: bytes) -> str:
        """A server's reply without the secret, which some echo in their complaints."""
        if self.secret:
            encoded = map(b64encode, (self.xoauth2, self.plain, self.secret))
            for form in (*encoded, quoted(self.secret)[1:-1], self.secret):
                reply = reply.replace(form, b"***")
        return reply.decode(errors="replace")


def quoted(text: bytes) -> bytes:
    return b'"%b"' % text.replace(b"\\", b"\\\\").replace(b'"', b'\\"')


def one_line(text: str) -> str:
    """A server's words, fit for a log line."""
    printable = "".join(char if char.isprintable() else " " for char in text)
    return " ".join(printable.split())[:_LONGEST_CAUSE]


def send_at_once(sock: socket.socket) -> None:
    """Turn off Nagle's algorithm, under which a short second write waits 40 ms for a delayed ACK."""
    sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
