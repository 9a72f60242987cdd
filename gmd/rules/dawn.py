"""The end of a night, as far as the rulesets agree."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from gmd.rules.events import ALL, Ended, Event
from gmd.rules.ruleset import Outcome, S
from gmd.rules.table import Player, Table, Team


def players_after(
    table: Table, spent: Iterable[tuple[str, str]], deaths: Mapping[str, Iterable[str]]
) -> dict[str, Player]:
    """The players without the items that they have spent, and the dead with their causes."""
    players = dict(table.players)
    for nick, item in spent:
        players[nick] = players[nick].without(item)
    for nick, causes in deaths.items():
        players[nick] = replace(players[nick], causes=tuple(sorted(causes)))
    return players


def concluded(table: S, log: Sequence[Event], winners: tuple[Team, ...] | None, ruling: str) -> Outcome[S]:
    """With `winners` None, play goes on."""
    if winners is None:
        return Outcome(table, tuple(log))
    return Outcome(replace(table, winners=winners), (*log, Ended(winners, ruling=ruling, audience=ALL)))
