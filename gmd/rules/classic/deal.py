"""The classic game's default cast."""

from gmd.rules.classic.roles import ARTIST, COMMISSAR, DOCTOR, ESCORT, MANIAC, OFFICES, SEDUCER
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
