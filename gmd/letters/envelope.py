"""A page as the bytes of a mail message."""

import base64
import re
import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from email.header import Header
from email.utils import format_datetime
from functools import lru_cache
from io import BytesIO
from mimetypes import guess_type
from typing import NamedTuple

from gmd.letters.renderer import Page

OUR_IDS = "<gmd."  # how our Message-IDs start
# These get forwarded, so they hold no key and an answer to one proves nothing.
PUBLIC_KINDS = frozenset({"report", "announcement", "digest", "final", "forum"})

# Base64 holds no dash, so these can never occur in a part.
_OUTER, _INNER = "gmd-mixed", "gmd-alternative"

# Joined only once: the last letter carries the whole game, and its copies would set the peak of memory.
_Pieces = list[bytes]


@dataclass(frozen=True, slots=True)
class Envelope:
    sender_name: str
    sender: str
    recipient: str
    message_id: str
    date: datetime
    kind: str
    in_reply_to: str = ""


class Origin(NamedTuple):
    """Which game database wrote a letter, and when."""

    database: str
    at: datetime


def new_message_id(sender: str, origin: Origin | None = None) -> str:
    """Unguessable, since an answer to it may serve as proof."""
    mark = f".{origin.database}.{int(origin.at.timestamp()):08x}" if origin else ""
    return f"{OUR_IDS}{secrets.token_hex(16)}{mark}@{sender.partition('@')[2]}>"


def origin_of(message_id: str) -> Origin | None:
    found = re.match(rf"{OUR_IDS}\w{{32}}\.(\w+)\.([0-9a-f]{{8}})@", message_id)
    return Origin(found[1], datetime.fromtimestamp(int(found[2], 16), UTC)) if found else None


def compose(envelope: Envelope, page: Page, attachments: Mapping[str, str]) -> bytes:
    """The same input gives the same bytes, so a letter sent twice is one letter to its reader."""
    attachments = {**page.attachments, **attachments}
    headers = {
        "From": f"{_encoded(envelope.sender_name)} <{envelope.sender}>",
        "To": envelope.recipient,
        "Subject": _encoded(page.subject),
        "Date": format_datetime(envelope.date),
        "Message-ID": envelope.message_id,
        "Auto-Submitted": "auto-replied" if envelope.in_reply_to else "auto-generated",
        "X-Auto-Response-Suppress": "OOF, AutoReply",
        "X-Gmd-Kind": envelope.kind,
        "MIME-Version": "1.0",
    }
    if envelope.in_reply_to:
        headers["In-Reply-To"] = envelope.in_reply_to
    # Outlook replaces the Message-ID but leaves References alone, and a reply carries that back as proof.
    proof = "" if envelope.kind in PUBLIC_KINDS else envelope.message_id
    if references := f"{envelope.in_reply_to} {proof}".strip():
        headers["References"] = references
    body = _multipart("alternative", _INNER, [_part("text/plain", page.text), _part("text/html", page.html)])
    if attachments:
        files = [_part(guess_type(name)[0] or "text/plain", text, name) for name, text in attachments.items()]
        body = _multipart("mixed", _OUTER, [body, *files])
    return b"".join([*(f"{name}: {value}\r\n".encode("ascii") for name, value in headers.items()), *body])


@lru_cache(maxsize=8)  # the game's name is in every letter, and a subject in many
def _encoded(text: str) -> str:
    """Always as encoded words, in which no character has a meaning of its own."""
    return Header(" ".join(text.split()), "utf-8", header_name="Subject").encode(linesep="\r\n")


def _part(content_type: str, text: str, filename: str = "") -> _Pieces:
    disposition = f'Content-Disposition: attachment; filename="{filename}"\r\n' if filename else ""
    headers = f"Content-Type: {content_type}; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n"
    content = BytesIO()
    base64.encode(BytesIO(text.encode(errors="replace").replace(b"\n", b"\r\n")), content)
    return [f"{headers}{disposition}\r\n".encode("ascii"), content.getvalue().replace(b"\n", b"\r\n")]


def _multipart(subtype: str, boundary: str, parts: list[_Pieces]) -> _Pieces:
    pieces = [f'Content-Type: multipart/{subtype}; boundary="{boundary}"\r\n\r\n'.encode()]
    for part in parts:
        pieces += [f"--{boundary}\r\n".encode(), *part, b"\r\n"]
    return [*pieces, f"--{boundary}--\r\n".encode()]
