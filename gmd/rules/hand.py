"""The parts of a removal and a warning that the rulesets share."""

from dataclasses import replace

from gmd.rules.events import ALL, Event, OrderCancelled, Warned, only
from gmd.rules.ruleset import Outcome, S


def removed(table: S, nick: str, cause: str, ruling: str) -> Outcome[S]:
    """The player is dead at once: his orders lapse, and those that name him are cancelled."""
    kept = []
    events: list[Event] = []
    for filed in table.orders:
        if filed.sender == nick:
            continue
        if nick in (filed.order.target, filed.order.member, filed.order.executor):
            events.append(
                OrderCancelled(filed.sender, filed.order, ruling=ruling, audience=only(filed.sender))
            )
        else:
            kept.append(filed)
    table = table.changing(replace(table.players[nick], causes=(cause,)))
    return Outcome(replace(table, orders=tuple(kept)), tuple(events))


def warned(table: S, nick: str, ruling: str, *, publicly: bool) -> Outcome[S]:
    player = table.players[nick]
    count = player.warnings + 1
    warning = Warned(nick, count, ruling=ruling, audience=ALL if publicly else only(nick))
    return Outcome(table.changing(replace(player, warnings=count)), (warning,))
