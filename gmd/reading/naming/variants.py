"""The ways players shorten and respell a name, short of misspelling it."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from gmd.reading.naming.declension import regular_forms
from gmd.reading.naming.scripts import bare, other_script
from gmd.reading.naming.spelling import fold
from gmd.reading.vocabulary import written

SHORTEST = 3

_LETTERS = re.compile(r"[^\W\d_]+")
_HUMP = re.compile(r"(?<=[a-zа-яё])(?=[A-ZА-ЯЁ])")
_DIGIT_FOR_LETTER = re.compile(r"(?<=[A-Za-z])[013457](?=[a-z])")
_LETTER_OF = str.maketrans("013457", "oieast")
_CASE_ENDING = re.compile(r"(?:[аяуюеиы]|[ое][мй])$")
_PET_ENDING = re.compile(r"(?:ч?ик|[ое]чк|[ую]шк?|еньк)(?:[аяуюеиы]|[ое][мй])?$")
_ENDING = re.compile(r"[аяоеьй]$")
_SHORTEST_FOR_PET_NAME = 4


@dataclass(frozen=True, slots=True)
class Variants:
    words: frozenset[str]  # folded: each word of the name in each case, and the name without its digits
    familiar: frozenset[str]  # folded: pet names and translations
    scripts: tuple[re.Pattern[str], ...]  # for the `bare` spellings in the other script


@lru_cache(maxsize=512)
def variants_of(name: str, forms: tuple[str, ...]) -> Variants:
    plain = _DIGIT_FOR_LETTER.sub(lambda digit: digit[0].translate(_LETTER_OF), name)
    parts = _LETTERS.findall(_HUMP.sub(" ", plain).lower())
    own = [word for word in dict.fromkeys((*parts, "".join(parts))) if len(word) >= SHORTEST]
    declined = (word for form in forms for word in _LETTERS.findall(form) if len(word) >= SHORTEST)
    scripts = tuple(filter(None, map(other_script, own)))
    same = list(_same_names(parts, scripts))
    familiar = [*same, *(pet for word in (*own, *same) for pet in _pet_names(word))]
    return Variants(_in_all_cases(own) | set(map(fold, declined)), _in_all_cases(familiar), scripts)


def _in_all_cases(words: list[str]) -> frozenset[str]:
    return frozenset(fold(form) for word in words for form in (word, *regular_forms(word)))


def _same_names(parts: list[str], scripts: tuple[re.Pattern[str], ...]) -> Iterator[str]:
    spellings = set(map(bare, parts))
    for entry in _entries():
        if any(word in spellings or any(script.fullmatch(word) for script in scripts) for word in entry):
            yield from entry.values()


@cache
def _entries() -> tuple[dict[str, str], ...]:
    return tuple({bare(word): word for word in entry.split()} for entry in written("names", "same"))


def stems(word: str) -> tuple[str, ...]:
    """What a clipped name may have been cut to: «штир» from «Штира», «дош» from «Дошика»."""
    folded = fold(word)
    pet = _PET_ENDING.sub("", folded)
    cuts = (folded, _CASE_ENDING.sub("", folded))
    return (
        *(cut for cut in cuts if len(cut) > SHORTEST),
        *([pet] if SHORTEST <= len(pet) < len(folded) else ()),
    )


def _pet_names(word: str) -> Iterator[str]:
    if len(word) >= _SHORTEST_FOR_PET_NAME and not word.isascii():
        yield from (_ENDING.sub("", word) + suffix for suffix in written("names", "suffixes"))
