"""The classic game's default cast, and what the rules advise of any other."""

from collections.abc import Sequence

from gmd.rules.advice import doubled
from gmd.rules.classic.roles import ARTIST, COMMISSAR, DOCTOR, ESCORT, MANIAC, OFFICES, ROLES, SEDUCER
from gmd.rules.table import Card

CLANS = ("red", "black")
TWO_CLANS_FROM = 12
FROM_SEATS = ((0, COMMISSAR), (0, DOCTOR), (16, ESCORT), (16, MANIAC), (29, ESCORT), (32, SEDUCER))


def default_cast(seats: int) -> list[Card]:
    """Every card but the civilians'."""
    clans, size = (CLANS, (seats + 3) // 6) if seats >= TWO_CLANS_FROM else (CLANS[:1], seats // 3)
    members = (*OFFICES, *[ARTIST] * size)[:size]
    return [
        *(Card(role, clan) for clan in clans for role in members),
        *(Card(role) for least, role in FROM_SEATS if seats >= least),
    ]


def doubts(cards: Sequence[Card]) -> list[str]:
    unwise = {
        "doubled_roles": bool(doubled(cards, ROLES)),
        "more_than_two_clans": len({card.clan for card in cards if card.clan}) > len(CLANS),
    }
    return [doubt for doubt, holds in unwise.items() if holds]
