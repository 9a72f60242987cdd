"""How the daily limit is shared, so that talk never takes the room of a morning."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import IntEnum

REPLIES_A_PLAYER = 7  # receipts, reminders and clan talk on a busy day


class Rank(IntEnum):
    """The lowest goes first, and near the daily limit only the lower ranks still go."""

    HOST = -1
    ESSENTIAL = 0
    REPLY = 1  # and clan talk
    CHAT = 2


def reserve(players: int, rank: Rank, *, one_morning_letter: bool = False, expiring: int = 0) -> int:
    """The part of the daily limit that a letter of this rank must leave free.

    `expiring` letters of the last 24 hours will no longer count by the next morning.
    """
    if rank <= Rank.ESSENTIAL:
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
        kept += self.limit // 100 * (rank is not Rank.HOST)  # so that he can be told that the rest is spent
        return self.limit - min(kept, self.limit * 3 // 4)  # however low the limit, each rank has a quarter

    def room(self, rank: Rank) -> int:
        return self.capacity(rank) - self.sent

    def holds_back(self, ranks: Sequence[int]) -> bool:
        """Whether letters of these ranks cannot all go now."""
        return any(self.room(Rank(rank)) < count for rank, count in Counter(ranks).items())

    @property
    def for_digests(self) -> int:
        """The letters a day that digests may take, so that those of the morning cost no evening's talk."""
        morning = reserve(self.players, Rank.REPLY, one_morning_letter=self.one_morning_letter)
        return self.limit - morning - REPLIES_A_PLAYER * self.players
