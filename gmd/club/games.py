"""Puts results into the club file and takes them back. Doing either twice changes nothing more."""

import zlib
from collections import defaultdict
from datetime import UTC, datetime
from itertools import groupby
from typing import NamedTuple

from gmd.club import members
from gmd.club.file import ClubFile
from gmd.club.rating import RatedTeam, Ratings
from gmd.club.results import Result
from gmd.store.filed_games import Stage


class Origin(NamedTuple):
    source: str  # the game database
    number: int  # of the game in it
    version: str  # differs whenever the result may


def versions(club: ClubFile, source: str) -> dict[int, str]:
    """Of a database's games that the club has, by their numbers."""
    return dict(club.execute("SELECT number, version FROM game WHERE source = ?", (source,)))


def has_reached(club: ClubFile, stage: Stage) -> bool:
    """Whether it has all of a database's finished games, and no other of them."""
    ends = dict(club.execute("SELECT number, ended_at FROM game WHERE source = ?", (stage.database,)))
    last = ends.pop(stage.number, None)
    return len(ends) == stage.number - 1 and (last and datetime.fromisoformat(last)) == stage.ended_at


def put(club: ClubFile, origin: Origin, result: Result, chronicle: str) -> None:
    """In place of any earlier result of that game. `rate` must follow."""
    same = "seal = ? OR (source = ? AND number = ?)"
    club.execute(f"DELETE FROM game WHERE {same}", (result.seal, origin.source, origin.number))
    ended_at = result.ended_at.astimezone(UTC).isoformat(timespec="microseconds")
    game = club.execute(
        "INSERT INTO game VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (result.seal, *origin, result.name, ended_at, result.ruleset, result.setup, result.outcome),
    ).lastrowid
    club.execute(
        "INSERT INTO chronicle VALUES (?, ?)", (game, zlib.compress(chronicle.encode(errors="replace")))
    )
    for seat, member in zip(result.seats, members.admit(club, [s.holder for s in result.seats]), strict=True):
        who = (member, seat.holder.nick, seat.holder.address, seat.role, seat.role_name, seat.side, seat.team)
        counts = (seat.won, seat.nights, seat.survived, seat.votes, seat.hits, seat.missed)
        club.execute(f"INSERT INTO seat VALUES ({'?, ' * 14} 0)", (game, *who, *counts))


def take_back(club: ClubFile, source: str, number: int) -> None:
    """`rate` must follow."""
    club.execute("DELETE FROM game WHERE source = ? AND number = ?", (source, number))


def rate(club: ClubFile) -> None:
    """Work out every rating anew, and forget whoever is left with no game."""
    members.forget_the_seatless(club)
    rows = club.execute(
        "SELECT id, ruleset, setup, team, side, won, member, rating FROM seat JOIN game ON id = game "
        "ORDER BY ended_at, seal, seat.rowid"
    ).fetchall()
    ratings, changed = Ratings(), []
    for (game, ruleset, setup), seats in groupby(rows, key=lambda row: row[:3]):
        teams: defaultdict[tuple[str, str, int], list[int]] = defaultdict(list)
        stored = {}
        for *_, team, side, won, member, rating in seats:
            teams[team, side, won].append(member)
            stored[member] = rating
        ratings.take(
            ruleset, setup, [RatedTeam(side, tuple(ids), bool(won)) for (_, side, won), ids in teams.items()]
        )
        changed += [
            (now, member, game) for member, was in stored.items() if (now := ratings.of(member)) != was
        ]
    club.executemany("UPDATE seat SET rating = ? WHERE member = ? AND game = ?", changed)


def chronicle_of(club: ClubFile, game: int) -> str:
    return zlib.decompress(
        club.execute("SELECT packed FROM chronicle WHERE game = ?", (game,)).fetchone()[0]
    ).decode()
