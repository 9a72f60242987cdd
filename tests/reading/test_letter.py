import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gmd.reading.letter import Letter, Limit, SenderKind, read_body, read_letter

FOLDER = Path(__file__).parent / "letters" / "synthetic-ru"
EXPECTED = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
SAMPLES = [(FOLDER / name).read_bytes() for name in EXPECTED]


@pytest.mark.parametrize("name", EXPECTED)
def test_russian_clients(name):
    letter = read_letter((FOLDER / name).read_bytes())
    assert letter.kind is SenderKind.HUMAN
    assert letter.text.split() == EXPECTED[name]["new_text"].split()
    assert "Геральт" not in letter.unread


@pytest.mark.parametrize(
    ("value", "sender"),
    [
        ("P@Example.com", "p@example.com"),
        ("Иван Рыхлов <p@example.com>", "p@example.com"),
        ("Doe, John\n <p@example.com>", "p@example.com"),
        ("p@example.com (Ivan <host@example.org>)", "p@example.com"),
        ('"host@example.org" <p@example.com>', "p@example.com"),
        ('"a\\" <host@example.org>" <p@example.com>', "p@example.com"),
        ("host@example.org <p@example.com>", "p@example.com"),
        ("=?utf-8?q?<host@example.org>?= <p@example.com>", "p@example.com"),
        ('"host@example.org"', ""),
        ("=?utf-8?q?host=40example.org?=", ""),
        ("<host@example.org> <p@example.com>", ""),
        ("host@example.org, Ivan <p@example.com>", ""),
        ("host@example.org, p@example.com", ""),
        ("host@example.org\nFrom: p@example.com", ""),
        ("a@", ""),
        ("", ""),
    ],
)
def test_sender(value, sender):
    assert read_letter(f"From: {value}\n\n".encode()).sender == sender


@pytest.mark.parametrize(
    "value",
    [
        b"=?utf-8?b?0KXQvtC0?=",
        b"=?utf-8?q?=D0=A5=D0?=\r\n =?UTF-8?Q?=BE=D0=B4?=",
        b"=?koi8-r?q?=E8=CF=C4=0A?=",
        "Ход".encode(),
        "Ход".encode("cp1251"),
    ],
)
def test_subject(value):
    assert read_letter(b"Subject: " + value).subject == "Ход"


def test_threading():
    letter = read_letter(b"Message-ID: <[a=@b]>\nIn-Reply-To: <2@x> (Host)\nReferences: <1@x>\n <2@x><3@x>\n")
    assert (letter.message_id, letter.replies_to) == ("<[a=@b]>", ("<2@x>", "<3@x>", "<1@x>"))


def test_only_the_newest_references_are_kept():
    ids = [f"<{number}@x>" for number in range(900)]
    assert read_letter(f"References: {' '.join(ids)}".encode()).replies_to == tuple(ids[:-21:-1])


@pytest.mark.parametrize(("second", "failed"), [("DMARC=fail", True), ("spf=fail; dmarc=none", False)])
def test_any_dmarc_failure_counts(second, failed):
    raw = f"Authentication-Results: a; dmarc=pass\nAuthentication-Results: b;\n {second}\n\n"
    assert read_letter(raw.encode()).dmarc_failed is failed


def test_the_body_keeps_the_quote():
    assert read_letter(b"To: a@b\r\n\r\nyes\r\n> key").body == "yes\n> key"


@pytest.mark.parametrize(
    ("body", "limit"),
    [(b"a" * 1_100_000, Limit.SIZE), (b"a\n" * 30_001, Limit.SIZE), (b"a\n" + b"> " * 51, Limit.NESTING)],
    ids=["long", "many lines", "deep"],
)
def test_a_letter_over_a_limit_still_has_a_sender_to_tell(body, limit):
    letter = read_letter(b"From: p@example.com\n\n" + body)
    assert (letter.sender, letter.limit, letter.text) == ("p@example.com", limit, "")
    assert read_body(body, html=False).limit is limit


@pytest.mark.parametrize("charset", ["utf-8-sig", "utf-16", "cp1251", "koi8-r"])
def test_a_body_saved_on_windows(charset):
    assert read_body("Привет\r\nЛинч: Лютик\r\n".encode(charset), html=False).text == "Привет\nЛинч: Лютик"


def test_no_bytes():
    assert read_letter(b"") == Letter()


@given(st.sampled_from(SAMPLES), st.integers(0, 1300), st.integers(0, 1300), st.binary(max_size=30))
def test_a_damaged_letter_is_still_read(sample, start, end, noise):
    letter = read_letter(sample[:start] + noise + sample[end:])
    assert letter.text == letter.text.strip()
    assert b"\n" not in letter.subject.encode()


FRAGMENTS = ["\n", "\n\n", " ", ">", "<", "От: ", "Кому: ", "a@b", ":", "25.12.2026", "wrote", "--", "? gmd"]


@given(st.lists(st.sampled_from([*FRAGMENTS, "<blockquote>", "</p>", "<pre>", "&#"])), st.booleans())
def test_new_text_is_only_ever_taken_from_the_body(fragments, html):
    letter = read_body("".join(fragments).encode(), html=html)
    assert all(line in letter.body for line in letter.text.split("\n"))
