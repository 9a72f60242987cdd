"""Who may see the page and send its forms. Every secret here lasts as long as the process."""

import re
import secrets
from urllib.parse import urlsplit

from flask import Response, abort, redirect, request
from werkzeug.wrappers import Response as AnyResponse

from gmd.base.addresses import ascii_domain
from gmd.base.errors import UsageError
from gmd.base.language import tr

KEY = "key"
FORM_TOKEN = "token"
MAX_REQUEST_BYTES = 8 << 20  # room for a thread's saved pages
COOKIE_SECONDS = 90 * 24 * 3600

# Any port, since a tunnel may end at another.
_LOOPBACK = re.compile(r"(127\.0\.0\.1|localhost|\[::1\])(:\d{1,5})?")
_USUAL_PORTS = {"http": 80, "https": 443}
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'",
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",  # with "no-referrer", a browser hides the Origin of our own forms
    "X-Content-Type-Options": "nosniff",
    "X-Frame-Options": "DENY",
}


class Guards:
    def __init__(self, public_url: str = "") -> None:
        self._public = _origin_of(public_url) if public_url else ""
        self._key, self._session, self.form_token = (secrets.token_urlsafe(24) for _ in range(3))
        self._cookie = "gmd"

    def link(self, local_url: str) -> str:
        """The link that logs the host in. Ports share their cookies, so ours is named after the port."""
        self._cookie = f"gmd-{urlsplit(local_url).port}"
        return f"{self._public or local_url}/?{KEY}={self._key}"

    def check(self) -> AnyResponse | None:
        """Refuse the current request, answer a login, or let it through."""
        host, origin = request.headers.get("Host", "").lower(), request.headers.get("Origin")
        if not (_LOOPBACK.fullmatch(host) or (self._public and self._is_public(host))):
            abort(400, tr("The page is not served under this name. Behind a proxy, start it with --url."))
        if origin is not None and origin != (self._public or None) and origin != f"http://{host}":
            abort(403, tr("This request comes from another site. Behind a proxy, start the page with --url."))
        if request.method == "GET" and _same(request.args.get(KEY, ""), self._key):
            return self._log_in()
        if not _same(request.cookies.get(self._cookie, ""), self._session):
            abort(403, tr("Open the link that `gmd web` printed. It is a new one at every start."))
        if request.method not in ("GET", "HEAD") and (
            request.headers.get("Sec-Fetch-Site", "same-origin") != "same-origin"
            or not _same(request.form.get(FORM_TOKEN, ""), self.form_token)
        ):
            abort(403, tr("This form is not from the page as it is now. Reload the page."))
        return None

    def _is_public(self, host: str) -> bool:
        scheme, _, name = self._public.partition("://")
        return host in (name, f"{name}:{_USUAL_PORTS[scheme]}")

    def _log_in(self) -> AnyResponse:
        """The key leaves the address at once, so that no page is ever shown under it."""
        response = redirect("/", 303)
        response.set_cookie(
            self._cookie,
            self._session,
            max_age=COOKIE_SECONDS,
            httponly=True,
            samesite="Lax",  # "Strict" would fail a link that is opened from a messenger or a webmail
            secure=self._public.startswith("https:"),
        )
        return response


def add_headers(response: Response) -> Response:
    for name, value in _HEADERS.items():
        if name == "Cache-Control" or name not in response.headers:
            response.headers[name] = value
    return response


def _same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


def _origin_of(url: str) -> str:
    """As a browser spells it in an Origin header."""
    found = re.fullmatch(r"(https?)://([^\s/:@?#\[\]]+|\[[\da-f:]+\])(?::(\d{1,5}))?/?", url.strip().lower())
    if not (found and (name := ascii_domain(found[2]))):
        raise UsageError(tr("--url must be a site's address with no path, such as https://mafia.example.org"))
    scheme, port = found[1], int(found[3] or _USUAL_PORTS[found[1]])
    return f"{scheme}://{name}" + ("" if port == _USUAL_PORTS[scheme] else f":{port}")
