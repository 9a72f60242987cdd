"""Patterns over word classes: regular expressions in which each `WordClass` is written by its name."""

import re
from collections.abc import Iterator
from functools import cache, cached_property

from gmd.reading.vocabulary import WordClass

# Names for several classes at once. Like the classes' own names, they may also stand inside [ ].
_UNIONS = {
    "PERSON": "NAME SELF ROLE",
    "SIGN": "COLON DASH",
    "PADDING": "FILLER DAY SPEAKER WILL GO LIKELY",
    "OTHER_WORD": "UNKNOWN THING STRANGER",
    "OTHER_VERB": "PAST DOING OPINION TELLING HEARSAY",
}
_NAME = re.compile(r"[A-Z_]{2,}")
_BRACKETS_OR_NAME = re.compile(rf"\[[^]]*]|{_NAME.pattern}")

PATTERNS: list["Pattern"] = []  # all of them, so that a test can hold each to its example


class Pattern:
    """Matches a shape: the classes of some words, in a row."""

    def __init__(self, source: str, example: str) -> None:
        self.source, self.example = source, example
        PATTERNS.append(self)

    @cached_property
    def _regex(self) -> re.Pattern[str]:
        """Compiled at first use, since most runs of gmd read no free text."""
        return re.compile("".join(_BRACKETS_OR_NAME.sub(_compiled, self.source).split()))

    def fullmatch(self, kinds: str) -> re.Match[str] | None:
        return self._regex.fullmatch(kinds)

    def match(self, kinds: str) -> re.Match[str] | None:
        return self._regex.match(kinds)

    def search(self, kinds: str) -> re.Match[str] | None:
        return self._regex.search(kinds)

    def finditer(self, kinds: str) -> Iterator[re.Match[str]]:
        return self._regex.finditer(kinds)


@cache
def classes(names: str) -> frozenset[WordClass]:
    """The classes named, with the unions spelt out."""
    return frozenset(WordClass[one] for name in names.split() for one in _UNIONS.get(name, name).split())


def _compiled(found: re.Match[str]) -> str:
    negated = "^" if found[0].startswith("[^") else ""
    return f"[{negated}{''.join(sorted(classes(found[0].strip('[^]'))))}]"
