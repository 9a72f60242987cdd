"""The no-PM game's options, and what it remembers from night to night."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from gmd.rules.acts import Fault
from gmd.rules.custom.state import Use
from gmd.rules.dawn import Duel
from gmd.rules.no_pm.roles import NECROMANCER, USUAL_FATAL_MISS
from gmd.rules.orders import Order
from gmd.rules.table import Card, Table
from gmd.rules.voting import Tie


@dataclass(frozen=True, slots=True)
class Options:
    deadline_minute_counts: bool = False
    voting: Literal["closed", "open", "forum"] = "closed"
    vote_changes: bool = True
    strict_nicks: bool = False
    lynch_tie: Tie = "lot"
    extra_strike: bool = False
    announce_saves: bool = False
    reveal_on_death: Literal["role", "side"] = "role"
    posts_per_day: int = 0
    commissar_note: bool = True
    remove_after_missed: int = USUAL_FATAL_MISS
    mafia_wins_at_parity: bool = True
    last_duel: Duel = "play"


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
    # These three are kept only where the vote is on a forum.
    spoilt: Mapping[str, Fault] = field(default_factory=dict)
    miswritten: tuple[str, ...] = ()  # due a warning at the deadline
    removed: tuple[str, ...] = ()

    def posts_of(self, nick: str) -> int | None:
        """None where nobody has counted."""
        return self.posts_by_host.get(nick, self.posts.get(nick))


@dataclass(frozen=True, kw_only=True)
class State(Table):
    options: Options
    last: Mapping[str, Order] = field(default_factory=dict)  # the role orders of the last deadline (N5)
    missed: tuple[str, ...] = ()  # a nick for each missed vote, short of the fatal one
    immune: tuple[str, ...] = ()  # revived last night
    today: Conduct = field(default_factory=Conduct)
    yesterday: Conduct = field(default_factory=Conduct)
    used: Mapping[str, Mapping[str, Use]] = field(default_factory=dict)  # by the host's own roles (H7)

    @property
    def necromancer_dealt(self) -> bool:
        return Card(NECROMANCER) in self.dealt

    def on_last_miss(self, nick: str) -> bool:
        return 0 < self.options.remove_after_missed <= self.missed.count(nick) + 1

    @property
    def open_votes(self) -> bool:
        return self.options.voting != "closed" and not self.today.voting_closed

    @property
    def forum_votes(self) -> bool:
        return self.options.voting == "forum" and not self.today.voting_closed
