"""From a MIME tree of any shape to the text that its reader would see."""

import binascii
import re
from collections.abc import Iterator
from dataclasses import dataclass
from io import BytesIO

from gmd.reading.limits import (
    MAX_DEPTH,
    MAX_LETTER_BYTES,
    MAX_PARTS,
    MAX_SIGNED_BYTES,
    MAX_TEXT_BYTES,
    Limit,
    OverLimitError,
)
from gmd.reading.parts import tnef
from gmd.reading.parts.charsets import decode, tidy
from gmd.reading.parts.headers import Headers, decode_base64, split_headers
from gmd.reading.parts.html import html_to_text, runs_lines_together
from gmd.reading.parts.smime import signed_content

_DELIMITER_TAIL = re.compile(rb"(--)?[ \t]*+(?:\r?\n|\Z)")
_PADDED_SOFT_BREAK = re.compile(rb"=[ \t]++(?=\r?\n)")  # relays may pad lines, and a2b_qp keeps the "="
_META_CHARSET = re.compile(rb"charset=[\"']?([\w-]{1,40})", re.IGNORECASE)
_STRUCK_TAG = re.compile(rb"<(?:s|strike|del)[\s>]")
_SEE_THE_HTML = re.compile(r"\bhtml\b", re.IGNORECASE)
_STUB_LENGTH = 300
_MAX_ALTERNATIVES = 5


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
                return _decode_quoted_printable(self.body)
            case _:
                return self.body

    def leaves(self) -> Iterator["Part"]:
        if not self.children:
            yield self
        for child in self.children:
            yield from child.leaves()


def _decode_quoted_printable(body: bytes) -> bytes:
    stream = BytesIO(body)
    # In pieces, because a substitution holds some 200 bytes for each match.
    pieces = iter(lambda: stream.read(1 << 16) + stream.readline(), b"")
    return b"".join(binascii.a2b_qp(_PADDED_SOFT_BREAK.sub(b"=", piece)) for piece in pieces)


def parse(headers: Headers, body: bytes) -> Part:
    """The tree of parts. An attached letter stays a leaf: its words are not the sender's."""
    return _Parser().parse(headers, body)


def visible_text(root: Part) -> str:
    """All inline text in order, with every kind of marked quote shown by ">"."""
    reader = _TextReader()
    text = tidy(reader.read(root))
    if not text.strip() and (packed := next(filter(_is_winmail, root.leaves()), None)):
        body = tnef.body_of(packed.content())
        return tidy(reader.read(Part(Headers({}), body.type, {"charset": body.charset}, body.content, ())))
    return text


def body_text(data: bytes, *, html: bool) -> str:
    """As `visible_text`, for a body that comes without headers."""
    return visible_text(Part(Headers({}), "text/html" if html else "text/plain", {}, data, ()))


class _Parser:
    """Takes one letter apart against one allowance of parts and bytes."""

    def __init__(self) -> None:
        self._parts_left = MAX_PARTS + 1  # the letter itself is not one of its parts
        self._signed_left = MAX_SIGNED_BYTES
        self._bytes_left = 6 * MAX_LETTER_BYTES  # each level holds its own copy of all that is inside it

    def parse(self, headers: Headers, body: bytes, depth: int = 0) -> Part:
        self._parts_left -= 1
        self._bytes_left -= len(body)
        if depth > MAX_DEPTH:
            raise OverLimitError(Limit.NESTING)
        if min(self._parts_left, self._bytes_left) < 0:
            raise OverLimitError(Limit.SIZE)
        kind = headers.keyword("content-type")
        parameters = headers.parameters("content-type")
        children: tuple[Part, ...] = ()
        if kind.startswith("multipart/"):
            pieces = _pieces(body, parameters.get("boundary", "").encode("latin-1"))
            children = tuple(self.parse(*split_headers(piece), depth + 1) for piece in pieces)
        if "/" not in kind or (kind.startswith("multipart/") and not children):
            kind = "text/plain"
        part = Part(headers, kind, parameters, body, children)
        return self._unwrapped(part, depth) if _is_signed_letter(part) else part

    def _unwrapped(self, part: Part, depth: int) -> Part:
        data = part.content()
        self._signed_left -= len(data)
        if self._signed_left < 0:
            raise OverLimitError(Limit.SIZE)
        content = signed_content(data)
        return self.parse(*split_headers(content), depth + 1) if content else part


def _is_signed_letter(part: Part) -> bool:
    """Under another name it is a signed document that the sender has attached."""
    name = part.parameters.get("name", "").lower()
    if part.type in ("application/pkcs7-mime", "application/x-pkcs7-mime"):
        return name in ("", "smime.p7m")
    return part.type == "application/octet-stream" and name == "smime.p7m"


def _is_winmail(part: Part) -> bool:
    return part.type.endswith("ms-tnef") or part.parameters.get("name", "").lower() == "winmail.dat"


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
        self._html_left = MAX_TEXT_BYTES  # counts the alternatives that were passed over too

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
        self._html_left -= len(content) if part.type == "text/html" else 0
        if min(self._room, self._html_left) < 0:
            raise OverLimitError(Limit.SIZE)
        text = _decoded(part, content)
        if part.type == "text/html":
            return html_to_text(text)
        if part.parameters.get("format", "").lower() == "flowed":
            return _unflow(text, delete_space=part.parameters.get("delsp", "").lower() == "yes")
        return text

    def _best_alternative(self, parts: tuple[Part, ...]) -> str:
        plain = next((part for part in parts if part.type == "text/plain"), None)
        others = [part for part in reversed(parts) if part is not plain]
        room = self._room
        text = self.read(plain) if plain else ""
        room_after_plain = self._room
        for other in others[:_MAX_ALTERNATIVES]:
            if _plain_falls_short(text, other):
                self._room = room  # the same words twice are not twice the text
                if (richer := self.read(other)).strip():
                    return richer
        self._room = room_after_plain
        return text


def _decoded(part: Part, content: bytes) -> str:
    charset = part.parameters.get("charset", "")
    if not charset and part.type == "text/html" and (meta := _META_CHARSET.search(content, 0, 2000)):
        charset = meta[1].decode()
    return decode(content, charset)


def _is_inline(part: Part) -> bool:
    disposition = part.headers.keyword("content-disposition")
    return disposition == "inline" or (disposition != "attachment" and "name" not in part.parameters)


def _plain_falls_short(plain: str, other: Part) -> bool:
    """Whether the plain version is a stub, or has lost the quotes, strikes or line breaks of the HTML."""
    if not plain.strip() or (len(plain) < _STUB_LENGTH and _SEE_THE_HTML.search(plain)):
        return True
    pages = [(leaf, leaf.content()) for leaf in other.leaves() if leaf.type == "text/html"]
    html = b"".join(content for _, content in pages).lower()
    if len(html) > MAX_TEXT_BYTES:
        return False
    if b"line-through" in html or _STRUCK_TAG.search(html):
        return True
    if "\n>" not in plain and not plain.startswith(">") and b"<blockquote" in html:
        return True
    return any(runs_lines_together(plain, _decoded(leaf, content[:10_000])) for leaf, content in pages[:1])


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
