"""The text of a host's file. A nick that is misread would be dealt in for good, so a doubt is a refusal."""

import re

from gmd.base.charset_signs import russianness, unicode_form
from gmd.base.language import tr

_WINDOWS, _WESTERN = "windows-1251", "windows-1252"
_OTHER_CYRILLIC = ("KOI8-R", "CP866", "ISO-8859-5", "MacCyrillic")
_SAMPLE_BYTES = 4000
_FEW_LETTERS = 12
_CLEAR_LEAD = 2.0  # in `russianness`, which gives about one point a letter

_HIGH_RUN = re.compile(rb"[\x80-\xff]+")
_UTF8_BY_CHANCE = re.compile(rb"[\xc2-\xdf][\xb8\xa8\xbb\x85]")  # in windows-1251, «Её» and the like
_RUSSIAN_WORD = re.compile(r"(?<![^\W\d_])(?:[А-ЯЁІЇЄа-яёіїє][а-яёіїєґў]+|[А-ЯЁ]{2,})(?![^\W\d_])")
_USUAL_CASE = re.compile(r"(?:[А-ЯЁІЇЄа-яёіїє][а-яёіїєґў]*+(?: |$))+")
# «Zoл»: an accent among Latin letters. A backslash comes before the letter of an escape, as in "\nДа".
_ACCENT = re.compile(r"(?i)(?<!\\)[a-z]{2}[Ѐ-ӿ]{1,2}(?![Ѐ-ӿ])|(?<![Ѐ-ӿ])[Ѐ-ӿ]{1,2}[a-z]{2}")
# UTF-8 shown as windows-1251 or as windows-1252, and windows-1251 shown as windows-1252; then saved so.
_GARBLED = re.compile(r"(?:[РС][^\0-\x7fА-я]|Р[°-»]){3}|(?:[ÐÑ][^\0-\x7fÀ-ÿ]){2}|Ã[¡-¿]|[À-ÿ]{5}|\ufffd")


class EncodingError(ValueError):
    """The text names the line and the cause. It quotes nothing, since the file may hold a password."""


def decode(data: bytes) -> str:
    """Unicode in any form, or what is plainly Russian in windows-1251. Raises `EncodingError`."""
    codec = unicode_form(data) or "utf-8"
    try:
        return data.decode(codec)
    except UnicodeDecodeError as error:
        line = len((error.object[: error.start] + b".").splitlines())
    if codec not in ("utf-8", "utf-8-sig") or b"\0" in data:
        cause = tr("not text in a known encoding")
    elif codec == "utf-8-sig" or any(map(_is_utf8, _HIGH_RUN.findall(data))):
        cause = tr(
            "line {line} is in another encoding than the rest, which is UTF-8; type it anew", line=line
        )
    elif (encoding := _legacy_encoding(data)) == _WINDOWS:
        return data.decode(_WINDOWS)
    elif encoding:
        cause = tr(
            "line {line} is not in the UTF-8 encoding; it looks like {encoding}", line=line, encoding=encoding
        )
    else:
        cause = tr("line {line} is not in UTF-8, and its encoding cannot be told for sure", line=line)
    raise EncodingError(tr("{cause}; save it as UTF-8 (in Notepad: Save as, Encoding)", cause=cause))


def is_garbled(text: str) -> bool:
    """Whether it was once opened in the wrong encoding and then saved."""
    return _GARBLED.search(text) is not None


def _is_utf8(run: bytes) -> bool:
    return run.decode(errors="ignore").encode() == run and not _UTF8_BY_CHANCE.fullmatch(run)


def _legacy_encoding(data: bytes) -> str | None:
    text = data.decode(_WINDOWS, "replace")
    if _ACCENT.search(text):
        return _WESTERN
    sample = b" ".join(_HIGH_RUN.findall(data))[:_SAMPLE_BYTES]
    ours = sample.decode(_WINDOWS, "replace")
    readings = {name: sample.decode(name, "replace") for name in _OTHER_CYRILLIC}
    scores = {name: russianness(reading) for name, reading in readings.items() if reading != ours}
    rival = max(scores, key=scores.__getitem__)
    lead = russianness(ours) - scores[rival]
    if lead < -_CLEAR_LEAD and scores[rival] > _CLEAR_LEAD:
        return rival
    return _WINDOWS if "\ufffd" not in text and _is_plainly_ours(text, ours, lead) else None


def _is_plainly_ours(text: str, sample: str, lead: float) -> bool:
    """`sample` is what windows-1251 makes of the bytes beyond ASCII, and `lead` its lead over the others."""
    words = " ".join(word.strip("«»„“”…") for word in sample.split() if any(map(str.isalpha, word)))
    if not words:
        return lead >= 0  # dashes and quotes, as in any Windows
    if not _RUSSIAN_WORD.search(text) or (len(words) < _FEW_LETTERS and not _USUAL_CASE.fullmatch(words)):
        return False
    # One name is too short to score, but the other encodings have their capitals elsewhere.
    is_a_name = _USUAL_CASE.fullmatch(words) and re.match("[А-ЯЁ]", words)
    return russianness(words) > -_CLEAR_LEAD if is_a_name else lead > _CLEAR_LEAD and russianness(words) > 0
