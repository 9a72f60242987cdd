"""The options of a game of defined roles, and what it remembers from night to night."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Literal

from gmd.rules.table import Table, Team
from gmd.rules.voting import Tie


class Step(StrEnum):
    """The kinds of action, in the order that breaks a loop (U4)."""

    HIDE = "hide"
    SWAP = "swap"
    BLOCK = "block"
    REDIRECT = "redirect"
    JAIL = "jail"
    PROTECT = "protect"
    OTHER = "other"
    KILL = "kill"
    CONVERT = "convert"
    INSPECT = "inspect"


@dataclass(frozen=True, slots=True)
class Options:
    setup: str | None = None
    deadline_minute_counts: bool = True
    lynch_tie: Tie = "nobody"
    resolution: Literal["natural"] | tuple[Step, ...] = "natural"
    protection: Literal["one", "all"] = "one"
    results_to_the_dead: bool = False
    reveal_on_death: Literal["role", "side", "nothing"] = "role"


@dataclass(frozen=True, slots=True)
class Use:
    """The last time that a player used an ability."""

    night: int
    named: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Marking:
    nick: str
    mark: str
    owner: str


@dataclass(frozen=True, slots=True)
class DelayedKill:
    night: int
    attacker: str
    target: str
    cause: str
    pierce: bool


@dataclass(frozen=True, slots=True)
class VoteChanges:
    """What last night did to today's vote."""

    weights: Mapping[str, int] = field(default_factory=dict)
    follows: Mapping[str, str] = field(default_factory=dict)  # a voter, and whose vote he follows
    protected: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class State(Table):
    options: Options
    used: Mapping[str, Mapping[str, Use]] = field(default_factory=dict)  # by nick, then ability
    marks: tuple[Marking, ...] = ()
    delayed: tuple[DelayedKill, ...] = ()
    vote: VoteChanges = field(default_factory=VoteChanges)
    won: tuple[Team, ...] = ()  # whose wins did not end the game
