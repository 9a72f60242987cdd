"""Writes letters as people do on a phone: in their own words, with the whole of ours quoted below."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from gmd.demo.letter_reader import LetterReader
from gmd.demo.mailboxes import Draft, Letter
from gmd.demo.script import Part, Script
from gmd.rules.orders import Order

IN_OWN_WORDS = 0.6


class LetterWriter:
    def __init__(self, script: Script, glossary: LetterReader, parts: Sequence[Part], rng: Random) -> None:
        self._script = script
        self._glossary = glossary
        self._as_object: Mapping[str, str] = {part.nick: part.as_object for part in parts}
        self._rng = rng
        self._last_said: dict[str, str] = {}
        self._signature = self.line("signature")

    def line(self, occasion: str, **blanks: object) -> str:
        """One of the lines for an occasion, and not the same twice running."""
        lines = self._script.lines[occasion]
        fresh = [line for line in lines if line != self._last_said.get(occasion)] or lines
        self._last_said[occasion] = self._rng.choice(fresh)
        return self._last_said[occasion].format(**blanks)

    def order(self, order: Order) -> str:
        if order.member:
            return self.line(
                "copy", member=order.member, order=self._glossary.spelt(replace(order, member=None))
            )
        wordings = self._script.orders.get(order.verb)
        is_simple = order == Order(order.verb, order.target)
        if wordings and order.target and is_simple and self._rng.random() < IN_OWN_WORDS:
            return self._rng.choice(wordings).format(
                nick=order.target, object=self._as_object.get(order.target, order.target)
            )
        return self._glossary.spelt(order)

    def mistyped(self, order: Order) -> str:
        """The order with a key pressed twice."""
        nick = order.target or ""
        return self._glossary.spelt(Order(order.verb, nick[:2] + nick[1:]))

    def reply(self, letter: Letter, *lines: str) -> Draft:
        attribution = self.line("attribution", date=letter.at, name=self._script.name, address=letter.sender)
        quote = "\n".join(f"> {line}".rstrip() for line in letter.text.splitlines())
        paragraphs = ("\n".join(filter(None, lines)), self._signature, attribution, quote)
        return Draft(f"Re: {letter.subject}", "\n\n".join(filter(None, paragraphs)) + "\n", letter.message_id)
