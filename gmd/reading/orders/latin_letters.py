"""Russian typed in Latin letters: "ne golosuyu za Mashu"."""

import re
from collections.abc import Sequence
from functools import lru_cache

from gmd.reading.lexicon import Lexicon
from gmd.reading.naming.scripts import in_cyrillic, latin_key
from gmd.reading.orders.lexemes import Lexeme
from gmd.reading.orders.patterns import classes
from gmd.reading.vocabulary import WordClass

_LATIN_WORD = re.compile(r"\b[A-Za-z]+(?:'[a-z]*|\b)")
_CYRILLIC_WORD = re.compile("[а-я]+")
_TELLS_OF_AN_ORDER = classes("VERB THIRD FOR AGAINST ABSTAIN CANCEL")


def respelt(line: str, lexemes: Sequence[Lexeme], lexicon: Lexicon) -> str | None:
    """The line with all but its names in Cyrillic, if it is Russian and may hold an order."""
    latin = [one for one in lexemes if not one.match and _LATIN_WORD.fullmatch(one.written)]
    unknown = [one for one in latin if one.kind is WordClass.UNKNOWN]
    if not unknown:
        return None
    known = _russian_words(lexicon)
    russian = [word for one in latin if (word := known.get(latin_key(one.written)))]
    meanings = (lexicon.words.get((word,)) for word in russian if len(word) > 1)
    # English has "minus" and "patron" too, so most of the words must be Russian, and one of them no English.
    if (
        2 * len(russian) <= len(latin)
        or not any(latin_key(one.written) in known for one in unknown)
        or not any(word and word.kind in _TELLS_OF_AN_ORDER for word in meanings)
    ):
        return None
    names = {word for one in lexemes if one.match for word in _LATIN_WORD.findall(one.written)}

    def cyrillic(found: re.Match[str]) -> str:
        if found[0] in names:
            return found[0]
        word = known.get(latin_key(found[0])) or in_cyrillic(found[0])
        return word.capitalize() if found[0][0].isupper() else word

    return _LATIN_WORD.sub(cyrillic, line)


@lru_cache(maxsize=8)
def _russian_words(lexicon: Lexicon) -> dict[str, str]:
    """Of words that Latin letters do not tell apart, such as «лечит» and «лечить», an order's is kept."""
    entries = sorted(
        lexicon.words.items(), key=lambda pair: (len(pair[0]) == 1, pair[1].kind is WordClass.VERB)
    )
    return {latin_key(word): word for key, _ in entries for word in key if _CYRILLIC_WORD.fullmatch(word)}
