"""Find the game's tag in a subject, and what stands beside it."""

import re
from dataclasses import dataclass
from functools import lru_cache

_DASHES = "-‐‑‒–—―−"
_PREFIXES = re.compile(
    r"(?:\s*+(?:re|fwd?|отв|ответ|пер|пересл|переслано|на|ha|відп|aw|wg|sv|tr|rv|res|enc|odp|antw)\.?"
    r"\s*+(?:\[\d++\]|\(\d++\)|\^?\d++)?\s*+[:：])*+\s*+",
    re.IGNORECASE,
)
_LOOKALIKES = ("aа", "bв", "cс", "eеё", "hн", "iі", "kк", "mм", "oо", "pр", "tт", "xх", "yу")
_TRANSLATIONS = {"mafia": "мафия", "мафия": "mafia"}


@dataclass(frozen=True, slots=True)
class Subject:
    tagged: bool
    rest: str  # without prefixes, the tag and what joins it on: normally the nick
    dashed: bool  # a dash joined the tag and the rest, which it never does in our own subjects


@lru_cache(maxsize=256)  # a player's subject rarely changes
def read_subject(subject: str, tag: str) -> Subject:
    pieces = _tag_pattern(tag).split(" ".join(subject.split()))
    last = len(pieces) - 1
    kept, dashed = [], False
    for index, piece in enumerate(pieces):
        piece = joined = _without_prefixes(piece)
        if index > 0:
            piece = piece.removeprefix(":").lstrip().lstrip(_DASHES)
        if index < last:
            piece = piece.removesuffix(":").rstrip().rstrip(_DASHES)
        if words := _without_prefixes(piece):
            kept.append(words)
            dashed = dashed or _count_dashes(piece) < _count_dashes(joined)
    return Subject(tagged=last > 0, rest=" ".join(kept), dashed=dashed)


def _without_prefixes(text: str) -> str:
    return _PREFIXES.sub("", text, count=1).strip()


def _count_dashes(text: str) -> int:
    return sum(map(text.count, _DASHES))


@lru_cache(maxsize=8)
def _tag_pattern(tag: str) -> re.Pattern[str]:
    tag = "".join(tag.lower().strip("[] ").split())
    spellings = (" ?".join(map(_letter_pattern, word)) for word in (tag, _TRANSLATIONS.get(tag, tag)))
    return re.compile(rf"[\[［【] ?(?:{'|'.join(spellings)}) ?[\]］】]", re.IGNORECASE)


def _letter_pattern(letter: str) -> str:
    return next((f"[{group}]" for group in _LOOKALIKES if letter in group), re.escape(letter))
