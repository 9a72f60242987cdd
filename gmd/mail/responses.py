"""Reading FETCH responses as imaplib hands them over.

imapclient's general parser walks them byte by byte and takes most of a fetch's time.
We ask for a few fixed items, which a pattern each can find in any order.
"""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime

from imapclient.exceptions import ProtocolError
from imapclient.response_parser import parse_fetch_response

Part = bytes | tuple[bytes, bytes] | None
"""A line; or a line with the literal that it announces, in which case the next part continues it."""

_UID = re.compile(rb"[( ]UID (\d+)", re.IGNORECASE)
_SIZE = re.compile(rb"[( ]RFC822\.SIZE (\d+)", re.IGNORECASE)
_ARRIVED = re.compile(rb'[( ]INTERNALDATE " ?(\d\d?)-(\w{3})-(\d{4}) ([\d:]{8}) ([-+]\d{4})"', re.IGNORECASE)
_QUOTED_BODY = re.compile(rb'BODY\[(?:HEADER)?\](?:<0>)? "((?:[^"\\]|\\.)*)"', re.IGNORECASE)
_ESCAPE = re.compile(rb"\\(.)")
_MONTH_NAMES = b"jan feb mar apr may jun jul aug sep oct nov dec"
_MONTHS = {name: number for number, name in enumerate(_MONTH_NAMES.split(), 1)}


@dataclass(frozen=True, slots=True)
class Listed:
    """What the server tells of a letter."""

    uid: int
    arrived: datetime
    size: int
    start: bytes | None = None  # its first bytes, if they were asked for and sent


def listings(parts: Iterable[Part]) -> dict[int, Listed]:
    """By UID. Responses without all the items, such as news of a changed flag, are passed over."""
    found = {}
    for line, body in _responses(parts):
        uid, arrived, size = _UID.search(line), _ARRIVED.search(line), _SIZE.search(line)
        if uid and arrived and size:
            listed = Listed(int(uid[1]), _moment(*arrived.groups()), int(size[1]), body)
            found[listed.uid] = listed
    return found


def bodies(parts: Iterable[Part]) -> dict[int, bytes]:
    """By UID. A body given as NIL is no body."""
    return {
        int(uid[1]): body
        for line, body in _responses(parts)
        if body is not None and (uid := _UID.search(line))
    }


def header_from_envelope(parts: Sequence[Part], uid: int) -> bytes:
    """The fields that say whose letter it is, as a header; empty if the letter's ENVELOPE is not there."""
    try:
        envelope = parse_fetch_response([part for part in parts if part])[uid][b"ENVELOPE"]
    except (ProtocolError, KeyError):
        return b""
    senders = (b"%b@%b" % (one.mailbox or b"", one.host or b"") for one in envelope.from_ or ())
    fields = {
        b"From": b", ".join(senders),
        b"Subject": envelope.subject,
        b"Message-ID": envelope.message_id,
        b"In-Reply-To": envelope.in_reply_to,
    }
    lines = [b"%b: %b\r\n" % (name, b" ".join(value.split())) for name, value in fields.items() if value]
    return b"".join(lines) + b"\r\n" if lines else b""


def _responses(parts: Iterable[Part]) -> Iterator[tuple[bytes, bytes | None]]:
    """Each response's text around its body, and the body, which comes as a literal or in quotes."""
    head, body = b"", None
    for part in parts:
        if isinstance(part, tuple):
            head, body = head + part[0], part[1]
        elif part is not None:
            line = head + part
            if body is None and (quoted := _QUOTED_BODY.search(line)):
                line, body = line[: quoted.start()] + line[quoted.end() :], _ESCAPE.sub(rb"\1", quoted[1])
            yield line, body
            head, body = b"", None


def _moment(day: bytes, month: bytes, year: bytes, time: bytes, offset: bytes) -> datetime:
    # An unknown month becomes 00, which is a ValueError like any other impossible date.
    iso = b"%b-%02d-%02dT%b%b" % (year, _MONTHS.get(month.lower(), 0), int(day), time, offset)
    return datetime.fromisoformat(iso.decode()).astimezone(UTC)
