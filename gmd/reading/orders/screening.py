"""Questions about order words that come up before anyone has a role."""

import re
from functools import cache

from gmd.reading.lexicon import Lexicon, common_words, group_words
from gmd.reading.naming.phrases import Phrases
from gmd.reading.naming.spelling import TOKEN, fold
from gmd.reading.orders.messages import OUR_BULLET, part
from gmd.reading.orders.results import Request
from gmd.reading.vocabulary import Word, WordClass, keys_of, listed

_BULLET = re.compile(r"^(?:\d{1,2}[.)])?[\W_]*")
_LONGEST_TURN = 80
_MOST_WORDS_IN_A_NAME = 3
_RESERVED = ("self", "nobody", "abstain", "cancel", "don_decides", "no", "or")
_VOTE = "vote"  # the group of words, whatever a ruleset calls the verb


def looks_like_turn(text: str, lexicon: Lexicon | None = None) -> bool:
    """Whether the text holds a plain order in the stock words or a game's own, whoever the players are."""
    lines = (line for line in part(text)[0] if len(line) <= _LONGEST_TURN and not line.startswith(OUR_BULLET))
    for line in dict.fromkeys(lines):
        words = TOKEN.findall(_BULLET.sub("", fold(line)))
        if words and (_is_order(words, _stock()) or (lexicon and _is_order(words, lexicon.phrases))):
            return True
    return False


def _is_order(words: list[str], known: Phrases[Word]) -> bool:
    found = known.longest(words, 0)
    if not found or found[1].kind is not WordClass.VERB or found[1].slang or "?" in words:
        return False
    end, word = found
    rest = [token for token in words[end:] if token not in "*_"]
    name = [token for token in rest if token.isalnum()]
    if not name:
        return False
    if rest[0] in ":-":
        return word.noun and bool(word.verbs)
    # "Take me in" and "check my seat" are no turns, so without a colon only a vote has some leeway.
    if word.verbs == (_VOTE,):
        return len(name) <= _MOST_WORDS_IN_A_NAME
    everyday = word.noun and words[0] not in map(fold, word.verbs)  # «проверка связи»
    return bool(word.verbs) and not everyday and end + 1 == len(words) and not known.longest(name, 0)


@cache
def _stock() -> Phrases[Word]:
    """Every stock word, with its group for a verb."""
    words = dict(common_words())
    for group in keys_of("groups"):
        for key, word in group_words(group).items():
            if not word.slang:
                words[key] = Word(word.kind, (group,), noun=word.noun)
    return Phrases(words)


def is_reserved(name: str, lexicon: Lexicon | None = None) -> bool:
    """Whether a nick could not be told from a word of the orders."""
    folded = fold(name)
    for spelling in (folded, folded.strip(" .,:;!")):
        verb = lexicon.labels.get(spelling) if lexicon else None
        if spelling in _reserved() or (
            lexicon and verb and (verb == lexicon.vote or lexicon.specs[verb].bare)
        ):
            return True
    return False


@cache
def _reserved() -> frozenset[str]:
    return frozenset().union(
        *(listed("words", kind) for kind in _RESERVED),
        *(listed("requests", request) for request in Request),
        listed("signup", "reserved"),
    )
