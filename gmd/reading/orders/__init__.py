"""From the sender's new text to orders. An order is read right or asked about, never guessed."""

from gmd.reading.lexicon import Lexicon, stock_lexicon
from gmd.reading.naming.names import Names
from gmd.reading.naming.spelling import fold
from gmd.reading.orders.long_letters import MAX_LINES, MAX_ORDERS
from gmd.reading.orders.messages import part
from gmd.reading.orders.requests import read_request
from gmd.reading.orders.results import Channel, Doubt, Mention, Message, Reading, Request, Said, Why
from gmd.reading.orders.screening import is_reserved, looks_like_turn
from gmd.rules.orders import SenderView

__all__ = [
    "MAX_LINES", "MAX_ORDERS", "Channel", "Doubt", "Mention", "Message", "Reading", "Request", "Said", "Why",
    "is_reserved", "looks_like_turn", "read_messages", "read_orders", "read_requests",
]  # fmt: skip


def read_orders(text: str, voice: SenderView, names: Names, lexicon: Lexicon | None = None) -> Reading:
    """All that a player's text asks for. Whether he may have it is for the engine to say."""
    # The grammar is slow to import, and most commands need only this package's types.
    from gmd.reading.orders.sender_context import SenderContext
    from gmd.reading.orders.whole_letter import read_text

    return read_text(text, SenderContext(voice, names, lexicon or stock_lexicon(voice.ruleset)))


def read_requests(text: str) -> tuple[Request, ...]:
    """The requests of someone who has no role yet."""
    lines = dict.fromkeys(part(text)[0])
    return tuple(dict.fromkeys(filter(None, (read_request(fold(line)) for line in lines))))


def read_messages(text: str) -> tuple[Message, ...]:
    """The messages of someone who has no role yet."""
    return tuple(Message(passage.channel, passage.text) for passage in part(text)[1] if passage.text)
