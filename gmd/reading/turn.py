"""A whole letter as a turn: its new text, and what may be hiding in its subject or below its signature."""

import re
from dataclasses import replace

from gmd.reading.letter import Letter
from gmd.reading.lexicon import Lexicon
from gmd.reading.naming.names import Names
from gmd.reading.orders import Doubt, Reading, Said, Why, read_orders
from gmd.rules.orders import SenderView

# A personal key, with the label that our links put before it and the day that they put after it.
KEY = re.compile(r"(?:(?:ключ|key)\W{0,3})?(gmd-[a-z2-7]{16})(?:/(\d{1,4}))?", re.IGNORECASE)


def without_keys(text: str) -> str:
    """A key is no order, and must not travel on in a relayed message."""
    return KEY.sub("", text).strip() if "gmd-" in text.lower() else text


def read_turn(
    letter: Letter, voice: SenderView, names: Names, in_subject: str = "", lexicon: Lexicon | None = None
) -> Reading:
    """Orders in `in_subject`, and orders and messages in text that was cut, are only asked about."""
    reading = read_orders(without_keys(letter.text), voice, names, lexicon)
    stray: list[Said] = []
    asked: list[Doubt] = []
    if in_subject.strip():
        subject = read_orders(in_subject, voice, names, lexicon)
        # A reply keeps its subject, so one that the text contradicts is simply out of date.
        written = {said.order.verb for said in reading.orders}
        stray += [said for said in subject.orders if said.order.verb not in written]
        if not letter.text:
            reading = replace(reading, requests=subject.requests)
    if letter.unread:
        counted = {said.order for said in reading.orders}
        below = read_orders(without_keys(letter.unread), voice, names, lexicon)
        stray += [said for said in below.orders if said.order not in counted]
        asked += [doubt for doubt in below.doubts if doubt.why is Why.TYPO]
        asked += [Doubt(message.text.partition("\n")[0], Why.UNCLEAR) for message in below.messages]
    asked += [Doubt(said.line, Why.UNCLEAR, (said.order,), said.order.verb, ()) for said in stray]
    return replace(reading, doubts=(*reading.doubts, *asked)) if asked else reading
