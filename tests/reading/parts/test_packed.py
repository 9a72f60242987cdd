"""Text inside an S/MIME signature or winmail.dat."""

import struct
from base64 import b64encode

import pytest
from compressed_rtf import compress
from hypothesis import given
from hypothesis import strategies as st

from gmd.reading.letter import Limit, read_letter

NEW = "Линч: Лютик"
IN_HEX = "".join(f"\\'{byte:x}" for byte in NEW.encode("cp1251"))
RTF = r"{\rtf1\ansi\ansicpg1252{\fonttbl{\f0\fswiss\fcharset204 Arial;}}\f0 %s\par}"


def packed(kind, data):
    return b"Content-Type: application/%b\nContent-Transfer-Encoding: base64\n\n%b" % (kind, b64encode(data))


def beside(text, part):
    return b"Content-Type: multipart/mixed; boundary=b\n\n--b\n\n%b\n--b\n%b\n--b--" % (text.encode(), part)


def signed(entity):
    """As Outlook streams it: with no lengths, and the content in chunks."""
    top = "3080 06092a864886f70d010702 a080 3080 020101 3100 3080 06092a864886f70d010701 a080 2480"
    chunks = (entity[start : start + 25] for start in range(0, len(entity), 25))
    content = b"".join(bytes([4, len(chunk)]) + chunk for chunk in chunks)
    return bytes.fromhex(top) + content + bytes(6) + b"\x31\0" + bytes(6)


def winmail(*properties):
    """Each property is its type, its id and its value. A named one, of no use to us, stands first."""
    table = struct.pack("<IHH16sII4sI", len(properties) + 1, 3, 0x8000, b"", 1, 2, b"a", 7)
    for kind, name, value in properties:
        table += struct.pack("<HHII", kind, name, 1, len(value)) + value + bytes(-len(value) % 4)
    attributes = ((0x69007, struct.pack("<II", 1251, 0)), (0x69003, table))
    return b"\x78\x9f\x3e\x22\0\0" + b"".join(
        struct.pack("<BII", 1, name, len(value)) + value + bytes(2) for name, value in attributes
    )


SIGNED = signed(f"Content-Type: text/html\r\n\r\n{NEW}<blockquote>Линч: Кот</blockquote>".encode())
WINMAILS = {
    "unicode": winmail((0x1F, 0x1000, f"{NEW}\0".encode("utf-16-le"))),
    "code page": winmail((0x1E, 0x1000, f"{NEW}\0".encode("cp1251"))),
    "html": winmail((0x102, 0x1013, f"{NEW}<s>Кот</s>".encode("cp1251"))),
    "rtf": winmail((0x102, 0x1009, compress((RTF % IN_HEX).encode()))),
}


@pytest.mark.parametrize("kind", [b"pkcs7-mime", b'x-pkcs7-mime; name="smime.p7m"'])
def test_a_signed_letter_is_read_alone_or_under_a_relays_footer(kind):
    assert read_letter(packed(kind, SIGNED)).text == NEW
    assert read_letter(beside("Проверено", packed(kind, SIGNED))).text == f"Проверено\n{NEW}"


def test_a_signed_document_is_an_attachment():
    assert read_letter(beside("Привет", packed(b"pkcs7-mime; name=act.p7m", SIGNED))).text == "Привет"


@pytest.mark.parametrize("form", WINMAILS)
def test_winmail_is_read_only_when_there_is_no_other_text(form):
    part = packed(b"ms-tnef; name=winmail.dat", WINMAILS[form])
    assert [read_letter(raw).text for raw in (part, beside(" ", part), beside("Да", part))] == [
        NEW,
        NEW,
        "Да",
    ]


@pytest.mark.parametrize(
    "raw",
    [packed(b"pkcs7-mime", bytes(300_000)), packed(b"ms-tnef", winmail((0x102, 0x1009, bytes(70_000))))],
    ids=["signed", "rtf"],
)
def test_too_much_packed_text_is_refused(raw):
    assert read_letter(raw).limit is Limit.SIZE


@given(
    st.sampled_from([(b"pkcs7-mime", SIGNED), *((b"ms-tnef", data) for data in WINMAILS.values())]),
    st.integers(0, 160),
    st.binary(max_size=4),
)
def test_a_damaged_wrapping_still_leaves_the_sender(sample, at, noise):
    kind, data = sample
    raw = b"From: p@example.org\n" + packed(kind, data[:at] + noise + data[at + 2 :])
    assert read_letter(raw).sender == "p@example.org"
