"""Ratings from game to game, as lines in a square of 100 by 100."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from gmd.club.rating import START
from gmd.club.records import Game, Record

COLOURS = 5
LINES = 40
LEVELS = 6  # at most
DOTS = 40  # games; with more, dots would hide the lines


@dataclass(frozen=True, slots=True)
class Line:
    record: Record
    colour: int  # from 1; 0 for a line in the background
    path: str
    dots: str


@dataclass(frozen=True, slots=True)
class Plot:
    lines: list[Line]
    levels: list[tuple[float, int]]  # a height and its rating
    first: datetime
    last: datetime


def plot_of(records: Sequence[Record], games: Sequence[Game]) -> Plot:
    """The games are evenly spaced, the oldest first. A line starts one step before its member's first."""
    records = records[:LINES]
    ratings = [START, *(each.rating for record in records for each in record.played)]
    steps = (digit * 10**power for power in range(1, 6) for digit in (1, 2, 5))
    step: int = next(step for step in steps if max(ratings) - min(ratings) <= step * (LEVELS - 2))
    low = min(ratings) // step * step
    high = max(-(-max(ratings) // step) * step, low + step)
    column = {game.id: number for number, game in enumerate(games, 1)}

    def height(rating: int) -> float:
        return round(100 * (high - rating) / (high - low), 2)

    def point(number: int, rating: int) -> str:
        return f"{100 * number / len(games):.2f} {height(rating)}"

    lines = []
    for place, record in enumerate(records, 1):
        path: list[str] = []
        dots: list[str] = []
        for each in record.played:
            number = column[each.game.id]
            dots.append(point(number, each.rating))
            path += point(number - 1, each.rating - each.change), dots[-1]  # level while he does not play
        marks = "".join(f"M{dot}h0" for dot in (dots if len(games) <= DOTS else dots[-1:]))
        lines.append(
            Line(record, place if place <= COLOURS else 0, "M" + "L".join(dict.fromkeys(path)), marks)
        )
    levels = [(height(rating), rating) for rating in range(low, high + 1, step)]
    return Plot(lines, levels, games[0].ended_at, games[-1].ended_at)
