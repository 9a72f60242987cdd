"""What a letter wants besides orders: an answer from the host, or a place in a game."""

import re
from collections.abc import Collection
from functools import cache

from gmd.reading.naming.phrases import Phrases
from gmd.reading.naming.spelling import fold, tokens
from gmd.reading.orders import Reading
from gmd.reading.orders.messages import OUR_BULLET, part
from gmd.reading.orders.requests import read_request
from gmd.reading.signup import read_nick, read_persona
from gmd.reading.vocabulary import listed

LONGEST_READ = 5000  # characters
TERSE = 4  # words; «Линч Кот?» and «какой статус?» are for the program to answer

_LINK = re.compile(r"\bhttps?://\S+")
_QUESTION_MARK = re.compile(r"\w[\s:;()»\"”!.…-]{0,6}[?？]")  # «кто?», «почему :) ?»
_SENTENCE_END = re.compile(r"(?<=[.!?？])\s+(?=\w)")
_CLAUSE_END = re.compile(r"[,.!?;:()]+|\s[—–-]\s")


def words_for_the_host(text: str, reading: Reading, *, in_play: bool = True) -> str:
    """The sender's own words, if they ask something or speak to the host. Otherwise nothing."""
    own = [line for line in part(text[:LONGEST_READ])[0] if line and not line.startswith(OUR_BULLET)]
    understood = {said.line for said in reading.orders} | {
        d.line for d in reading.doubts if d.verb or d.guess
    }
    rest = [line for line in own if line not in understood and not read_request(fold(line))]
    spoken = [line for line in own if line in rest or len(line.split()) > TERSE]
    if not spoken and understood.issuperset(own):  # a terse turn, as most letters are
        return ""
    # «Уважаемый ведущий! Линч Кот» is only a polite turn, and a signature has up to two words.
    says_more = any(len(_substance(line, understood)) > (2 if understood else 0) for line in rest)
    if (says_more and any(map(_calls_the_host, own))) or any(_holds("appeal", line) for line in own):
        return "\n".join(own)
    # No list holds every way to ask. What is about himself or the game, and is no turn, needs a human.
    no_turn = not (reading.orders or reading.doubts or reading.unused or reading.messages or reading.requests)
    if in_play and no_turn and any(len(_substance(x)) >= TERSE and _holds("matter", x) for x in own):
        return "\n".join(own)
    routine = bool(understood) or wants_to_play(text)
    sentences = [(line, x) for line in own for x in _SENTENCE_END.split(_LINK.sub("", line)) if _substance(x)]
    last_order = max((at for at, (line, _) in enumerate(sentences) if line in understood), default=0)
    asks = (
        _asks(sentence, in_a_turn=routine, before_an_order=at < last_order)
        for at, (line, sentence) in enumerate(sentences)
        if line in spoken
    )
    return "\n".join(own) if any(asks) else ""


def wants_to_play(text: str) -> bool:
    return _holds("joining", text)


def gives_thanks(text: str) -> bool:
    return _holds("thanks", text)


def looks_like_signup(subject: str, text: str, titles: Collection[str]) -> bool:
    """For a letter without the tag. `titles` are the game's tag and name."""
    whole, heading = f"{subject}\n{text}"[:LONGEST_READ], f" {' '.join(_words(subject))} "
    if any(f" {' '.join(words)} " in heading for title in titles if (words := _words(title))):
        return True
    if _holds("mafia", subject):
        return True
    asks = wants_to_play(whole)
    has_fields = bool(read_nick(whole) or read_persona(whole))
    return asks + has_fields + _holds("game", whole) > 1


def _asks(sentence: str, *, in_a_turn: bool, before_an_order: bool) -> bool:
    """A turn often thinks aloud («Кто мафия? Линч Лев»), so there a weak sign needs a matter for the host."""
    clauses = [words for x in _CLAUSE_END.split(sentence) if (words := _without("filler", _substance(x)))]
    if any(_phrases("asking").longest(words, 0) for words in clauses):
        return True
    # In «Линч Кот, почему бы и нет?» the mark belongs to words that ask nothing.
    marked = any(
        _substance(_CLAUSE_END.split(sentence[: mark.start() + 1])[-1])
        for mark in _QUESTION_MARK.finditer(sentence)
    )
    if marked and (not before_an_order or _holds("matter", sentence)):
        return True
    return any(
        (_phrases("interrogative").longest(words, 0) or _without("wondering", words) != words)
        and (not in_a_turn or _without("matter", words) != words)
        for words in clauses
    )


def _calls_the_host(line: str) -> bool:
    """His title stands alone in a clause, or before «я» or «вы». «Ведущий сказал…» only speaks of him."""
    for words in (_without("courtesy", _words(clause)) for clause in _CLAUSE_END.split(line)):
        if words and (title := _phrases("host").longest(words, 0)):
            after = _without("host", words[title[0] :])
            if not after or _phrases("pronoun").longest(after, 0):
                return True
    return False


def _substance(text: str, orders: Collection[str] = ()) -> list[str]:
    """The words that are neither these orders, nor courtesy, nor a figure of speech."""
    for order in orders:
        text = text.replace(order, "")
    return _without("courtesy", _without("host", _without("idiom", _words(text))))


def _holds(kind: str, text: str) -> bool:
    words = _words(text[:LONGEST_READ])
    return len(_without(kind, words)) < len(words)


def _without(kind: str, words: list[str]) -> list[str]:
    kept, at = [], 0
    while at < len(words):
        if found := _phrases(kind).longest(words, at):
            at = found[0]
        else:
            kept.append(words[at])
            at += 1
    return kept


def _words(text: str) -> list[str]:
    return [token for token in tokens(text) if token.isalnum()]


@cache
def _phrases(kind: str) -> Phrases[str]:
    return Phrases({tuple(_words(phrase)): kind for phrase in listed("intent", kind)})
