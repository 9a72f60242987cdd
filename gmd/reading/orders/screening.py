"""Questions about order words that come up before anyone has a role."""

import re
from functools import cache

from gmd.reading.naming.spelling import TOKEN, fold
from gmd.reading.orders.messages import OUR_BULLET, part
from gmd.reading.orders.results import Request
from gmd.reading.vocabulary import Lexicon, WordClass, lexicon, listed, rulesets
from gmd.rules.orders import BARE_VERBS

_BULLET = re.compile(r"^(?:\d{1,2}[.)])?[\W_]*")
_LONGEST_TURN = 80
_MOST_WORDS_IN_A_NAME = 3
_RESERVED = ("self", "nobody", "abstain", "cancel", "don_decides", "no", "or")


def looks_like_turn(text: str) -> bool:
    """Whether the text holds a plain order of any ruleset, whoever the players are."""
    lines = (line for line in part(text)[0] if len(line) <= _LONGEST_TURN and not line.startswith(OUR_BULLET))
    for line in dict.fromkeys(lines):
        words = TOKEN.findall(_BULLET.sub("", fold(line)))
        if words and any(_is_order(words, lexicon(ruleset)) for ruleset in rulesets()):
            return True
    return False


def _is_order(words: list[str], known: Lexicon) -> bool:
    found = known.phrases.longest(words, 0)
    if not found or found[1].kind is not WordClass.VERB or "?" in words:
        return False
    end, word = found
    rest = [token for token in words[end:] if token not in "*_"]
    name = [token for token in rest if token.isalnum()]
    if not name:
        return False
    if rest[0] in ":-":
        return word.noun and bool(word.verbs)
    # "Take me in" and "check my seat" are no turns, so without a colon only a vote has some leeway.
    if word.verbs == (known.vote,):
        return len(name) <= _MOST_WORDS_IN_A_NAME
    everyday = word.noun and words[0] not in map(fold, word.verbs)  # «проверка связи»
    return bool(word.verbs) and not everyday and end + 1 == len(words) and (name[0],) not in known.words


def is_reserved(name: str) -> bool:
    """Whether a nick could not be told from a word of the orders."""
    folded = fold(name)
    return folded in _reserved() or folded.strip(" .,:;!") in _reserved()


@cache
def _reserved() -> frozenset[str]:
    return frozenset().union(
        *(listed("words", kind) for kind in _RESERVED),
        *(listed("requests", request) for request in Request),
        listed("signup", "reserved"),
        (
            label
            for known in map(lexicon, rulesets())
            for label, verb in known.labels.items()
            if verb == known.vote or verb in BARE_VERBS
        ),
    )
