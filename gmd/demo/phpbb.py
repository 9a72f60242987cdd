"""A stand-in for a phpBB 3.3 board, on loopback and on a given clock, for the demo and the tests."""

import asyncio
from collections.abc import Callable
from email.utils import format_datetime
from http import HTTPStatus
from http.client import parse_headers
from io import BytesIO
from typing import Self
from urllib.parse import parse_qsl, urlsplit

from gmd.base.clock import Clock
from gmd.demo.loopback import HOST, Loopback
from gmd.demo.phpbb_data import ForumData, Member
from gmd.demo.phpbb_site import Request, Response, Site, Visitor
from gmd.forum.board import Account

COOKIE = "phpbb3_demo_sid"

Hook = Callable[[Request], Response | None]


class StandInForum(ForumData):
    """Serves from its construction until `stop`, or the end of a `with`.

    `on_request` is called before a request is served, and `on_served` after it has had its effect. Either
    may give another answer, or raise `ConnectionError` to hang up without one.
    """

    def __init__(self, clock: Clock) -> None:
        super().__init__(clock)
        self.down = False  # hangs up on everybody
        self.closed = False  # switched off by its administrator
        self.garbled = False  # the posts are in a markup that nobody knows
        self.requests: list[Request] = []
        self.on_request: Hook = lambda _request: None
        self.on_served: Hook = lambda _request: None
        self._captcha = False
        self._visitors: dict[str, Visitor] = {}
        self._loopback = Loopback()
        port = self._loopback.listen(lambda: asyncio.StreamReaderProtocol(asyncio.StreamReader(), self._talk))
        self.url = f"http://{HOST}:{port.number}/"

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def stop(self) -> None:
        self._loopback.stop()

    def account(self, member: Member) -> Account:
        return Account(self.url, member.name, member.password, self.section)

    @property
    def captcha(self) -> bool:
        """While it is on, nobody stays logged in and every login meets one."""
        return self._captcha

    @captcha.setter
    def captcha(self, on: bool) -> None:
        self._captcha = on
        if on:
            self.end_sessions()

    def change_password(self, name: str, password: str) -> None:
        self.members[name].password = password
        self.end_sessions()

    def end_sessions(self) -> None:
        with self.lock:
            self._visitors.clear()

    async def _talk(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        try:
            while True:
                line, _, rest = (await reader.readuntil(b"\r\n\r\n")).partition(b"\r\n")
                headers = parse_headers(BytesIO(rest))
                body = await reader.readexactly(int(headers.get("Content-Length", 0)))
                method, target, _version = line.decode().split()
                address = urlsplit(target)
                form = dict(parse_qsl(body.decode(), keep_blank_values=True))
                request = Request(method, address.path, dict(parse_qsl(address.query)), form)
                with self.lock:
                    writer.write(
                        self._serve(request, headers.get("Cookie", ""), headers.get("User-Agent", ""))
                    )
                await writer.drain()
        except (ConnectionError, asyncio.IncompleteReadError, asyncio.LimitOverrunError, ValueError):
            pass  # the visitor has left, or speaks no HTTP
        finally:
            writer.close()

    def _serve(self, request: Request, cookies: str, agent: str) -> bytes:
        self.requests.append(request)
        if self.down:
            raise ConnectionError
        visitor = self._visitors.pop(cookies.partition(f"{COOKIE}=")[2].partition(";")[0], None)
        if visitor is None or visitor.agent != agent:
            visitor = Visitor(agent)
        try:
            response = self.on_request(request) or self._answer(visitor, request)
        finally:
            self._visitors[visitor.sid] = visitor
        body = response.body if isinstance(response.body, bytes) else response.body.encode()
        headers = {
            "Date": format_datetime(self.now()).replace("+0000", "GMT"),
            "Content-Type": "text/html; charset=UTF-8",
            "Content-Length": str(len(body)),
            "Set-Cookie": f"{COOKIE}={visitor.sid}; path=/; HttpOnly",
        } | response.headers
        lines = [f"HTTP/1.1 {response.status:d} {HTTPStatus(response.status).phrase}"]
        lines += [f"{name}: {value}" for name, value in headers.items()]
        return "\r\n".join([*lines, "", ""]).encode() + body

    def _answer(self, visitor: Visitor, request: Request) -> Response:
        response = Site(self, visitor, request, captcha=self.captcha).answer(closed=self.closed)
        if self.garbled and isinstance(response.body, str) and request.path.startswith("/view"):
            response = Response(response.body.replace('class="', 'class="new-'))
        return self.on_served(request) or response
