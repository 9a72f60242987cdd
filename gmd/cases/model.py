"""A case as written, and as played."""

import json
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any

from gmd.base.language import tr
from gmd.reading.naming.names import Name, Names, forms_of
from gmd.reading.votes import VotePost
from gmd.rules.events import Event
from gmd.rules.orders import Order
from gmd.rules.refusals import Refusal
from gmd.rules.ruleset import Ruleset
from gmd.rules.table import Table


@dataclass(frozen=True, slots=True)
class Cast:
    ruleset: Ruleset[Any]
    table: Table  # on the morning of the first day
    personas: dict[str, str]

    def names(self) -> Names:
        """Every way to call these players."""
        aliases = [*((nick, nick) for nick in self.table.players), *self.personas.items()]
        return Names(Name(nick, text, forms_of(text)) for nick, text in aliases)


@dataclass(frozen=True, slots=True)
class Verdict:
    """What came of a day, in the terms of `expect`. Every list is sorted but `refused`."""

    refused: list[str]
    deaths: dict[str, list[str]]
    checks: dict[str, str | list[str]]
    revived: list[str]
    winners: list[str] | None


@dataclass(frozen=True, slots=True)
class Line:
    written: str
    sender: str
    text: str


@dataclass(frozen=True, slots=True)
class CaseDay:
    place: str  # the file, case and day, for errors that only playing can find
    lines: tuple[Line, ...]
    draws: Mapping[str, str]
    others_vote: str | None
    silent: tuple[str, ...]
    expected: Verdict
    thread: tuple[VotePost, ...] = ()  # the posts of a forum's voting thread


@dataclass(frozen=True, slots=True)
class Case:
    name: str
    cast: Cast
    days: tuple[CaseDay, ...]


@dataclass(frozen=True, slots=True)
class PlayedCaseDay:
    dusk: Table
    morning: Table
    accepted: tuple[tuple[str, Order], ...]  # sender and order, without the votes of `others_vote`
    refused: tuple[tuple[str, Refusal | None], ...]  # the line as written; None if it could not be read
    events: tuple[Event, ...]  # by day, then the night's
    verdict: Verdict
    expected: Verdict

    def summary(self) -> dict[str, Any]:
        return asdict(self.verdict)

    def differences(self) -> list[str]:
        got = self.summary()
        return [
            tr(
                "{key}: expected {expected}, got {got}",
                key=key,
                expected=_shown(expected),
                got=_shown(got[key]),
            )
            for key, expected in asdict(self.expected).items()
            if expected != got[key]
        ]


@dataclass(frozen=True, slots=True)
class PlayedCase:
    name: str
    days: tuple[PlayedCaseDay, ...]

    def summary(self) -> dict[str, Any]:
        return {"name": self.name, "days": [day.summary() for day in self.days]}

    def differences(self) -> list[str]:
        return [
            tr("day {day}: {difference}", day=day.dusk.day, difference=difference)
            for day in self.days
            for difference in day.differences()
        ]


def _shown(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)
