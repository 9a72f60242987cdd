"""Ratings, by openskill's Plackett-Luce model.

A team is its players and two stand-ins, which learn how much it is worth to be on that side: one under that
ruleset, and one in that very set-up. So an expected win earns little, whoever it is that makes it expected.
The model adds up a team's skills, and they start at 0, so a team is no stronger for being larger.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from itertools import product
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from openskill.models import PlackettLuceRating

START = 1000  # added to a skill to show it
PLAYER_SIGMA = 100.0
RULESET_SIGMA = 400.0
SETUP_SIGMA = 200.0
LUCK = 300.0  # openskill's beta
DRIFT = 1.0  # its tau


@dataclass(frozen=True, slots=True)
class RatedTeam:
    side: str
    members: tuple[int, ...]
    won: bool


class Ratings:
    """Takes games in the order in which they ended."""

    def __init__(self) -> None:
        from openskill.models import PlackettLuce  # slow to import, and needed only when a result changes

        # A gamma of 1 turns off the damping by which ratings stay uncertain for longer.
        self._model = PlackettLuce(mu=0, sigma=PLAYER_SIGMA, beta=LUCK, tau=DRIFT, gamma=lambda *_: 1.0)
        self._known: dict[Hashable, PlackettLuceRating] = {}

    def of(self, member: int) -> int:
        return START + round(self._known[member].mu) if member in self._known else START

    def take(self, ruleset: str, setup: str, teams: Sequence[RatedTeam]) -> None:
        """Each winner has beaten each loser. Nothing says which of two losers did better."""
        for winner, loser in product((t for t in teams if t.won), (t for t in teams if not t.won)):
            sigmas: list[dict[Hashable, float]] = [
                dict.fromkeys(team.members, PLAYER_SIGMA) for team in (winner, loser)
            ]
            if winner.side != loser.side:
                for own, team in zip(sigmas, (winner, loser), strict=True):
                    own[ruleset, team.side] = RULESET_SIGMA
                    own[ruleset, setup, team.side] = SETUP_SIGMA
            before = [[self._rating(*each) for each in own.items()] for own in sigmas]
            for own, after in zip(sigmas, self._model.rate(before), strict=True):
                self._known.update(zip(own, after, strict=True))

    def _rating(self, key: Hashable, sigma: float) -> "PlackettLuceRating":
        return self._known[key] if key in self._known else self._model.rating(sigma=sigma)
