"""Owns the people of a game: who is who, what they are called, and their keys."""

import hmac
from base64 import b32encode
from collections.abc import Iterable
from functools import cached_property, lru_cache

from sqlmodel import Session, col, select

from gmd.base.addresses import mailbox_of
from gmd.reading.naming.names import Name, Names, fold, forms_of
from gmd.store.tables import Person, Standing

PLAYERS = (Standing.INVITED, Standing.SEATED, Standing.RESERVE)
VISITORS = (Standing.FORMER, Standing.MEMBER, Standing.GUEST)

_EVERYONE = select(Person).order_by(col(Person.id))


def own_nick(person: Person) -> str:
    """The one that he would sign up under again, which for a replacement is not the seat's."""
    return person.former_nick or person.mended_nick or person.nick


class Roster:
    def __init__(self, session: Session, secret: str) -> None:
        self._session = session
        self._secret = secret.encode()
        self.everyone = list(session.exec(_EVERYONE))
        self._index = _Index(self)

    def having(self, *standings: Standing) -> list[Person]:
        """In the order of joining, which says nothing about roles."""
        return [person for person in self.everyone if person.standing in standings]

    @property
    def host(self) -> Person:
        return self.having(Standing.HOST)[0]

    @property
    def seated(self) -> list[Person]:
        return self.having(Standing.SEATED)

    @property
    def audience(self) -> list[Person]:
        """The readers of public letters."""
        return self.having(Standing.SEATED, Standing.COHOST)

    @property
    def personas(self) -> dict[str, str]:
        return {person.nick: person.persona for person in self.seated}

    @property
    def mended_nicks(self) -> dict[str, str]:
        """By the nick that the game goes on using inside, the one that everybody reads and writes."""
        return self._index.mended_nicks

    def player(self, nick: str) -> Person:
        return next(person for person in self.having(*PLAYERS) if person.nick == nick)

    def numbered(self, person_id: int | None) -> Person | None:
        return next((person for person in self.everyone if person.id == person_id), None)

    def at(self, address: str) -> Person | None:
        return self._index.by_mailbox.get(mailbox_of(address))

    def visitor_at(self, address: str) -> Person | None:
        """His row as one who is not in this game, whether or not he has joined it since."""
        return self._index.visitors.get(mailbox_of(address))

    @property
    def visitor_names(self) -> Names:
        return _names(self.having(*VISITORS))

    def holder(self, name: str) -> Person | None:
        """Who has this nick or persona already."""
        return self._index.by_name.get(fold(name))

    @property
    def names(self) -> Names:
        """The names that orders may use."""
        return self._index.names

    @property
    def all_names(self) -> Names:
        return self._index.all_names

    def key(self, person: Person) -> str:
        return _key(self._secret, person.id, person.key_epoch)

    def has_key_in(self, person: Person, *texts: str) -> bool:
        """In any letter case."""
        return any(self.key(person) in text.lower() for text in texts)

    def join(self, person: Person) -> Person:
        self._session.add(person)
        self._session.flush()
        self.everyone.append(person)
        self.changed(person)
        return person

    def changed(self, person: Person) -> None:
        """Bring the declined names and the look-ups in line with a person's row."""
        own = (name for name in (person.nick, person.mended_nick, person.persona, person.former_nick) if name)
        person.forms = {name: person.forms.get(name) or list(forms_of(name)) for name in own}
        self._index = _Index(self)

    def move(self, person: Person, standing: Standing) -> None:
        person.standing = standing
        self.changed(person)

    def set_persona(self, person: Person, persona: str) -> None:
        person.persona = persona
        self.changed(person)

    def rename(self, person: Person, nick: str, *, fixed: bool) -> None:
        """A nick that the deal or the config has `fixed` stays, and is shown as the new one."""
        if fixed:
            person.mended_nick = "" if nick == person.nick else nick
        else:
            person.nick = nick
        self.changed(person)

    def mark_listed(self, person: Person, nick: str, persona: str) -> None:
        """He stands in the config, which decides his nick, and his persona if it gives one."""
        person.listed, person.nick = True, nick
        self.set_persona(person, persona or person.persona)

    def strike_from_list(self, person: Person) -> None:
        person.listed = False
        self.move(person, Standing.GONE)

    def retire(self, person: Person, standing: Standing, nick: str) -> None:
        person.listed, person.nick = False, nick
        person.former_nick = person.mended_nick = person.persona = ""
        self.move(person, standing)

    def hand_seat_over(self, leaving: Person, coming: Person) -> None:
        self.move(leaving, Standing.BARRED)
        coming.former_nick, coming.persona = coming.mended_nick or coming.nick, leaving.persona
        coming.nick, coming.mended_nick = leaving.nick, leaving.mended_nick
        self.move(coming, Standing.SEATED)

    def set_address(self, person: Person, address: str) -> None:
        person.address, person.more_addresses = address, []
        self.changed(person)

    def add_address(self, person: Person, address: str) -> None:
        person.more_addresses = [*person.more_addresses, address]
        self.changed(person)

    def revoke_key(self, person: Person) -> None:
        """His key, and every letter sent to him so far, prove nothing from now on."""
        person.key_epoch += 1

    def require_proof(self, person: Person) -> None:
        person.needs_key = True


class _Index:
    """The look-ups of a roster, each built when first needed. Any change to the roster starts a new one."""

    def __init__(self, roster: Roster) -> None:
        self._having = roster.having

    @cached_property
    def by_mailbox(self) -> dict[str, Person]:
        known = (*self._having(Standing.BARRED), *self._having(Standing.HOST, Standing.COHOST, *PLAYERS))
        return {mailbox_of(a): person for person in known for a in (person.address, *person.more_addresses)}

    @cached_property
    def visitors(self) -> dict[str, Person]:
        return {mailbox_of(a): p for p in self._having(*VISITORS) for a in (p.address, *p.more_addresses)}

    @cached_property
    def by_name(self) -> dict[str, Person]:
        return {fold(name): person for person in self._having(*PLAYERS) for name in person.forms}

    @cached_property
    def mended_nicks(self) -> dict[str, str]:
        return {person.nick: person.mended_nick for person in self._having(*PLAYERS) if person.mended_nick}

    @cached_property
    def names(self) -> Names:
        return _names(self._having(Standing.SEATED))

    @cached_property
    def all_names(self) -> Names:
        return _names(self._having(*PLAYERS))


@lru_cache(maxsize=256)  # every letter is searched for its sender's
def _key(secret: bytes, person_id: int, epoch: int) -> str:
    digest = hmac.digest(secret, f"{person_id}/{epoch}".encode(), "sha256")
    return "gmd-" + b32encode(digest[:10]).decode().lower()


def _names(people: Iterable[Person]) -> Names:
    return _indexed(
        tuple(
            Name(p.nick, text, tuple(forms), mended=text == p.mended_nick)
            for p in people
            for text, forms in p.forms.items()
        )
    )


_indexed = lru_cache(maxsize=4)(Names)
