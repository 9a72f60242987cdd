"""A command that the config gives as one string, split into its words."""

import re
import shlex
import sys

from gmd.base.language import tr

_WINDOWS_PATH = re.compile(r"""(?:^|[\s"'=])(?:[A-Za-z]:|\.\.?|\\)\\|\\[^\s\\]+\.(?:exe|bat|cmd|ps1|py)\b""")
# An apostrophe quotes only a whole word, since C:\Users\O'Brien has one too.
_WINDOWS_WORD = re.compile(r"""'([^']*)'(?!\S)|((?:"[^"]*"|[^\s"])+)|(")""")
_LOST_BACKSLASH = re.compile(r"[\b\f]|\b[A-Za-z]:[\t\n\r]")


def split_command(text: str) -> list[str]:
    """As a shell would, except that backslashes stay on Windows and wherever they spell a Windows path."""
    on_windows = sys.platform == "win32"
    if _LOST_BACKSLASH.search(text) or (on_windows and re.search(r"\S[\t\n\r]\S", text)):
        raise ValueError(
            tr("between double quotes a backslash is an escape; write the command in 'single quotes'")
        )
    unclosed = ValueError(tr("a quotation mark is not closed"))
    if on_windows or _WINDOWS_PATH.search(text):
        words = _WINDOWS_WORD.findall(text)
        if any(stray for _, _, stray in words):
            raise unclosed
        return [quoted or word.replace('"', "") for quoted, word, _ in words]
    try:
        return shlex.split(text)
    except ValueError:
        raise unclosed from None
