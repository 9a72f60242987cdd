"""What a misspelt word was likely meant to be."""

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
