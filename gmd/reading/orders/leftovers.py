"""The last check on a clause that gave nothing: would a host who sees an empty slot ask about it?

It goes by grammar, so it holds for words that the vocabulary lacks.
"""

from itertools import pairwise

from gmd.reading.naming.morphology import is_future
from gmd.reading.orders.clauses import Clause
from gmd.reading.orders.grammar import likely
from gmd.reading.orders.lexemes import Lexeme, label, named, shape
from gmd.reading.orders.patterns import Pattern, classes
from gmd.reading.orders.places import Place
from gmd.reading.orders.results import Doubt, Why
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.vocabulary import WordClass

_TALK = classes("PAST HEARSAY OTHER_DAY ASKING THAT BECAUSE IF HEDGE")
_NO_PLAN = classes("NOT NO NOBODY CANCEL CHANGE")
_ACTING = classes("UNKNOWN DOING WILL GO")
_AIMING = classes("FOR AGAINST TOWARDS")
_OWNING = classes("PREPOSITION INSTEAD THING")

_PASSIVE = Pattern("NAME (TELLING DOING)? PAST", "Лев приглашён")
_CHOICE = Pattern("TEAM? (VERB PAST NAME | PAST VERB NAME | PAST NAME VERB)", "жертвой выбран Лев")
_AFTER_OWN_TALK = Pattern(
    "[^NAME SOMEONE ROLE TEAM VERB]* ([DOING OPINION] WILL | PAST UNKNOWN+) (NAME VERB | VERB FOR? NAME)",
    "не успеваю читать давайте вешать Льва",
)
_ONLY_NAMES = Pattern("NAME{2,}", "Лев Маша")
_GOES_SOMEWHERE = Pattern(
    "[FILLER INSTEAD TOWARDS PREPOSITION] [UNKNOWN THING]+ (?:TELLING|NAME|DASH|$) | WILL", "в темницу"
)
_SIDE_TAKEN = Pattern("NAME [FOR AGAINST] NAME | ^[FOR AGAINST] NAME .", "Лев за Машу")
_ANOTHERS_ACT = Pattern(
    "[NAME ROLE ME TEAM] .* THIRD | VERB NAME .* TELLING | SOMEONE | TEAM WILL | PREPOSITION NAME",
    "Лев лечит Машу",
)


def left_over(place: Place, context: SenderContext) -> Doubt | None:
    clause = place.clause
    nicks = tuple(nick for nick in clause.nicks() if nick != context.sender.nick)
    if place.question:
        return None
    if nicks and (verb := _behind_past_tense(clause, context)):
        return Doubt("", Why.UNCLEAR, likely([label(verb), named(*nicks)], context), verb, nicks)
    if clause.polite or clause.has(*_TALK) or _goes_on_with_talk(place):
        return None
    if nicks and clause.has(*_NO_PLAN):
        return None
    if head := clause.head:
        verb = _own_verb(clause, head, context)
        aimed = nicks and verb != context.words.vote
        return (
            Doubt("", Why.UNCLEAR, (), verb, nicks) if verb and (aimed or _is_for_tonight(clause)) else None
        )
    listed = _ONLY_NAMES.fullmatch("".join(one.kinds for one in (*place.before, clause, *place.after)))
    return Doubt("", Why.UNCLEAR, (), None, nicks) if nicks and (listed or _is_aimed(clause)) else None


def _behind_past_tense(clause: Clause, context: SenderContext) -> str | None:
    """The sender's verb in what only looks like a report: «Лев приглашён», «жертвой выбран Лев»."""
    verb = context.sole_own_verb(clause.order_word())
    if verb is None or clause.has(WordClass.OTHER_DAY):
        return None
    if _PASSIVE.fullmatch(clause.kinds) and not clause.lexemes[-1].ends_as("past"):
        news = verb == context.words.vote or clause.says("dead")
        return verb if not news or clause.has(WordClass.WILL, WordClass.TELLING) else None
    chosen = clause.says("chosen") and _CHOICE.fullmatch(clause.kinds)
    run_on = _AFTER_OWN_TALK.fullmatch(
        shape(one for one in clause.lexemes if one.kind is not WordClass.FILLER)
    )
    return verb if chosen or run_on else None


def _goes_on_with_talk(place: Place) -> bool:
    """As «и на Льва» does after «Кот вчера нападал на Машу»."""
    verbless = not place.clause.head and not place.clause.has(WordClass.DOING, WordClass.TELLING)
    last = place.before[-1] if place.before else None
    talk = (WordClass.TELLING, WordClass.OPINION, WordClass.SOMEONE, *_TALK)
    return bool(verbless and last and not last.head and last.has(*talk))


def _own_verb(clause: Clause, head: Lexeme, context: SenderContext) -> str | None:
    """The sender's order that the clause speaks of, unless somebody else is said to give it."""
    verb = context.sole_own_verb(head.word)
    if verb is None or clause.says("keeping"):
        return None
    others = shape(one for one in clause.lexemes if context.people(one) != (context.sender.nick,))
    governed = clause.has(WordClass.TELLING) and (
        head.word.oblique or head.infinitive or clause.says("sending")
    )
    return None if governed or _ANOTHERS_ACT.search(others) else verb


def _is_for_tonight(clause: Clause) -> bool:
    """«Камера сегодня отдыхает»."""
    return clause.says("tonight") and not clause.has(WordClass.THIRD, WordClass.OPINION)


def _is_aimed(clause: Clause) -> bool:
    """A player is its object («бряк в Льва»), or is told his fate («Лев отправится в чулан»)."""
    if clause.has(WordClass.OPINION, WordClass.SOMEONE) or _SIDE_TAKEN.search(clause.kinds):
        return False
    if told := clause.those(WordClass.TELLING):
        return any(is_future(one.written) for one in told) and bool(
            _GOES_SOMEWHERE.search(shape(clause.lexemes))
        )
    pairs = pairwise((Lexeme(WordClass.STOP), *clause.lexemes))
    return any(_is_object(name, before) for before, name in pairs if name.match)


def _is_object(name: Lexeme, before: Lexeme) -> bool:
    if before.kind in _AIMING or before.among("into"):
        return True
    # A pet name or a name in Latin letters does not show its case, so its place has to.
    caseless = name.written.isascii() or not (name.exact or name.declined)
    return (name.declined and before.kind not in _OWNING) or (caseless and before.kind in _ACTING)
