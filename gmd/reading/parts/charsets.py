"""Bytes to text, whether their charset is declared rightly, wrongly or not at all."""

import codecs
import re
import unicodedata
from functools import lru_cache

from gmd.base.charset_signs import russianness, unicode_form

_ALIASES = {"win-1251": "cp1251", "cp-1251": "cp1251", "koi8r": "koi8-r", "gb2312": "gb18030"}
# Python also has codecs that are no charsets ("hex", "punycode"); a sender must not get to pick those.
_CHARSET = re.compile(r"utf-|iso|cp\d|koi8|mac-|gb|big5|euc|shift_jis|tis-")
_CYRILLIC = ("cp1251", "koi8-r", "cp866", "iso8859-5", "mac-cyrillic")
# What software declares when it has not looked at the text.
_DEFAULTS = ("", "utf-8", "iso8859-1", "iso8859-15", "cp1252")

_HIGH_RUN = re.compile(rb"[\x80-\xff]{1,40}")
_ACCENT = re.compile(rb"[A-Za-z][\x80-\xff]")
_SAMPLE_RUNS, _SAMPLE_BYTES = 120, 240
_DECLARED_BONUS = 3.0  # a word or two prove too little to overrule the sender

_INVISIBLE = re.compile(
    "[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff\ud800-\udfff]"
)
_PIECE = re.compile(r".{1,400}\S{0,100}", re.DOTALL)


def decode(data: bytes, declared: str = "") -> str:
    """The text in `data`. The bytes themselves outrank the declared charset."""
    if evident := unicode_form(data):
        return data.decode(evident, "replace")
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
        return russianness(sample.decode(candidate, "replace")) + _DECLARED_BONUS * (candidate == codec)

    return data.decode(max(_CYRILLIC, key=likelihood), "replace")


def _fills_words(runs: list[bytes], data: bytes) -> bool:
    lengths = [len(run) for run in runs]
    if 2 * sum(length for length in lengths if length > 2) > sum(lengths):
        return True
    return max(lengths) > 1 and not _ACCENT.search(data)  # a bare "да"
