"""Header fields, read without the `email` package, which is slow and raises on malformed ones."""

import binascii
import re
from collections.abc import KeysView
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from gmd.reading.parts.charsets import decode, tidy

_MAX_VALUE = 4000
_MAX_PADDINGS = 20_000  # one on every line of the longest text

_START = re.compile(rb"[!-9;-~]++[ \t]*+:|From ")
_BLANK_LINE = re.compile(rb"\n\r?\n")
_FIELD_LINES = re.compile(rb"(?:(?:[!-9;-~]++[ \t]*+:|[ \t]|From ).*+\n?)*+")
_FIELD = re.compile(r"^([!-9;-~]++)[ \t]*+:(.*+(?:\n[ \t].*+)*+)", re.MULTILINE)
_PARAMETER = re.compile(r'[;\s]([\w-]++)(?:\*0)?\s*+=\s*+(?:"([^"]*+)"?|([^;\s]*+))')
_ENCODED_WORD = re.compile(r"=\?([^?\s]*+)\?([bBqQ])\?([^?]*+)\?=(?:\s++(?==\?))?")
_NOT_BASE64 = bytes(byte for byte in range(256) if not re.match(rb"[A-Za-z0-9+/]", bytes([byte])))
_PADDING = re.compile(rb"=++")
_QUOTED_OR_COMMENT = re.compile(r'"(?:[^"\\]|\\.)*+"|\((?:[^()\\]|\\.|\([^()]*+\))*+\)')
_MAILBOX = re.compile(r'([^<>"]*+)<([^<>]*+)>\s*+')
_ADDRESS = re.compile(r"[\w.!#$%&'*+/=?^`{|}~-]++@[\w-]++(?:\.[\w-]++)*+")
MESSAGE_ID = re.compile(r"<[!-;=?-~]{1,250}+>")


@dataclass(frozen=True, slots=True)
class Headers:
    """Raw values by lower-case name. One character stands for one byte until a value is decoded."""

    fields: dict[str, list[str]]

    def names(self) -> KeysView[str]:
        return self.fields.keys()

    def all(self, name: str) -> list[str]:
        return self.fields.get(name, [])

    def get(self, name: str) -> str:
        """The first such field on one line, or ""."""
        values = self.fields.get(name)
        # As bytes, since str.split() also splits at 0x85 and 0xA0, which may be halves of UTF-8 letters.
        return b" ".join(values[0][:_MAX_VALUE].encode("latin-1").split()).decode("latin-1") if values else ""

    def keyword(self, name: str) -> str:
        """A field's value without its parameters, in lower case: "text/plain", "attachment", "no"."""
        values = self.fields.get(name)
        words = values[0].partition(";")[0].partition("(")[0].split(None, 1) if values else ()
        return words[0].strip('"').lower() if words else ""

    def parameters(self, name: str) -> dict[str, str]:
        values = self.fields.get(name)
        found = _PARAMETER.findall(values[0][:_MAX_VALUE]) if values else ()
        return {key.lower(): quoted or bare for key, quoted, bare in found}


def split_headers(raw: bytes) -> tuple[Headers, bytes]:
    """The headers of a letter or of a part, and the body under them."""
    if not _START.match(raw):
        return Headers({}), raw
    if gap := _BLANK_LINE.search(raw):
        end, start = gap.span()
    else:
        end = start = lines.end() if (lines := _FIELD_LINES.match(raw)) else 0
    fields: dict[str, list[str]] = {}
    for name, value in _FIELD.findall(raw[:end].decode("latin-1")):
        fields.setdefault(name.lower(), []).append(value)
    return Headers(fields), raw[start:]


def decode_base64(data: bytes) -> bytes:
    """As much as can be had from base64 that may be cut short, unpadded or padded midway."""
    if b"=" not in data.rstrip(b"=\r\n"):
        try:
            return binascii.a2b_base64(data)
        except binascii.Error:
            pass
    chunks = (chunk.translate(None, _NOT_BASE64) for chunk in _PADDING.split(data, _MAX_PADDINGS))
    return b"".join(binascii.a2b_base64((c[:-1] if len(c) % 4 == 1 else c) + b"==") for c in chunks)


@lru_cache(maxsize=256)  # a player's subject rarely changes
def decode_header(value: str, charset: str = "") -> str:
    """A free-text field as one line. `charset` is the guess for bytes sent unencoded."""
    pieces: list[tuple[str, bytes]] = []
    position = 0
    for word in _ENCODED_WORD.finditer(value):
        if word.start() > position:
            pieces.append((charset, value[position : word.start()].encode("latin-1")))
        payload = word[3].encode("latin-1")
        data = decode_base64(payload) if word[2] in "bB" else binascii.a2b_qp(payload, header=True)
        pieces.append((word[1].partition("*")[0].lower(), data))
        position = word.end()
    if position < len(value):
        pieces.append((charset, value[position:].encode("latin-1")))
    # Neighbours are joined before decoding: clients split a word in the middle of a letter's bytes.
    runs = groupby(pieces, key=lambda piece: piece[0])
    text = "".join(decode(b"".join(data for _, data in run), name) for name, run in runs)
    return " ".join(tidy(text).split())


def sender_of(headers: Headers) -> str:
    """The one From address in lower case, or "" if there is any doubt which it is."""
    fields = headers.all("from")
    if len(fields) != 1 or len(fields[0]) > 1000:
        return ""
    # Names go first, undecoded, so that nothing written in one can pass for the address.
    value = _QUOTED_OR_COMMENT.sub(" ", _ENCODED_WORD.sub(" ", headers.get("from")))
    if mailbox := _MAILBOX.fullmatch(value):
        name, value = mailbox.groups()
        if "," in name.partition("@")[2]:
            return ""
    address = value.encode("latin-1").decode(errors="replace").strip().lower()
    return address if _ADDRESS.fullmatch(address) else ""


def message_ids(headers: Headers, name: str) -> list[str]:
    return [found for value in headers.all(name) for found in MESSAGE_ID.findall(value)]
