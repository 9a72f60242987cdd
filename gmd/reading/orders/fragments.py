"""Clauses with no verb that we know, which may be orders all the same."""

import re

from gmd.reading.orders.clauses import Clause, meaningful
from gmd.reading.orders.doubts import likely
from gmd.reading.orders.grammar import MOVE
from gmd.reading.orders.lexer import named, shape
from gmd.reading.orders.results import Doubt, Why
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.vocabulary import WordClass, listed
from gmd.rules.orders import Order

_ONE_ODD_WORD = re.compile(r"w[FGI]?N|NF?w")


def fragment(clause: Clause, scene: SenderContext) -> Doubt | None:
    """The doubt raised by a line that is half an order: a bare name, «пас», «отмена»."""
    if re.fullmatch("[0X]+n?", clause.kinds):
        return Doubt("", Why.INCOMPLETE)
    if re.fullmatch("[RN][NS0]", clause.kinds):  # «Киллер: Рысь»
        first, second = meaningful(clause.lexemes)
        if guess := likely([first, MOVE, second], scene):
            return Doubt("", Why.INCOMPLETE, guess, guess[0].verb, clause.nicks())
    if shape(clause.lexemes) == "nkN":  # «Ошибка: Лев»
        return Doubt("", Why.UNCLEAR, (), None, scene.people(clause.lexemes[-1]))
    if not (nicks := _others(clause, scene)):
        return None
    if clause.kinds == "NR" and nicks[0] in scene.voice.mates:  # «Шут теперь киллер»
        return Doubt("", Why.UNCLEAR, (), None, nicks)
    if re.fullmatch("[FG]?N", clause.kinds):
        vote = scene.words.vote
        return Doubt("", Why.INCOMPLETE, (Order(vote, nicks[0]),) if len(nicks) == 1 else (), vote, nicks)
    return None


def slang(clause: Clause, scene: SenderContext) -> Doubt | None:
    """The doubt raised by what the sender does to a player, in a word that we lack: «топлю Машу»."""
    if not _ONE_ODD_WORD.fullmatch(clause.kinds) or not (nicks := _others(clause, scene)):
        return None
    word = clause.those(WordClass.UNKNOWN)[0]
    if word.text in listed("alone", "towards") and scene.voice.main:  # «ночью иду к Маше»
        return Doubt("", Why.UNCLEAR, likely([MOVE, named(*nicks)], scene), scene.voice.main, nicks)
    if word.ends_as("first_person") and word.text not in listed("alone", "opinions"):
        return Doubt("", Why.UNCLEAR, (), None, nicks)
    return None


def _others(clause: Clause, scene: SenderContext) -> tuple[str, ...]:
    """Whom a clause names, unless it is a signature or a greeting."""
    nicks = clause.nicks() or tuple(
        nick for one in clause.those(WordClass.NAME) for nick in scene.people(one)
    )
    spoken_to = any(lexeme.word.polite for lexeme in clause.lexemes)
    return () if spoken_to or scene.voice.nick in nicks else nicks
