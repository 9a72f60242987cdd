"""The ways one word gets typed differently, and the one spelling that it is compared in."""

import re
import unicodedata
from functools import lru_cache

_INVISIBLE = (
    0x00AD, 0x0300, 0x0301, 0x034F, 0x061C, 0x115F, 0x1160, 0x180E, 0x2800, 0x3164, 0xFEFF, 0xFFA0,
    *range(0x200B, 0x2010), *range(0x202A, 0x202F), *range(0x2060, 0x2070), *range(0xFE00, 0xFE10),
)  # fmt: skip

# Case goes first, so letters that are twins only as capitals (T and Т) are twins in any case.
_TWINS = {
    **str.maketrans("abcehkmoptxy", "авсенкмортху"),
    **str.maketrans("αβεηκμορτχ", "авенкмортх"),
    **str.maketrans("ёëіјѕ‐‑‒–—―−’‘ʼ`", "ееijs-------''''"),
}
_LATIN = str.maketrans(
    dict(
        zip(
            "абвгдеёжзийклмнопрстуфхцчшщъыьэюяcwyjq",
            "a,b,v,g,d,e,e,zh,z,i,i,k,l,m,n,o,p,r,s,t,u,f,h,ts,kh,sh,sh,,i,,e,u,a,k,v,i,i,k".split(","),  # noqa: SIM905
            strict=True,
        )
    )
)
_RUSSIAN_KEYS = str.maketrans("qwertyuiop[]asdfghjkl;'zxcvbnm,.`^", "йцукенгшщзхъфывапролджэячсмитьбюё:")
# Normalising a run of combining marks takes quadratic time, so the runs are kept short. The ligatures
# that stand for whole words are left alone, since a text of them would grow up to eighteenfold.
_TO_NORMALISE = re.compile("[^\ufdfa\ufdfb\u3200-\u33ff]{1,512}")
_VISIBLE = dict.fromkeys(_INVISIBLE)
_FOLDING = {**_TWINS, **_VISIBLE}
_LONGEST_REMEMBERED = 300

TOKEN = re.compile(r"[^\W_]+|\S")


def fold(text: str) -> str:
    """The text without differences of case, ё, look-alike letters, spacing or invisible characters.

    The result is for comparing only: Latin letters with a Cyrillic twin come out Cyrillic.
    """
    return _fold_line(text) if len(text) <= _LONGEST_REMEMBERED else _fold(text)


def _fold(text: str) -> str:
    return " ".join(_normalised(text).casefold().translate(_FOLDING).split())


_fold_line = lru_cache(maxsize=64)(_fold)  # each line of a letter is folded by several readers in turn


def cleaned(text: str) -> str:
    """The text as `fold` sees it, but in its own letters and their case."""
    return " ".join(_normalised(text).translate(_VISIBLE).split())


def _normalised(text: str) -> str:
    if unicodedata.is_normalized("NFKC", text):
        return text
    return _TO_NORMALISE.sub(lambda piece: unicodedata.normalize("NFKC", piece[0]), text)


def tokens(text: str) -> tuple[str, ...]:
    """The folded words and signs of a text."""
    return tuple(TOKEN.findall(fold(text)))


def sound(text: str) -> str:
    """A rough Latin spelling, in which «Кобра» and "Cobra" meet."""
    return text.casefold().translate(_LATIN)


def retyped(text: str) -> str:
    """What the same keys would have typed in the Russian layout."""
    return text.lower().translate(_RUSSIAN_KEYS)
