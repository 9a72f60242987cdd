"""What a member asks of the club: his record, an end to invitations, or a place in the next game."""

import re
from enum import StrEnum
from functools import cache

from gmd.reading.intent import wants_to_play
from gmd.reading.naming.phrases import Phrases
from gmd.reading.naming.spelling import fold, tokens
from gmd.reading.orders import Request, read_requests
from gmd.reading.orders.messages import OUR_BULLET, part
from gmd.reading.vocabulary import listed

LINES_READ = 20
LONGEST_LINE = 200

_CLAUSE_END = re.compile(r"[,.!?;:()]+")


class ClubRequest(StrEnum):
    RECORD = "record"
    NO_INVITATIONS = "no_invitations"
    INVITATIONS = "invitations"


def read_club_requests(text: str) -> tuple[list[ClubRequest], bool]:
    """Those that are clauses of their own, and whether the text says anything else but courtesies."""
    lines = own_lines(text)
    requests, more = [], len(lines) != len([line for line in text.splitlines() if line.strip()])
    for line in lines:
        for clause in _CLAUSE_END.split(line[:LONGEST_LINE]):
            words = _bare(_words(clause))
            joined = words[1:] if words and _holds("joining", words[:1]) else words
            if request := _requests().get(joined):
                requests.append(request)
            else:
                more = more or bool(words)
    return list(dict.fromkeys(requests)), more


def may_hold_a_request(text: str) -> bool:
    """A quick test, which spares most letters the reading. A request's longest word must be there."""
    return len(text) > LINES_READ * LONGEST_LINE or bool(_telling_words().search(fold(text)))


def asks_for_a_place(text: str, *, invited: bool) -> bool:
    """Plainly, and outside any message to the host. `invited`: it answers a letter that offers one."""
    own = "\n".join(own_lines(text))
    requests, words = read_requests(own), _words(own)
    if Request.NO in requests or Request.WITHDRAW in requests:
        return False
    if Request.YES in requests:
        return True
    if _holds("denial", words) or (invited and _holds("later", words)):
        return False
    clauses = [clause.strip() for clause in _CLAUSE_END.split(own.replace("\n", "."))]
    accepts = any(_is_whole("accepting", clause) for clause in clauses)
    return wants_to_play(own) or (invited and accepts)


def says_stop(text: str) -> bool:
    """And no more. In answer to an invitation, it refuses all others."""
    return _is_whole("stop", " ".join(own_lines(text)))


def own_lines(text: str) -> list[str]:
    return [line for line in part(text)[0][:LINES_READ] if line.strip() and not line.startswith(OUR_BULLET)]


def _words(text: str) -> tuple[str, ...]:
    return tuple(token for token in tokens(text) if token.isalnum() or token == "+")


def _bare(words: tuple[str, ...]) -> tuple[str, ...]:
    """Without the courtesies."""
    kept, at = [], 0
    while at < len(words):
        if found := _courtesies().longest(words, at):
            at = found[0]
        else:
            kept.append(words[at])
            at += 1
    return tuple(kept)


def _holds(kind: str, words: tuple[str, ...]) -> bool:
    return any(_phrases(kind).longest(words, at) for at in range(len(words)))


def _is_whole(kind: str, clause: str) -> bool:
    found = _phrases(kind).longest(words, 0) if (words := _words(clause)) else None
    return found is not None and not _bare(words[found[0] :])


@cache
def _requests() -> dict[tuple[str, ...], ClubRequest]:
    return {_bare(_words(phrase)): request for request in ClubRequest for phrase in listed("club", request)}


@cache
def _telling_words() -> re.Pattern[str]:
    return re.compile("|".join({re.escape(max(words, key=len)) for words in _requests()}))


@cache
def _courtesies() -> Phrases[bool]:
    return Phrases({_words(phrase): True for phrase in listed("requests", "padding")})


@cache
def _phrases(kind: str) -> Phrases[bool]:
    return Phrases({_words(phrase): True for phrase in listed("club", kind)})
