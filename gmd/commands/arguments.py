"""The kinds of argument that a host's command takes. Its usage line and its parsing both follow from them.

These are named tuples because `gmd --help` imports them, and dataclasses are slower to define.
"""

from enum import Enum, auto
from typing import NamedTuple

# Around a nick that was chosen from a list. They are invisible, and no nick can hold them.
NICK_OPENS, NICK_CLOSES = "\u2068", "\u2069"


def exactly(nick: str) -> str:
    """The nick as words that cannot be read as a keyword, or run into the words after them."""
    return f"{NICK_OPENS}{nick}{NICK_CLOSES}"


class Among(Enum):
    """Whose nick it may be."""

    SEATED = auto()
    RESERVES = auto()
    SIGNED_UP = auto()  # invited, seated or in reserve
    MEMBERS = auto()  # those, and the people of earlier games


class Nick(NamedTuple):
    among: Among = Among.SEATED
    label: str = "NICK"


class Nicks(NamedTuple):
    """One seated player or more."""

    label: str = "NICKS"


class Number(NamedTuple):
    label: str


class Choice(NamedTuple):
    """One of a few words, in any language or as the game's theme names it."""

    words: tuple[str, ...]

    @property
    def label(self) -> str:
        return "|".join(self.words)


class Line(NamedTuple):
    """Any words, to the end of the line."""

    label: str
    after_colon: bool = False  # in a letter, where they could otherwise be the rest of a sentence


class OrderLine(Line):
    """An order, as a player would write it."""


class NewPlayer(Line):
    """A nick, an address and perhaps a persona."""


class GameTitle(Line):
    """A game's name, and then any of its options."""

    OPTIONS = ("ruleset", "theme")


class Text(NamedTuple):
    """Any words, to the end of the letter."""

    label: str = "TEXT"
    colon_optional: bool = False  # in a letter, the command's word may stand alone above it


class Pasted(NamedTuple):
    """Any words, to the end of the letter, and files. The words are never read as commands."""

    label: str = "TEXT|FILES"


class Counts(NamedTuple):
    """Seated players, each with a number. In a letter they may follow on lines of their own."""

    label: str = "NICK COUNT..."


class Address(NamedTuple):
    label: str = "ADDRESS"


class Date(NamedTuple):
    label: str = "DATE"


class Moment(NamedTuple):
    """A date with a time, a time on the deadline's date, or a shift of the deadline."""

    label: str = "WHEN"


class RoleName(NamedTuple):
    """A role of this game, and its clan if it needs one."""

    label: str = "ROLE"


class Ignored(NamedTuple):
    """Words that change nothing, as in "help please"."""

    label: str = ""


class Either(NamedTuple):
    first: "Argument"
    second: "Argument"

    @property
    def label(self) -> str:
        return f"{self.first.label}|{self.second.label}"


Argument = (
    Nick
    | Nicks
    | Number
    | Choice
    | Line
    | Text
    | Pasted
    | Counts
    | Address
    | Date
    | Moment
    | RoleName
    | Ignored
    | Either
)


class Maybe(NamedTuple):
    """A last argument that may be left out."""

    given: Argument

    @property
    def label(self) -> str:
        return f"[{self.given.label}]"
