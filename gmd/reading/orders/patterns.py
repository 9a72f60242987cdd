"""Patterns over word classes: regular expressions in which each `WordClass` is written by its name."""

import re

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
        regex = re.compile("".join(_BRACKETS_OR_NAME.sub(_compiled, source).split()))
        self.fullmatch, self.match, self.search, self.finditer = (
            regex.fullmatch,
            regex.match,
            regex.search,
            regex.finditer,
        )
        PATTERNS.append(self)


def classes(names: str) -> frozenset[WordClass]:
    """The classes named, with the unions spelt out."""
    return frozenset(WordClass[one] for name in names.split() for one in _UNIONS.get(name, name).split())


def _compiled(found: re.Match[str]) -> str:
    negated = "^" if found[0].startswith("[^") else ""
    return f"[{negated}{''.join(sorted(classes(found[0].strip('[^]'))))}]"
