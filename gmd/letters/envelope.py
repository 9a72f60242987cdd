"""A page as the bytes of a mail message."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from email.base64mime import body_encode
from email.header import Header
from email.utils import format_datetime
from functools import lru_cache
from mimetypes import guess_type

from gmd.letters.renderer import Page

OUR_IDS = "<gmd."  # how our Message-IDs start
# These get forwarded, so they hold no key and an answer to one proves nothing.
PUBLIC_KINDS = frozenset({"report", "announcement", "digest", "final", "forum"})

# Base64 holds no dash, so these can never occur in a part.
_OUTER, _INNER = "gmd-mixed", "gmd-alternative"


@dataclass(frozen=True, slots=True)
class Envelope:
    sender_name: str
    sender: str
    recipient: str
    message_id: str
    date: datetime
    kind: str
    in_reply_to: str = ""


def new_message_id(sender: str) -> str:
    """Unguessable, since an answer to it may serve as proof."""
    return f"{OUR_IDS}{secrets.token_hex(16)}@{sender.partition('@')[2]}>"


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
    return ("".join(f"{name}: {value}\r\n" for name, value in headers.items()) + body).encode("ascii")


@lru_cache(maxsize=8)  # the game's name is in every letter, and a subject in many
def _encoded(text: str) -> str:
    """Always as encoded words, in which no character has a meaning of its own."""
    return Header(" ".join(text.split()), "utf-8", header_name="Subject").encode(linesep="\r\n")


def _part(content_type: str, text: str, filename: str = "") -> str:
    disposition = f'Content-Disposition: attachment; filename="{filename}"\r\n' if filename else ""
    content = body_encode(text.replace("\n", "\r\n").encode(errors="replace"), eol="\r\n")
    headers = f"Content-Type: {content_type}; charset=utf-8\r\nContent-Transfer-Encoding: base64\r\n"
    return f"{headers}{disposition}\r\n{content}"


def _multipart(subtype: str, boundary: str, parts: list[str]) -> str:
    content = "".join(f"--{boundary}\r\n{part}\r\n" for part in parts)
    return f'Content-Type: multipart/{subtype}; boundary="{boundary}"\r\n\r\n{content}--{boundary}--\r\n'
