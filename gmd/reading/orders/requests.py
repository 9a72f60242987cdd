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
    if _is_okay(folded):
        return Request.YES
    for clause in _CLAUSE.finditer(folded):
        found = _requests_in(TOKEN.findall(clause[0]))
        if found is None or len(found) > 1:
            return None
        if found:
            request = found.pop()
            return request if _meant(request, folded[clause.end() :]) else None
    return None


def _is_okay(folded: str) -> bool:
    """«Ок» confirms when it is all that the line says; «ок, перепишу» does not."""
    words = [word for word in TOKEN.findall(folded) if word.isalnum() or word == "?"]
    found = _okays().longest(words, 0) if words else None
    return bool(found and "?" not in words and _requests_in(words[found[0] :]) in (set(), {Request.YES}))


@cache
def _okays() -> Phrases[Request]:
    return Phrases({tokens(phrase): Request.YES for phrase in listed("requests", "okay")})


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
        tokens(phrase): () for phrase in listed("requests", "padding") | listed("requests", "okay")
    }
    meanings |= {tokens(phrase): (request,) for request in Request for phrase in listed("requests", request)}
    return Phrases(meanings)


@cache
def _reservations() -> Phrases[str]:
    return Phrases({tokens(phrase): kind for kind in _RESERVATIONS for phrase in listed("words", kind)})
