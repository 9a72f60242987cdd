"""How much of a letter is read before it is refused."""

from enum import StrEnum

MAX_LETTER_BYTES = 5 << 20  # the most that the daemon downloads
MAX_TEXT_BYTES = 1 << 20
MAX_SIGNED_BYTES = 256 << 10  # under an opaque S/MIME signature
MAX_RTF_BYTES = 64 << 10  # compressed, in winmail.dat
MAX_LINES = 30_000  # that are neither empty nor marked as a quote
MAX_PARTS = 1000
MAX_DEPTH = 50


class Limit(StrEnum):
    SIZE = "size"  # too much text, or too many lines or MIME parts
    NESTING = "nesting"  # too many levels of MIME parts, HTML quotes or ">" marks


class OverLimitError(Exception):
    """Stops the reading of a letter at the point where it passes a limit."""

    def __init__(self, limit: Limit) -> None:
        super().__init__(limit)
        self.limit = limit
