"""What each reader may know. A player's or a public template is given these, and never the table."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from gmd.rules.events import ALL, Event
from gmd.rules.orders import Order
from gmd.rules.ruleset import Outcome, Procedure, Ruleset
from gmd.rules.table import Card, Player, Side, Table, Team


@dataclass(frozen=True, slots=True)
class Citizen:
    nick: str
    persona: str
    alive: bool


@dataclass(frozen=True, slots=True)
class TownView:
    """The public facts."""

    day: int
    citizens: tuple[Citizen, ...]
    dealt: tuple[Card, ...]
    winners: tuple[Team, ...] | None

    @property
    def living(self) -> list[Citizen]:
        return [citizen for citizen in self.citizens if citizen.alive]


@dataclass(frozen=True, slots=True)
class Mate:
    nick: str
    role: str
    alive: bool


@dataclass(frozen=True, slots=True)
class SeatView:
    """What one player knows of his own seat."""

    day: int
    nick: str
    role: str
    side: Side
    clan: str | None
    alive: bool
    items: tuple[str, ...]
    mates: tuple[Mate, ...]  # himself left out
    verbs: tuple[str, ...]
    due: tuple[str, ...]  # the vote, and the order that his role sends every night
    unsent: tuple[str, ...]  # the verbs whose slots are empty
    standing: tuple[Order, ...]
    cautions: tuple[str, ...]
    customs: Procedure


def public(events: Iterable[Event]) -> tuple[Event, ...]:
    return tuple(event for event in events if event.audience == ALL)


def private(events: Iterable[Event], player: Player) -> tuple[Event, ...]:
    return tuple(event for event in events if event.audience.is_privately(player))


def town_view(table: Table, personas: Mapping[str, str]) -> TownView:
    citizens = tuple(Citizen(p.nick, personas.get(p.nick, ""), p.alive) for p in table.players.values())
    return TownView(table.day, citizens, table.dealt, table.winners)


def _by_letter(ruleset: Ruleset[Any], table: Table, nick: str) -> tuple[str, ...]:
    """The verbs that he may use now, less a vote that is cast on a forum."""
    on_forum = ruleset.procedure(table).forum_votes
    return tuple(verb for verb in ruleset.verbs(table, nick) if not (on_forum and verb == ruleset.vote))


def seat_view(ruleset: Ruleset[Any], table: Table, nick: str) -> SeatView:
    player = table.players[nick]
    verbs = _by_letter(ruleset, table, nick)
    sent = table.sent_by(nick)
    filled = {filed.slot for filed in sent if not filed.order.member}
    return SeatView(
        day=table.day,
        nick=nick,
        role=player.role,
        side=player.side,
        clan=player.clan,
        alive=player.alive,
        items=player.items,
        mates=tuple(Mate(m.nick, m.role, m.alive) for m in table.clan(player.clan) if m is not player),
        verbs=verbs,
        due=tuple(verb for verb in verbs if verb in (ruleset.vote, ruleset.roles[player.role].main)),
        unsent=tuple(verb for verb in verbs if ruleset.slot_for(table, nick, verb) not in filled),
        standing=tuple(filed.order for filed in sent),
        cautions=ruleset.cautions(table, nick),
        customs=ruleset.procedure(table),
    )


def choices(ruleset: Ruleset[Any], table: Table, nick: str) -> dict[str, list[Order]]:
    """By verb, every one-line order that the player could send now. He could find this out by trying."""
    found = {}
    specs = ruleset.specs_for(table, nick)
    for verb in (verb for verb in _by_letter(ruleset, table, nick) if not specs[verb].two_targets):
        targets = [nick] if specs[verb].bare else [*table.players, None]
        orders = (Order(verb, target, takes=specs[verb].takes) for target in targets)
        legal = [order for order in orders if isinstance(ruleset.submit(table, nick, order), Outcome)]
        if any(order.target for order in legal):
            found[verb] = legal
    return found
