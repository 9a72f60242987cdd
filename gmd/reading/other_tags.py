"""Finds, at the head of a subject, a tag that is not this game's."""

import re

from gmd.reading.naming.spelling import fold
from gmd.reading.subject import read_subject
from gmd.reading.vocabulary import listed

_TAG = re.compile(r"[\[［【] ?(\w[\w .-]{0,29}?) ?[\]］】]")
# Any short words before colons, as in "Re[2]: Отв.: ".
_PREFIXES = re.compile(r"(?:\W*+[^\W\d]{1,10}\.?\s*+(?:\[\d++\]|\(\d++\))?\s*+[:：])*+\s*+")


def other_tag(subject: str, tag: str, nick: str = "") -> str:
    """Nothing if it has our tag too, or only a slip for it, a mail filter's label or a part of the nick."""
    if "]" not in subject and "］" not in subject and "】" not in subject:
        return ""
    at = 0
    while not read_subject(subject, tag).tagged:
        prefixes = _PREFIXES.match(subject, at) if not _TAG.match(subject, at) else None
        if (found := _TAG.match(subject, prefixes.end() if prefixes else at)) is None:
            break
        word = fold(found[1])
        if not set(word.split()) & listed("club", "label") and word not in fold(nick):
            return "" if _is_slip(word, fold(tag)) else found[1]
        at = found.end()
    return ""


def _is_slip(word: str, tag: str) -> bool:
    """ "mafai" is one for "mafia"; "mafia2" is another game."""
    from rapidfuzz.distance import OSA

    spellings = ("mafia", "мафия") if tag in ("mafia", "мафия") else (tag,)
    numbered = any(map(str.isdigit, word + tag))
    return not numbered and any(len(ours) > 3 and OSA.distance(word, ours) <= 1 for ours in spellings)
