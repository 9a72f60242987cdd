"""What bots do alike under every ruleset."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from hashlib import sha256
from random import Random

from gmd.bots.knowledge import Knowledge

FOLLOWS_THE_TABLE = 0.7


def strangers(me: Knowledge) -> list[str]:
    """The living whom he may name and has no reason to spare."""
    spared = {me.nick, *me.mates, *me.immune}
    return [nick for nick in me.living if nick not in spared]


def pick(rng: Random, nicks: Sequence[str], but: Collection[str | None] = ()) -> str | None:
    allowed = [nick for nick in nicks if nick not in but] if but else nicks
    return rng.choice(allowed) if allowed else None


def vote(me: Knowledge, rng: Random, enemies: Sequence[str], suspects: Sequence[str]) -> str | None:
    """A known enemy; or mostly the suspect whom the table talks of; or any suspect."""
    if enemies:
        return enemies[0]
    if rng.random() < FOLLOWS_THE_TABLE:
        return next((nick for nick in _talk_of_the_table(me.day, me.living) if nick in suspects), None)
    return pick(rng, suspects)


@lru_cache(maxsize=1)
def _talk_of_the_table(day: int, living: tuple[str, ...]) -> tuple[str, ...]:
    """The living, most talked of first.

    Bots do not talk, and scattered votes would never reach a quorum. So each works out the same order from
    public facts; like much table talk, it has nothing to do with the roles.
    """
    return tuple(sorted(living, key=lambda nick: sha256(f"{day} {nick}".encode()).digest()))
