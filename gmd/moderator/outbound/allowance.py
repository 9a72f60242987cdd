"""How the daily limit is shared, so that talk never takes the room of a morning."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import timedelta
from enum import IntEnum

REPLIES_A_PLAYER = 7  # receipts, reminders and clan talk on a busy day
WAKING_DAY = timedelta(hours=16)


class Rank(IntEnum):
    """In the order of sending. Near the daily limit each rank leaves room for those before it.

    The values are stored, so a newer rank may have one that is out of order.
    """

    HOST = -1
    ESSENTIAL = 0
    TIMELY = 3  # useless after the deadline: clan talk, and a receipt that asks something
    REPLY = 1
    CHAT = 2


# Besides `reserve`: one, so that the host can be told that the rest are spent, and ten for TIMELY letters.
_KEPT_OF_A_HUNDRED = {Rank.HOST: 0, Rank.ESSENTIAL: 1, Rank.TIMELY: 1, Rank.REPLY: 11, Rank.CHAT: 11}


def reserve(players: int, rank: Rank, *, one_morning_letter: bool = False, expiring: int = 0) -> int:
    """The part of the daily limit that a letter of this rank must leave free.

    `expiring` letters of the last 24 hours will no longer count by the next morning.
    """
    if rank in (Rank.HOST, Rank.ESSENTIAL):
        return 0
    morning = players * (1 if one_morning_letter else 2) + 5
    kept = max(morning - expiring, players + 5)  # an announcement can come at any time
    return kept + 2 * players * (rank is Rank.CHAT)


@dataclass(frozen=True, slots=True)
class Allowance:
    limit: int
    players: int
    one_morning_letter: bool
    sent: int  # in the last 24 hours
    expiring: int

    def capacity(self, rank: Rank) -> int:
        """How many letters the last 24 hours may hold once one of this rank has gone."""
        kept = reserve(self.players, rank, one_morning_letter=self.one_morning_letter, expiring=self.expiring)
        kept += self.limit // 100 * _KEPT_OF_A_HUNDRED[rank]
        return self.limit - min(kept, self.limit * 3 // 4)  # however low the limit, each rank has a quarter

    def room(self, rank: Rank) -> int:
        return self.capacity(rank) - self.sent

    def holds_back(self, ranks: Sequence[int]) -> bool:
        """Whether letters of these ranks cannot all go now."""
        return any(self.room(Rank(rank)) < count for rank, count in Counter(ranks).items())

    def to_spare(self, day_left: timedelta) -> int:
        """The room that will be left once the rest of the day's replies and the next morning have gone."""
        morning = reserve(self.players, Rank.REPLY, one_morning_letter=self.one_morning_letter)
        replies = REPLIES_A_PLAYER * self.players * min(max(day_left / WAKING_DAY, 0), 1)
        return self.limit - (self.sent - self.expiring) - morning - round(replies)
