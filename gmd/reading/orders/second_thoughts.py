"""Clauses that give no order but unsettle the one before them: «шутка», «или Рысь», «если она маф»."""

from gmd.reading.naming.morphology import is_correct_russian
from gmd.reading.orders.clauses import Clause
from gmd.reading.orders.lexemes import shape
from gmd.reading.orders.patterns import Pattern, classes
from gmd.reading.orders.results import Why
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.vocabulary import WordClass
from gmd.rules.orders import Order

_TALK = classes("OTHER_WORD OTHER_VERB VERB THIRD ROLE SOMEONE PREPOSITION OTHER_DAY BECAUSE THAT ASKING")

_NOT_A_RETRACTION = Pattern("NOT RETRACT | IF | OTHER_DAY | THAT", "надеюсь не ошибся")
_REMARK = Pattern("NAME LIKELY", "Маша вроде наша")
_CANCELS_IT = Pattern("OOPS* CANCEL", "ой отмена")
_ALTERNATIVE = Pattern("OR [^OTHER_VERB THIRD]*", "или Рысь")
_DENIAL = Pattern("OOPS* [NOT NO NOBODY]+ PRONOUN?", "ой не её")
_DENIAL_BY_NAME = Pattern("OOPS* NOT [FOR AGAINST]? NAME", "не Машу")
_ODD_NAME = Pattern("[OOPS RETRACT NO]* [FOR AGAINST]? OTHER_WORD", "то есть Рыс")


def is_bare(clause: Clause) -> bool:
    """Whether it has nothing to say of its own."""
    return not clause.has(*_TALK) and not _REMARK.search(shape(clause.lexemes))


def corrects(clause: Clause) -> bool:
    """Whether it announces a change to what was said: «нет», «лучше», «меняю», «тогда Льва»."""
    if clause.kinds == WordClass.NO or (clause.kinds == WordClass.NAME and clause.says("then")):
        return True
    return clause.has(WordClass.RETRACT, WordClass.OOPS, WordClass.CHANGE) and not clause.has(WordClass.HEDGE)


def retracts(clause: Clause, *, near: bool) -> bool:
    if _CANCELS_IT.fullmatch(clause.kinds):
        return True
    return (
        clause.has(WordClass.RETRACT)
        and not _NOT_A_RETRACTION.search(clause.kinds)
        and (near or is_bare(clause))
    )


def unsettles(
    clause: Clause, order: Order, context: SenderContext, *, correcting: bool, same_line: bool
) -> Why | None:
    """Why a clause puts the order just before it in doubt, if it does."""
    kinds = clause.kinds
    if _ALTERNATIVE.fullmatch(kinds):
        return Why.AMBIGUOUS
    disclaimed = order.verb == context.words.vote and order.target and clause.says("disclaiming")
    if disclaimed or (same_line and kinds == WordClass.OTHER_DAY):
        return Why.UNCLEAR
    if _DENIAL.fullmatch(kinds):
        return Why.NEGATION
    if _DENIAL_BY_NAME.fullmatch(kinds):
        return Why.NEGATION if any(order.target in context.people(one) for one in clause.lexemes) else None
    if _ODD_NAME.fullmatch(kinds) and (same_line or correcting):
        return Why.AMBIGUOUS if _almost_a_name(clause, context, correcting=correcting) else None
    return None


def _almost_a_name(clause: Clause, context: SenderContext, *, correcting: bool) -> bool:
    word = next(one for one in clause.lexemes if one.kind in classes("OTHER_WORD"))
    if word.kind is WordClass.STRANGER and (correcting or clause.joined):
        return True
    plain = word.kind is not WordClass.STRANGER and (
        word.written.isascii() or is_correct_russian(word.written)
    )
    return not plain and bool(context.names.similar(word.written))
