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


class Fault(StrEnum):
    """Why a post in the voting thread is a vote against its writer."""

    INEXACT = "inexact"  # it is not one exact nick
    EDITED = "edited"
    DELETED = "deleted"
    BARRED = "barred"  # it names a player against whom nobody may vote


@dataclass(frozen=True, slots=True)
class ThreadVote:
    """What a player's posts come to. With neither a target nor a fault, he has not voted."""

    voter: str
    target: str | None = None
    fault: Fault | None = None
    warned: bool = False  # one of his posts, the last or not, was no exact nick


class Source(StrEnum):
    FORUM = "forum"  # the program read the thread
    COPY = "copy"  # the host gave it a copy of the thread
    LIST = "list"  # the host listed the votes


@dataclass(frozen=True, slots=True)
class CountVotes(_Act):
    """Votes cast in a forum thread. Each replaces its voter's earlier one."""

    votes: tuple[ThreadVote, ...]
    source: Source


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
Act = Remove | Warn | Grant | Penalise | CloseVoting | CountPosts | CountVotes | Excuse | Settlement
