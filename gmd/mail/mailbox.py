"""Fetching the letters that have arrived since a cursor.

INBOX stays open between polls, and NOOP asks whether it has changed: unlike STATUS, SEARCH or opening it
again, that does not make the server go through the letters. Another folder is opened only when its
counters have moved.
"""

from collections.abc import Container, Generator, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

from gmd.mail.account import Account, MailError
from gmd.mail.folders import INBOX, folders_to_read
from gmd.mail.imap import ImapConnection, LetterPlace, LetterWithheldError, Marks
from gmd.mail.responses import Listed
from gmd.mail.withheld import Fetcher

MAX_BYTES = 5 * 1024 * 1024
HEAD_BYTES = 256 * 1024
BATCH_LETTERS = 500
BATCH_BYTES = 1024 * 1024  # a batch is in memory several times over while it is parsed
UNDATED = datetime(1970, 1, 1, tzinfo=UTC)


@dataclass(frozen=True)
class Cursor:
    """How far a folder has been read. A UID means something only under its UIDVALIDITY."""

    validity: int
    uid: int


@dataclass(frozen=True)
class Fetched:
    uid: int
    arrived: datetime
    """The server's INTERNALDATE, in UTC. UNDATED for a withheld letter of which even that is not told."""
    raw: bytes
    size: int
    whole: bool
    """False for a letter over MAX_BYTES, of which `raw` is the first HEAD_BYTES, and for a withheld one."""
    withheld: bool = False
    """The server would not send it. `raw` is its header if that could be had, else empty."""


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

    def fetch(self, cursors: Mapping[str, Cursor], give_up: Container[LetterPlace] = ()) -> Iterator[Batch]:
        """Yield all mail past the cursors, each folder's in order of UID.

        If this ends without a MailError, no letter that was there at its start has been left out.

        A letter that the server withholds stops its own folder. When the others have been read,
        LetterWithheldError names every such letter. One named in `give_up` is tried once more, and then
        yielded as `withheld`.
        """
        reached = dict(cursors)
        withheld: dict[str, list[LetterPlace]] = {}
        try:
            imap, folders = self._begin()
            fetcher = Fetcher(imap, list(folders))
            for folder, spam in folders.items():
                withheld[folder] = yield from self._sweep(fetcher, folder, reached, give_up, spam=spam)
            if len(folders) > 1 and not withheld[INBOX]:
                # A person may have moved a letter to INBOX meanwhile.
                imap.ask_for_news()
                withheld[INBOX] = yield from self._sweep(fetcher, INBOX, reached, give_up, spam=False)
        except MailError:
            self._drop()
            raise
        if places := [place for places in withheld.values() for place in places]:
            raise LetterWithheldError(self._account.imap, places)

    def folders(self) -> list[str]:
        """The folders that `fetch` reads, INBOX first. It proves the login and downloads nothing."""
        try:
            return list(self._begin()[1])
        except MailError:
            self._drop()
            raise

    def ends(self) -> dict[str, Cursor]:
        """Cursors past the mail that is there now, so that a fetch from them yields only what comes next."""
        try:
            imap, folders = self._begin()
            marks = {folder: imap.open(folder) for folder in reversed(folders)}
        except MailError:
            self._drop()
            raise
        return {folder: Cursor(mark.validity, (mark.next_uid or 1) - 1) for folder, mark in marks.items()}

    def close(self) -> None:
        self._drop(politely=True)

    def _begin(self) -> tuple[ImapConnection, dict[str, bool]]:
        """A live connection with the latest news, and the folders to read as of now."""
        if self._imap is not None:
            try:
                self._imap.ask_for_news()
                return self._imap, folders_to_read(self._imap.folders(), self._spam_folder)
            except MailError:
                self._drop()  # servers end old connections as a matter of course
        self._imap = ImapConnection(self._account)
        return self._imap, folders_to_read(self._imap.folders(), self._spam_folder)

    def _sweep(
        self,
        fetcher: Fetcher,
        folder: str,
        reached: dict[str, Cursor],
        give_up: Container[LetterPlace],
        *,
        spam: bool,
    ) -> Generator[Batch, None, list[LetterPlace]]:
        """Yield a folder's mail up to the first letter still waited for, and return all such letters."""
        imap, cursor = fetcher.imap, reached.get(folder)
        if folder != INBOX and self._nothing_new(folder, imap.status(folder), cursor):
            return []
        marks = imap.open(folder)
        if self._nothing_new(folder, marks, cursor):
            return []
        last = _last_read(cursor, marks)
        awaited: list[LetterPlace] = []
        # Some servers refuse "*" in an empty folder.
        for load in _download(fetcher, imap.uids_after(last) if marks.count else []):
            letters = []
            for letter in load:
                place = (folder, marks.validity, letter.uid)
                if letter.withheld and place not in give_up:
                    awaited.append(place)
                elif not awaited:
                    letters.append(
                        replace(letter, raw=imap.headers(letter.uid)) if letter.withheld else letter
                    )
            if letters:
                last = letters[-1].uid
                reached[folder] = Cursor(marks.validity, last)
                yield Batch(folder, reached[folder], tuple(letters), spam)
        if not awaited:
            self._drained[folder] = marks, last
        return awaited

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


def _download(fetcher: Fetcher, uids: Sequence[int]) -> Iterator[list[Fetched]]:
    """The letters that are still there, in order. A withheld one comes empty.

    Each is listed with as much of it as is its share of a batch, so most need no second command.
    """
    for start in range(0, len(uids), BATCH_LETTERS):
        wanted = uids[start : start + BATCH_LETTERS]
        share = min(BATCH_BYTES // len(wanted), HEAD_BYTES)
        listed, unlisted = fetcher.get(partial(fetcher.imap.listings, first_bytes=share), wanted)
        items = listed | {uid: Listed(uid, UNDATED, 0) for uid in unlisted}
        for load in _loads([items[uid] for uid in wanted if uid in items]):
            yield _with_bodies(fetcher, load, share, unlisted)


def _with_bodies(fetcher: Fetcher, load: Sequence[Listed], share: int, unlisted: list[int]) -> list[Fetched]:
    # Some servers only estimate a size, so a start is the whole letter only if both lengths say so.
    raws = {item.uid: item.start for item in load if item.start and len(item.start) == item.size < share}
    lacking = [item for item in load if item.uid not in raws and item.uid not in unlisted]
    small = [item.uid for item in lacking if item.size <= MAX_BYTES]
    large = [item.uid for item in lacking if item.size > MAX_BYTES]
    bodies, no_body = fetcher.get(fetcher.imap.bodies, small)
    heads, no_head = fetcher.get(partial(fetcher.imap.bodies, first_bytes=HEAD_BYTES), large)
    raws, withheld = raws | bodies | heads, {*unlisted, *no_body, *no_head}
    return [
        Fetched(
            item.uid,
            item.arrived,
            raws.get(item.uid, b""),
            item.size,
            whole=item.uid in raws and item.size <= MAX_BYTES,
            withheld=item.uid in withheld,
        )
        for item in load
        if item.uid in raws or item.uid in withheld
    ]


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
