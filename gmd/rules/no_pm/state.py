"""The no-PM game's options, and what it remembers from night to night."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from gmd.rules.no_pm.roles import NECROMANCER
from gmd.rules.orders import Order
from gmd.rules.table import Card, Table
from gmd.rules.voting import Tie


@dataclass(frozen=True, slots=True)
class Options:
    deadline_minute_counts: bool = False
    voting: Literal["closed", "open"] = "closed"
    vote_changes: bool = True
    strict_nicks: bool = False
    lynch_tie: Tie = "lot"
    extra_strike: bool = False
    announce_saves: bool = False
    reveal_on_death: Literal["role", "side"] = "role"
    posts_per_day: int = 0
    commissar_note: bool = True


@dataclass(frozen=True, slots=True)
class Conduct:
    """The discipline of one day."""

    voteless: tuple[str, ...] = ()  # by a penalty
    idle: tuple[str, ...] = ()  # by a penalty
    voting_closed: bool = False
    voted: tuple[str, ...] = ()  # against somebody since removed, which is still a vote (N11)
    posts: Mapping[str, int] = field(default_factory=dict)
    posts_by_host: Mapping[str, int] = field(default_factory=dict)
    excused: tuple[str, ...] = ()

    def posts_of(self, nick: str) -> int | None:
        """None where nobody has counted."""
        return self.posts_by_host.get(nick, self.posts.get(nick))


@dataclass(frozen=True, kw_only=True)
class State(Table):
    options: Options
    last: Mapping[str, Order] = field(default_factory=dict)  # the role orders of the last deadline (N5)
    missed: tuple[str, ...] = ()  # who has one miss
    immune: tuple[str, ...] = ()  # revived last night
    today: Conduct = field(default_factory=Conduct)
    yesterday: Conduct = field(default_factory=Conduct)

    @property
    def necromancer_dealt(self) -> bool:
        return Card(NECROMANCER) in self.dealt

    @property
    def open_votes(self) -> bool:
        return self.options.voting == "open" and not self.today.voting_closed
