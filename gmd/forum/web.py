"""HTTP for an engine: one origin, one User-Agent, and caps on pages, bytes and time."""

import logging
import ssl
import threading
import time
import zlib
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from email.utils import parsedate_to_datetime

import httpx

from gmd.base.clock import Clock
from gmd.base.language import tr
from gmd.base.os_errors import network_reason
from gmd.forum.address import is_loopback
from gmd.forum.board import Wait
from gmd.forum.errors import ForumError, Trouble

# A board ends a session whose User-Agent changes, and lets nothing post that calls itself a bot.
HEADERS = {
    "User-Agent": "gmd (a game master for forum Mafia)",
    "Accept": "text/html",
    "Accept-Encoding": "gzip",
    "Cache-Control": "no-cache",
}
PAGES_BETWEEN_PAUSES = 10
LONGEST_QUIET = timedelta(minutes=15)
USUAL_QUIET = timedelta(minutes=1)

for _library in ("httpx", "httpcore"):  # they log addresses and cookies, which hold the session id
    logging.getLogger(_library).setLevel(logging.WARNING)


@dataclass(frozen=True, slots=True)
class Caps:
    page_bytes: int = 4_000_000  # as sent, and unpacked
    page_seconds: float = 30
    call_pages: int = 400
    call_seconds: float = 300
    redirects: int = 4


@dataclass(frozen=True, slots=True)
class Response:
    status: int
    body: bytes
    at: datetime  # by the forum's clock
    location: httpx.URL | None  # of a redirect


class Browser:
    def __init__(self, base: str, clock: Clock, wait: Wait, caps: Caps) -> None:
        self.base = httpx.URL(base)
        self._clock, self._wait, self._caps = clock, wait, caps
        self._client: httpx.Client | None = None
        # Kept whatever their domain and path, which boards often set wrong. They go to one origin only.
        self._cookies: dict[str, str] = {}
        self._quiet_until: datetime | None = None
        self.begin_call()

    def begin_call(self) -> None:
        """Start afresh the count of pages and time."""
        self._pages = 0
        self._give_up_at = time.monotonic() + self._caps.call_seconds

    def get(self, path: str, query: Mapping[str, str | int]) -> Response:
        """Follows redirects, within the origin."""
        url = self.base.join(path).copy_merge_params(query)
        for _ in range(self._caps.redirects + 1):
            answer = self._ask(url)
            if (target := answer.location) is None:
                return answer
            if (target.scheme, target.netloc) != (url.scheme, url.netloc):
                raise ForumError(
                    Trouble.UNREADABLE,
                    tr(
                        "the forum redirects to {scheme}://{host}, which is not followed; "
                        "if that is its address now, put it in the config",
                        scheme=target.scheme,
                        host=target.netloc.decode(),
                    ),
                )
            url = target
        raise ForumError(Trouble.UNREADABLE, tr("the forum redirects in a circle"))

    def post(self, path: str, query: Mapping[str, str | int], fields: Mapping[str, str]) -> Response:
        """Follows no redirect, so a form is sent once and to the forum alone."""
        return self._ask(self.base.join(path).copy_merge_params(query), fields)

    def close(self) -> None:
        client, self._client = self._client, None
        if client:
            client.close()

    def _ask(self, url: httpx.URL, fields: Mapping[str, str] | None = None) -> Response:
        self._take_turn()
        cookies = "; ".join(f"{name}={value}" for name, value in self._cookies.items())
        request = httpx.Request(
            "GET" if fields is None else "POST",
            url,
            headers=httpx.Headers(HEADERS | ({"Cookie": cookies} if cookies else {}), encoding="utf-8"),
            data=fields,
            extensions={"timeout": httpx.Timeout(self._caps.page_seconds).as_dict()},
        )
        client = self._client = self._client or self._new_client()
        # httpx times each read, so only hanging up stops an answer that comes a byte at a time.
        watchdog = threading.Timer(self._caps.page_seconds, self.close)
        watchdog.start()
        try:
            response = client.send(request, stream=True)
            try:
                self._check_status(response)
                body = self._body(response)
            finally:
                response.close()
        except (httpx.HTTPError, httpx.InvalidURL, zlib.error) as error:
            # Only a failure to connect is quoted: the others may quote the answer, and a cookie in it.
            cause = network_reason(error) if isinstance(error, httpx.ConnectError) else type(error).__name__
            raise ForumError(
                Trouble.OUTAGE, tr("no answer from {host}: {cause}", host=self.base.host, cause=cause)
            ) from None
        finally:
            watchdog.cancel()
        for cookie in response.headers.get_list("Set-Cookie"):
            name, _, value = cookie.partition(";")[0].partition("=")
            self._cookies[name.strip()] = value.strip()
        location = response.next_request.url if response.next_request else None
        return Response(response.status_code, body, _date(response) or self._clock(), location)

    def _new_client(self) -> httpx.Client:
        # Loading the system's certificates is slow, and plain http needs none.
        secure = self.base.scheme == "https"
        tls = ssl.create_default_context() if secure else ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        return httpx.Client(verify=tls, trust_env=not is_loopback(str(self.base)))

    def _take_turn(self) -> None:
        if self._quiet_until and self._clock() < self._quiet_until:
            raise ForumError(Trouble.LATER, tr("the forum has asked for fewer requests"))
        if self._pages >= self._caps.call_pages:
            raise ForumError(
                Trouble.TOO_BIG, tr("the work takes over {most} pages", most=self._caps.call_pages)
            )
        if time.monotonic() > self._give_up_at:
            raise ForumError(
                Trouble.TOO_BIG, tr("the work takes over {most:g} seconds", most=self._caps.call_seconds)
            )
        if self._pages and self._pages % PAGES_BETWEEN_PAUSES == 0:
            self._wait(1)
        self._pages += 1

    def _check_status(self, response: httpx.Response) -> None:
        status = response.status_code
        if response.headers.get("cf-mitigated") == "challenge":
            raise ForumError(Trouble.CAPTCHA, tr("the forum's guard against robots asks for a CAPTCHA"))
        if status == httpx.codes.TOO_MANY_REQUESTS:
            asked = response.headers.get("Retry-After", "")
            quiet = timedelta(seconds=int(asked[:6])) if asked.isdecimal() else USUAL_QUIET
            self._quiet_until = self._clock() + min(quiet, LONGEST_QUIET)
            raise ForumError(Trouble.LATER, tr("the forum has asked for fewer requests"))
        if response.is_server_error or status == httpx.codes.REQUEST_TIMEOUT:
            raise ForumError(
                Trouble.OUTAGE, tr("{host} answers with HTTP {status}", host=self.base.host, status=status)
            )

    def _body(self, response: httpx.Response) -> bytes:
        """Unpacked here, because httpx would unpack a piece whole, whatever it swells to."""
        cap = self._caps.page_bytes
        body = bytearray()
        for piece in response.iter_raw():
            body += piece
            if len(body) > cap:
                break
        else:
            if body and "gzip" in response.headers.get("Content-Encoding", "").lower():
                body[:] = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(body, cap + 1)
        if len(body) > cap:
            raise ForumError(Trouble.TOO_BIG, tr("a page of the forum is over {most:,} bytes", most=cap))
        return bytes(body)


def _date(response: httpx.Response) -> datetime | None:
    try:
        at = parsedate_to_datetime(response.headers.get("Date", ""))
    except ValueError:
        return None
    return at.replace(tzinfo=at.tzinfo or UTC)
