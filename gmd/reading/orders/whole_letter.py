"""A whole text: its orders, its requests and its messages."""

from collections.abc import Iterator

from gmd.reading.lexicon import Lexicon
from gmd.reading.naming.spelling import fold
from gmd.reading.orders.fixed_forms import forms_in, read_plain
from gmd.reading.orders.long_letters import MAX_LINES, MAX_ORDERS, has_order_word
from gmd.reading.orders.messages import Passage, part
from gmd.reading.orders.reader import Reader
from gmd.reading.orders.results import Message, Reading, Said
from gmd.reading.orders.sender_context import SenderContext

_LONGEST_STRAY = 150
_STRAY_TEXT_READ = 1500  # characters of free text, in all the messages of a letter


def prepare_reader(lexicon: Lexicon) -> None:
    """Build now what the first letter would otherwise wait for."""
    forms_in(lexicon)


def read_text(text: str, context: SenderContext) -> Reading:
    lines, passages = part(text)
    if sum(map(bool, lines)) + sum(len(passage.lines) for passage in passages) > MAX_LINES:
        return Reading(too_many=True)
    reader = Reader(context)
    reader.read(lines)
    if reader.overrun:
        return Reading(too_many=True)
    messages = tuple(_messages(passages, context))
    found = reader.found
    return Reading(
        tuple(found.orders),
        tuple(found.doubts),
        tuple(reader.requests),
        messages,
        unused=found.unused(),
        in_part=reader.in_part,
    )


def _messages(passages: list[Passage], context: SenderContext) -> Iterator[Message]:
    """Each with the lines that would have been orders above its label, and hold nothing else."""
    room = _STRAY_TEXT_READ
    for passage in filter(lambda passage: passage.text, passages):
        stray: list[Said] = []
        for line in filter(None, dict.fromkeys(map(str.strip, passage.lines[1:]))):
            if order := read_plain(fold(line), context.sender, context.names, context.words):
                stray.append(Said(line, order, exact=True, by_nick=True))
            elif len(line) <= min(room, _LONGEST_STRAY) and has_order_word(line, context.words):
                room -= len(line)
                stray += Reader(context).standing_alone(line)
        yield Message(passage.channel, passage.text, tuple(stray[:MAX_ORDERS]))
