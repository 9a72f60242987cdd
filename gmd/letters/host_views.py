"""What the templates of the host's letters, and of the last letter, are given in place of tables and rows."""

from collections.abc import Mapping
from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any, TypeVar

from gmd.record.deal import Hand
from gmd.rules.events import Event
from gmd.rules.refusals import Refusal
from gmd.rules.table import Card, Player, Team

V = TypeVar("V")


def view_of(view: type[V], source: object) -> V:
    """Copy the view's fields, and nothing else, from an object that has them under the same names."""
    names = [field.name for field in fields(view)]  # type: ignore[arg-type]
    return view(**{name: getattr(source, name) for name in names})


@dataclass(frozen=True, slots=True)
class TableView:
    """Everybody's role and fate."""

    day: int
    players: Mapping[str, Player]
    living: list[Player]
    dealt: tuple[Card, ...]
    winners: tuple[Team, ...] | None


@dataclass(frozen=True, slots=True)
class DealView:
    """The deal, once the game is over."""

    ruleset: str
    options: Mapping[str, Any]
    hands: tuple[Hand, ...]
    pinned: bool
    seal: str
    seed: str
    salt: str


@dataclass(frozen=True, slots=True)
class PersonView:
    nick: str
    persona: str
    address: str
    standing: str


@dataclass(frozen=True, slots=True)
class PostView:
    nick: str
    at: datetime
    text: str


@dataclass(frozen=True, slots=True)
class QuestionView:
    """Something that awaits a player's yes."""

    letter_id: int
    at: datetime
    about: str
    line: str


@dataclass(frozen=True, slots=True)
class OutgoingView:
    address: str
    kind: str
    created_at: datetime
    error: str


@dataclass(frozen=True, slots=True)
class ActView:
    """A command in the host's journal."""

    at: datetime
    by_mail: bool
    command: str
    words: str
    result: str


@dataclass(frozen=True, slots=True)
class IncidentView:
    text: str
    penalties: list[str]


@dataclass(frozen=True, slots=True)
class CaseDayView:
    dusk: TableView
    morning: TableView
    refused: tuple[tuple[str, Refusal | None], ...]  # the line as written; None if it could not be read
    events: tuple[Event, ...]


@dataclass(frozen=True, slots=True)
class CaseView:
    """A case as `gmd judge` has played it."""

    name: str
    days: tuple[CaseDayView, ...]
