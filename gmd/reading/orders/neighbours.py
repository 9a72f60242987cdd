"""Words whose class depends on the words beside them."""

from dataclasses import replace
from itertools import groupby
from operator import attrgetter

from gmd.reading.naming.names import Match
from gmd.reading.orders.lexemes import ROLE_MOVE, Lexeme, shape
from gmd.reading.orders.patterns import Pattern, classes
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.vocabulary import WordClass, listed

_ENDS_SUBJECT = classes("STOP QUESTION_MARK COMMA SOMEONE TEAM ROLE")
_MOST_UNQUOTED = 2
_EDGE = Lexeme(WordClass.STOP)

_LATE_TARGET = Pattern("(?:^|STOP) PADDING* VERB (STOP+) NAME (?=STOP|$)", "линч… Маша")
_ONLY_ONESELF = Pattern("PADDING* (?:VERB | FOR [NAME ROLE]) SIGN ([FILLER SPEAKER ME]) STOP*", "лечение - я")
_ONE_FOR_ANOTHER = Pattern("CHANGE NAME FILLER NAME", "меняю Машу на Льва")
_ROLE_LABEL = Pattern("AS SIGN NAME STOP*", "Статус: Маша")
_CALLED_OFF = Pattern("VERB [FILLER FOR]* NAME DASH? (RETRACT) (?=[STOP COMMA]|$)", "охоту на Льва отставить")
_THOUGHT_BETTER = Pattern(
    """(?:^|(?<=[STOP COMMA])) PADDING* (?P<order>FOR? NAME PADDING* (?:NOT VERB | VERB [NOT NOBODY])
    | NOT VERB [FILLER FOR]? NAME)
    [COMMA STOP DASH]+ SPEAKER? (?P<why>[RETRACT CANCEL]) (?=[STOP COMMA]|$)""",
    "Льва не лечу, передумал",
)
_EXECUTOR = Pattern(
    "NAME [^NAME]* ROLE [COMMA STOP DASH]* ([GO WILL TELLING THIRD DOING VERB]) NAME (?=[STOP COMMA]|$)",
    "Лев доктор, идёт Кот",
)


def settled(lexemes: list[Lexeme], context: SenderContext) -> list[Lexeme]:
    row = _joined_names(_unquoted_words(lexemes))
    row = list(map(_between, [_EDGE, *row], row, [*row[1:], _EDGE]))
    kinds = shape(row)
    for pause in _LATE_TARGET.finditer(kinds):
        row[pause.start(1) : pause.end(1)] = [Lexeme(WordClass.FILLER)] * len(pause[1])
    if _ROLE_LABEL.fullmatch(kinds) and row[0].among("status"):
        row[0] = ROLE_MOVE
    if (found := _ONLY_ONESELF.fullmatch(kinds)) and row[found.start(1)].among("self"):
        row[found.start(1)] = Lexeme(WordClass.SELF)
    if found := _EXECUTOR.search(kinds):
        verbs = (verb for one in row[: found.start(1)] for verb in one.word.verbs)
        if any(context.spec(verb).with_executor for verb in verbs) and not row[found.start(1)].word.noun:
            row[found.start(1)] = Lexeme(WordClass.BY)
    if (found := _ONE_FOR_ANOTHER.search(kinds)) and row[found.end() - 1].linked:
        row.insert(found.start() + 1, Lexeme(WordClass.INSTEAD))
    return _own_acts(_with_cancels(row), context.sender.nick)


def _with_cancels(row: list[Lexeme]) -> list[Lexeme]:
    """Spells out the cancel in «охоту на Льва отставить» and «Льва не лечу, передумал»."""
    kinds, cancel = shape(row), Lexeme(WordClass.CANCEL)
    if (found := _CALLED_OFF.search(kinds)) and row[found.start(1)].among("calling_off"):
        return [*row[: found.start(1)], cancel, *row[found.end() :]]
    found = _THOUGHT_BETTER.search(kinds)
    if not found or row[found.start("why")].among("joking"):
        return row
    start = found.start("order")
    verb, name = (row[kinds.index(kind, start)] for kind in (WordClass.VERB, WordClass.NAME))
    noun = verb._replace(text="", word=replace(verb.word, noun=True))
    return [*row[:start], Lexeme(WordClass.OOPS), noun, name, cancel, *row[found.end() :]]


def _between(before: Lexeme, lexeme: Lexeme, after: Lexeme) -> Lexeme:
    if lexeme.match:
        return lexeme._replace(linked=before.text in listed("links", "from_to"))
    if lexeme.kind is WordClass.VERB and before.among("replacing"):
        return Lexeme(WordClass.UNKNOWN, lexeme.text)  # «вместо проверки стреляю»
    kind = lexeme.kind
    if lexeme.text == "/" and after.kind is WordClass.VERB:
        kind = WordClass.COMMA  # it parts two orders, not two choices
    elif lexeme.text == "/" and before.word.noun:
        kind = WordClass.COLON
    elif lexeme.among("calling_off") and (before.word.noun or after.word.noun):
        kind = WordClass.CANCEL  # «выстрел отставить»
    elif lexeme.word.verbs and before.among("letting") and lexeme.ends_as("impersonal"):
        kind = WordClass.VERB  # «пусть повесят», «хочу чтобы повесили»
    elif kind is WordClass.THIRD and before.kind is WordClass.WILL and lexeme.ends_as("soft_sign_lost"):
        kind = kind if before.among("letting") else WordClass.VERB  # «хочу поохотится»
    elif lexeme.among("inverted_if") and before.kind in (WordClass.STOP, WordClass.COMMA) and after.match:
        kind = WordClass.IF  # "should Ann stay silent"
    elif kind is WordClass.INSTEAD and after.kind is WordClass.UNKNOWN and after.ends_as("with_a_thing"):
        kind = WordClass.FILLER  # «на чай с вареньем Льва» replaces nobody
    elif lexeme.among("meant_for") and before.word.noun and before.word.verbs and after.match:
        kind = WordClass.FILLER  # «голос для Льва»
    elif lexeme.among("everybody") and after.kind in (WordClass.FOR, WordClass.AGAINST):
        kind = WordClass.SOMEONE  # «все за Машу»
    elif before.match and lexeme.among("copula") and not after.among("mine"):
        kind = WordClass.TELLING
    elif kind is WordClass.UNKNOWN and lexeme.text[:1].isdigit():
        kind = _number(before, after)
    return lexeme._replace(kind=kind)


def _number(before: Lexeme, after: Lexeme) -> WordClass:
    """The 2 of «день 2» says nothing; any other number may be part of a name or a tally."""
    if WordClass.DAY in (before.kind, after.kind) or (before is _EDGE and after.kind is WordClass.VERB):
        return WordClass.FILLER
    tally = before.match or after.match or before.kind is WordClass.DASH
    return WordClass.STRANGER if tally else WordClass.UNKNOWN


def _own_acts(lexemes: list[Lexeme], sender: str) -> list[Lexeme]:
    """A player may speak of himself by name: «Кот вздыхает и отдаёт голос за Льва»."""
    own = False
    for at, lexeme in enumerate(lexemes):
        if lexeme.match or lexeme.kind in _ENDS_SUBJECT:
            own = bool(lexeme.match and lexeme.match.best == (sender,))
        elif own and lexeme.kind is WordClass.TELLING:
            lexemes[at] = lexeme._replace(kind=WordClass.DOING)
    return lexemes


def _unquoted_words(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Quotation marks around a name or a word or two quote nobody."""
    result: list[Lexeme] = []
    for quoted, group in groupby(lexemes, key=attrgetter("quoted")):
        run = list(group)
        plain = quoted and len(run) <= _MOST_UNQUOTED and WordClass.VERB not in shape(run)
        result += [one._replace(quoted=False) for one in run] if plain else run
    return result


def _joined_names(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Makes one name of «дарк ангел», «мистера Смита» and «саню 77»."""
    result: list[Lexeme] = []
    for lexeme in lexemes:
        first, second = result[-1].match if result else None, lexeme.match
        shared = tuple(nick for nick in first.nicks if nick in second.nicks) if first and second else ()
        if first and second and shared and (first.partial or second.partial):
            result[-1] = lexeme._replace(match=Match(shared, exact=None, partial=False))
        elif not (first and lexeme.text.isdigit() and all(lexeme.text in nick for nick in first.nicks)):
            result.append(lexeme)
    return result
