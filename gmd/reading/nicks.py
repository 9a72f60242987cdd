"""Which nicks and personas a game can take."""

import unicodedata
from enum import StrEnum

from gmd.reading.lexicon import Lexicon
from gmd.reading.orders import is_reserved

MAX_NAME = 40


class Flaw(StrEnum):
    EMPTY = "empty"
    TOO_LONG = "too_long"
    RESERVED = "reserved"


def tidy(name: str) -> str:
    """The name without control characters, with single spaces."""
    spaced = " ".join(unicodedata.normalize("NFC", name).split())
    return "".join(char for char in spaced if unicodedata.category(char) not in ("Cc", "Cf", "Cs")).strip()


def flaw_of(name: str, lexicon: Lexicon | None = None) -> Flaw | None:
    if not any(char.isalnum() for char in name):
        return Flaw.EMPTY
    if len(name) > MAX_NAME:
        return Flaw.TOO_LONG
    return Flaw.RESERVED if is_reserved(name, lexicon) else None
