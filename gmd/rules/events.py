"""What happened. Every event names the ruling behind it and who may know of it."""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TypeVar, dataclass_transform

from gmd.rules.orders import Order
from gmd.rules.table import Player, Side, Team


class Scope(StrEnum):
    ALL = "all"
    HOST = "host"
    CLAN = "clan"
    PLAYER = "player"


@dataclass(frozen=True, slots=True)
class Audience:
    """The host may know everything, so he belongs to every audience."""

    scope: Scope
    name: str = ""

    def is_privately(self, player: Player) -> bool:
        """Whether this is meant for the player or his clan, rather than for all or for others."""
        if self.scope is Scope.CLAN:
            return self.name == player.clan
        return self.scope is Scope.PLAYER and self.name == player.nick


ALL = Audience(Scope.ALL)
HOST = Audience(Scope.HOST)


def only(nick: str) -> Audience:
    return Audience(Scope.PLAYER, nick)


@dataclass(frozen=True, kw_only=True)
class Event:
    ruling: str
    audience: Audience = HOST


# Stored nights name their events by class, so a class name is part of the database format.
EVENT_TYPES: dict[str, type[Event]] = {}
E = TypeVar("E", bound=Event)


@dataclass_transform(frozen_default=True)
def event(cls: type[E]) -> type[E]:
    """Declare a kind of event."""
    if taken := EVENT_TYPES.get(cls.__name__):
        raise TypeError(f"{taken.__module__} already has an event named {cls.__name__}")
    EVENT_TYPES[cls.__name__] = cls
    return dataclass(frozen=True)(cls)


@event
class Drawn(Event):
    lot: str
    candidates: tuple[str, ...]
    chosen: tuple[str, ...]  # one winner, or everybody in the order drawn


@event
class TeamOrderChosen(Event):
    """Of a clan's competing orders, this one stood."""

    clan: str
    sender: str
    order: Order


@event
class Performed(Event):
    actor: str
    verb: str
    target: str


@event
class Thwarted(Event):
    actor: str
    verb: str
    target: str
    obstacle: str


@event
class Hit(Event):
    """An attack found its target. The attacker of a team's kill is whoever sent the order."""

    attacker: str
    target: str
    cause: str


@event
class Saved(Event):
    nick: str
    by: str


@dataclass(frozen=True, slots=True)
class Row:
    """The votes against one player."""

    target: str
    voters: tuple[str, ...]
    dead_voters: tuple[str, ...] = ()


@event
class Tallied(Event):
    rows: tuple[Row, ...]
    passed: tuple[str, ...]
    silent: tuple[str, ...]
    # An open vote with its void votes left in; the host gets the true count besides.
    as_cast: bool = field(default=False, compare=False)
    # Its rows with the silent players' votes against themselves, once nobody can vote any more.
    final_rows: tuple[Row, ...] = field(default=(), compare=False)


class Result(StrEnum):
    CONVICTED = "convicted"
    NO_VOTES = "no_votes"
    NO_QUORUM = "no_quorum"
    TIE = "tie"
    ALREADY_DEAD = "already_dead"


@event
class Judged(Event):
    """The verdict of the day's vote."""

    result: Result
    nicks: tuple[str, ...] = ()
    quorum: int = 0


@event
class Checked(Event):
    checker: str
    suspect: str
    answer: str


@event
class CheckFailed(Event):
    """All that the checker learns; the reason is the host's alone."""

    checker: str
    suspect: str


@event
class Spent(Event):
    nick: str
    item: str


@event
class Died(Event):
    """A death as the town learns of it: whatever the rules keep hidden is left out."""

    nick: str
    causes: tuple[str, ...]
    role: str | None = None
    side: Side | None = None
    clan: str | None = None


@event
class Revived(Event):
    nick: str


@event
class OrderCancelled(Event):
    """The order named a player who has been removed."""

    sender: str
    order: Order


@event
class Warned(Event):
    nick: str
    count: int


@event
class Ended(Event):
    winners: tuple[Team, ...]
