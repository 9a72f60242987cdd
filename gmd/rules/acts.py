"""The host's acts: what changes a game, other than a player's order."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum

REMOVED = "removed"
AUTOKILL = "autokill"
# The cause of a death that the host decrees. If he words it himself, his words follow a colon.
BY_HOST = "by_host"


@dataclass(frozen=True, slots=True)
class _Act:
    # Made while a night was held: it is part of that night, and changes nothing before it is published.
    held: bool = field(default=False, kw_only=True)


@dataclass(frozen=True, slots=True)
class Remove(_Act):
    nick: str
    cause: str = REMOVED


@dataclass(frozen=True, slots=True)
class Warn(_Act):
    nick: str
    automatic: bool = False  # earned by a letter, and so undone if that letter proves forged


@dataclass(frozen=True, slots=True)
class Grant(_Act):
    nick: str
    item: str


class Loss(StrEnum):
    VOTES = "votes"
    ORDERS = "orders"


@dataclass(frozen=True, slots=True)
class Penalise(_Act):
    nicks: tuple[str, ...]
    loss: Loss


@dataclass(frozen=True, slots=True)
class CloseVoting(_Act):
    """Today's open vote becomes a closed one."""


@dataclass(frozen=True, slots=True)
class CountPosts(_Act):
    counts: Mapping[str, int]
    by_host: bool = False  # the host's count stands over the program's


@dataclass(frozen=True, slots=True)
class Excuse(_Act):
    nick: str


@dataclass(frozen=True, slots=True)
class _Settlement(_Act):
    nick: str
    held: bool = field(default=True, kw_only=True)


@dataclass(frozen=True, slots=True)
class Kill(_Settlement):
    words: str = ""  # the cause, as the host put it

    @property
    def cause(self) -> str:
        return f"{BY_HOST}:{self.words}" if self.words else BY_HOST


@dataclass(frozen=True, slots=True)
class Spare(_Settlement):
    """He does not die tonight."""


@dataclass(frozen=True, slots=True)
class Revive(_Settlement):
    """He is back in the game at dawn."""


@dataclass(frozen=True, slots=True)
class SetRole(_Settlement):
    card: str


Settlement = Kill | Spare | Revive | SetRole  # the host's own results of a held night
Act = Remove | Warn | Grant | Penalise | CloseVoting | CountPosts | Excuse | Settlement
