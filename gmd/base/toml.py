"""Reads TOML as people really type it and editors really save it."""

import re
import tomllib
from pathlib import Path
from typing import Any

from gmd.base.encodings import EncodingError, decode, is_garbled
from gmd.base.errors import UsageError
from gmd.base.language import tr, tr_finished, translatable
from gmd.base.os_errors import reason_of

MAX_BYTES = 1_000_000
THOUSANDS_OR_FRACTION = re.compile(r"[1-9]\d{0,2}[.,]\d{3}")

# A string that is left open runs to the end, so that no text is scanned twice.
_STRING = (
    r'''"""(?:\\.|[^\\])*?(?:"{3,5}|\\?\Z)|"(?:\\[^\n]|[^"\\\n])*+"?'''
    r"""|'''.*?(?:'{3,5}|\Z)|'[^'\n]*+'?"""
)
_STRING_OR_COMMENT = re.compile(rf"({_STRING})|#[^\r\n]*".encode(), re.DOTALL)
_PIECE = re.compile(
    rf"""(?P<path>"(?:[A-Za-z]:|\.\.?|~)\\[^\\"\n][^"\n]*+")
    |^(?P<setting>[ \t]*+(?:[\w-]++|"[^"\\\n]*+")[ \t]*+=[ \t]*+)
        (?P<bare>\d(?:[ ,.:]?\d)++|(?i:true|false|yes|no|да|нет))(?=[ \t]*+(?:\#|$))
    |{_STRING}
    |\#[^\n]*
    |(?P<key>(?<![\w-])[\w-]++(?=[ \t]*+[=.])|(?<=\.)[\w-]++(?=\])
        |(?<=^\[)[\w-]++(?=\])|(?<=^\[\[)[\w-]++(?=\]))""",
    re.DOTALL | re.MULTILINE | re.VERBOSE,
)
_SYNTAX = (
    translatable("Invalid value"),
    translatable("Invalid statement"),
    translatable("Invalid hex value"),
    translatable("Invalid date or datetime"),
    translatable("Invalid initial character for a key part"),
    translatable("Escaped character is not a Unicode scalar value"),
    translatable("Expected newline or end of document after a statement"),
    translatable("Expected '=' after a key in a key/value pair"),
    translatable("Expected ']' at the end of a table declaration"),
    translatable("Expected ']]' at the end of an array declaration"),
    translatable("Expected {sign}"),
    translatable("Illegal character '\\n'"),
    translatable("Illegal character {sign}"),
    translatable("Found invalid character {sign}"),
    translatable("Unescaped '\\' in a string"),
    translatable("Unterminated string"),
    translatable("Unclosed array"),
    translatable("Unclosed inline table"),
    translatable("Duplicate inline table key {key}"),
    translatable("Cannot overwrite a value"),
    translatable("Cannot declare {key} twice"),
    translatable("Cannot mutate immutable namespace {key}"),
    translatable("Cannot redefine namespace {key}"),
)


def read_text(path: Path, limit: int = MAX_BYTES) -> str:
    """A text file in Unicode or windows-1251, with any line ends."""
    return _decoded(path, _contents(path, limit))


def read_toml(path: Path) -> dict[str, Any]:
    """A number such as 1.000 comes back as text, since it is a thousand to some and one to others."""
    data = _contents(path, MAX_BYTES)
    try:
        text = _decoded(path, data)
    except UsageError:  # the encoding of a comment does not matter
        text = _decoded(path, _STRING_OR_COMMENT.sub(lambda found: found[1] or b"", data))
    try:
        text = _PIECE.sub(_as_toml, text).replace("\N{NO-BREAK SPACE}", " ")
        return tomllib.loads(text, parse_float=_float_if_plain)
    except tomllib.TOMLDecodeError as error:
        fault = _syntax_fault(text, str(error))
    except EncodingError as error:
        fault = str(error)
    except RecursionError:
        fault = tr("nested too deeply")
    except ValueError:
        fault = tr("a number is too long")
    raise UsageError(f"{path}: {fault}")


def _contents(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise UsageError(f"{path}: {reason_of(error)}") from None
    if len(data) > limit:
        raise UsageError(tr("{path}: larger than {limit:,} bytes", path=path, limit=limit))
    return data


def _decoded(path: Path, data: bytes) -> str:
    try:
        return decode(data).replace("\r\n", "\n").replace("\r", "\n")
    except EncodingError as error:
        raise UsageError(f"{path}: {error}") from None


def _as_toml(piece: re.Match[str]) -> str:
    """Puts right what TOML would refuse or misread, though its meaning is plain."""
    if not piece[0].startswith("#") and is_garbled(piece[0]):
        raise EncodingError(
            tr(
                "line {line} is garbled: the file was opened in the wrong encoding and saved; type it anew",
                line=piece.string.count("\n", 0, piece.start()) + 1,
            )
        )
    if path := piece["path"]:
        return path.replace("\\", "\\\\")  # in "D:\backups", \b is no backspace
    if key := piece["key"]:
        return _quoted(key)
    if not (value := piece["bare"]):
        return piece[0]
    setting = re.sub(r"^(\s*)([\w-]+)", lambda key: key[1] + _quoted(key[2]), piece["setting"])
    if value.isalpha():
        return setting + str(value.lower() in ("true", "yes", "да")).lower()
    is_number = re.fullmatch(r"(0|[1-9][0-9]*)(\.[0-9]+)?", value) and "deadline" not in setting
    return setting + (value if is_number else f'"{value}"')  # 9:00, 23.30, 03.04.2027, 1,5 and 1 000


def _quoted(key: str) -> str:
    return key if key.isascii() else f'"{key}"'


def _float_if_plain(text: str) -> float | str:
    return text if THOUSANDS_OR_FRACTION.fullmatch(text) else float(text)


def _syntax_fault(text: str, error: str) -> str:
    cause, _, place = error.rpartition(" (at ")
    cause = re.sub(r"\(('.*'),?\)", lambda key: ".".join(re.findall("'(.*?)'", key[1])), cause)  # a tuple
    fault = tr_finished(cause, *_SYNTAX)
    if not (found := re.fullmatch(r"line (\d+), column (\d+)\)", place)):
        return tr("{fault} (at end of document)", fault=fault)
    line = text.split("\n")[int(found[1]) - 1].strip()
    if re.search(r"[=\[,]\s*[“”«»„‘’]", line):
        fix = tr('use straight quotes (") around the value')
    elif "\\" in line:
        fix = tr("write a path with / or in 'single quotes'")
    elif cause.startswith(("Cannot", "Duplicate")):
        fix = tr("this is set twice; keep one")
    else:
        fix = tr('write key = "text" with the quotes, numbers bare, and true or false in lower case')
    return tr(
        "{fault} (at line {line}, column {column})\n  near `{key}`: {fix}",
        fault=fault,
        line=found[1],
        column=found[2],
        key=re.split("[=:]", line)[0].strip()[:40],  # the rest may be a password
        fix=fix,
    )
