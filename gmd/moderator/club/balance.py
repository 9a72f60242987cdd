"""Keeps a game's bans and bonuses in step with the club's.

The game consults only its own rows. It remembers how many of them it has taken from other games, so its share
in the club is what it holds less those. Taking changes no share, and so needs no commit in both files.
"""

from collections import Counter
from pathlib import Path

from gmd.base.addresses import mailbox_of
from gmd.club import members, shares
from gmd.club.file import ClubFile
from gmd.club.shares import Counts, Source
from gmd.moderator.people import carry_over
from gmd.moderator.transaction import GameTransaction


def source_of(s: GameTransaction, path: Path, *, running: bool) -> Source:
    reads = mailbox_of(s.config.mail.address) if running else ""
    follows = s.game.club.get("follows") or s.game.carried_from
    return Source(
        s.state.database_id,
        path.name,
        str(path.resolve()),
        s.game.created_at.isoformat(),
        follows,
        reads,
        s.config.game.tag,
    )


def take(s: GameTransaction, club: ClubFile) -> None:
    """Take up what the other games have added or used since last time."""
    if shares.is_handed_on(club, s.state.database_id):
        return
    others = shares.of_others(club, s.state.database_id, s.game.club.get("follows", ""))
    taken = _taken(s)
    for key in sorted(others.keys() | taken.keys()):
        while taken[key] < others[key]:
            s.bequests.add(*key, for_this_game=True)
            taken[key] += 1
        while taken[key] > others[key] and s.bequests.remove_one(*key):
            taken[key] -= 1
        if taken[key] > others[key]:
            # Either it is still held as unspent, or two games have used the same one, which is forgiven.
            taken[key] = min(taken[key], others[key] + _held(s)[key])
    counts = [[*key, count] for key, count in sorted(taken.items()) if count]
    s.state.note_of_the_club(taken=counts, aliases=members.aliases(club))


def state(s: GameTransaction, club: ClubFile, source: Source) -> None:
    share = _held(s)
    share.subtract(_taken(s))
    shares.state(club, source, share)


def _held(s: GameTransaction) -> Counts:
    """Who still has a bonus is a secret until the end."""
    unspent = carry_over.unspent(s) if s.game.ended_at else []
    rows = [(bequest.mailbox, bequest.what) for bequest in s.bequests.all()]
    return Counter((mailbox_of(address), what) for address, what in rows + unspent)


def _taken(s: GameTransaction) -> Counts:
    return Counter({(mailbox, what): count for mailbox, what, count in s.game.club.get("taken", ())})
