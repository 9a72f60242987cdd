"""What a player asks for, in terms that every ruleset shares."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from gmd.rules.verbs import MEDKIT, Takes, VerbSpec

BARE_VERBS = frozenset({MEDKIT.name})


@dataclass(frozen=True, slots=True)
class Order:
    """One order. Without a target it is a pass; with `cancel` it empties the slot.

    A verb that names nobody, such as `medkit`, has its sender as the target.
    """

    verb: str
    target: str | None = None
    cancel: bool = False
    member: str | None = None  # the clanmate for whom the Don sends this copy
    don_decides: bool = False
    role: str | None = None  # an Artist's new role, or the guess of an extra strike
    executor: str | None = None
    second: str | None = None  # the other target of a verb that takes two
    takes: Takes = field(default=Takes.TARGET, compare=False)  # its verb's, which decides how it is spelt

    @property
    def named(self) -> tuple[str, ...]:
        """Its targets: none, one or two."""
        return tuple(filter(None, (self.target, self.second)))

    @property
    def bare(self) -> bool:
        return self.takes is Takes.NOTHING or self.verb in BARE_VERBS

    def __str__(self) -> str:
        """The canonical English form."""
        words = ["for", self.member] if self.member else []
        if self.cancel:
            return " ".join([*words, "cancel", self.verb])
        words.append(self.verb)
        if self.target is None or not self.bare:
            words.append(self.target or "nobody")
        if self.second:
            words += ["to" if self.takes is Takes.FROM_TO else "and", self.second]
        if self.role:
            words += ["as", self.role]
        if self.executor:
            words += ["by", self.executor]
        if self.don_decides:
            words.append("(don decides)")
        return " ".join(words)


@dataclass(frozen=True, slots=True)
class SenderView:
    """All that may colour the reading of a player's words. It holds only what he knows himself."""

    ruleset: str
    nick: str
    verbs: frozenset[str]  # those he may use now
    main: str | None  # what a bare "move" means for him; never a one-shot
    mates: Mapping[str, str]  # the living members of his clan, himself included: nick to role
    mate_verbs: Mapping[str, str]  # for a Don: the verb he may copy for each clanmate
    dealt: frozenset[str]  # the roles in play
    specs: Mapping[str, VerbSpec] = field(default_factory=dict)  # every verb, with his own slots and limits
    open_votes: bool = False  # a letter that is only a nick is then his vote
