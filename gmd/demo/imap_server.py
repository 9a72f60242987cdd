"""An IMAP server with one account in memory, built from pymap's dict backend."""

import asyncio
import logging
import ssl
from argparse import Namespace
from datetime import UTC, datetime
from typing import cast

from proxyprotocol.sock import SocketInfoLocal
from pymap.backend.dict import Config, Login
from pymap.backend.dict.filter import FilterSet
from pymap.backend.dict.mailbox import MailboxData, MailboxSet, _ThreadCache
from pymap.concurrent import Event, Subsystem
from pymap.imap import IMAPServer
from pymap.mime import MessageContent
from pymap.parsing.message import AppendMessage
from pymap.parsing.specials import ObjectId
from pymap.parsing.specials.flag import Seen
from pymap.selected import SelectedMailbox
from pymap.user import UserMetadata
from pysasl import SASLAuth
from pysasl.hashing import BuiltinHash
from pysasl.mechanism.plain import PlainMechanism
from pysasl.prep import saslprep

# At DEBUG pymap prints the whole conversation, passwords and letters included.
logging.getLogger("pymap").setLevel(logging.WARNING)


class _Config(Config):
    @property
    def greeting(self) -> bytes:
        return b"Server ready"  # pymap's own asks DNS for this machine's name

    @property
    def tls_auth(self) -> SASLAuth:
        return SASLAuth([PlainMechanism()])  # pymap's own scans the installed packages for each connection


class _NoThreads(_ThreadCache):
    def add(self, content: MessageContent) -> ObjectId:
        """pymap threads letters with a header parser that is slow, and raises on some real Message-IDs."""
        return ObjectId.random_thread_id()


class _Inbox(MailboxData):
    async def update_selected(  # type: ignore[override]
        self, selected: SelectedMailbox, *, wait_on: Event | None = None
    ) -> SelectedMailbox | None:
        """None means no news. Given anything else, pymap compares every letter after every command."""
        unchanged = selected.mod_sequence == self._mod_sequences.highest
        if unchanged and wait_on is None and not selected.hide_expunged:
            return None
        return await super().update_selected(selected, wait_on=wait_on)


class _Folders(MailboxSet):
    def __init__(self) -> None:
        super().__init__()
        self._thread_cache = _NoThreads()
        self._inbox = _Inbox(self._content_cache, self._thread_cache)

    async def renumber_inbox(self) -> None:
        old, new = self._inbox, _Inbox(self._content_cache, self._thread_cache)
        new._uid_validity = old.uid_validity + 1
        # pymap numbers from 101. Lower UIDs catch a client that goes on from its old cursor.
        if 1 not in old._messages:
            new._max_uid = 0
        for uid in list(old._messages):
            await old.copy(uid, new)
        self._inbox = new


class _GatheringWriter:
    """Sends a response in one piece. pymap writes it word by word, at a system call each."""

    def __init__(self, writer: asyncio.StreamWriter) -> None:
        self._writer = writer
        self._pieces: list[bytes] = []

    def write(self, data: bytes) -> None:
        self._pieces.append(data)

    async def drain(self) -> None:
        pieces, self._pieces = self._pieces, []
        if not self._writer.is_closing():
            self._writer.write(b"".join(pieces))
            await self._writer.drain()

    def close(self) -> None:
        self._writer.close()


class MemoryImap:
    """Only the event loop's thread may call its methods."""

    def __init__(self, address: str, password: str) -> None:
        cheap_hash = BuiltinHash(rounds=1)
        config = _Config(
            Namespace(proxy_protocol=None),
            host=None,
            port=0,
            demo_data=False,
            demo_user=address,
            demo_password=password,
            tls_enabled=False,
            ssl_context=ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER),  # unused; spares building the default
            hash_context=cheap_hash,
            cpu_subsystem=Subsystem.for_asyncio(),
            invalid_user_sleep=0,
        )
        self._folders = _Folders()
        config.set_cache[address] = self._folders, FilterSet()
        login = Login(config)
        login.users_dict[address] = UserMetadata(
            config, address, password=cheap_hash.hash(saslprep(password))
        )
        self._server = IMAPServer(login, config)

    def protocol(self) -> asyncio.Protocol:
        return asyncio.StreamReaderProtocol(asyncio.StreamReader(), self._serve)

    async def append(self, raw: bytes, at: datetime, folder: str = "INBOX", seen: bool = False) -> None:
        try:
            mailbox = await self._folders.get_mailbox(folder)
        except KeyError:
            await self._folders.add_mailbox(folder)
            mailbox = await self._folders.get_mailbox(folder)
        await mailbox.append(AppendMessage(raw, at.astimezone(UTC), frozenset([Seen] if seen else [])))

    async def renumber(self) -> None:
        await self._folders.renumber_inbox()

    async def _serve(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        # Not through pymap's own service, whose proxy-protocol wrapper drops connections on Python 3.13.
        await self._server(
            reader, cast(asyncio.StreamWriter, _GatheringWriter(writer)), SocketInfoLocal(writer)
        )
