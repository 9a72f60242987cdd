"""Who is who. A member is known by his mailboxes, and goes by the nick and the address of his last game."""

from collections.abc import Sequence
from dataclasses import dataclass

from gmd.base.addresses import mailbox_of
from gmd.club.file import ClubFile
from gmd.club.results import Holder
from gmd.reading.naming.spelling import fold


@dataclass(frozen=True, slots=True)
class Member:
    id: int
    nick: str
    address: str
    games: int
    wins: int
    rating: int
    last_game: str  # when it ended, in a form that sorts


# Beside max(), SQLite takes the bare columns from the row that has the maximum.
_MEMBERS = """SELECT member, nick, address, count(*), sum(won), rating, max(ended_at || seal)
    FROM seat JOIN game ON id = game {} GROUP BY member"""


def table(club: ClubFile) -> list[Member]:
    """The best first."""
    everyone = (Member(*row) for row in club.execute(_MEMBERS.format("")))
    return sorted(everyone, key=lambda member: (-member.rating, -member.wins, member.nick, member.id))


def at(club: ClubFile, address: str) -> Member | None:
    row = club.execute(_MEMBERS.format("WHERE member = ?"), (_id_at(club, address),)).fetchone()
    return Member(*row) if row else None


def called(everyone: Sequence[Member], club: ClubFile, name: str) -> list[Member]:
    """By number, as in "#7", by address, or by nick."""
    if name[:1] in "#№" and name[1:].strip().isdecimal():
        return [member for member in everyone if str(member.id) == name[1:].strip()]
    known = _id_at(club, name) if "@" in name else None
    return [member for member in everyone if member.id == known or fold(member.nick) == fold(name)]


def aliases(club: ClubFile) -> dict[str, str]:
    """For each further mailbox of a member, his first."""
    query = """SELECT mailbox, first FROM mailbox
        JOIN (SELECT member, min(mailbox) AS first FROM mailbox GROUP BY member) USING (member)
        WHERE mailbox != first"""
    return dict(club.execute(query))


def admit(club: ClubFile, holders: Sequence[Holder]) -> list[int]:
    """A member for each holder of a seat in one game, and never the same one twice."""
    found: dict[int, int] = {}
    clues = [(place, holder.address) for place, holder in enumerate(holders)]
    clues += [(place, a) for place, h in enumerate(holders) for a in (*h.more_addresses, *h.former_addresses)]
    for place, address in clues:
        if (member := _id_at(club, address)) and member not in found.values():
            found.setdefault(place, member)
    for place, holder in enumerate(holders):
        if place not in found:
            found[place] = club.execute("INSERT INTO member VALUES (NULL) RETURNING id").fetchall()[0][0]
        club.execute("REPLACE INTO mailbox VALUES (?, ?)", (mailbox_of(holder.address), found[place]))
        for address in holder.more_addresses:
            club.execute("INSERT OR IGNORE INTO mailbox VALUES (?, ?)", (mailbox_of(address), found[place]))
    return [found[place] for place in range(len(holders))]


def game_shared_by(club: ClubFile, one: Member, other: Member) -> str | None:
    """The name of a game in which both sat, which shows them to be two people."""
    query = """SELECT name FROM seat JOIN game ON id = game WHERE member IN (?, ?)
        GROUP BY game HAVING count(*) > 1"""
    row = club.execute(query, (one.id, other.id)).fetchone()
    return row[0] if row else None


def merge(club: ClubFile, one: Member, other: Member) -> None:
    """The lower number stays. `games.rate` must follow."""
    for name in ("seat", "mailbox"):
        club.execute(f"UPDATE {name} SET member = ? WHERE member = ?", sorted((one.id, other.id)))


def forget_the_seatless(club: ClubFile) -> None:
    club.execute("DELETE FROM mailbox WHERE member NOT IN (SELECT member FROM seat)")
    club.execute("DELETE FROM member WHERE id NOT IN (SELECT member FROM seat)")


def _id_at(club: ClubFile, address: str) -> int | None:
    row = club.execute("SELECT member FROM mailbox WHERE mailbox = ?", (mailbox_of(address),)).fetchone()
    return row[0] if row else None
