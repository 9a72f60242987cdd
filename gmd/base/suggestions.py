"""What a misspelt word was likely meant to be."""

from collections.abc import Iterable
from difflib import get_close_matches

from gmd.base.language import tr


def closest(word: str, known: list[str]) -> str | None:
    spellings = {name.lower(): name for name in known}
    return next((spellings[close] for close in get_close_matches(word.lower(), spellings, n=1)), None)


def did_you_mean(word: str, known: list[str]) -> str:
    close = closest(word, known)
    if close:
        return tr('did you mean "{word}"?', word=close)
    return tr("use one of: {words}", words=", ".join(known))


def no_such(noun: str, word: str, known: Iterable[str]) -> str:
    """Of a key that names no "key", "option", "player" or "lot"."""
    faults = {
        "key": tr("no such key"),
        "option": tr("no such option"),
        "player": tr("no such player"),
        "lot": tr("no such lot"),
    }
    return f"{faults.get(noun, f'no such {noun}')}; {did_you_mean(word, list(known))}"


def one_of(words: Iterable[str]) -> str:
    return tr(" or ").join(f'"{word}"' for word in words)
