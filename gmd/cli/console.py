"""The standard streams, made to behave alike on every system."""

import io
import os
import sys

from gmd.base.errors import UsageError
from gmd.base.language import tr


def prepare_output() -> None:
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:  # under pythonw, which has no console
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            # Scripts get UTF-8 in any locale, and a console that lacks Cyrillic must not stop a game.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="backslashreplace")


def is_interactive() -> bool:
    """Whether somebody is there to see a question and to answer it."""
    if sys.stdin is None or not (sys.stdin.isatty() and sys.stdout.isatty()):
        return False
    if sys.platform == "win32":
        from gmd.base.windows import console_mode

        return None not in (console_mode(0), console_mode(1))
    return True


def read_input() -> str:
    """All of standard input. What is not typed is read as a host's file is, whatever the code page."""
    from gmd.base.encodings import EncodingError, decode

    if sys.stdin.isatty() or not hasattr(sys.stdin, "buffer"):
        return sys.stdin.read()
    try:
        return decode(sys.stdin.buffer.read()).replace("\r\n", "\n")
    except EncodingError as error:
        raise UsageError(tr("standard input: {error}", error=error)) from None
