"""Keeps the work on a very long letter within bounds."""

import re
from functools import lru_cache

from gmd.reading.lexicon import Lexicon
from gmd.reading.naming.spelling import fold
from gmd.reading.vocabulary import WordClass

MAX_ORDERS = 200
MAX_LINES = 20_000  # a megabyte of prose has fewer
FREE_TEXT_READ = 6000  # characters of one letter; past them only the fixed forms are read

_PASSAGE = re.compile(r".{1,600}(?:[.!?] |$)|.{1,600}\S{0,40}")
_WORD = re.compile(r"[^\W_]+")


def worth_reading(lines: list[str], lexicon: Lexicon) -> list[str]:
    """The lines of a usual letter; of a very long one, the passages with an order word and the next ones."""
    if sum(map(len, lines)) <= FREE_TEXT_READ:
        return lines
    kept: list[str] = []
    follows = True
    for passage in (piece.strip() for line in lines for piece in _PASSAGE.findall(line) or [""]):
        has_order = has_order_word(passage, lexicon)
        if has_order or follows:
            kept.append(passage)
        elif kept[-1]:
            kept.append("")
        follows = has_order
    return kept


def has_order_word(text: str, lexicon: Lexicon) -> bool:
    return not _order_words(lexicon).isdisjoint(_WORD.findall(fold(text)))


@lru_cache(maxsize=8)
def _order_words(lexicon: Lexicon) -> frozenset[str]:
    """The most telling word of each phrase that gives an order or takes one back."""
    kinds = (WordClass.VERB, WordClass.ABSTAIN, WordClass.CANCEL, WordClass.DON_DECIDES)
    return frozenset(
        max(key, key=len) for key, word in lexicon.words.items() if word.kind in kinds and not word.slang
    )
