"""What reading a letter yields."""

from dataclasses import dataclass
from enum import StrEnum, auto

from gmd.rules.orders import Order


class Why(StrEnum):
    """Why a line is asked about."""

    TYPO = auto()
    UNKNOWN_NAME = auto()
    AMBIGUOUS = auto()
    NEGATION = auto()
    CONDITION = auto()
    QUESTION = auto()
    INCOMPLETE = auto()
    UNCLEAR = auto()


class Request(StrEnum):
    """What a player may say to the moderator, orders apart."""

    HELP = auto()
    STATUS = auto()
    ROLE = auto()
    YES = auto()
    NO = auto()
    NOT_ME = auto()
    WITHDRAW = auto()


class Channel(StrEnum):
    CLAN = auto()
    TABLE = auto()
    HOST = auto()
    NOTE = auto()


@dataclass(frozen=True, slots=True)
class Said:
    """An order, and the line that gave it."""

    line: str
    order: Order
    exact: bool  # the target, if there is one, was written as the nick itself
    by_nick: bool = False  # as the nick itself or in one of its Russian cases


@dataclass(frozen=True, slots=True)
class Doubt:
    """A line that may be an order, and counts for nothing until its sender says more."""

    line: str
    why: Why
    guess: tuple[Order, ...] = ()  # the one likely reading, which a "yes" confirms
    verb: str | None = None
    candidates: tuple[str, ...] = ()  # the nicks that it may mean
    options: tuple[Order, ...] = ()  # the orders that it may be, when only its verb is in doubt


@dataclass(frozen=True, slots=True)
class Message:
    """Text to pass on. Nothing in it is counted."""

    channel: Channel
    text: str
    order_lines: tuple[Said, ...] = ()  # later lines that look like orders left here by mistake


@dataclass(frozen=True, slots=True)
class Mention:
    """A player who is named in a line that gave no order about him and raised no question."""

    line: str
    nick: str


@dataclass(frozen=True, slots=True)
class Reading:
    orders: tuple[Said, ...] = ()  # as written; the engine judges them and keeps the last of a slot
    doubts: tuple[Doubt, ...] = ()
    requests: tuple[Request, ...] = ()
    messages: tuple[Message, ...] = ()
    too_many: bool = False
    unused: tuple[Mention, ...] = ()
    in_part: bool = False  # it was so long that, past a line that is asked about, only fixed forms were read
