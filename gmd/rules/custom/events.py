"""Events that only a game of defined roles has."""

from enum import StrEnum

from gmd.rules.events import Event, event
from gmd.rules.table import Side
from gmd.rules.text import Text

UNTOLD_CAUSE = "untold"  # in a public death, for a cause whose name would give a hidden role away


class Obstacle(StrEnum):
    ACTOR_LYNCHED = "actor_lynched"
    TARGET_LYNCHED = "target_lynched"
    BLOCKED = "blocked"
    TARGET_HIDDEN = "target_hidden"  # protected from everything, or from everything but kills
    TARGET_UNFIT = "target_unfit"  # fails the ability's `only`, or is dead when he must live, or the reverse
    UNLUCKY = "unlucky"
    FORESTALLED = "forestalled"  # another redirect or conversion got to the target first


@event
class Acted(Event):
    """An ability took effect on these players. `ability` is an order's verb, or else a role's id."""

    actor: str
    ability: str
    targets: tuple[str, ...]  # none when it acts on its owner without naming him
    ordered: bool  # or else a trigger set it off
    triggered_kill: bool = False


@event
class Failed(Event):
    actor: str
    ability: str
    targets: tuple[str, ...]
    ordered: bool
    obstacle: Obstacle


@event
class Diverted(Event):
    """An order now aims at another player, because `by` swapped the two or redirected its sender."""

    actor: str
    verb: str
    old: str
    new: str
    by: str


@event
class SteppedIn(Event):
    """The guard takes upon himself a kill that was meant for his ward."""

    guard: str
    ward: str


@event
class Shielded(Event):
    """A protection stopped a kill. The protector of one whom his own role saved is himself."""

    nick: str
    protector: str
    cause: str


@event
class KillDelayed(Event):
    attacker: str
    target: str
    night: int  # on which it falls


@event
class Inspected(Event):
    """The answer to an inspection of anything but a side, which is `Checked`."""

    checker: str
    suspects: tuple[str, ...]  # as he named them, wherever his order was turned
    learns: str  # "role", "test" or "alike"
    answer: str  # a role's id, "yes" or "no", "same" or "different"
    ability: str


@event
class Observed(Event):
    checker: str
    suspect: str  # as he named him
    sees: str  # "targets" or "visitors"
    nicks: tuple[str, ...]


@event
class ResultLost(Event):
    """An investigator is killed before he learns his answer."""

    nick: str


@event
class Told(Event):
    """A role's message. It does not say who sent it."""

    about: str | None
    text: Text | None
    role: str | None = None
    side: Side | None = None


@event
class Became(Event):
    """A player's new role, side or team, as he learns of it."""

    nick: str
    role: str
    side: Side
    clan: str | None


@event
class Joined(Event):
    """A team or a group learns of a new member, or of a member's new role."""

    nick: str
    role: str
    clan: str


@event
class Silenced(Event):
    """He has no vote on the coming day."""

    nick: str


@event
class VoteWeighed(Event):
    """A vote counted otherwise than it was cast."""

    voter: str
    target: str
    weight: int
    follows: str | None = None


@event
class GoalReached(Event):
    """A win that does not end the game. It is announced with the others, at the end."""

    nick: str
