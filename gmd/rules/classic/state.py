"""The classic game's options, and what it remembers from night to night."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

from gmd.rules.classic.roles import Verb
from gmd.rules.custom.state import Use
from gmd.rules.dawn import Duel
from gmd.rules.table import Table
from gmd.rules.voting import Tie


@dataclass(frozen=True, slots=True)
class Options:
    deadline_minute_counts: bool = True
    don_override: Literal["fallback", "always"] = "fallback"
    invitation_order: Literal["arrival", "lot"] = "arrival"
    commissar_vest: bool = True
    lynch_quorum_of: Literal["leader", "turnout"] = "leader"
    lynch_tie: Tie = "nobody"
    clans_share_win: bool = False
    maniac_wins_with_town: bool = False
    reveal_on_death: Literal["role", "side", "nothing"] = "role"
    remove_after_missed: int = 0
    mafia_wins_at_parity: bool = False
    last_duel: Duel = "play"


@dataclass(frozen=True, kw_only=True)
class State(Table):
    options: Options
    banned: Mapping[str, str] = field(default_factory=dict)  # whom a player may not name again today (C5)
    checked: tuple[tuple[str, str], ...] = ()  # checker and suspect, for checks with a result
    ill: tuple[str, ...] = ()
    used: Mapping[str, Mapping[str, Use]] = field(default_factory=dict)  # by the host's own roles (H7)
    # These two are kept only with `remove_after_missed` (C27).
    missed: tuple[str, ...] = ()  # a nick for each missed turn
    voted: tuple[str, ...] = ()  # today, against somebody since removed

    def misses_turn(self, nick: str) -> bool:
        """Whether a miss would be counted against him if the day ended now."""
        counted = self.options.remove_after_missed > 0 and self.players[nick].alive
        return counted and nick not in self.voted and not self.standing(nick, Verb.LYNCH)

    def on_last_miss(self, nick: str) -> bool:
        return self.missed.count(nick) + 1 >= self.options.remove_after_missed
