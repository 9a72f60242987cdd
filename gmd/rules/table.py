"""The state that every ruleset keeps: who sits at the table, and which orders stand."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Self

from gmd.rules.orders import Order


class Side(StrEnum):
    TOWN = "town"
    MAFIA = "mafia"
    ALONE = "alone"


@dataclass(frozen=True, slots=True)
class Card:
    """What the deal hands to one player."""

    role: str
    clan: str | None = None

    def __str__(self) -> str:
        return f"{self.role} {self.clan}" if self.clan else self.role


@dataclass(frozen=True, slots=True)
class Team:
    """Those who win together: the town, one clan, or one maniac under his nick."""

    side: Side
    name: str


TOWN = Team(Side.TOWN, "town")


@dataclass(frozen=True, slots=True)
class Player:
    nick: str
    role: str
    side: Side
    clan: str | None = None
    items: tuple[str, ...] = ()  # unspent one-shots and vests
    causes: tuple[str, ...] = ()  # of death
    warnings: int = 0

    @property
    def alive(self) -> bool:
        return not self.causes

    @property
    def team(self) -> Team:
        return TOWN if self.side is Side.TOWN else Team(self.side, self.clan or self.nick)

    def without(self, item: str) -> Self:
        """This player with one such item spent."""
        index = self.items.index(item)
        return replace(self, items=self.items[:index] + self.items[index + 1 :])


@dataclass(frozen=True, slots=True)
class Filed:
    """An accepted order in its slot."""

    sender: str
    slot: str
    order: Order

    @property
    def place(self) -> tuple[str, str, str | None]:
        """Orders with the same place replace one another."""
        return self.sender, self.slot, self.order.member


@dataclass(frozen=True, kw_only=True)
class Table:
    """A game at one moment of one day. Each ruleset adds its options and its memory."""

    day: int
    players: Mapping[str, Player]  # in seat order, which says nothing about roles
    dealt: tuple[Card, ...]  # the roles in play, in the order of the rules
    orders: tuple[Filed, ...] = ()  # in order of arrival
    winners: tuple[Team, ...] | None = None  # empty for a draw

    @property
    def living(self) -> list[Player]:
        return [player for player in self.players.values() if not player.causes]

    def clan(self, name: str | None) -> list[Player]:
        """The living and dead members of a clan; none for a player who has no clan."""
        return [player for player in self.players.values() if player.clan == name] if name else []

    def sent_by(self, sender: str) -> list[Filed]:
        return [filed for filed in self.orders if filed.sender == sender]

    def standing(self, sender: str, slot: str) -> Order | None:
        """The sender's own order in a slot."""
        place = (sender, slot, None)
        return next((filed.order for filed in self.sent_by(sender) if filed.place == place), None)

    def seated(self, nicks: Iterable[str]) -> tuple[str, ...]:
        """These nicks, once each, in seat order, so that a list never betrays how it was made."""
        chosen = set(nicks)
        return tuple(nick for nick in self.players if nick in chosen)

    def filing(self, sender: str, slot: str, order: Order) -> Self:
        """This table with the order in its slot, or the slot emptied by a cancel."""
        kept = [
            filed
            for filed in self.orders
            if filed.sender != sender or filed.slot != slot or filed.order.member != order.member
        ]
        if not order.cancel:
            kept.append(Filed(sender, slot, order))
        # This runs for every order, and `replace` would cost more than judging the order does.
        table = object.__new__(type(self))
        vars(table).update(vars(self), orders=tuple(kept))
        return table

    def changing(self, *players: Player) -> Self:
        return replace(self, players={**self.players, **{player.nick: player for player in players}})
