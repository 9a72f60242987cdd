"""Counting a day's votes, as far as the rulesets agree."""

from collections.abc import Mapping
from typing import Literal

from gmd.rules.events import Drawn, Event, Row
from gmd.rules.lots import Lots
from gmd.rules.table import Table

Tie = Literal["nobody", "all", "lot"]


def tally(table: Table, votes: Mapping[str, str]) -> tuple[Row, ...]:
    """The votes by target: most living voters first, otherwise in seat order."""
    against: dict[str, tuple[list[str], list[str]]] = {}
    for nick, voter in table.players.items():
        if nick in votes:
            living, dead = against.setdefault(votes[nick], ([], []))
            (living if voter.alive else dead).append(nick)
    rows = [Row(nick, tuple(against[nick][0]), tuple(against[nick][1])) for nick in table.seated(against)]
    return tuple(sorted(rows, key=lambda row: -len(row.voters)))


def convicts(rows: tuple[Row, ...], tie: Tie, lots: Lots, ruling: str, log: list[Event]) -> tuple[str, ...]:
    """Those whom the votes condemn. A dead voter in a row weighs half."""
    halves = {row.target: 2 * len(row.voters) + len(row.dead_voters) for row in rows}
    most = max(halves.values())
    leaders = tuple(nick for nick, weight in halves.items() if weight == most)
    if len(leaders) == 1 or tie == "all":
        return leaders
    if tie == "nobody":
        return ()
    chosen = (lots.choose("lynch", leaders),)
    log.append(Drawn("lynch", leaders, chosen, ruling=ruling))
    return chosen
