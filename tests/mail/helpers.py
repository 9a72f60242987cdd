from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime

import pytest
from imapclient import IMAPClient

from gmd.mail.account import MailError, Trouble
from gmd.mail.mailbox import Cursor, Mailbox

NOW = datetime(2027, 3, 1, 12, 0, tzinfo=UTC)


def letter(number: int, size: int = 0) -> bytes:
    """A letter told apart by its number, padded to about `size` bytes."""
    head = f"From: lutik@example.org\r\nSubject: {number}\r\n\r\nЛинч: Борис\r\n".encode()
    return head + (b"x" * 998 + b"\r\n") * (size // 1000)


def poll(mailbox: Mailbox, cursors: dict[str, Cursor]) -> list[bytes]:
    """Fetch as the daemon does, moving the cursors on."""
    raws = []
    for batch in mailbox.fetch(cursors):
        cursors[batch.folder] = batch.cursor
        raws += [fetched.raw for fetched in batch.letters]
    return raws


@contextmanager
def fails(trouble: Trouble, match: str | None = None) -> Iterator[pytest.ExceptionInfo[MailError]]:
    with pytest.raises(MailError, match=match) as caught:
        yield caught
    assert caught.value.trouble is trouble, caught.value


@contextmanager
def person(provider, folder: str = "INBOX") -> Iterator[IMAPClient]:
    """The host, looking into the mailbox with a mail program."""
    with IMAPClient(provider.host, provider.imap_port, ssl=False, timeout=30) as client:
        client.login(provider.address, provider.password)
        client.select_folder(folder)
        yield client
