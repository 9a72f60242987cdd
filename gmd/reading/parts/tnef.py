"""The text of a letter that Outlook has packed into winmail.dat (MS-OXTNEF).

The container is read here because the one library for it is under the LGPL.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from io import BytesIO
from itertools import count, islice

from gmd.reading.limits import MAX_RTF_BYTES, Limit, OverLimitError

_SIGNATURE = b"\x78\x9f\x3e\x22"
_MAX_ITEMS = 5000  # attributes, and values of properties
# Attributes.
_OF_THE_LETTER = 1  # and not of an attachment
_BODY, _PROPERTIES, _CODE_PAGE = 0x800C, 0x9003, 0x9007
# Properties, and their types.
_PLAIN, _RTF, _HTML, _HTML_CODE_PAGE = 0x1000, 0x1009, 0x1013, 0x3FDE
_FIRST_NAMED = 0x8000
_UNICODE, _MULTIPLE = 0x1F, 0x1000
_VARIABLE = frozenset({0x0D, 0x1E, _UNICODE, 0x102})
_WIDE = {0x05: 8, 0x06: 8, 0x07: 8, 0x14: 8, 0x40: 8, 0x48: 16}  # the others take four bytes
_CHARSETS = {20866: "koi8-r", 28595: "iso8859-5", 65001: "utf-8"}

_FONT = re.compile(r"\\f(\d{1,5})[^;{}]{0,60}?\\fcharset(\d{1,3})")
_SLOW_WORDS = re.compile(r"\\(?=fonttbl|field)", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Body:
    type: str
    content: bytes
    charset: str


def body_of(data: bytes) -> Body:
    """The richest form of the text that is there. Damage ends the reading, and what came before it stands."""
    attributes: dict[int, bytes] = {}
    properties: dict[int, tuple[int, bytes]] = {}
    with suppress(EOFError):
        attributes.update(islice(_attributes(data), _MAX_ITEMS))
    with suppress(EOFError):
        properties.update(_properties(attributes.get(_PROPERTIES, b"")))
    charset = _charset(attributes.get(_CODE_PAGE, b""))
    for name, content_type in ((_HTML, "text/html"), (_PLAIN, "text/plain")):
        kind, value = properties.get(name, (0, b""))
        if value.strip(b"\0"):
            if kind == _UNICODE:
                return Body(content_type, value.decode("utf-16-le", "replace").encode(), "utf-8")
            own = properties.get(_HTML_CODE_PAGE) if name == _HTML else None
            return Body(content_type, value.rstrip(b"\0"), _charset(own[1]) if own else charset)
    if _RTF in properties and (text := _rtf_text(properties[_RTF][1])).strip():
        return Body("text/plain", text.encode(errors="ignore"), "utf-8")
    return Body("text/plain", attributes.get(_BODY, b"").rstrip(b"\0"), charset)


class _Stream(BytesIO):
    def take(self, size: int) -> bytes:
        if len(data := self.read(size)) < size:
            raise EOFError
        return data

    def number(self, size: int = 4) -> int:
        return int.from_bytes(self.take(size), "little")

    def padded(self, size: int) -> bytes:
        return self.take(size + -size % 4)[:size]


def _attributes(data: bytes) -> Iterator[tuple[int, bytes]]:
    stream = _Stream(data)
    if stream.take(6).startswith(_SIGNATURE):
        while True:
            level, name, _type = stream.number(1), stream.number(2), stream.number(2)
            value, _checksum = stream.take(stream.number()), stream.read(2)
            yield name if level == _OF_THE_LETTER else 0, value


def _properties(data: bytes) -> Iterator[tuple[int, tuple[int, bytes]]]:
    """Each property's id, with its type and value."""
    stream, serial = _Stream(data), count()
    for _ in range(min(stream.number(), _MAX_ITEMS)):
        kind, name = stream.number(2), stream.number(2)
        if name >= _FIRST_NAMED:
            _guid, by_string, number = stream.take(16), stream.number(), stream.number()
            stream.padded(number if by_string else 0)
        single = kind & ~_MULTIPLE
        for _ in range(stream.number() if kind & _MULTIPLE or single in _VARIABLE else 1):
            if next(serial) > _MAX_ITEMS:
                return
            size = stream.number() if single in _VARIABLE else _WIDE.get(single, 4)
            yield name, (single, stream.padded(size))


def _charset(code_page: bytes) -> str:
    number = int.from_bytes(code_page[:4], "little")
    return _CHARSETS.get(number, f"cp{number}")


def _rtf_text(compressed: bytes) -> str:
    from compressed_rtf import decompress
    from striprtf.striprtf import rtf_to_text

    if len(compressed) > MAX_RTF_BYTES:
        raise OverLimitError(Limit.SIZE)
    try:
        rtf = decompress(compressed).decode("latin-1")
        # striprtf's patterns for font tables and links can run for hours. It gets a plain table and no links.
        fonts = "".join(rf"\f{font}\fcharset{charset} x;" for font, charset in _FONT.findall(rtf[:20_000]))
        rest = _SLOW_WORDS.sub(r"\\x", rtf.removeprefix("{")).replace(r"\xfonttbl", r"\*")
        return str(rtf_to_text(rf"{{{{\fonttbl{fonts}}}{rest}", errors="replace"))
    except Exception:  # compressed_rtf raises nothing narrower
        return ""
