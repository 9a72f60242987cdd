"""The IMAP server in memory, with letters that it has but will not send."""

from contextlib import AsyncExitStack, closing
from enum import StrEnum

from pymap.context import connection_exit
from pymap.imap import IMAPConnection
from pymap.imap.state import ConnectionState
from pymap.parsing.response import ResponseNo, ResponseOk
from pymap.parsing.specials import SequenceSet

from gmd.demo.imap_server import MemoryImap


class Withheld(StrEnum):
    NO = "no"  # NO to a whole FETCH that wants any part of it; its listing and ENVELOPE come
    EMPTY = "empty"  # OK with no body; its header comes
    UNLISTED = "unlisted"  # NO to every FETCH that names it
    SILENT = "silent"  # left out of every FETCH, under an OK

    def hits(self, items):
        match self:
            case Withheld.NO:
                return b"BODY" in items
            case Withheld.EMPTY:
                return b"[]" in items
        return True


class _State(ConnectionState):
    def __init__(self, login, config, store):
        super().__init__(login, config)
        self._store = store

    async def do_select(self, cmd):
        self._folder = cmd.mailbox
        return await super().do_select(cmd)

    async def do_fetch(self, cmd):
        items = b" ".join(map(bytes, cmd.attributes))
        uids = [uid for _, uid in self.selected.messages.get_uids(cmd.sequence_set)]
        ways = {uid: self._store.withheld.get((self._folder, uid)) for uid in uids}
        hit = {uid: way for uid, way in ways.items() if way and way.hits(items)}
        if self._store.refuses_all or {Withheld.NO, Withheld.UNLISTED} & set(hit.values()):
            return ResponseNo(cmd.tag, b"Some messages could not be FETCHed"), None
        if hit:
            if len(hit) == len(uids):
                return ResponseOk(cmd.tag, b"FETCH completed"), None
            cmd.sequence_set = SequenceSet.build([uid for uid in uids if uid not in hit], uid=True)
        return await super().do_fetch(cmd)


class WithholdingImap(MemoryImap):
    def __init__(self, address, password):
        super().__init__(address, password)
        self.withheld = {}
        self.refuses_all = False
        self._plain, self._server = self._server, self._converse

    async def append(self, raw, at, folder="INBOX", seen=False, withheld=None):
        await super().append(raw, at, folder, seen)
        if withheld:
            mailbox = await self._folders.get_mailbox(folder)
            self.withheld[folder, mailbox._max_uid] = Withheld(withheld)

    async def _converse(self, reader, writer, socket):
        """As pymap's own server, which offers no way to give it another state."""
        plain = self._plain
        connection = IMAPConnection(plain.commands, plain._config, reader, writer, socket)
        async with AsyncExitStack() as stack:
            connection_exit.set(stack)
            stack.enter_context(closing(connection))
            await connection.run(_State(plain._login, plain._config, self))
