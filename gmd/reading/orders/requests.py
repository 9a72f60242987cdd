"""Lines such as «помощь» and «да», which speak to the moderator itself."""

import re
from functools import cache

from gmd.reading.naming.phrases import Phrases
from gmd.reading.naming.spelling import TOKEN, tokens
from gmd.reading.orders.messages import OUR_BULLET
from gmd.reading.orders.results import Request
from gmd.reading.vocabulary import listed

_CLAUSE = re.compile(r"[^,.!;?]+")
_LONGEST_LINE = 300
_HARMLESS = frozenset({Request.HELP, Request.STATUS, Request.ROLE})
_RESERVATIONS = ("but", "if", "or", "not", "no", "hedge", "retract", "instead")


def read_request(folded: str) -> Request | None:
    """The request that a folded line opens with, as a clause of its own."""
    if len(folded) > _LONGEST_LINE or folded.startswith(OUR_BULLET):
        return None
    for clause in _CLAUSE.finditer(folded):
        found = _requests_in(TOKEN.findall(clause[0]))
        if found is None or len(found) > 1:
            return None
        if found:
            request = found.pop()
            return request if _meant(request, folded[clause.end() :]) else None
    return None


def _requests_in(words: list[str]) -> set[Request] | None:
    """The requests among some words; None if there is anything else but politeness."""
    found: set[Request] = set()
    at = 0
    while at < len(words):
        if known := _phrases().longest(words, at):
            at, meaning = known
            found.update(meaning)
        elif words[at].isalnum():
            return None
        else:
            at += 1
    return found


def _meant(request: Request, rest: str) -> bool:
    """Whether the rest of the line leaves a request standing: «да, но…» and «да?» confirm nothing."""
    if request in _HARMLESS:
        return True
    if rest.lstrip("!.").startswith("?"):
        return False
    if request in (Request.NO, Request.NOT_ME):
        return True
    words = TOKEN.findall(rest)
    return not any(_reservations().longest(words, at) for at in range(len(words)))


@cache
def _phrases() -> Phrases[tuple[Request, ...]]:
    meanings: dict[tuple[str, ...], tuple[Request, ...]] = {
        tokens(phrase): () for phrase in listed("requests", "padding")
    }
    meanings |= {tokens(phrase): (request,) for request in Request for phrase in listed("requests", request)}
    return Phrases(meanings)


@cache
def _reservations() -> Phrases[str]:
    return Phrases({tokens(phrase): kind for kind in _RESERVATIONS for phrase in listed("words", kind)})
