"""What a misspelt word was likely meant to be."""

from difflib import get_close_matches


def closest(word: str, known: list[str]) -> str | None:
    spellings = {name.lower(): name for name in known}
    return next((spellings[close] for close in get_close_matches(word.lower(), spellings, n=1)), None)


def did_you_mean(word: str, known: list[str]) -> str:
    close = closest(word, known)
    return f'did you mean "{close}"?' if close else f"use one of: {', '.join(known)}"
