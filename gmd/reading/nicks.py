"""Which nicks and personas a game can take."""

import unicodedata
from enum import StrEnum

from gmd.reading.lexicon import Lexicon
from gmd.reading.naming.spelling import fold
from gmd.reading.orders import is_reserved
from gmd.reading.orders.messages import part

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


def signup_flaw(name: str, lexicon: Lexicon | None = None) -> Flaw | None:
    """A newcomer's nick must also be one that could be voted for by letter."""
    return flaw_of(name, lexicon) or (None if _survives_in_a_letter(name) else Flaw.RESERVED)


def _survives_in_a_letter(name: str) -> bool:
    """Whether a vote for it would not be cut as a quote, a signature or a key."""
    # Imported here, since the config checks nicks too and every command loads the config.
    from gmd.reading.letter import read_body
    from gmd.reading.turn import without_keys

    texts = (f"Vote: {name}", f"Vote:\n{name}")
    read = (part(without_keys(read_body(text.encode(), html=False).text))[0] for text in texts)
    return all(fold(" ".join(lines)) == fold(text) for lines, text in zip(read, texts, strict=True))
