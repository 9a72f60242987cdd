"""A raw letter in; who sent it, what it answers and the sender's new text out."""

import codecs
from dataclasses import dataclass

from gmd.reading.limits import Limit, OverLimitError
from gmd.reading.parts import mime
from gmd.reading.parts.authentication import authentication_failed
from gmd.reading.parts.automatic import SenderKind, classify
from gmd.reading.parts.bounces import Bounce, read_bounce
from gmd.reading.parts.headers import Headers, decode_header, message_ids, sender_of, split_headers
from gmd.reading.quoting.new_text import NewText, new_text

__all__ = ["Letter", "Limit", "SenderKind", "read_body", "read_letter"]

_MAX_REPLIES_TO = 20
_NO_TEXT = NewText("", "")


@dataclass(frozen=True, slots=True)
class Letter:
    kind: SenderKind = SenderKind.HUMAN
    sender: str = ""  # the one From address in lower case; "" if missing, malformed or several
    subject: str = ""
    text: str = ""  # the sender's new text; "" if the letter is automatic or over a limit
    body: str = ""  # the whole text, quotes included
    message_id: str = ""
    replies_to: tuple[str, ...] = ()  # In-Reply-To, then References from the newest
    dmarc_failed: bool = False  # or, with no DMARC verdict, SPF or DKIM failed and neither passed
    limit: Limit | None = None
    returned_ids: tuple[str, ...] = ()  # of a bounce: Message-IDs of the original, the likeliest first
    failed: tuple[str, ...] = ()  # of a bounce: the recipients not reached
    status: str = ""  # of a bounce: "5.1.1", or "4.4.1" for a delay
    unread: str = ""  # cut text that may yet be the sender's: to be asked about, never counted
    final: bool = False  # of a bounce: nobody is still trying to deliver the letter
    over_quota: bool = False  # of a bounce: the letter never left, as our account is over a limit or blocked


def read_letter(raw: bytes) -> Letter:
    """Read a whole letter, a truncated one or headers alone. No bytes make it raise."""
    raw = raw.removeprefix(codecs.BOM_UTF8).lstrip(b"\r\n")
    headers, content = split_headers(raw if b"\n" in raw else raw.replace(b"\r", b"\n"))
    root, body, limit = None, "", None
    try:
        root = mime.parse(headers, content)
        body = mime.visible_text(root)
    except OverLimitError as error:
        limit = error.limit
    sender = sender_of(headers)
    subject = decode_header(headers.get("subject"), root.parameters.get("charset", "") if root else "")
    kind = classify(headers, sender, subject, body, root)
    new = _NO_TEXT
    if kind is SenderKind.HUMAN and not limit:
        new, limit = _new_text(body, sender)
    bounce = read_bounce(headers, root, body, subject) if kind is SenderKind.BOUNCE else Bounce()
    return Letter(
        kind=kind,
        sender=sender,
        subject=subject,
        text=new.text,
        body=body,
        message_id=next(iter(message_ids(headers, "message-id")), ""),
        replies_to=_replies_to(headers),
        dmarc_failed=authentication_failed(headers),
        limit=limit,
        returned_ids=bounce.returned_ids,
        failed=bounce.failed,
        status=bounce.status,
        unread=new.unread,
        final=bounce.final,
        over_quota=bounce.over_quota,
    )


def read_body(data: bytes, *, html: bool) -> Letter:
    """Read a body that has no headers, as saved in a .txt or .html file."""
    try:
        body = mime.body_text(data, html=html)
    except OverLimitError as error:
        return Letter(limit=error.limit)
    new, limit = _new_text(body)
    return Letter(text=new.text, body=body, limit=limit, unread=new.unread)


def _new_text(body: str, sender: str = "") -> tuple[NewText, Limit | None]:
    try:
        return new_text(body, sender), None
    except OverLimitError as error:
        return _NO_TEXT, error.limit


def _replies_to(headers: Headers) -> tuple[str, ...]:
    ids = [*message_ids(headers, "in-reply-to"), *reversed(message_ids(headers, "references"))]
    return tuple(dict.fromkeys(ids))[:_MAX_REPLIES_TO]
