"""What can be said of a board's address without a request."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from gmd.base.language import tr


def address_fault(url: str) -> str | None:
    """Why this cannot be a board's address."""
    try:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0 or " " in url:
            raise ValueError(url)
    except ValueError:
        return tr("must be the address of the forum's front page, such as https://forum.example.org/")
    if parts.username is not None:
        return tr("must not hold a user name or a password")
    return None


def address_warning(url: str) -> str | None:
    parts = urlsplit(url)
    if parts.scheme == "https" or is_loopback(url):
        return None
    return tr(
        "{hostname} is reached by plain http, so anybody on the way can read the forum password",
        hostname=parts.hostname,
    )


def is_loopback(url: str) -> bool:
    host = urlsplit(url).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
