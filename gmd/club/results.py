"""What the club keeps of a finished game, worked out from its history."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from gmd.record.history import History, PlayedDay
from gmd.rules.classic.events import TurnMissed
from gmd.rules.events import Tallied
from gmd.rules.table import Side


class Outcome(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    STOPPED = "stopped"  # by the host


@dataclass(frozen=True, slots=True)
class Holder:
    """Who sat in a seat at the end."""

    nick: str  # his own, which for a replacement is not the seat's
    address: str
    more_addresses: tuple[str, ...] = ()
    former_addresses: tuple[str, ...] = ()  # these only help to find him: one may have been a typo


@dataclass(frozen=True, slots=True)
class Seat:
    holder: Holder
    role: str  # as dealt
    role_name: str
    side: Side  # at the end, like the team
    team: str
    won: bool
    nights: int = 0  # that he entered alive
    survived: int = 0
    votes: int = 0  # that he cast while not of the mafia
    hits: int = 0  # of those, against one of the mafia
    missed: int = 0  # days on which he sent no vote


@dataclass(frozen=True, slots=True)
class Result:
    seal: str
    name: str
    ended_at: datetime
    ruleset: str
    setup: str  # the name of a ready set-up, or else the cards dealt
    outcome: Outcome
    seats: tuple[Seat, ...]


def result_of(
    history: History, ended_at: datetime, holders: Mapping[str, Holder], role_names: Mapping[str, str]
) -> Result:
    """`holders` go by the nick of the seat."""
    deal, last = history.deal, history.table
    dealt = deal.first_table().players
    counts = Counter(count for day in history.days for count in _counted(day))
    seats = tuple(
        Seat(
            holders[nick],
            dealt[nick].role,
            role_names.get(dealt[nick].role, dealt[nick].role),
            player.side,
            f"{player.team.side} {player.team.name}",
            player.team in (last.winners or ()),
            *(counts[nick, what] for what in ("nights", "survived", "votes", "hits", "missed")),
        )
        for nick, player in last.players.items()
    )
    outcome = Outcome.WON if last.winners else Outcome.STOPPED if last.winners is None else Outcome.DRAWN
    setup = deal.rules().named_setup or ", ".join(sorted(hand.card for hand in deal.hands))
    return Result(deal.seal, history.name, ended_at, deal.ruleset, setup, outcome, seats)


def _counted(day: PlayedDay) -> Iterator[tuple[str, str]]:
    """A nick and a field of `Seat`, for each thing that adds one to it."""
    if day.night is None:
        return
    players, events = day.dusk.players, day.night.events
    for player in day.dusk.living:
        yield player.nick, "nights"
        if day.night.morning.players[player.nick].alive:
            yield player.nick, "survived"
    missed = {event.nick for event in events if isinstance(event, TurnMissed)}
    # Where votes are tallied as cast and again as counted, the later tally is the true one.
    if tally := next((event for event in reversed(events) if isinstance(event, Tallied)), None):
        missed.update(tally.silent)
        for row in tally.rows:
            for voter in (*row.voters, *row.dead_voters):
                if players[voter].side is not Side.MAFIA:
                    yield voter, "votes"
                    if players[row.target].side is Side.MAFIA:
                        yield voter, "hits"
    for nick in missed:
        yield nick, "missed"
