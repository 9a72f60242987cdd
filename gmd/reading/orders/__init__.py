"""From the sender's new text to orders. An order is read right or asked about, never guessed."""

from gmd.reading.lexicon import Lexicon, stock_lexicon
from gmd.reading.naming.names import Names
from gmd.reading.naming.spelling import fold
from gmd.reading.orders.messages import part
from gmd.reading.orders.reader import MAX_ORDERS, Reader
from gmd.reading.orders.requests import read_request
from gmd.reading.orders.results import Channel, Doubt, Mention, Message, Reading, Request, Said, Why
from gmd.reading.orders.screening import is_reserved, looks_like_turn
from gmd.reading.orders.sender_context import SenderContext
from gmd.rules.orders import SenderView

__all__ = [
    "MAX_LINES", "MAX_ORDERS", "Channel", "Doubt", "Mention", "Message", "Reading", "Request", "Said", "Why",
    "is_reserved", "looks_like_turn", "read_messages", "read_orders", "read_requests",
]  # fmt: skip

# A megabyte of prose has fewer; a megabyte of one-word lines would hold up the game for half a minute.
MAX_LINES = 20_000


def read_orders(text: str, voice: SenderView, names: Names, lexicon: Lexicon | None = None) -> Reading:
    """All that a player's text asks for. Whether he may have it is for the engine to say."""
    lines, passages = part(text)
    if sum(map(bool, lines)) + sum(len(passage.lines) for passage in passages) > MAX_LINES:
        return Reading(too_many=True)
    scene = SenderContext(voice, names, lexicon or stock_lexicon(voice.ruleset))
    reader = Reader(scene)
    reader.read(lines)
    if reader.overrun:
        return Reading(too_many=True)
    messages = tuple(
        Message(passage.channel, passage.text, _stray_orders(passage.lines[1:], scene))
        for passage in passages
        if passage.text
    )
    found = reader.ledger
    return Reading(
        tuple(found.orders),
        tuple(found.doubts),
        tuple(reader.requests),
        messages,
        unused=found.unused(),
        in_part=reader.in_part,
    )


def _stray_orders(lines: list[str], scene: SenderContext) -> tuple[Said, ...]:
    """The lines of a message that would have been orders above its label, and hold nothing else."""
    found: list[Said] = []
    for line in dict.fromkeys(map(str.strip, lines)):
        if line and len(found) < MAX_ORDERS:
            found += Reader(scene).standing_alone(line)
    return tuple(found)


def read_requests(text: str) -> tuple[Request, ...]:
    """The requests of someone who has no role yet."""
    lines = dict.fromkeys(part(text)[0])
    return tuple(dict.fromkeys(filter(None, (read_request(fold(line)) for line in lines))))


def read_messages(text: str) -> tuple[Message, ...]:
    """The messages of someone who has no role yet."""
    return tuple(Message(passage.channel, passage.text) for passage in part(text)[1] if passage.text)
