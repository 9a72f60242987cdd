"""What bytes show of their own charset. Letters and the host's files are both judged by it."""

import codecs
import math
import re
from itertools import pairwise

_BOMS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_LETTERS_BY_USE = "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфёъ"
_WEIGHTS = {letter: 1.5 - math.log(rank + 3) / 2 for rank, letter in enumerate(_LETTERS_BY_USE)}
_WEIGHTS |= dict.fromkeys("іїєґў«»—–…№“”„’\xa0", -0.3)
_VOWELS = frozenset("аеёиоуыэюяії")
_COMMON_PAIRS = re.compile(
    "ст|пр|ро|ов|ве|ер|ра|ат|то|от|на|но|не|ен|ни|ин|ли|ле|ла|ал|ол|ло|по|па|ко|ка|ом|ма|ме|ть|ль|од|да|ре|ри"
    "|ит|ти|те|ес|ас|ос|се|во|ва|го|ет|ем|ел|ан|он|ор|та"
)


def unicode_form(data: bytes) -> str:
    """The codec that a byte order mark names, or that of UTF-16 without one; otherwise ""."""
    return next((codec for bom, codec in _BOMS if data.startswith(bom)), "") or _bare_utf16(data)


def _bare_utf16(data: bytes) -> str:
    """UTF-16 without a mark shows by every other byte being 0 (Latin) or 4 (Cyrillic)."""
    sample = data[:200]
    if b"\0" in sample or b"\4" in sample:
        for codec, high in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
            if high.count(0) + high.count(4) > 0.7 * len(high):
                return codec
    return ""


def russianness(sample: str) -> float:
    """Higher for common letters in pronounceable words with capitals only where capitals go."""
    score = sum(_WEIGHTS.get(letter, -3.0) for letter in sample.lower() if letter != " ")
    for first, second in pairwise(sample):
        if first.isalpha() and second.isalpha():
            score += 0.6 if (first.lower() in _VOWELS) != (second.lower() in _VOWELS) else -0.3
            score += bool(_COMMON_PAIRS.match((first + second).lower()))
            if second.isupper():
                score -= 3.0 if first.islower() else 0.2
    return score
