"""Clauses that gave nothing, though they speak of an order that the sender may give, move or take back."""

from gmd.reading.orders.clauses import Clause
from gmd.reading.orders.lexemes import Lexeme, shape
from gmd.reading.orders.patterns import Pattern, classes
from gmd.reading.orders.places import Place
from gmd.reading.orders.results import Doubt, Why
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.orders.vetoes import HEARSAY, MUSING, Veto
from gmd.reading.vocabulary import WordClass

_REPORTED = classes("HEARSAY OTHER_DAY THAT BECAUSE IF SOMEONE")
_DISCUSSED = classes("ASKING HEDGE OPINION NOT")
_REFUSING = classes("NOT NO NOBODY")

_MOVED = Pattern(
    "(VERB PAST | PAST VERB) [FOR AGAINST]? NAME [PAST CHANGE]? [FOR AGAINST]? NAME",
    "голос был за Льва теперь за Машу",
)
_PRESENT_AFTER_PAST = Pattern("PAST .* [GO WILL DOING] .* VERB", "маршрут построен: еду проверять Льва")
_ROUNDABOUT = Pattern("NOT .* NOT .* VERB | ASKING HEDGE NOT VERB", "почему бы не повесить Льва")
_VERDICT = Pattern("NAME TELLING [UNKNOWN ASKING]? [VERB PAST] FOR?", "Лев should be lynched")
_TAKES_BACK = Pattern(
    "RETRACT (PREPOSITION? NAME)? | CANCEL NAME | NAME CANCEL | CANCEL .* VERB", "убери Льва"
)
_CHOSE = Pattern("PAST NAME | NAME PAST", "выбрал Льва")
_FOLLOWS = Pattern("FOR? ASKING .* VAGUE", "за кого большинство за того")


def about_own_slot(place: Place, context: SenderContext) -> tuple[Doubt, Veto] | None:
    """The doubt, and when it is worth a question."""
    clause = place.clause
    if place.question or clause.has(*_REPORTED):
        return None
    onwards = (clause, *(one for one in place.after[:1] if not one.head))
    nicks = tuple(nick for one in onwards for nick in one.nicks() if nick != context.sender.nick)
    moved = _MOVED.fullmatch("".join(one.kinds for one in onwards))
    if (verb := _verb_spoken_of(clause, context)) and (moved or _is_disposed_of(clause)):
        return Doubt("", Why.UNCLEAR, (), verb, nicks[-1:] if clause.nicks() else ()), MUSING
    if _sits_out(clause, context):
        return Doubt("", Why.UNCLEAR), MUSING
    return (Doubt("", Why.UNCLEAR), HEARSAY) if _decides_with_no_verb(clause) else None


def _verb_spoken_of(clause: Clause, context: SenderContext) -> str | None:
    if clause.has(WordClass.THIRD) or clause.says("keeping") or clause.says("later"):
        return None
    return context.sole_own_verb(clause.order_word())


def _is_disposed_of(clause: Clause) -> bool:
    """Something is being done with the order, whatever else the clause reports: «откати мой голос»."""
    head, kinds = clause.head, clause.kinds
    english = clause.lexemes[-1].written.isascii()
    if (english and _VERDICT.fullmatch(kinds)) or (_ROUNDABOUT.search(kinds) and clause.has(WordClass.NAME)):
        return True
    if not head or clause.has(*_DISCUSSED):
        return False
    at = clause.lexemes.index(head)
    before = clause.lexemes[at - 1] if at else Lexeme(WordClass.STOP)
    if clause.has(WordClass.PAST):
        destination = before.among("into") and any(one.declined for one in clause.lexemes[:at])
        run_on = english and clause.lexemes[at + 1 :] == clause.lexemes[-1:] and clause.lexemes[-1].exact
        resumed = _PRESENT_AFTER_PAST.search(shape(clause.lexemes))
        return bool(clause.nicks() and (destination or run_on or resumed))
    if clause.has(WordClass.TELLING):
        return before.among("mine") and bool(clause.nicks())
    acts = any(not one.ends_as("infinitive") for one in clause.those(WordClass.DOING))
    return before.among("mine") or (acts and head.word.noun and not head.word.slang)


def _sits_out(clause: Clause, context: SenderContext) -> bool:
    """«Сегодня без меня», «ночью не шалю», «клан сегодня не прольёт крови»."""
    if not (clause.says("tonight") and clause.has(*_REFUSING)) or clause.has(WordClass.NAME, WordClass.PAST):
        return False
    if clause.has(WordClass.TEAM) and clause.has(WordClass.TELLING):
        return bool(context.sender.mates)
    if clause.has(WordClass.OPINION, WordClass.ASKING) or any(one.word.verbs for one in clause.lexemes):
        return False
    acts = clause.has(WordClass.DOING, WordClass.GO, WordClass.VERB)
    return clause.has(WordClass.ME) or bool(acts and context.sender.main)


def _decides_with_no_verb(clause: Clause) -> bool:
    """«Я передумал», «убери Льва», «выбрал Льва», «за кого все, за того и я»."""
    if _CHOSE.fullmatch(clause.kinds):
        return clause.says("chosen") and not any(one.exact for one in clause.lexemes)
    if _TAKES_BACK.fullmatch(clause.kinds):
        return not clause.says("joking")
    return bool(_FOLLOWS.fullmatch(clause.kinds))
