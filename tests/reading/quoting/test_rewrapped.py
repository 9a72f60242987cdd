"""Our own letters, quoted with no marks by a client that wraps long lines wherever they reach its margin."""

import textwrap

import pytest

from gmd.base.marks import CLOSING, OPENING
from gmd.reading.letter import read_body
from gmd.reading.turn import read_turn
from tests.letters.conftest import archive
from tests.letters.specimens import EDITIONS
from tests.support.marks import long

__all__ = ["archive"]

WIDTHS = [72, long(76)]
ALWAYS = (("classic", "ru"),)

pytestmark = pytest.mark.parametrize(
    "archive", [one if one in ALWAYS else long(one) for one in EDITIONS], indirect=True, ids="-".join
)


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.split("\n"))


def reflowed(text, width):
    return "\n\n".join(textwrap.fill(paragraph, width) for paragraph in text.split("\n\n"))


def chopped(text, width):
    lines = text.split("\n")
    return "\n".join(line[at : at + width] for line in lines for at in range(0, len(line) or 1, width))


def counted(body, archive):
    letter = read_body(body.encode(), html=False)
    readings = (read_turn(letter, voice, archive.names) for voice in archive.voices[::3])
    return {(said.line, str(said.order)) for reading in readings for said in reading.orders}


def texts(archive):
    return {mail.text for mail in archive.mail if mail.kind != "forum"}


@pytest.mark.parametrize("width", WIDTHS)
@pytest.mark.parametrize("wrap", [wrapped, reflowed, chopped])
def test_a_whole_letter_leaves_only_the_new_words(archive, wrap, width):
    for text in texts(archive):
        for reply in (f"Hello\n\n{wrap(text, width)}", f"{wrap(text, width)}\n\nHello"):
            assert read_body(reply.encode(), html=False).text == "Hello"


@pytest.mark.parametrize("width", WIDTHS)
def test_no_order_is_counted_from_a_paragraph_without_the_frame(archive, width):
    paragraphs = {part for text in texts(archive) for part in text.split("\n\n")}
    inner = (part for part in paragraphs if OPENING not in part and CLOSING not in part)
    bodies = {wrap(part, width) for part in inner for wrap in (wrapped, reflowed, chopped)}
    assert {order for body in bodies for order in counted(body, archive)} == set()
