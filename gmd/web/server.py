"""Serves the page on loopback."""

import logging
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event, Thread
from typing import Any

from waitress import wasyncore
from waitress.server import create_server

from gmd.base.clock import Clock
from gmd.base.errors import GmdError, UsageError
from gmd.base.language import tr
from gmd.base.os_errors import reason_of
from gmd.web.app import create_app
from gmd.web.game import HostedGame
from gmd.web.guards import MAX_REQUEST_BYTES, Guards

LOOPBACK = "127.0.0.1"
LAST_PORT = 65535
MAX_HEADER_BYTES = 32 << 10


class PageServer:
    """It listens from its construction, and answers once it is run."""

    def __init__(self, config: Path, clock: Clock, port: int = 0, public_url: str = "") -> None:
        game, guards = HostedGame(config, clock), Guards(public_url)
        listener = _listen(port)
        self.port: int = listener.getsockname()[1]
        self.link = guards.link(f"http://{LOOPBACK}:{self.port}")
        self._stop = Event()
        self._sockets: dict[int, Any] = {}
        logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # it warns of every busy moment
        self._server = create_server(
            create_app(game, guards),
            self._sockets,
            sockets=[listener],
            ident="",
            max_request_body_size=MAX_REQUEST_BYTES,
            max_request_header_size=MAX_HEADER_BYTES,
        )

    def run(self) -> None:
        while not self._stop.is_set():
            wasyncore.loop(timeout=1, map=self._sockets, count=1)

    @contextmanager
    def in_a_thread(self) -> Iterator[None]:
        thread = Thread(target=self.run, name="the host's page", daemon=True)
        thread.start()
        try:
            yield
        finally:
            self._stop.set()
            self._server.pull_trigger()  # type: ignore[union-attr]  # one socket makes a single server
            thread.join()

    def close(self) -> None:
        """A command that is under way is given a few seconds to finish."""
        self._server.task_dispatcher.shutdown()
        wasyncore.close_all(self._sockets)


def _listen(port: int) -> socket.socket:
    if not 0 <= port <= LAST_PORT:
        raise UsageError(tr("--port must be a number from 0 to {last}", last=LAST_PORT))
    try:
        return socket.create_server((LOOPBACK, port))
    except OSError as error:
        cause = reason_of(error)
        raise GmdError(
            tr("cannot listen on port {port}: {cause}; name another with --port", port=port, cause=cause)
        ) from None
