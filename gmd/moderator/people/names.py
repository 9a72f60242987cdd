"""Which nicks and personas may be taken, and which of those taken could be confused in an order."""

from gmd.letters.renderer import Note
from gmd.moderator.transaction import GameTransaction
from gmd.reading.naming.spelling import tokens
from gmd.reading.nicks import flaw_of, signup_flaw
from gmd.store.tables import Person


def refusal(s: GameTransaction, what: str, name: str, owner: Person | None = None) -> Note | None:
    """`what` is "nick" or "persona"."""
    if term := s.setup.clash(name):
        return Note("name_in_theme", what=what, name=name, word=term)
    if flaw := (signup_flaw if what == "nick" else flaw_of)(name, s.setup.lexicon):
        return Note("name_unfit", what=what, flaw=flaw)
    holder = s.roster.holder(name)
    return Note("name_taken", what=what, name=name) if holder and holder is not owner else None


def clashes(s: GameTransaction, person: Person) -> dict[str, str]:
    """By each player who can be confused with him, a word that may mean either."""
    names, found = s.roster.all_names, {}
    for nick in names.collisions(person.nick):
        pair = (person, s.roster.player(nick))
        texts = [text for one in pair for name, forms in one.forms.items() for text in (name, *forms)]
        words = (word for text in texts for word in (text, *text.split()))
        matches = ((word, names.match(tokens(word), 0)) for word in words)
        shared = (word for word, match in matches if match and {person.nick, nick} <= {*match[1].nicks})
        found[nick] = next(shared, nick)
    return found


def warn_host(s: GameTransaction, person: Person) -> None:
    if found := clashes(s, person):
        s.alerts.append(Note("names_collide", nick=person.nick, others=tuple(found)))
        s.alerts.append(Note("clashing_words", nick=person.nick, clashes=found))
