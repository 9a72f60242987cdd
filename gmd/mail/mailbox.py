"""Fetching the letters that have arrived since a cursor.

INBOX stays open between polls, and NOOP asks whether it has changed: unlike STATUS, SEARCH or opening it
again, that does not make the server go through the letters. A spam folder is opened only when its
counters have moved.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime

from gmd.mail.account import Account, MailError
from gmd.mail.folders import INBOX, spam_folders
from gmd.mail.imap import ImapConnection, Marks
from gmd.mail.responses import Listed

MAX_BYTES = 5 * 1024 * 1024
HEAD_BYTES = 256 * 1024
BATCH_LETTERS = 500
BATCH_BYTES = 1024 * 1024  # a batch is in memory several times over while it is parsed


@dataclass(frozen=True)
class Cursor:
    """How far a folder has been read. A UID means something only under its UIDVALIDITY."""

    validity: int
    uid: int


@dataclass(frozen=True)
class Fetched:
    uid: int
    arrived: datetime
    """The server's INTERNALDATE, in UTC."""
    raw: bytes
    size: int
    whole: bool
    """False for a letter over MAX_BYTES, of which `raw` is the first HEAD_BYTES."""


@dataclass(frozen=True)
class Batch:
    folder: str
    cursor: Cursor
    """To be stored together with the letters."""
    letters: tuple[Fetched, ...]
    spam: bool


class Mailbox:
    """Reads a mailbox over one kept connection, and changes nothing in it."""

    def __init__(self, account: Account, spam_folder: str | None = None) -> None:
        self._account = account
        self._spam_folder = spam_folder
        self._imap: ImapConnection | None = None
        # UIDs have gaps, so a cursor can stay short of the next UID with nothing left to read.
        self._drained: dict[str, tuple[Marks, int]] = {}

    def fetch(self, cursors: Mapping[str, Cursor]) -> Iterator[Batch]:
        """Yield all mail past the cursors, each folder's in order of UID.

        If this ends without a MailError, no letter that was there at its start has been left out.
        """
        reached = dict(cursors)
        try:
            imap, spam = self._begin()
            for folder in (INBOX, *spam):
                yield from self._sweep(imap, folder, reached)
            if spam:
                # A person may have moved a letter out of spam meanwhile.
                imap.ask_for_news()
                yield from self._sweep(imap, INBOX, reached)
        except MailError:
            self._drop()
            raise

    def folders(self) -> list[str]:
        """The folders that `fetch` reads, INBOX first. It proves the login and downloads nothing."""
        try:
            return [INBOX, *self._begin()[1]]
        except MailError:
            self._drop()
            raise

    def ends(self) -> dict[str, Cursor]:
        """Cursors past the mail that is there now, so that a fetch from them yields only what comes next."""
        try:
            imap, spam = self._begin()
            marks = {folder: imap.open(folder) for folder in (*spam, INBOX)}
        except MailError:
            self._drop()
            raise
        return {folder: Cursor(mark.validity, (mark.next_uid or 1) - 1) for folder, mark in marks.items()}

    def close(self) -> None:
        self._drop(politely=True)

    def _begin(self) -> tuple[ImapConnection, list[str]]:
        """A live connection with the latest news, and the spam folders as of now."""
        if self._imap is not None:
            try:
                self._imap.ask_for_news()
                return self._imap, spam_folders(self._imap.folders(), self._spam_folder)
            except MailError:
                self._drop()  # servers end old connections as a matter of course
        self._imap = ImapConnection(self._account)
        return self._imap, spam_folders(self._imap.folders(), self._spam_folder)

    def _sweep(self, imap: ImapConnection, folder: str, reached: dict[str, Cursor]) -> Iterator[Batch]:
        cursor = reached.get(folder)
        if folder != INBOX and self._nothing_new(folder, imap.status(folder), cursor):
            return
        marks = imap.open(folder)
        if self._nothing_new(folder, marks, cursor):
            return
        last = _last_read(cursor, marks)
        # Some servers refuse "*" in an empty folder.
        uids = imap.uids_after(last) if marks.count else []
        for letters in _download(imap, uids):
            last = letters[-1].uid
            reached[folder] = Cursor(marks.validity, last)
            yield Batch(folder, reached[folder], letters, spam=folder != INBOX)
        self._drained[folder] = marks, last

    def _nothing_new(self, folder: str, marks: Marks, cursor: Cursor | None) -> bool:
        if marks.next_uid is None:
            return False
        last = _last_read(cursor, marks)
        return marks.next_uid == last + 1 or self._drained.get(folder) == (marks, last)

    def _drop(self, *, politely: bool = False) -> None:
        imap, self._imap = self._imap, None
        self._drained.clear()
        if imap is not None:
            imap.close(politely=politely)


def _last_read(cursor: Cursor | None, marks: Marks) -> int:
    return cursor.uid if cursor is not None and cursor.validity == marks.validity else 0


def _download(imap: ImapConnection, uids: Sequence[int]) -> Iterator[tuple[Fetched, ...]]:
    for start in range(0, len(uids), BATCH_LETTERS):
        wanted = uids[start : start + BATCH_LETTERS]
        listed = imap.listings(wanted)
        imap.confirm_deleted([uid for uid in wanted if uid not in listed])
        for load in _loads([listed[uid] for uid in wanted if uid in listed]):
            raws = imap.bodies([item.uid for item in load if item.size <= MAX_BYTES])
            raws |= imap.bodies([item.uid for item in load if item.size > MAX_BYTES], HEAD_BYTES)
            imap.confirm_deleted([item.uid for item in load if item.uid not in raws])
            letters = tuple(
                Fetched(item.uid, item.arrived, raws[item.uid], item.size, whole=item.size <= MAX_BYTES)
                for item in load
                if item.uid in raws
            )
            if letters:
                yield letters


def _loads(items: Sequence[Listed]) -> Iterator[list[Listed]]:
    """Cut a run of letters into downloads of at most BATCH_BYTES."""
    load: list[Listed] = []
    total = 0
    for item in items:
        weight = item.size if item.size <= MAX_BYTES else HEAD_BYTES
        if load and total + weight > BATCH_BYTES:
            yield load
            load, total = [], 0
        load.append(item)
        total += weight
    if load:
        yield load
