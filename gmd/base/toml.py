"""Reads TOML as editors really save it."""

import codecs
import re
import tomllib
from pathlib import Path
from typing import Any

from gmd.base.errors import UsageError

MAX_BYTES = 1_000_000


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """A text file in UTF-8, UTF-16 or windows-1251, with any line ends."""
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    if len(data) > limit:
        raise UsageError(f"{path}: larger than {limit:,} bytes")
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if wide else ("utf-8-sig", "windows-1251"):
        try:
            return data.decode(encoding).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeDecodeError:
            continue
    raise UsageError(f"{path}: not text in a known encoding; save it as UTF-8")


def read_toml(path: Path) -> dict[str, Any]:
    text = read_text(path).replace("\N{NO-BREAK SPACE}", " ")
    # TOML wants two digits and seconds in a bare time; people write `deadline = 9:00`.
    text = re.sub(r"(?m)^([ \t]*\w+[ \t]*=[ \t]*)(\d{1,2}:\d\d)(?=[ \t]*(#|$))", r'\1"\2"', text)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"{path}: {error}{_advice(text, str(error))}") from None
    except RecursionError:
        raise UsageError(f"{path}: nested too deeply") from None


def _advice(text: str, error: str) -> str:
    found = re.search(r"at line (\d+)", error)
    if not found:
        return ""
    line = text.split("\n")[int(found[1]) - 1].strip()
    if re.search(r"=\s*[“”«»„‘’]", line):
        fix = 'use straight quotes (") around the value'
    elif "\\" in line:
        fix = "write a path with / or in 'single quotes'"
    elif error.startswith(("Cannot overwrite", "Cannot declare")):
        fix = "this is set twice; keep one"
    else:
        fix = 'write key = "text" with the quotes, numbers bare, and true or false in lower case'
    # The line itself may hold a password, so only its key is shown.
    return f"\n  near `{re.split('[=:]', line)[0].strip()[:40]}`: {fix}"
