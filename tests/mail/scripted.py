"""A line-by-line server on loopback, for the ways in which providers differ from our real servers."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress

from gmd.demo.loopback import HOST, Loopback
from gmd.mail.account import Security, Server

Answer = Callable[[bytes], bytes | None]
"""From a client's line to the reply: nothing is sent for b"", and None hangs up."""


@contextmanager
def scripted(greeting: bytes, answer: Answer) -> Iterator[Server]:
    async def serve(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with closing(writer), suppress(ConnectionError):
            reply: bytes | None = greeting
            while reply is not None:
                writer.write(reply + b"\r\n" if reply else b"")
                line = await reader.readline()
                reply = answer(line.removesuffix(b"\r\n")) if line else None

    loopback = Loopback()
    try:
        port = loopback.listen(lambda: asyncio.StreamReaderProtocol(asyncio.StreamReader(), serve))
        yield Server(HOST, port.number, Security.NONE)
    finally:
        loopback.stop()
