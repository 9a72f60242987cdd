"""A day as the moves made in it. The table at any moment is the dawn's, with the moves replayed."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from gmd.rules import held_night
from gmd.rules.acts import Act
from gmd.rules.events import Event
from gmd.rules.lots import Lots
from gmd.rules.orders import Order
from gmd.rules.refusals import Refusal
from gmd.rules.ruleset import Outcome, Ruleset
from gmd.rules.table import Table


@dataclass(frozen=True, slots=True)
class Move:
    """An accepted order, or an act upon the game."""

    at: datetime
    deed: Order | Act
    sender: str = ""  # of an order
    by_host: bool = False
    letter: int | None = None
    proven: bool = True


def apply(ruleset: Ruleset[Any], table: Table, move: Move) -> Outcome[Table] | Refusal:
    if isinstance(move.deed, Order):
        return ruleset.submit(table, move.sender, move.deed)
    return Outcome(table) if move.deed.held else ruleset.intervene(table, move.deed)


def held_acts(moves: Iterable[Move]) -> list[Act]:
    return [move.deed for move in moves if not isinstance(move.deed, Order) and move.deed.held]


def night_of(ruleset: Ruleset[Any], dusk: Table, moves: Iterable[Move], lots: Lots) -> Outcome[Table]:
    """The night of the day whose moves these are, with what the host did while it was held."""
    return held_night.resolve(ruleset, dusk, lots, held_acts(moves))


def steps(
    ruleset: Ruleset[Any], table: Table, moves: Iterable[Move]
) -> Iterator[tuple[Move, Outcome[Table] | Refusal]]:
    """Each move with what came of it, by time and then in the order given."""
    for move in sorted(moves, key=lambda move: move.at):
        result = apply(ruleset, table, move)
        if isinstance(result, Outcome):
            table = result.table
        yield move, result


def replay(ruleset: Ruleset[Any], table: Table, moves: Iterable[Move]) -> Outcome[Table]:
    """The table after the moves. One that rested on a letter since voided is refused and left out."""
    events: list[Event] = []
    for _, result in steps(ruleset, table, moves):
        if isinstance(result, Outcome):
            table = result.table
            events += result.events
    return Outcome(table, tuple(events))
