"""Ports on loopback, served by an event loop in a thread of its own."""

import asyncio
import ssl
import threading
from collections.abc import Callable, Coroutine
from typing import Any, TypeVar, cast

HOST = "127.0.0.1"

T = TypeVar("T")


class Port:
    """A listening port that can feign an outage. Only the loop's thread may call its methods."""

    def __init__(self, serve: Callable[[], asyncio.Protocol]) -> None:
        self.number = 0
        self.down = False
        self._serve = serve
        self._open: set[asyncio.Transport] = set()

    def accept(self) -> asyncio.Protocol:
        return _Doorway(self)

    def admit(self, transport: asyncio.Transport) -> None:
        if self.down:
            transport.abort()
            return
        self._open = {other for other in self._open if not other.is_closing()} | {transport}
        protocol = self._serve()
        transport.set_protocol(protocol)
        protocol.connection_made(transport)

    async def set_down(self, down: bool) -> None:
        self.down = down
        if down:
            await self.hang_up()

    async def hang_up(self) -> None:
        while self._open:
            self._open.pop().abort()
        await asyncio.sleep(0)  # an aborted socket closes on the loop's next turn


class _Doorway(asyncio.Protocol):
    """Holds a new connection until the port has admitted it or turned it away."""

    def __init__(self, port: Port) -> None:
        self._port = port

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._port.admit(cast(asyncio.Transport, transport))


class Loopback:
    """Starts with its construction and runs until `stop`."""

    def __init__(self) -> None:
        self._loop = asyncio.new_event_loop()
        self._listening: list[tuple[asyncio.Server, Port]] = []
        self._thread = threading.Thread(target=self._loop.run_forever, name="mail servers", daemon=True)
        self._thread.start()

    def run(self, work: Coroutine[Any, Any, T]) -> T:
        """Do the work in the loop's thread and wait for its result."""
        return asyncio.run_coroutine_threadsafe(work, self._loop).result()

    def listen(self, serve: Callable[[], asyncio.Protocol], tls: ssl.SSLContext | None = None) -> Port:
        """Open a free port, whose every connection gets a protocol from `serve`."""
        port = Port(serve)
        server = self.run(self._loop.create_server(port.accept, HOST, 0, ssl=tls))
        port.number = server.sockets[0].getsockname()[1]
        self._listening.append((server, port))
        return port

    def stop(self) -> None:
        self.run(self._wind_down())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def _wind_down(self) -> None:
        for _, port in self._listening:
            await port.set_down(True)
        # With their connections gone, the handlers end by themselves.
        while handlers := asyncio.all_tasks() - {asyncio.current_task()}:
            _, stuck = await asyncio.wait(handlers, timeout=0.2)
            for handler in stuck:
                handler.cancel()
        for server, _ in self._listening:
            server.close()
        await self._loop.shutdown_asyncgens()
