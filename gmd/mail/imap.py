"""One logged-in IMAP connection, and the few read-only commands that we give it."""

import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientAbortError, IMAPClientError

from gmd.base.language import tr
from gmd.mail import responses
from gmd.mail.account import Account, MailError, Security, Server, Trouble
from gmd.mail.folders import Folder
from gmd.mail.link import Credentials, Link, one_line, quoted, send_at_once

REOPEN_SECONDS = 60.0
"""How long a server's silence about the open folder is trusted, in case it fails to announce new mail."""


LetterPlace = tuple[str, int, int]
"""A folder, its UIDVALIDITY and a UID."""


class FetchRefusedError(MailError):
    """The server would not do one FETCH. The connection is still good."""


class LetterWithheldError(MailError):
    """The server does not send these `letters`. `folder`, `validity` and `uid` name the first."""

    def __init__(self, server: Server, letters: Sequence[LetterPlace]) -> None:
        self.letters = tuple(letters)
        self.folder, self.validity, self.uid = letters[0]
        cause = tr("letter {uid} of {folder} is listed but was not sent", uid=self.uid, folder=self.folder)
        super().__init__(
            Trouble.SERVER, tr("IMAP server {server}: {cause}", server=server, cause=one_line(cause))
        )


@dataclass(frozen=True)
class Marks:
    """The counters of a folder. No letter can arrive in it without moving them."""

    validity: int
    next_uid: int | None
    """Required by the standard, yet some servers leave it out."""
    count: int


@dataclass(frozen=True)
class _Opened:
    folder: str
    marks: Marks
    at: float


class ImapConnection:
    """Every method but `close` raises MailError, after which the connection is good only for closing.

    FetchRefusedError and LetterWithheldError leave it as it was.
    """

    def __init__(self, account: Account) -> None:
        self._account = account
        self._link = Link("IMAP", account.imap, account.ca_file)
        self._opened: _Opened | None = None
        self._connect(account)

    def _connect(self, account: Account) -> None:
        server, context = account.imap, self._link.tls_context()
        # Before connecting, so that a slow token command cannot outlast the server's patience.
        credentials = Credentials.of(account.user, account.secret())
        with self._naming_failures(Trouble.CONNECT):
            self._client = IMAPClient(
                server.host,
                server.port,
                ssl=server.security == Security.TLS,
                ssl_context=context,
                timeout=account.timeout,
            )
        self._client.normalise_times = False
        self._imaplib = self._client._imap
        # imapclient turns on imaplib's trace, which formats every letter and can log a secret.
        self._imaplib.debug = 0
        try:
            with self._naming_failures(Trouble.TLS):
                send_at_once(self._client.socket())
                if server.security == Security.STARTTLS:
                    self._client.starttls(context)
            with self._naming_failures(Trouble.LOGIN):
                self._log_in(credentials, account.oauth)
        except BaseException:
            self.close()
            raise

    def folders(self) -> list[Folder]:
        with self._naming_failures():
            return [
                Folder(name, (delimiter or b"").decode(), frozenset(flag.decode().lower() for flag in flags))
                for flags, delimiter, name in self._client.list_folders()
            ]

    def status(self, folder: str) -> Marks:
        """Read a folder's counters without opening it. Never ask of the open one: Exchange's go stale."""
        with self._naming_failures():
            status = self._client.folder_status(folder, ("UIDVALIDITY", "UIDNEXT", "MESSAGES"))
            return Marks(status[b"UIDVALIDITY"], status.get(b"UIDNEXT"), status[b"MESSAGES"])

    def ask_for_news(self) -> None:
        """Have the server announce what has changed in the open folder."""
        with self._naming_failures():
            _require_ok("NOOP", *self._imaplib.noop())

    def open(self, folder: str) -> Marks:
        """Open a folder for the methods below, unless it is open and no change has been announced."""
        opened = self._opened
        if opened is None or opened.folder != folder or time.monotonic() - opened.at >= REOPEN_SECONDS:
            return self._reopen(folder)
        # An announcement can come with the reply to any command; imaplib keeps them until the next EXAMINE.
        news = self._imaplib.untagged_responses
        return self._reopen(folder) if news.get("EXISTS") or news.get("EXPUNGE") else opened.marks

    def _reopen(self, folder: str) -> Marks:
        with self._naming_failures():
            status = self._client.select_folder(folder, readonly=True)
            marks = Marks(status[b"UIDVALIDITY"], status.get(b"UIDNEXT"), status[b"EXISTS"])
            del self._imaplib.untagged_responses["EXISTS"][0]  # the count just read is no news
        self._opened = _Opened(folder, marks, time.monotonic())
        return marks

    @contextmanager
    def looking_elsewhere(self) -> Iterator[None]:
        """Come back to the open folder after a block that opens others."""
        before = self._opened
        yield
        if before is not None:
            self._return_to(before)

    def _return_to(self, before: _Opened) -> Marks:
        marks = self._reopen(before.folder)
        if marks.validity != before.marks.validity:
            raise self._link.error(
                Trouble.SERVER, tr("{folder} was renumbered while being read", folder=before.folder)
            )
        return marks

    def uids_after(self, last: int) -> list[int]:
        with self._naming_failures():
            found = self._client.search(["UID", f"{last + 1}:*"])
        # "n:*" matches the newest letter even when its UID is below n.
        return sorted(uid for uid in found if uid > last)

    def listings(self, uids: Sequence[int], first_bytes: int = 0) -> dict[int, responses.Listed]:
        """With each letter's first bytes, unless the server lists them all only without."""
        with self._naming_failures():
            if first_bytes:
                with suppress(FetchRefusedError):
                    parts = self._fetch(uids, f"(UID INTERNALDATE RFC822.SIZE BODY.PEEK[]<0.{first_bytes}>)")
                    if (found := responses.listings(parts)).keys() >= set(uids):
                        return found
            return responses.listings(self._fetch(uids, "(UID INTERNALDATE RFC822.SIZE)"))

    def bodies(self, uids: Sequence[int], first_bytes: int | None = None) -> dict[int, bytes]:
        span = "" if first_bytes is None else f"<0.{first_bytes}>"
        with self._naming_failures():
            return responses.bodies(self._fetch(uids, f"(UID BODY.PEEK[]{span})"))

    def headers(self, uid: int) -> bytes:
        """A letter's header, or the main fields from the server's index; empty if it sends neither."""
        with self._naming_failures():
            with suppress(FetchRefusedError):
                if header := responses.bodies(self._fetch([uid], "(UID BODY.PEEK[HEADER])")).get(uid):
                    return header
            with suppress(FetchRefusedError):
                return responses.header_from_envelope(self._fetch([uid], "(UID ENVELOPE)"), uid)
        return b""

    def confirm_deleted(self, missing: Sequence[int]) -> None:
        """Raise unless the letters that a FETCH left out are gone: a cursor may pass only those."""
        before = self._opened
        if not missing or before is None:
            return
        marks = self._return_to(before)
        remaining = self.uids_after(missing[0] - 1) if marks.count else []
        if withheld := sorted(set(missing).intersection(remaining)):
            places = [(before.folder, marks.validity, uid) for uid in withheld]
            raise LetterWithheldError(self._link.server, places)

    def close(self, *, politely: bool = False) -> None:
        if politely:
            with suppress(IMAPClientError, OSError):
                self._client.logout()
        with suppress(OSError):
            self._client.shutdown()

    def _fetch(self, uids: Sequence[int], items: str) -> list[responses.Part]:
        if not uids:
            return []
        try:
            status, parts = self._imaplib.uid("FETCH", _uid_set(uids), items)
            _require_ok("FETCH", status, parts)
        except IMAPClientError as error:
            if isinstance(error, IMAPClientAbortError):
                # Dovecot says BYE and hangs up on a letter that it cannot read.
                if "BYE" not in self._imaplib.untagged_responses:
                    raise
                with self.looking_elsewhere():
                    self.close()
                    self._connect(self._account)
            self._imaplib.untagged_responses.pop("FETCH", None)  # or they join the next reply
            raise FetchRefusedError(
                Trouble.SERVER, str(self._link.error(Trouble.SERVER, str(error)))
            ) from error
        return list(parts)

    def _log_in(self, credentials: Credentials, oauth: bool) -> None:
        """Through imaplib, since imapclient's logins report a lost connection as a wrong password."""
        offered = self._imaplib.capabilities
        both = credentials.user + credentials.secret
        quotable = both.isascii() and both.decode().isprintable()
        try:
            if oauth:
                self._authenticate("XOAUTH2", credentials.xoauth2)
            elif "AUTH=PLAIN" in offered and (not quotable or "LOGINDISABLED" in offered):
                self._authenticate("PLAIN", credentials.plain)
            elif "LOGINDISABLED" in offered:
                raise IMAPClientError(tr("the server takes no passwords on this connection"))
            elif quotable:
                self._imaplib.login(quoted(credentials.user), credentials.secret.decode())
            else:
                self._log_in_with_literal(credentials)
        except IMAPClientError as error:
            said = error.args[0]
            reply = credentials.hidden_in(said if isinstance(said, bytes) else str(said).encode())
            if isinstance(error, IMAPClientAbortError):
                raise self._link.error(Trouble.CONNECT, reply) from None
            trouble = Trouble.SERVER if "[UNAVAILABLE]" in reply else Trouble.LOGIN
            raise self._link.error(trouble, tr("login refused: {reply}", reply=reply)) from None

    def _log_in_with_literal(self, credentials: Credentials) -> None:
        self._imaplib.literal = credentials.secret
        status, reply = self._imaplib.xatom("LOGIN", quoted(credentials.user))
        if status != "OK":
            raise IMAPClientError(reply[-1])
        self._imaplib.state = "AUTH"

    def _authenticate(self, mechanism: str, answer: bytes) -> None:
        # A second challenge describes a failure; an empty line fetches the verdict.
        answers = iter([answer])
        self._imaplib.authenticate(mechanism, lambda _challenge: next(answers, b""))

    @contextmanager
    def _naming_failures(self, refusal: Trouble = Trouble.SERVER) -> Iterator[None]:
        try:
            yield
        except (OSError, IMAPClientAbortError) as error:
            raise self._link.broken(error) from error
        except IMAPClientError as error:
            raise self._link.error(refusal, str(error)) from error
        except (ValueError, LookupError, TypeError) as error:
            # This is how the parsers meet a malformed reply, and the resolver a malformed host name.
            raise self._link.error(refusal, tr("not understood: {error!r}", error=error)) from error


def _require_ok(command: str, status: str, reply: Sequence[bytes]) -> None:
    if status != "OK":
        raise IMAPClientError(
            tr("{command} failed: {reply}", command=command, reply=reply[-1].decode(errors="replace"))
        )


def _uid_set(uids: Sequence[int]) -> str:
    """Ascending UIDs with their runs folded, as in "3:7,9"."""
    runs: list[list[int]] = []
    for uid in uids:
        if runs and runs[-1][1] == uid - 1:
            runs[-1][1] = uid
        else:
            runs.append([uid, uid])
    return ",".join(str(first) if first == last else f"{first}:{last}" for first, last in runs)
