"""The host's acts: what changes a game by day, other than a player's order."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum

REMOVED = "removed"
AUTOKILL = "autokill"


@dataclass(frozen=True, slots=True)
class Remove:
    nick: str
    cause: str = REMOVED


@dataclass(frozen=True, slots=True)
class Warn:
    nick: str
    automatic: bool = False  # earned by a letter, and so undone if that letter proves forged


@dataclass(frozen=True, slots=True)
class Grant:
    nick: str
    item: str


class Loss(StrEnum):
    VOTES = "votes"
    ORDERS = "orders"


@dataclass(frozen=True, slots=True)
class Penalise:
    nicks: tuple[str, ...]
    loss: Loss


@dataclass(frozen=True, slots=True)
class CloseVoting:
    """Today's open vote becomes a closed one."""


@dataclass(frozen=True, slots=True)
class CountPosts:
    counts: Mapping[str, int]
    by_host: bool = False  # the host's count stands over the program's


@dataclass(frozen=True, slots=True)
class Excuse:
    nick: str


Act = Remove | Warn | Grant | Penalise | CloseVoting | CountPosts | Excuse
