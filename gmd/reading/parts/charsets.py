"""Bytes to text, whether their charset is declared rightly, wrongly or not at all."""

import codecs
import math
import re
import unicodedata
from functools import lru_cache
from itertools import pairwise

_BOMS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF32_LE, "utf-32"),  # before UTF-16, whose mark it begins with
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_ALIASES = {"win-1251": "cp1251", "cp-1251": "cp1251", "koi8r": "koi8-r", "gb2312": "gb18030"}
# Python also has codecs that are no charsets ("hex", "punycode"); a sender must not get to pick those.
_CHARSET = re.compile(r"utf-|iso|cp\d|koi8|mac-|gb|big5|euc|shift_jis|tis-")
_CYRILLIC = ("cp1251", "koi8-r", "cp866", "iso8859-5", "mac-cyrillic")
# What software declares when it has not looked at the text.
_DEFAULTS = ("", "utf-8", "iso8859-1", "iso8859-15", "cp1252")

_HIGH_RUN = re.compile(rb"[\x80-\xff]{1,40}")
_ACCENT = re.compile(rb"[A-Za-z][\x80-\xff]")
_SAMPLE_RUNS, _SAMPLE_BYTES = 120, 240
_LETTERS_BY_USE = "оеаинтсрвлкмдпуяыьгзбчйхжшюцщэфёъ"
_WEIGHTS = {letter: 1.5 - math.log(rank + 3) / 2 for rank, letter in enumerate(_LETTERS_BY_USE)}
_WEIGHTS |= dict.fromkeys("іїєґў«»—–…№“”„’\xa0", -0.3)
_VOWELS = frozenset("аеёиоуыэюяії")
_COMMON_PAIRS = re.compile(
    "ст|пр|ро|ов|ве|ер|ра|ат|то|от|на|но|не|ен|ни|ин|ли|ле|ла|ал|ол|ло|по|па|ко|ка|ом|ма|ме|ть|ль|од|да|ре|ри"
    "|ит|ти|те|ес|ас|ос|се|во|ва|го|ет|ем|ел|ан|он|ор|та"
)
_DECLARED_BONUS = 3.0  # a word or two prove too little to overrule the sender

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
_PIECE = re.compile(r".{1,400}\S{0,100}", re.DOTALL)


def decode(data: bytes, declared: str = "") -> str:
    """The text in `data`. The bytes themselves outrank the declared charset."""
    for bom, codec in _BOMS:
        if data.startswith(bom):
            return data.decode(codec, "replace")
    if wide := _bare_utf16(data):
        return data.decode(wide, "replace")
    codec = _codec(declared)
    if codec.startswith(("iso2022", "utf-7")) and data.isascii():
        return data.decode(codec, "replace")
    try:
        return data.decode()  # text in any other charset is all but never valid UTF-8
    except UnicodeDecodeError:
        return _decode_legacy(data, "" if codec.startswith("utf-") else codec)


def tidy(text: str) -> str:
    """`text` in NFC with "\\n" line ends, plain spaces and no invisible characters."""
    text = "\n".join(text.splitlines())
    text = _INVISIBLE.sub("", text).replace("\xa0", " ").replace("\u202f", " ")
    # In pieces, because normalising takes time quadratic in a run of combining marks.
    return "".join([unicodedata.normalize("NFC", piece) for piece in _PIECE.findall(text)])


@lru_cache(maxsize=64)
def _codec(declared: str) -> str:
    """Python's name for a declared charset, or "" if it has none."""
    name = declared.strip("\"' ").lower().removeprefix("x-")
    try:
        codec = codecs.lookup(_ALIASES.get(name, name)).name
    except (LookupError, ValueError):
        return ""
    return codec if _CHARSET.match(codec) else ""


def _bare_utf16(data: bytes) -> str:
    """UTF-16 without a mark shows by every other byte being 0 (Latin) or 4 (Cyrillic)."""
    sample = data[:200]
    if b"\0" in sample or b"\4" in sample:
        for codec, high in (("utf-16-le", sample[1::2]), ("utf-16-be", sample[::2])):
            if high.count(0) + high.count(4) > 0.7 * len(high):
                return codec
    return ""


def _decode_legacy(data: bytes, codec: str) -> str:
    damaged = data.decode(errors="replace")
    broken = damaged.count("\ufffd")
    if len(damaged) - len(damaged.encode("ascii", "ignore")) > 3 * broken:
        return damaged  # UTF-8 that was cut short, or had a footer added in another charset
    if codec not in _DEFAULTS and codec not in _CYRILLIC:
        return data.decode(codec, "replace")
    runs = _HIGH_RUN.findall(data)[:_SAMPLE_RUNS]
    # Western accents stand alone among ASCII letters; Cyrillic fills whole words.
    if codec in _DEFAULTS and not _fills_words(runs, data):
        return data.decode("cp1252", "replace")
    sample = b" ".join(runs)[:_SAMPLE_BYTES]

    def likelihood(candidate: str) -> float:
        return _russianness(sample.decode(candidate, "replace")) + _DECLARED_BONUS * (candidate == codec)

    return data.decode(max(_CYRILLIC, key=likelihood), "replace")


def _fills_words(runs: list[bytes], data: bytes) -> bool:
    lengths = [len(run) for run in runs]
    if 2 * sum(length for length in lengths if length > 2) > sum(lengths):
        return True
    return max(lengths) > 1 and not _ACCENT.search(data)  # a bare "да"


def _russianness(sample: str) -> float:
    """Higher for common letters in pronounceable words with capitals only where capitals go."""
    score = sum(_WEIGHTS.get(letter, -3.0) for letter in sample.lower() if letter != " ")
    for first, second in pairwise(sample):
        if first.isalpha() and second.isalpha():
            score += 0.6 if (first.lower() in _VOWELS) != (second.lower() in _VOWELS) else -0.3
            score += bool(_COMMON_PAIRS.match((first + second).lower()))
            if second.isupper():
                score -= 3.0 if first.islower() else 0.2
    return score
