"""The end of a night, as far as the rulesets agree."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Literal

from gmd.rules.events import ALL, Ended, Event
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


def duel_winners(living: Sequence[Player], last_duel: Duel) -> tuple[Team, ...] | None:
    """Who wins when two enemies are left: the side named, else a maniac, else the mafia. Equals both win."""
    if last_duel == "play" or len(living) != 2 or living[0].team == living[1].team:
        return None
    if last_duel == "both":
        return teams_of(living)
    named = Side.ALONE if last_duel == "maniac" else Side(last_duel)
    best = min((player.side for player in living), key=(named, Side.ALONE, Side.MAFIA, Side.TOWN).index)
    return teams_of(player for player in living if player.side is best)


def concluded(table: S, log: Sequence[Event], winners: tuple[Team, ...] | None, ruling: str) -> Outcome[S]:
    """With `winners` None, play goes on."""
    if winners is None:
        return Outcome(table, tuple(log))
    return Outcome(replace(table, winners=winners), (*log, Ended(winners, ruling=ruling, audience=ALL)))
