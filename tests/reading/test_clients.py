"""Whole letters in the forms of real clients (model-labelled), and what is asked about their cut text."""

import json
from pathlib import Path

import pytest

from gmd.base.marks import CLOSING
from gmd.reading.letter import SenderKind, read_body, read_letter
from gmd.reading.naming.names import Name, Names, forms_of
from gmd.reading.turn import read_turn
from gmd.rules.orders import SenderView

FOLDER = Path(__file__).parent / "letters"
EXPECTED = {
    f"{group}/{name}": wanted
    for group in ("clients", "synthetic-clients")
    for name, wanted in json.loads((FOLDER / group / "expected.json").read_text(encoding="utf-8")).items()
}
ASKED = {"synthetic-clients/unmarked_quote_no_address.eml": ["Линч: Геральт"]}
NAMES = Names(Name(nick, nick, forms_of(nick)) for nick in ("Плотва", "Лютик", "Геральт", "Трисс"))
VOICE = SenderView("classic", "Плотва", frozenset({"lynch", "check"}), "check", {}, {}, frozenset())
LABELS = {"lynch": "Линч", "check": "Проверка"}


@pytest.mark.parametrize("name", EXPECTED)
def test_only_the_senders_orders_count(name):
    letter, wanted = read_letter((FOLDER / name).read_bytes()), EXPECTED[name]
    reading = read_turn(letter, VOICE, NAMES)
    orders = [f"{LABELS[said.order.verb]}: {said.order.target}" for said in reading.orders]
    assert letter.kind == (wanted["kind"] if wanted["kind"] in ("autoreply", "bounce") else SenderKind.HUMAN)
    assert (orders, [doubt.line for doubt in reading.doubts]) == (
        wanted.get("orders", []),
        ASKED.get(name, []),
    )
    if "new_text" in wanted:
        assert letter.text.split() == wanted["new_text"].split()


def test_a_soft_line_break_padded_by_a_relay_still_joins():
    raw = b"Content-Transfer-Encoding: quoted-printable\r\n\r\nlynch Ann=  \r\nabel"
    assert read_letter(raw).text == "lynch Annabel"


def test_all_that_a_stray_closing_mark_cuts_is_set_aside():
    story = f"лирика: Стемнело.\n\nГород спал.\n{CLOSING} и всё"
    letter = read_body(f"{story}\n\nПауза".encode(), html=False)
    assert (letter.text, letter.unread) == ("Пауза", story)


@pytest.mark.parametrize(
    ("cut", "asked"),
    [
        ("Линч: Лютик", "Линч: Лютик"),
        ("Линч: Лютек", "Линч: Лютек"),
        ("ведущему: когда срок?", "когда срок?"),
    ],
)
@pytest.mark.parametrize("body", ["{}\n" + CLOSING, "--\n{}"])
def test_orders_and_messages_in_cut_text_are_asked_about(body, cut, asked):
    reading = read_turn(read_body(body.format(cut).encode(), html=False), VOICE, NAMES)
    assert (reading.orders, reading.messages) == ((), ())
    assert [doubt.line for doubt in reading.doubts] == [asked]
