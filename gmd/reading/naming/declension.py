"""Russian case forms of a name. The dictionary is slow to load, so a name is declined once, at sign-up."""

import gc
import re
from functools import cache, lru_cache
from typing import Any

_CASES = ("gent", "datv", "accs", "ablt", "loct")
_WORD = re.compile(r"(?<![^\W\d_])[а-яё]{2,}(?![^\W\d_])")
_MAX_READINGS = 3

# Regular endings, in the order of _CASES, for nicks that the dictionary lacks or misjudges.
_ENDINGS = (
    (re.compile(r"(?<=[гкх])а$"), ("и", "е", "у", "ой", "е")),
    (re.compile(r"(?<=[жчшщ])а$"), ("и", "е", "у", "ей", "е")),
    (re.compile(r"а$"), ("ы", "е", "у", "ой", "е")),
    (re.compile(r"(?<=и)я$"), ("и", "и", "ю", "ей", "и")),
    (re.compile(r"ая$"), ("ой", "ой", "ую", "ой", "ой")),
    (re.compile(r"я$"), ("и", "е", "ю", "ей", "е")),
    (re.compile(r"ый$"), ("ого", "ому", "ого", "ым", "ом")),
    (re.compile(r"(?<=[гкх])ий$"), ("ого", "ому", "ого", "им", "ом")),
    (re.compile(r"(?<=[лнр])ек$"), ("ька", "ьку", "ька", "ьком", "ьке")),
    (re.compile(r"[йь]$"), ("я", "ю", "я", "ем", "е")),
    (re.compile(r"(?<=[бвгджзклмнпрстфхцчшщ])$"), ("а", "у", "а", "ом", "е")),
)

Paradigm = tuple[str, ...]


def forms_of(name: str) -> tuple[str, ...]:
    """The name in the other cases, in lower case; nothing for a name with no Russian word."""
    name = name.lower()
    words = list(_WORD.finditer(name))
    if not words:
        return ()
    readings = [_paradigms(word[0]) for word in words]
    everything = range(len(words))
    # «Старого Пса» declines throughout, «Кота в сапогах» at its head, «Дон Кихота» at its end.
    choices = (everything, everything[:1], everything[:2], everything[-1:])
    forms: dict[str, None] = {}
    for declined in choices:
        for reading in range(max(map(len, readings))):
            for case in range(len(_CASES)):
                form = name
                for at in reversed(declined):
                    paradigm = readings[at][min(reading, len(readings[at]) - 1)]
                    form = form[: words[at].start()] + paradigm[case] + form[words[at].end() :]
                forms[form] = None
    forms.pop(name, None)
    return tuple(forms)


@lru_cache(maxsize=1000)
def _paradigms(word: str) -> list[Paradigm]:
    parses = [parse for parse in analyzer().parse(word) if parse.tag.case == "nomn"]
    known = [_declined(parse) for parse in parses if parse.is_known][:_MAX_READINGS]
    guessed = [_declined(parse) for parse in parses if not parse.is_known][:1]
    # «Рысь» is no man's name that could turn into «Рыся»; but an indeclinable «Ким» may well be.
    declines = any(set(paradigm) != {word} for paradigm in known)
    return list(dict.fromkeys(known if declines else [regular_forms(word), *guessed]))


def _declined(parse: Any) -> Paradigm:
    def inflected(case: str) -> str:
        # A player is animate even when his nick is a thing, but asking for that turns «Рыжая» into «Рыжего».
        form = parse.inflect({case, "anim"})
        if not form or form.tag.gender != parse.tag.gender:
            form = parse.inflect({case})
        return str((form or parse).word)

    return tuple(map(inflected, _CASES))


def regular_forms(word: str) -> Paradigm:
    """The cases of a lower-case word by its ending alone, with no dictionary."""
    for pattern, endings in _ENDINGS:
        if found := pattern.search(word):
            return tuple(word[: found.start()] + ending for ending in endings)
    return (word,) * len(_CASES)


def put_dictionary_away() -> None:
    """Free its 15 MB until the next new name or unfamiliar word."""
    if analyzer.cache_info().currsize:
        analyzer.cache_clear()
        gc.collect()  # the analyzer and its units refer to one another


@cache
def analyzer() -> Any:
    import pymorphy3

    return pymorphy3.MorphAnalyzer()
