"""The language of help, findings and errors. Letters have templates of their own.

A message is written in English where it is used: `tr("{path} is empty", path=path)`. Its Russian stands under
that English in any file of `russian/`. There are no plural forms, so word a count as «игроков: 5».
"""

import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

LANGUAGES = ("ru", "en")
CATALOGUES = Path(__file__).with_name("russian")
_WINDOWS_RUSSIAN, _WINDOWS_LANGUAGE_BITS = 0x19, 0x3FF

_chosen: ContextVar[str | None] = ContextVar("language", default=None)


def terminal_language() -> str:
    """By GMD_LANG, or else by the locale as gettext reads it, or else by the language of Windows."""
    named = os.environ.get
    locale = named("LC_ALL") or named("LC_MESSAGES") or named("LANG") or ""
    preferred = "" if locale.partition(".")[0] in ("", "C", "POSIX") else named("LANGUAGE", "")
    name = named("GMD_LANG", "").strip(" \"'") or preferred or locale or _language_of_windows()
    return "ru" if name.lower().startswith(("ru", "ру")) else "en"


def _language_of_windows() -> str:
    if sys.platform == "win32":
        from ctypes import windll

        if windll.kernel32.GetUserDefaultUILanguage() & _WINDOWS_LANGUAGE_BITS == _WINDOWS_RUSSIAN:
            return "ru"
    return "en"


def current_language() -> str:
    return _chosen.get() or terminal_language()


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Messages that this thread makes inside the block are in that language, whatever the terminal's."""
    token = _chosen.set(language)
    try:
        yield
    finally:
        _chosen.reset(token)


def tr(message: str, /, **values: object) -> str:
    """The message in the current language. If values are given, `str.format` puts them in."""
    text = _russian().get(message, message) if current_language() == "ru" else message
    return text.format(**values) if values else text


def tr_terminal(message: str, /, **values: object) -> str:
    """For what no letter quotes, though it may be made inside a `speaking` block."""
    with speaking(terminal_language()):
        return tr(message, **values)


def translatable(message: str) -> str:
    """Marks a constant as a message. It stays English until it is passed to `tr`."""
    return message


def tr_finished(text: str, *messages: str) -> str:
    """A library's finished English, translated as the first of these messages that it fits, if any."""
    for message in messages:
        pattern = re.sub(r"\\{(\w+)\\}", r"(?P<\1>.+?)", re.escape(message))
        if found := re.fullmatch(pattern, text, re.DOTALL):
            return tr(message, **found.groupdict())
    return text


@cache
def _russian() -> dict[str, str]:
    import tomllib

    files = sorted(CATALOGUES.glob("*.toml"))
    return {key: text for file in files for key, text in tomllib.loads(file.read_text("utf-8")).items()}
