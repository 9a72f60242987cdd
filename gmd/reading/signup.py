"""The body of a sign-up letter: «Роль - Федор Сумкин», «Ник: Лютик»."""

import re
from collections.abc import Iterator

from gmd.reading.naming.spelling import fold
from gmd.reading.vocabulary import listed

_LONGEST_LINE = 500
# A field opens a line or a sentence: «Привет! Роль - Федор Сумкин».
_FIELD = re.compile(r"(?:^|(?<=[.,;!]))[\s*_\"«]{0,4}(#|[^\W\d_][\w ]{1,20}?)[\s*_]{0,4}[-–—:=]+[*_]{0,2}")
_BARE_HASH = re.compile(r"#\s+(?=\w)")
# A sentence ends after a word too long to be an initial or a title: «Дж. Р. Толкин», «Проф. Мориарти».
_SENTENCE_END = re.compile(r"(?<=\w{5})\. |(?<=»)[.,] ")
_ENDS_IN_AN_INITIAL = re.compile(r"[ .][A-ZА-ЯЁ]\.$")
_NOT_HIS = (">", "│", "▸")
_QUOTES = ("«»", '""', "“”", "''", "**")


def read_persona(text: str) -> str | None:
    """The cover role asked for; None when there is none, or the choice is left to the host."""
    persona = next((value for label, value in _fields(text) if label not in listed("signup", "nick")), None)
    return None if persona is None or fold(persona).strip("()! ") in listed("signup", "any") else persona


def read_nick(text: str) -> str | None:
    return next((value for label, value in _fields(text) if label in listed("signup", "nick")), None)


def _fields(text: str) -> Iterator[tuple[str, str]]:
    labels = listed("signup", "persona") | listed("signup", "nick") | {"#"}
    lines = [line.strip() for line in text.splitlines()]
    lines = [line if len(line) <= _LONGEST_LINE and not line.startswith(_NOT_HIS) else "" for line in lines]
    for line, below in zip(lines, [*lines[1:], ""], strict=False):
        heads = [head for head in _FIELD.finditer(line) if fold(head[1]) in labels]
        if not heads and (bare := _BARE_HASH.match(line)):
            yield "#", _trimmed(line[bare.end() :])
        ends = [head.start() for head in heads[1:]]
        for head, end in zip(heads, [*ends, len(line)], strict=False):
            wrapped = line.endswith(":") and head.end() == len(line) and not _FIELD.match(below)
            if value := _trimmed(below if wrapped else line[head.end() : end]):
                yield fold(head[1]), value


def _trimmed(value: str) -> str:
    value = _SENTENCE_END.split(" ".join(value.split()), maxsplit=1)[0].rstrip(",;-–— ")
    value = value if _ENDS_IN_AN_INITIAL.search(value) else value.rstrip(".,;-–— ")
    for opening, closing in map(tuple, _QUOTES):
        if value.startswith(opening) and value.endswith(closing):
            value = value.lstrip(opening).rstrip(closing).strip()
    return value
