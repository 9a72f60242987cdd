"""Every line of tests/cases/lines*.toml, read against its file's cast."""

import tomllib
from functools import cache
from pathlib import Path

import pytest

from gmd.reading.naming.names import Name, Names, forms_of
from gmd.reading.orders import read_orders, reader
from gmd.rules.catalog import RULESETS

CASES = Path(__file__).parents[2] / "cases"
FILES = {
    path.stem: tomllib.loads(path.read_text(encoding="utf-8")) for path in sorted(CASES.glob("lines*.toml"))
}


@cache
def seated(file):
    cast = FILES[file]
    rules = RULESETS[cast["ruleset"]]
    cards = {nick: rules.card(card) for nick, card in cast["players"].items()}
    table = rules.start(cards, rules.options(cast.get("rules", {})))
    aliases = [*((nick, nick) for nick in cards), *cast.get("personas", {}).items()]
    names = Names(Name(nick, text, forms_of(text)) for nick, text in aliases)
    return {nick: rules.sender_view(table, nick) for nick in cards}, names


@pytest.mark.parametrize(
    ("file", "line"),
    [
        pytest.param(file, line, id=f"{file}-{number}")
        for file, cast in FILES.items()
        for number, line in enumerate(cast["lines"])
    ],
)
def test_a_line_is_read_right_or_asked_about(file, line, monkeypatch):
    voices, names = seated(file)
    reading = read_orders(line["text"], voices[line["as"]], names)
    standing = {(said.order.member, said.order.verb): str(said.order) for said in reading.orders}
    counted, wanted = set(standing.values()), set(line["orders"])

    with monkeypatch.context() as without_shortcuts:
        without_shortcuts.setattr(reader, "read_terse", lambda *_: None)
        without_shortcuts.setattr(reader, "is_greeting", lambda *_: False)
        assert read_orders(line["text"], voices[line["as"]], names).orders == reading.orders

    match line.get("ask"):
        case None:
            assert (counted, reading.doubts) == (wanted, ())
        case "may":
            assert counted == wanted or (counted < wanted and reading.doubts)
        case "must":
            assert counted == wanted
            assert reading.doubts
    if "why" in line:
        assert reading.doubts[-1].why == line["why"]
    if "guess" in line:
        assert list(map(str, reading.doubts[-1].guess)) == line["guess"]
