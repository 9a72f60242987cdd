"""The end of a night, as far as the rulesets agree."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from gmd.rules.events import ALL, Died, Ended, Event
from gmd.rules.ruleset import Outcome, S
from gmd.rules.table import Player, Side, Table, Team

Duel = Literal["play", "town", "mafia", "maniac", "both"]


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


def teams_of(players: Iterable[Player]) -> tuple[Team, ...]:
    return tuple(sorted({player.team for player in players}, key=lambda team: team.name))


def duel_winners(table: Table, log: Sequence[Event], last_duel: Duel) -> tuple[Team, ...] | None:
    """Who wins of the last two enemies, or of the last players if they have all just died.

    It is the side named, else a maniac, else the mafia. Equals win together.
    """
    if last_duel == "play":
        return None
    living = table.living
    if living and not len(living) == len(teams_of(living)) == 2:
        return None
    last = living or [table.players[event.nick] for event in log if isinstance(event, Died)]
    if last_duel == "both" or not last:
        return teams_of(last)
    named = Side.ALONE if last_duel == "maniac" else Side(last_duel)
    best = min((player.side for player in last), key=(named, Side.ALONE, Side.MAFIA, Side.TOWN).index)
    return teams_of(player for player in last if player.side is best)


def concluded(table: S, log: Sequence[Event], winners: tuple[Team, ...] | None, ruling: str) -> Outcome[S]:
    """With `winners` None, play goes on."""
    if winners is None:
        return Outcome(table, tuple(log))
    return Outcome(replace(table, winners=winners), (*log, Ended(winners, ruling=ruling, audience=ALL)))
