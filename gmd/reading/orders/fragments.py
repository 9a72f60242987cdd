"""Clauses with no order word, which may be orders all the same: «против Маши», «ночью иду к Коту»."""

from collections.abc import Sequence

from gmd.reading.orders.clauses import Clause
from gmd.reading.orders.grammar import Finding, find_order, likely
from gmd.reading.orders.lexemes import MOVE, ROLE_MOVE, Lexeme, label, meaningful, named, shape
from gmd.reading.orders.patterns import Pattern
from gmd.reading.orders.results import Doubt, Said, Why
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.vocabulary import WordClass
from gmd.rules.orders import Order

_ONLY_A_NAME = Pattern(
    """[RETRACT OOPS NO CHANGE]* ME? (INSTEAD NAME)? CHANGE? [FOR AGAINST]?
    (?P<name>[NAME SELF]) OOPS* (INSTEAD NAME)?""",
    "лучше Льва вместо Маши",
)
_FOR_OR_AGAINST = Pattern("[OOPS CHANGE]* ME? [FOR AGAINST] NAME", "я против Маши")
_ACTS_AGAINST = Pattern("[UNKNOWN THING]* DOING AGAINST NAME", "выступаю против Льва")
_SENT_AT = Pattern(
    "OTHER_WORD+ FILLER* (SIGN [FILLER PREPOSITION FOR AGAINST]+ | AGAINST) NAME", "пирожок - для Льва"
)
_SENT_TO = Pattern("NAME DASH? FILLER THING", "Льва в чулан")
_REPLACES_HIM = Pattern("CHANGE NAME", "замени Льва")
_COPY = Pattern("FOR [NAME ROLE] [NAME SELF]", "за киллера - Рысь")
_VISIT = Pattern(
    "AS? (?P<actor>[NAME ROLE])? (INSTEAD? OTHER_WORD)* "
    "TOWARDS UNKNOWN? (?P<name>NAME) (INSTEAD? OTHER_WORD)*",
    "иду к Маше",
)
_ROLE_AS_LABEL = Pattern("[ROLE NAME] [NAME SELF NOBODY]", "Доктор: Маша")
_HALF_AN_ORDER = Pattern("PRONOUN? [NOBODY CANCEL]+ [NOT PRONOUN]?", "пас")
_PROMOTION = Pattern("NAME ROLE", "Лев теперь киллер")
_ODD_NEGATION = Pattern("NOT COLON NAME", "Ошибка: Лев")
_DOES_TO_SOMEBODY = Pattern(
    "DOING [^OTHER_VERB PREPOSITION]* [NAME] | NAME [UNKNOWN THING]* DOING", "отправлюсь пугать Машу"
)
_EITHER = Pattern("OR? [FOR AGAINST]? NAME (OR [FOR AGAINST]? NAME)+", "то ли Лев то ли Маша")
_ADDRESS = Pattern("UNKNOWN? NAME UNKNOWN?", "гражданин Лев")
_COMMAND = Pattern("DOING | TELLING THING | SOMEONE", "пройдите, Лев")
_ACT_AND_NAME = Pattern("UNKNOWN* (DOING UNKNOWN* NAME | NAME UNKNOWN* DOING) UNKNOWN*", "проглажу Машу")
_AT_SOMEBODY = Pattern("[FOR AGAINST]? [PRONOUN VAGUE STRANGER]", "кидаю в него")
_ODD_VOTE = Pattern("[FOR AGAINST] STRANGER", "против Василия")


def sole_name(clause: Clause) -> Lexeme | None:
    """The name that is all a clause says. «Замени на Льва» names a new target, «замени Льва» does not."""
    if not (only := _ONLY_A_NAME.fullmatch(clause.kinds)):
        return None
    name = meaningful(clause.lexemes)[only.start("name")]
    return None if _REPLACES_HIM.search(shape(clause.lexemes)) else name


def implied_order(clause: Clause, context: SenderContext, *, opens: bool) -> Finding | None:
    """The order whose verb goes without saying. `opens`: nothing before it in the sentence can govern it."""
    row, kinds = meaningful(clause.lexemes), clause.kinds
    if _FOR_OR_AGAINST.fullmatch(kinds) and (opens or clause.first_person) and not _is_mate(row[-1], context):
        return find_order([label(context.words.vote), *row[-2:]], context)
    if kinds == WordClass.NOBODY and clause.says("no_vote") and opens:
        return Said("", Order(context.words.vote), exact=True)
    if _ACTS_AGAINST.fullmatch(kinds) and not any(one.ends_as("infinitive") for one in row):
        return find_order([label(context.words.vote), row[-1]], context)
    if _COPY.fullmatch(kinds) and _is_mate(row[1], context):
        return find_order(clause.lexemes, context)
    visit = _VISIT.fullmatch(kinds) if clause.has(WordClass.GO) else None
    if (
        visit
        and context.sender.main
        and not context.rivals_of_main
        and (not visit["actor"] or _is_sender(row[visit.start("actor")], context))
    ):
        return find_order([MOVE, row[visit.start("name")]], context)
    if _ROLE_AS_LABEL.fullmatch(kinds) and context.is_own_role(row[0]) and context.sender.main:
        labelled = clause.has(WordClass.COLON, WordClass.DASH) or row[1].linked
        return find_order([MOVE, Lexeme(WordClass.COLON), row[1]], context) if labelled else None
    if _tonights_target(clause, context):
        return find_order([MOVE, *clause.those(WordClass.NAME)], context)
    return _promotion(clause, context)


def _tonights_target(clause: Clause, context: SenderContext) -> bool:
    """«Ночью - Маша» from one who has a single night order, and «ночью проглажу Машу» if he has no other."""
    sender = context.sender
    if (
        not (sender.main and clause.says("night") and _others(clause, context))
        or sender.mates
        or context.rivals_of_main
    ):
        return False
    return clause.kinds == WordClass.NAME or (
        len(sender.verbs) == 2 and bool(_ACT_AND_NAME.fullmatch(clause.kinds))
    )


def _promotion(clause: Clause, context: SenderContext) -> Finding | None:
    """«Шут теперь киллер», from one who may appoint him."""
    specs = context.words.specs.values() if context.sender.mates else ()
    verb = next((spec.name for spec in specs if spec.with_role and not spec.with_executor), None)
    if not verb or not clause.has(WordClass.ROLE) or clause.has(WordClass.NOT, WordClass.PAST):
        return None
    found = find_order(
        [label(verb), *(one for one in clause.lexemes if one.kind in (WordClass.NAME, WordClass.ROLE))],
        context,
    )
    if not isinstance(found, Said) or context.sender.mates.get(found.order.target or "") in (
        None,
        found.order.role,
    ):
        return None
    if _PROMOTION.fullmatch(clause.kinds) and (clause.has(WordClass.WILL) or clause.says("henceforth")):
        return found
    return Doubt("", Why.UNCLEAR, (found.order,), verb, clause.nicks())


def _is_mate(lexeme: Lexeme, context: SenderContext) -> bool:
    return any(nick in context.sender.mate_verbs for nick in context.people(lexeme))


def _is_sender(lexeme: Lexeme, context: SenderContext) -> bool:
    return context.is_own_role(lexeme) or context.people(lexeme) == (context.sender.nick,)


def fragment(clause: Clause, scene: SenderContext) -> Doubt | None:
    """The doubt raised by a sentence that is half an order: a bare name, «пас», «отмена»."""
    if _HALF_AN_ORDER.fullmatch(clause.kinds) or _ODD_VOTE.fullmatch(clause.kinds):
        return Doubt("", Why.INCOMPLETE)
    if clause.kinds == WordClass.SELF and (guess := likely([MOVE, *clause.lexemes], scene)):
        return Doubt("", Why.INCOMPLETE, guess, guess[0].verb, (scene.sender.nick,))
    if _AT_SOMEBODY.fullmatch(clause.kinds) and clause.has(WordClass.WILL):
        return Doubt("", Why.INCOMPLETE)
    if _ROLE_AS_LABEL.fullmatch(clause.kinds):  # «Киллер: Рысь»
        first, second = meaningful(clause.lexemes)
        if guess := likely([first, MOVE, second], scene):
            return Doubt("", Why.INCOMPLETE, guess, guess[0].verb, clause.nicks())
    if _ODD_NEGATION.fullmatch(shape(clause.lexemes)):
        return Doubt("", Why.UNCLEAR, (), None, scene.people(clause.lexemes[-1]))
    if not (nicks := _others(clause, scene)):
        return None
    if _EITHER.fullmatch(clause.kinds):
        return Doubt("", Why.AMBIGUOUS, (), None, nicks)
    if clause.kinds == WordClass.NAME and clause.says("night"):
        return Doubt("", Why.UNCLEAR, (), None, nicks)
    if sole_name(clause):
        vote = scene.words.vote
        return Doubt("", Why.INCOMPLETE, (Order(vote, nicks[0]),) if len(nicks) == 1 else (), vote, nicks)
    return None


def spoken_to(clause: Clause, rest: Sequence[Clause], context: SenderContext) -> Doubt | None:
    """The doubt raised by a role's order that is played out as words to its target: «Лев, пройдёмте»."""
    nicks = _others(clause, context)
    if len(nicks) != 1 or not _ADDRESS.fullmatch(clause.kinds) or context.only_votes:
        return None
    told = (
        one for one in rest if not (one.polite or one.has(WordClass.PAST, WordClass.ASKING, WordClass.NOT))
    )
    if not any(one.says("tonight") or _COMMAND.match(one.kinds) for one in told):
        return None
    return Doubt("", Why.UNCLEAR, likely([ROLE_MOVE, named(*nicks)], context), None, nicks)


def slang(clause: Clause, scene: SenderContext) -> Doubt | None:
    """The doubt raised by what is done to a player in words that we lack: «Серёга сегодня ночует в лесу»."""
    nicks = _others(clause, scene)
    if not nicks or clause.has(
        WordClass.NOT, WordClass.PAST, WordClass.OTHER_DAY, WordClass.HEARSAY, WordClass.OPINION
    ):
        return None
    acts = _DOES_TO_SOMEBODY.search(clause.kinds) or (
        clause.has(WordClass.GO, WordClass.WILL)
        and not clause.has(WordClass.ROLE, WordClass.CHANGE, WordClass.TELLING)
    )
    foretold = (
        clause.says("tonight") and scene.sender.main and not clause.has(WordClass.THIRD, WordClass.ROLE)
    )
    sent_to = _SENT_TO.fullmatch(shape(clause.lexemes)) and not clause.lexemes[0].exact
    if not (acts or foretold or sent_to or _SENT_AT.search(shape(clause.lexemes))):
        return None
    return Doubt("", Why.UNCLEAR, likely([MOVE, named(*nicks)], scene) if foretold else (), None, nicks)


def _others(clause: Clause, context: SenderContext) -> tuple[str, ...]:
    """Whom a clause names besides its sender, unless it is a greeting."""
    return () if clause.polite else tuple(nick for nick in clause.nicks() if nick != context.sender.nick)
