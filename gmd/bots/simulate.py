"""How a set-up leans, judged by many bot games."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import ceil, sqrt
from statistics import NormalDist, fmean, median
from time import perf_counter
from typing import Any

from gmd.bots.game import play
from gmd.rules.deal import deal
from gmd.rules.ruleset import Ruleset
from gmd.rules.table import TOWN, Card, Player, Side

DRAW = "draw"
SHARED = "shared"  # a win for several sides at once, which only some options allow
Z_95 = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True, slots=True)
class Balance:
    seconds: float
    wins: dict[str, int]  # every side dealt, and the draws; sums to the games
    nights: tuple[int, ...]  # the length of each game, shortest first
    stalled: int  # games cut off at the night limit, counted as draws
    goals: dict[str, int] = field(default_factory=dict)  # by role, the wins that do not end a game

    @property
    def games(self) -> int:
        return len(self.nights)

    def rate(self, side: str) -> float:
        return (self.goals | self.wins)[side] / self.games

    def interval(self, side: str) -> tuple[float, float]:
        """Wilson's 95% interval for a side's win rate. Unlike the normal one, it holds near 0 and 1."""
        rate, spread = self.rate(side), Z_95**2 / self.games
        centre = (rate + spread / 2) / (1 + spread)
        half = sqrt(spread * (rate * (1 - rate) + spread / 4)) / (1 + spread)
        return max(0.0, centre - half), min(1.0, centre + half)

    @property
    def nights_mean(self) -> float:
        return fmean(self.nights)

    @property
    def nights_median(self) -> float:
        return median(self.nights)

    @property
    def nights_p5(self) -> int:
        return self._percentile(5)

    @property
    def nights_p95(self) -> int:
        return self._percentile(95)

    def _percentile(self, percent: int) -> int:
        return self.nights[ceil(self.games * percent / 100) - 1]


def simulate(
    ruleset: Ruleset[Any],
    cards: Sequence[Card],
    options: Any,
    games: int,
    seed: str,
    progress: Callable[[], object] | None = None,
) -> Balance:
    """Deal these cards, or draw a drawn cast anew, and play `games` times.

    `progress` is called after each game.
    """
    if games < 1:
        raise ValueError("there must be one game at least")
    started = perf_counter()
    nicks = [f"bot{seat}" for seat in range(1, len(cards) + 1)]
    casts = ruleset.possible_casts(len(cards)) or [list(cards)]
    players = [
        each for cast in casts for each in ruleset.seat(dict(zip(nicks, cast, strict=True)), None).values()
    ]
    goals = {_side(player): 0 for player in players if _plays_on(ruleset, player)}
    wins = {side: 0 for side in (*_sides(players), DRAW) if side not in goals}
    nights, stalled = [], 0
    for number in range(games):
        game_seed = f"{seed}/{number}"
        cast = ruleset.drawn_cast(len(cards), game_seed) if len(casts) > 1 else cards
        days = list(play(ruleset, ruleset.start(deal(nicks, cast, {}, game_seed), options), game_seed))
        end = days[-1].night.table
        winners = {_side(player) for player in end.players.values() if player.team in (end.winners or ())}
        for role in winners & goals.keys():
            goals[role] += 1
        side = _sole(winners - goals.keys())
        wins[side] = wins.get(side, 0) + 1
        nights.append(len(days))
        stalled += end.winners is None
        if progress:
            progress()
    return Balance(perf_counter() - started, wins, tuple(sorted(nights)), stalled, goals)


def _plays_on(ruleset: Ruleset[Any], player: Player) -> bool:
    """Whether the game goes on when he has won."""
    role = ruleset.definitions.get(player.role)
    return role is not None and player.side is Side.ALONE and not role.ends_game


def _side(player: Player) -> str:
    """A maniac's team bears his nick, which changes with the deal; here he goes by his role."""
    return player.role if player.side is Side.ALONE else player.team.name


def _sides(players: Sequence[Player]) -> list[str]:
    return [TOWN.name, *map(_side, sorted(players, key=lambda player: list(Side).index(player.side)))]


def _sole(sides: set[str]) -> str:
    return SHARED if len(sides) > 1 else next(iter(sides), DRAW)
