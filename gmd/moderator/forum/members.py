"""Whose post it is. A name finds a player once; from then on only his member id does."""

import unicodedata
from collections.abc import Iterable
from datetime import datetime

from gmd.moderator.transaction import GameTransaction
from gmd.reading.naming.names import fold
from gmd.store.tables import Person, Standing


def plain(name: str) -> str:
    """Unlike `fold`, it keeps look-alike letters apart: on a forum those are other people."""
    return " ".join(unicodedata.normalize("NFC", name).casefold().split())


class Members:
    def __init__(self, s: GameTransaction) -> None:
        self._s = s
        self._known = s.threads.memberships()
        self._replaced_at = {
            act.nick: act.at for act, _ in s.journal.done_in_play() if act.command == "replace"
        }
        former = [person for person in s.roster.having(Standing.BARRED) if person.nick in self._replaced_at]
        # A name that the host has given, or a post has shown, beats the same name as somebody's nick.
        self._people = sorted([*s.roster.seated, *former], key=lambda person: person.id not in self._known)

    def name_of(self, person: Person) -> str:
        earlier = self._s.roster.visitor_at(person.address)  # his row of an earlier game
        known = self._known.get(person.id) or (earlier and self._known.get(earlier.id))
        return known.name if known else person.former_nick or person.mended_nick or person.nick

    def is_bound(self, person: Person) -> bool:
        return bool(self._member_of(person))

    def holder(self, name: str) -> Person | None:
        return next((person for person in self._people if plain(self.name_of(person)) == plain(name)), None)

    def exact_names(self, authors: Iterable[tuple[str, str | None]]) -> dict[str, str]:
        """By each folded name that a vote may give, the seat. A nick beats another's forum name.

        `authors` are the names and member ids in a thread, where a member may have a new name.
        """
        shown = {fold(name): p.nick for name, member in authors if (p := self._bound_to(member))}
        known = {fold(self.name_of(p)): p.nick for p in reversed(self._people)}
        nicks = {
            fold(nick): p.nick for p in self._s.roster.seated for nick in (p.nick, p.mended_nick) if nick
        }
        return shown | known | nicks

    def writer(self, author: str, member: str | None) -> Person | None:
        """`member` is None where a copy does not show it, and empty for a guest."""
        if member is None:
            return self.holder(author)
        if not member:
            return None
        if bound := self._bound_to(member):
            return bound
        if (person := self.holder(author)) is None or self.is_bound(person):
            return None
        self._s.threads.bind(person.id, author, member)
        self._known = self._s.threads.memberships()
        return person

    def held_the_seat(self, person: Person, at: datetime | None) -> bool:
        """A reserve writes for a seat from the replacement on, and the player who left until then."""
        replaced_at = self._replaced_at.get(person.nick)
        since = at is None or replaced_at is None or at >= replaced_at
        return since == (person.standing is Standing.SEATED)

    def _bound_to(self, member: str | None) -> Person | None:
        return next((person for person in self._people if member and self._member_of(person) == member), None)

    def _member_of(self, person: Person) -> str:
        return known.member if (known := self._known.get(person.id)) else ""
