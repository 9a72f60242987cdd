"""The people of a game: who is who, what they are called, and their keys."""

import hmac
from base64 import b32encode
from collections.abc import Iterable
from functools import cached_property, lru_cache

from sqlmodel import Session, col, select

from gmd.base.addresses import mailbox_of
from gmd.reading.naming.names import Name, Names, fold, forms_of
from gmd.store.tables import Person, Standing

PLAYERS = (Standing.INVITED, Standing.SEATED, Standing.RESERVE)


class Roster:
    def __init__(self, session: Session, secret: str) -> None:
        self._session = session
        self._secret = secret.encode()
        self.everyone = list(session.exec(select(Person).order_by(col(Person.id))))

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

    def player(self, nick: str) -> Person:
        return next(person for person in self.having(*PLAYERS) if person.nick == nick)

    def numbered(self, person_id: int | None) -> Person | None:
        return next((person for person in self.everyone if person.id == person_id), None)

    def at(self, address: str) -> Person | None:
        return self._by_mailbox.get(mailbox_of(address))

    def holder(self, name: str) -> Person | None:
        """Who has this nick or persona already."""
        return self._by_name.get(fold(name))

    @cached_property
    def _by_mailbox(self) -> dict[str, Person]:
        known = (*self.having(Standing.BARRED), *self.having(Standing.HOST, Standing.COHOST, *PLAYERS))
        return {mailbox_of(a): person for person in known for a in (person.address, *person.more_addresses)}

    @cached_property
    def _by_name(self) -> dict[str, Person]:
        return {fold(name): person for person in self.having(*PLAYERS) for name in person.forms}

    @cached_property
    def names(self) -> Names:
        """The names that orders may use."""
        return _names(self.seated)

    @cached_property
    def all_names(self) -> Names:
        return _names(self.having(*PLAYERS))

    def key(self, person: Person) -> str:
        digest = hmac.digest(self._secret, f"{person.id}/{person.key_epoch}".encode(), "sha256")
        return "gmd-" + b32encode(digest[:10]).decode().lower()

    def join(self, person: Person) -> Person:
        self._session.add(person)
        self._session.flush()
        self.everyone.append(person)
        self.changed(person)
        return person

    def changed(self, person: Person) -> None:
        """Call after a change to somebody's standing, names or addresses."""
        own = (name for name in (person.nick, person.persona, person.former_nick) if name)
        person.forms = {name: person.forms.get(name) or list(forms_of(name)) for name in own}
        for cached in ("_by_mailbox", "_by_name", "names", "all_names"):
            vars(self).pop(cached, None)

    def move(self, person: Person, standing: Standing) -> None:
        person.standing = standing
        self.changed(person)


def _names(people: Iterable[Person]) -> Names:
    return _indexed(
        tuple(Name(p.nick, text, tuple(forms)) for p in people for text, forms in p.forms.items())
    )


_indexed = lru_cache(maxsize=4)(Names)
