"""Reads a case file, and checks all that can be checked without playing it."""

from collections.abc import Collection
from dataclasses import fields
from pathlib import Path
from typing import Any

from gmd.base.language import tr
from gmd.base.suggestions import did_you_mean
from gmd.base.toml import read_toml
from gmd.cases.entry import Entry
from gmd.cases.model import Case, CaseDay, Cast, Line, Verdict
from gmd.reading.votes import VotePost
from gmd.rules.catalog import RULESET_NAMES, build_ruleset
from gmd.rules.ruleset import Ruleset
from gmd.rules.table import Card

FILE_KEYS = ("ruleset", "players", "personas", "role", "case")
CASE_KEYS = ("name", "players", "rules", "items", "day")
DAY_KEYS = ("orders", "draws", "others_vote", "silent", "thread", "expect")


def read_cast(path: Path) -> Cast:
    """The file's `ruleset`, `[players]`, `[personas]` and `[role.*]`; other keys are ignored."""
    file = Entry(read_toml(path), str(path))
    ruleset = _ruleset(file)
    cards = _cards(ruleset, file["players"])
    return Cast(ruleset, ruleset.start(cards, ruleset.options({})), _personas(file, cards))


def read_cases(path: Path) -> list[Case]:
    file = Entry(read_toml(path), str(path))
    file.entries(FILE_KEYS)
    ruleset, cases = _ruleset(file), []
    for number, table in enumerate(file["case"].sections("case"), 1):
        name = table.get("name")
        label = f'"{name}"' if isinstance(name, str) else number
        cases.append(
            _case(
                ruleset,
                file,
                Entry(
                    {"name": f"case {number}", **table}, tr("{path}, case {label}", path=path, label=label)
                ),
            )
        )
    return cases


def _ruleset(file: Entry) -> Ruleset[Any]:
    name = file["ruleset"].one_of(RULESET_NAMES, "ruleset") if file["ruleset"].given else "classic"
    with file.blamed():
        return build_ruleset(name, roles=file["role"].table())


def _cards(ruleset: Ruleset[Any], players: Entry) -> dict[str, Card]:
    cards = {}
    for nick, entry in players.entries().items():
        if not nick.strip():
            raise players.error(tr("a nick is empty"))
        with entry.blamed():
            cards[nick] = ruleset.card(entry.text())
    if not cards:
        raise players.error(tr('name the players under [players], as in Ann = "civilian"'))
    return cards


def _personas(file: Entry, nicks: Collection[str]) -> dict[str, str]:
    """Those of this cast. A case with a cast of its own leaves the others' personas unused."""
    known = [*nicks, *file["players"].table()]
    personas = file["personas"].entries(known, "player")
    return {nick: entry.text() for nick, entry in personas.items() if nick in nicks}


def _case(ruleset: Ruleset[Any], file: Entry, case: Entry) -> Case:
    case.entries(CASE_KEYS)
    cards = _cards(ruleset, case["players"] if case["players"].given else file["players"])
    items = {nick: entry.texts() for nick, entry in case["items"].entries(cards, "player").items()}
    with case.blamed():
        options = ruleset.options(case["rules"].table())
    with case["items"].blamed():
        table = ruleset.start(cards, options, items)
    days = (
        _day(Entry(day, tr("{place}, day {number}", place=case.place, number=number)), cards, ruleset.lots)
        for number, day in enumerate(case["day"].sections("case.day"), table.day)
    )
    return Case(case["name"].text(), Cast(ruleset, table, _personas(file, cards)), tuple(days))


def _day(day: Entry, nicks: Collection[str], lots: Collection[str]) -> CaseDay:
    day.entries(DAY_KEYS)
    # A lot may have a nick or a number after its name, and that of a chance falls on a number.
    draws = day["draws"].entries(
        [*lots, *(lot for lot in day["draws"].table() if lot.split(" ")[0] in lots)], "lot"
    )
    return CaseDay(
        place=day.place,
        lines=tuple(_line(entry, nicks) for entry in day["orders"].elements()),
        draws={
            lot: str(entry.value) if lot.startswith("chance") else entry.one_of(nicks, "player")
            for lot, entry in draws.items()
        },
        others_vote=day["others_vote"].one_of(nicks, "player") if day["others_vote"].given else None,
        silent=tuple(entry.one_of(nicks, "player") for entry in day["silent"].elements()),
        expected=_expected(day["expect"], nicks),
        thread=tuple(_post(_line(entry, nicks)) for entry in day["thread"].elements()),
    )


def _post(line: Line) -> VotePost:
    text = line.text.removesuffix("(edited)").removesuffix("(deleted)")
    return VotePost(line.sender, text, line.text.endswith("(edited)"), line.text.endswith("(deleted)"))


def _line(entry: Entry, nicks: Collection[str]) -> Line:
    written = entry.text()
    colons = [at for at, character in enumerate(written) if character == ":"]
    if not colons:
        raise entry.error(tr('"{written}" has no sender; write "sender: order"', written=written))
    for at in reversed(colons):  # a nick may hold a colon of its own
        if (sender := written[:at].strip()) in nicks:
            return Line(written, sender, written[at + 1 :].strip())
    sender = written[: colons[0]].strip()
    raise entry.error(
        tr(
            'the sender of "{written}" is no player; {advice}',
            written=written,
            advice=did_you_mean(sender, list(nicks)),
        )
    )


def _expected(expect: Entry, nicks: Collection[str]) -> Verdict:
    expect.entries([field.name for field in fields(Verdict)])
    deaths = expect["deaths"].entries(nicks, "player")
    return Verdict(
        refused=expect["refused"].texts(),
        deaths={nick: sorted(causes.texts()) for nick, causes in deaths.items()},
        checks={nick: _answer(answer) for nick, answer in expect["checks"].entries(nicks, "player").items()},
        revived=sorted(entry.one_of(nicks, "player") for entry in expect["revived"].elements()),
        winners=sorted(expect["winners"].texts()) if expect["winners"].given else None,
    )


def _answer(answer: Entry) -> str | list[str]:
    return sorted(answer.texts()) if isinstance(answer.value, list) else answer.text()
