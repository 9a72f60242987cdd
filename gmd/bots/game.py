"""One game among bots, on the real engine."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any

from gmd.bots import strategy_for
from gmd.bots.memory import Memory
from gmd.rules.events import Event
from gmd.rules.lots import Lots
from gmd.rules.orders import Order
from gmd.rules.ruleset import Outcome, Ruleset
from gmd.rules.table import Table

NIGHT_LIMIT = 200  # far beyond any game that makes progress


@dataclass(frozen=True, slots=True)
class BotDay:
    accepted: tuple[tuple[str, Order], ...]  # sender and order
    events: tuple[Event, ...]  # by day
    dusk: Table
    night: Outcome[Table]


def play(ruleset: Ruleset[Any], table: Table, seed: str) -> Iterator[BotDay]:
    """Each day from this first morning to the end, or to the night limit."""
    rng, memory = Random(seed), Memory(ruleset, table)
    for _ in range(NIGHT_LIMIT):
        day = _play_day(ruleset, table, memory, rng, Lots(seed, table.day))
        yield day
        table = day.night.table
        if table.winners is not None:
            return
        memory.wake(day.accepted, day.night.events)


def _play_day(ruleset: Ruleset[Any], table: Table, memory: Memory, rng: Random, lots: Lots) -> BotDay:
    orders, accepted = strategy_for(ruleset), []
    events: list[Event] = []
    senders = [nick for nick, player in table.players.items() if player.alive or ruleset.verbs(table, nick)]
    rng.shuffle(senders)  # the order of arrival decides invitations and team kills
    for nick in senders:
        for order in orders(memory.knowledge(table, nick), rng):
            # A Don and his Thug do not know each other's last order, so either may run into a repeat ban.
            if isinstance(result := ruleset.submit(table, nick, order), Outcome):
                table = result.table
                accepted.append((nick, order))
                events += result.events
    return BotDay(tuple(accepted), tuple(events), table, ruleset.night(table, lots))
