"""All that a bot may know."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from gmd.rules.table import Side

# What `checks` may hold besides the answers themselves.
SUSPICIOUS = "seen at a death"  # he visited somebody who died that night
WANTED = "named to him"  # by a message of his own role


@dataclass(frozen=True, slots=True, kw_only=True)
class Knowledge:
    """One player's view of one day. Every field is in his own letters or in the public reports."""

    ruleset: str
    day: int
    nick: str
    role: str
    living: tuple[str, ...]
    verbs: Collection[str]  # those he may use now
    mates: Mapping[str, str] = field(default_factory=dict)  # his living clan, himself too: nick to role
    checks: Mapping[str, str] = field(default_factory=dict)  # his own results: suspect to answer
    last: Mapping[str, str] = field(default_factory=dict)  # his own orders of yesterday: verb to target
    ill: bool = False
    dealt: Collection[str] = ()  # the roles in play
    victims: tuple[str, ...] = ()  # dead townspeople whom a Necromancer could bring back
    immune: tuple[str, ...] = ()  # revived last night
    side: Side | None = None  # needed where a role may be put in a team; None is the role's own
    dead: Mapping[str, Side | None] = field(default_factory=dict)  # with their sides, where revealed
