"""Events that only the classic game has."""

from enum import StrEnum

from gmd.rules.events import Event, event
from gmd.rules.orders import Order


class Obstacle(StrEnum):
    DRAWN_TO_HUNT = "drawn_to_hunt"
    ACTOR_BEATEN = "actor_beaten"
    ACTOR_GUEST = "actor_guest"
    ACTOR_WOUNDED = "actor_wounded"
    ACTOR_DEAD = "actor_dead"
    TARGET_BEATEN = "target_beaten"
    TARGET_GUEST = "target_guest"
    TARGET_DEAD = "target_dead"
    RING = "ring"


@event
class Appointed(Event):
    clan: str
    role: str
    nick: str | None = None  # known to the clan alone


@event
class Granted(Event):
    nick: str
    item: str


@event
class CopyJudged(Event):
    don: str
    order: Order
    stood: bool


@event
class Beaten(Event):
    nicks: tuple[str, ...]


@event
class GuardReported(Event):
    guard: str
    ward: str
    stood: bool


@event
class Backfired(Event):
    hunter: str
    target: str


@event
class Blasted(Event):
    guest: str
    head: str


@event
class FellIll(Event):
    nick: str


@event
class Exhausted(Event):
    nick: str


@event
class ChecksCounted(Event):
    count: int


@event
class TurnMissed(Event):
    nick: str
    count: int
    limit: int
