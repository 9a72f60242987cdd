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
_QUESTION_MARK = re.compile(r"\w[\s)»\"”!.…]{0,5}[?？]")
_CLAUSE_END = re.compile(r"[,.!?;:()]+|\s[—–-]\s")


def words_for_the_host(text: str, reading: Reading) -> str:
    """The sender's own words, if they ask something or speak to the host. Otherwise nothing."""
    own = [line for line in part(text[:LONGEST_READ])[0] if line and not line.startswith(OUR_BULLET)]
    understood = {said.line for said in reading.orders} | {
        d.line for d in reading.doubts if d.verb or d.guess
    }
    rest = [line for line in own if line not in understood and not read_request(fold(line))]
    asks = any(_asks(line) for line in own if line in rest or len(line.split()) > TERSE)
    # «Уважаемый ведущий! Линч Кот» is only a polite turn.
    says_more = len(rest) == len(own) or any(_is_more_than_courtesy(line, understood) for line in rest)
    return "\n".join(own) if asks or (says_more and any(map(_calls_the_host, own))) else ""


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


def _asks(line: str) -> bool:
    line = _LINK.sub("", line)
    clauses = (_without("filler", _without("courtesy", _words(clause))) for clause in _CLAUSE_END.split(line))
    return bool(_QUESTION_MARK.search(line)) or any(
        words and _phrases("asking").longest(words, 0) for words in clauses
    )


def _calls_the_host(line: str) -> bool:
    """His title stands alone in a clause. «Ведущий сказал…» only speaks of him."""
    clauses = (_without("courtesy", _words(clause)) for clause in _CLAUSE_END.split(line))
    return any(words and not _without("host", words) for words in clauses)


def _is_more_than_courtesy(line: str, understood: Collection[str]) -> bool:
    for order in understood:
        line = line.replace(order, "")
    return len(_without("courtesy", _without("host", _words(line)))) > 2  # a signature has up to two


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
