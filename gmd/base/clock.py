"""The one source of time."""

from collections.abc import Callable
from datetime import UTC, datetime, timedelta

Clock = Callable[[], datetime]


def system_clock() -> datetime:
    """Now in UTC, in whole seconds like a mailbox's arrival times."""
    return datetime.now(UTC).replace(microsecond=0)


class ManualClock:
    """A clock that moves only when told to."""

    def __init__(self, now: datetime) -> None:
        self.now = now.astimezone(UTC)

    def __call__(self) -> datetime:
        return self.now

    def set(self, now: datetime) -> None:
        self.now = now.astimezone(UTC)

    def advance(self, **span: float) -> None:
        """Move on by the arguments of a `timedelta`."""
        self.now += timedelta(**span)
