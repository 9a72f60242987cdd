"""Bans, bonuses and refusals of invitations, as the sum of what each game database has added and taken.

A database states its whole share every time, so saying it twice, or late, does no harm.
"""

import os
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from gmd.club.file import ClubFile

Counts = Counter[tuple[str, str]]  # by mailbox and thing; a count may be negative

# `carry_over` hands a database's whole share to its successor.
_HANDED_ON = """SELECT earlier.id FROM source AS earlier JOIN source AS later ON later.follows = earlier.id
    OR (later.follows = earlier.file AND later.begun_at >= earlier.begun_at AND later.id != earlier.id)"""


class Source(NamedTuple):
    """A game database, which may hold one game after another."""

    id: str
    file: str
    path: str
    begun_at: str
    follows: str  # the id of the one in its `carry_over`; the file's name, if that is all it knows
    reads: str  # the mailbox, while a game is on
    tag: str


def of_others(club: ClubFile, source: str, follows: str) -> Counts:
    query = f"""SELECT mailbox, what, sum(count) FROM share
        WHERE source NOT IN (?, ?) AND source NOT IN ({_HANDED_ON}) GROUP BY mailbox, what"""
    rows = club.execute(query, (source, follows))
    return Counter({(mailbox, what): count for mailbox, what, count in rows if count})


def is_handed_on(club: ClubFile, source: str) -> bool:
    return (source,) in club.execute(_HANDED_ON).fetchall()


def state(club: ClubFile, source: Source, share: Mapping[tuple[str, str], int]) -> None:
    if club.execute("SELECT * FROM source WHERE id = ?", (source.id,)).fetchone() != source:
        club.execute("REPLACE INTO source VALUES (?, ?, ?, ?, ?, ?, ?)", source)
    rows = {(source.id, mailbox, what, count) for (mailbox, what), count in share.items() if count}
    if rows != set(club.execute("SELECT * FROM share WHERE source = ?", (source.id,))):
        club.execute("DELETE FROM share WHERE source = ?", (source.id,))
        club.executemany("INSERT INTO share VALUES (?, ?, ?, ?)", sorted(rows))


def tags_on_mailbox(club: ClubFile, source: Source) -> list[str]:
    """Those of the other games that are on, and read this one's mailbox."""
    # One at the same path has been replaced by this one, as by a restore.
    query = "SELECT tag, path FROM source WHERE reads = ? AND reads != '' AND id != ? AND path != ?"
    rows = club.execute(query, (source.reads, source.id, source.path))
    return [tag for tag, path in rows if os.path.exists(path)]  # noqa: PTH110  # it may be another user's


def has(club: ClubFile, source: str) -> bool:
    return club.execute("SELECT 1 FROM source WHERE id = ?", (source,)).fetchone() is not None
