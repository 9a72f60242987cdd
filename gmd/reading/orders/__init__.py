"""From the sender's new text to orders. An order is read right or asked about, never guessed."""

from gmd.reading.names import Names
from gmd.reading.orders.messages import part
from gmd.reading.orders.plain import read_plain
from gmd.reading.orders.requests import read_request
from gmd.reading.orders.results import Channel, Doubt, Message, Reading, Request, Said, Why
from gmd.reading.orders.screening import is_reserved, looks_like_turn
from gmd.reading.spelling import fold
from gmd.rules.orders import Voice

__all__ = [
    "MAX_ORDERS", "Channel", "Doubt", "Message", "Reading", "Request", "Said", "Why",
    "is_reserved", "looks_like_turn", "read_messages", "read_orders", "read_requests",
]  # fmt: skip

MAX_ORDERS = 200


def read_orders(text: str, voice: Voice, names: Names) -> Reading:
    """All that a player's text asks for."""
    lines, _ = part(text)
    orders = [Said(line, order, True) for line in lines if (order := read_plain(fold(line), voice, names))]
    if len(orders) > MAX_ORDERS:
        return Reading(too_many=True)
    return Reading(tuple(orders), (), read_requests(text), read_messages(text))


def read_requests(text: str) -> tuple[Request, ...]:
    """The requests of someone who has no role yet."""
    return tuple(dict.fromkeys(filter(None, (read_request(fold(line)) for line in part(text)[0]))))


def read_messages(text: str) -> tuple[Message, ...]:
    """The messages of someone who has no role yet."""
    return tuple(Message(passage.channel, passage.text) for passage in part(text)[1] if passage.text)
