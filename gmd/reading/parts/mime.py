"""From a MIME tree of any shape to the text that its reader would see."""

import binascii
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from gmd.reading.limits import MAX_DEPTH, MAX_PARTS, MAX_TEXT_BYTES, Limit, OverLimitError
from gmd.reading.parts.charsets import decode, tidy
from gmd.reading.parts.headers import Headers, decode_base64, split_headers
from gmd.reading.parts.html import html_to_text

_DELIMITER_TAIL = re.compile(rb"(--)?[ \t]*+(?:\r?\n|\Z)")
_PADDED_SOFT_BREAK = re.compile(rb"=[ \t]++(?=\r?\n)")  # relays may pad lines, and a2b_qp keeps the "="
_META_CHARSET = re.compile(rb"charset=[\"']?([\w-]{1,40})", re.IGNORECASE)
_STRUCK_TAG = re.compile(rb"<(?:s|strike|del)[\s>]")
_SEE_THE_HTML = re.compile(r"\bhtml\b", re.IGNORECASE)
_STUB_LENGTH = 300


@dataclass(frozen=True, slots=True)
class Part:
    headers: Headers
    type: str
    parameters: dict[str, str]
    body: bytes  # still in its transfer encoding
    children: tuple["Part", ...]

    def content(self) -> bytes:
        match self.headers.keyword("content-transfer-encoding"):
            case "base64":
                return decode_base64(self.body)
            case "quoted-printable":
                return binascii.a2b_qp(_PADDED_SOFT_BREAK.sub(b"=", self.body))
            case _:
                return self.body

    def leaves(self) -> Iterator["Part"]:
        if not self.children:
            yield self
        for child in self.children:
            yield from child.leaves()


def parse(headers: Headers, body: bytes) -> Part:
    """The tree of parts. An attached letter stays a leaf: its words are not the sender's."""
    return _parse(headers, body, 0, count())


def visible_text(root: Part) -> str:
    """All inline text in order, with every kind of marked quote shown by ">"."""
    return tidy(_TextReader().read(root))


def body_text(data: bytes, *, html: bool) -> str:
    """As `visible_text`, for a body that comes without headers."""
    return visible_text(Part(Headers({}), "text/html" if html else "text/plain", {}, data, ()))


def _parse(headers: Headers, body: bytes, depth: int, serial: Iterator[int]) -> Part:
    if depth > MAX_DEPTH:
        raise OverLimitError(Limit.NESTING)
    if next(serial) > MAX_PARTS:
        raise OverLimitError(Limit.SIZE)
    kind = headers.keyword("content-type")
    parameters = headers.parameters("content-type")
    children: tuple[Part, ...] = ()
    if kind.startswith("multipart/"):
        pieces = _pieces(body, parameters.get("boundary", "").encode("latin-1"))
        children = tuple(_parse(*split_headers(piece), depth + 1, serial) for piece in pieces)
    if "/" not in kind or (kind.startswith("multipart/") and not children):
        kind = "text/plain"
    return Part(headers, kind, parameters, body, children)


def _pieces(body: bytes, boundary: bytes) -> Iterator[bytes]:
    """The parts between delimiters; the last may lack its closing one."""
    body = b"\n" + body
    delimiter = b"\n--" + boundary
    start, position = None, 0
    while boundary and (found := body.find(delimiter, position)) >= 0:
        position = found + len(delimiter)
        if tail := _DELIMITER_TAIL.match(body, position):
            if start is not None:
                yield body[start:found].removesuffix(b"\r")
            if tail[1]:
                return
            start = tail.end()
    if start is not None:
        yield body[start:]


class _TextReader:
    """Reads the parts of one letter against one allowance of text."""

    def __init__(self) -> None:
        self._room = MAX_TEXT_BYTES

    def read(self, part: Part) -> str:
        if part.type == "multipart/alternative":
            return self._best_alternative(part.children)
        if part.children:
            texts = (self.read(child) for child in part.children if _is_inline(child))
            return "\n".join(text for text in texts if text)
        if part.type not in ("text/plain", "text/html"):
            return ""
        content = part.content()
        self._room -= len(content)
        if self._room < 0:
            raise OverLimitError(Limit.SIZE)
        charset = part.parameters.get("charset", "")
        if part.type == "text/html":
            if not charset and (meta := _META_CHARSET.search(content, 0, 2000)):
                charset = meta[1].decode()
            return html_to_text(decode(content, charset))
        text = decode(content, charset)
        if part.parameters.get("format", "").lower() == "flowed":
            return _unflow(text, delete_space=part.parameters.get("delsp", "").lower() == "yes")
        return text

    def _best_alternative(self, parts: tuple[Part, ...]) -> str:
        plain = next((part for part in parts if part.type == "text/plain"), None)
        others = [part for part in reversed(parts) if part is not plain]
        room = self._room
        text = self.read(plain) if plain else ""
        room_after_plain = self._room
        for other in others:
            if _plain_falls_short(text, other):
                self._room = room  # the same words twice are not twice the text
                if (richer := self.read(other)).strip():
                    return richer
        self._room = room_after_plain
        return text


def _is_inline(part: Part) -> bool:
    disposition = part.headers.keyword("content-disposition")
    return disposition == "inline" or (disposition != "attachment" and "name" not in part.parameters)


def _plain_falls_short(plain: str, other: Part) -> bool:
    """Whether the plain version is a stub, or has lost what only the HTML shows: quotes and strikes."""
    if not plain.strip() or (len(plain) < _STUB_LENGTH and _SEE_THE_HTML.search(plain)):
        return True
    html = b"".join(leaf.content() for leaf in other.leaves() if leaf.type == "text/html").lower()
    if len(html) > MAX_TEXT_BYTES:
        return False
    if b"line-through" in html or _STRUCK_TAG.search(html):
        return True
    return "\n>" not in plain and not plain.startswith(">") and b"<blockquote" in html


def _unflow(text: str, *, delete_space: bool) -> str:
    """Join the lines that format=flowed broke (RFC 3676), but never across quote depths."""
    out: list[str] = []
    open_depth = None
    for line in text.replace("\r\n", "\n").split("\n"):
        words = line.lstrip(">")
        depth = len(line) - len(words)
        words = words.removeprefix(" ")
        if depth != open_depth or words == "-- ":
            out.append("\n" + (">" * depth + " " if depth else ""))
        flows = words.endswith(" ") and words != "-- " and not words.isspace()
        out.append(words[:-1] if flows and delete_space else words)
        open_depth = depth if flows else None
    return "".join(out)[1:]
