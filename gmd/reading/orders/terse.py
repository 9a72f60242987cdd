"""The commonest lines of all, read at once as the grammar would read them: «линч Маша», «Привет!»."""

from gmd.reading.naming.spelling import TOKEN, fold
from gmd.reading.orders.results import Said
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.vocabulary import WordClass
from gmd.rules.orders import Order
from gmd.rules.verbs import Takes

_LONGEST = 80
_BEFORE_A_VOTE = (WordClass.FOR, WordClass.AGAINST)


def is_greeting(folded: str, context: SenderContext) -> bool:
    row = TOKEN.findall(folded.rstrip("!.,) ")) if len(folded) <= _LONGEST else []
    found = context.words.phrases.longest(row, 0) if row else None
    return bool(found and found[0] == len(row) and found[1].polite and not context.names.match(row, 0))


def read_terse(line: str, folded: str, context: SenderContext) -> Said | None:
    """The order of a line that is one of the sender's own verbs and one player's nick, in any case."""
    row = TOKEN.findall(folded.rstrip("!. ")) if len(folded) <= _LONGEST else []
    if not row or not (found := context.words.phrases.longest(row, 0)) or context.names.match(row, 0):
        return None
    at, word = found
    if word.kind is not WordClass.VERB or word.slang or word.oblique or word.implies or len(word.verbs) != 1:
        return None
    spec = context.spec(word.verbs[0])
    if spec.name not in context.sender.verbs or spec.takes is not Takes.TARGET or spec.with_role:
        return None
    link = context.words.words.get(tuple(row[at : at + 1]))
    linked = link and link.kind in _BEFORE_A_VOTE and spec.name == context.words.vote
    at += bool(linked or row[at : at + 1] == ["-"])
    end, match = (context.names.match(row, at) if at < len(row) else None) or (0, None)
    if not match or end != len(row) or len(match.nicks) != 1 or match.by_nick != match.nicks:
        return None
    if tuple(row[at:]) in context.words.words:  # "Don" may be a nick and a role
        return None
    nick = match.nicks[0]
    return Said(line, Order(spec.name, nick), exact=bool(match.exact) and fold(nick) in folded, by_nick=True)
