"""An IMAP server with one account in memory, built from pymap's dict backend."""

import asyncio
import logging
import ssl
from argparse import Namespace
from datetime import UTC, datetime

from proxyprotocol.sock import SocketInfoLocal
from pymap.backend.dict import Config, Login
from pymap.backend.dict.filter import FilterSet
from pymap.backend.dict.mailbox import MailboxData, MailboxSet
from pymap.concurrent import Subsystem
from pymap.imap import IMAPServer
from pymap.mailbox import MailboxSnapshot
from pymap.parsing.message import AppendMessage
from pymap.parsing.specials.flag import Seen
from pymap.user import UserMetadata
from pysasl import SASLAuth
from pysasl.hashing import Cleartext
from pysasl.mechanism.plain import PlainMechanism

# At DEBUG pymap prints the whole conversation, passwords and letters included.
logging.getLogger("pymap").setLevel(logging.WARNING)


class _Config(Config):
    @property
    def greeting(self) -> bytes:
        return b"Server ready"  # pymap's own asks DNS for this machine's name

    @property
    def tls_auth(self) -> SASLAuth:
        return SASLAuth([PlainMechanism()])  # pymap's own scans the installed packages for each connection


class _Inbox(MailboxData):
    async def snapshot(self) -> MailboxSnapshot:
        """pymap walks every letter to count the unseen, which no client of ours asks about."""
        return MailboxSnapshot(
            self.mailbox_id,
            self.readonly,
            self.uid_validity,
            self.permanent_flags,
            self.session_flags,
            exists=len(self._messages),
            recent=0,
            unseen=0,
            first_unseen=None,
            next_uid=self._max_uid + 1,
        )


class _Folders(MailboxSet):
    def __init__(self) -> None:
        super().__init__()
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


class MemoryImap:
    """Only the event loop's thread may call its methods."""

    def __init__(self, address: str, password: str) -> None:
        config = _Config(
            Namespace(proxy_protocol=None),
            host=None,
            port=0,
            demo_data=False,
            demo_user=address,
            demo_password=password,
            tls_enabled=False,
            ssl_context=ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER),  # unused; spares building the default
            hash_context=Cleartext(),
            cpu_subsystem=Subsystem.for_asyncio(),
            invalid_user_sleep=0,
        )
        self._folders = _Folders()
        config.set_cache[address] = self._folders, FilterSet()
        login = Login(config)
        login.users_dict[address] = UserMetadata(config, address, password=password)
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
        await self._server(reader, writer, SocketInfoLocal(writer))
