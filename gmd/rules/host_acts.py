"""The host's acts, as far as the rulesets agree."""

from collections.abc import Iterable
from dataclasses import replace

from gmd.rules.acts import Act, CloseVoting, CountPosts, CountVotes, Penalise
from gmd.rules.events import ALL, Event, OrderCancelled, Warned, only
from gmd.rules.refusals import Reason, Refusal
from gmd.rules.ruleset import Outcome, S
from gmd.rules.table import Table


def objection(table: Table, act: Act) -> Refusal | None:
    """What no ruleset allows: an act after the end, or upon somebody who is not at the table."""
    if table.winners is not None:
        return Refusal(Reason.GAME_OVER)
    return None if all(nick in table.players for nick in _named(act)) else Refusal(Reason.NO_SUCH_PLAYER)


def _named(act: Act) -> Iterable[str]:
    match act:
        case Penalise(nicks):
            return nicks
        case CountPosts(counts):
            return counts
        case CountVotes(votes):
            return (nick for vote in votes for nick in (vote.voter, vote.target) if nick)
        case CloseVoting():
            return ()
        case _:
            return (act.nick,)


def voters_against(table: Table, vote: str, nick: str) -> tuple[str, ...]:
    return tuple(filed.sender for filed in table.orders if filed.slot == vote and filed.order.target == nick)


def removed(table: S, nick: str, cause: str, ruling: str) -> Outcome[S]:
    """The player is dead at once: his orders lapse, and those that name him are cancelled."""
    kept = []
    events: list[Event] = []
    for filed in table.orders:
        if filed.sender == nick:
            continue
        if nick in (filed.order.target, filed.order.second, filed.order.member, filed.order.executor):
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
