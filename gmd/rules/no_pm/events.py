"""Events that only the no-PM game has."""

from enum import StrEnum

from gmd.rules.acts import Fault
from gmd.rules.events import Event, event
from gmd.rules.no_pm.roles import USUAL_FATAL_MISS


class Obstacle(StrEnum):
    NO_VOTE = "no_vote"
    PENALTY = "penalty"
    ENDGAME = "endgame"
    BLOCKED = "blocked"
    ACTOR_OUT = "actor_out"
    ACTOR_JAILED = "actor_jailed"
    ACTOR_LIVES = "actor_lives"
    TARGET_OUT = "target_out"
    TARGET_JAILED = "target_jailed"
    MAFIA_JAILED = "mafia_jailed"
    MAFIA_OUT = "mafia_out"


class Offence(StrEnum):
    MISSES = "misses"  # the usual two
    MISS_LIMIT = "miss_limit"  # as many as the host has set
    WARNINGS = "warnings"
    POSTS = "posts"


@event
class VoteMissed(Event):
    nick: str
    limit: int = USUAL_FATAL_MISS  # which miss is an autokill; 0 if none is


@event
class VoteSpoilt(Event):
    """His post in the voting thread counts against himself."""

    nick: str
    fault: Fault


@event
class PostsShort(Event):
    nick: str
    count: int
    due: int


@event
class Autokilled(Event):
    nick: str
    offence: Offence


@event
class Penalised(Event):
    nick: str
    loss: str


@event
class SaveAnnounced(Event):
    """Somebody was saved; the town is not told who."""
