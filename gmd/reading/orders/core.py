"""The words of a clause that make up its order. Whether the rest overrules it is for `qualifiers` to say."""

from collections.abc import Sequence

from gmd.reading.orders.lexemes import Lexeme, meaningful, shape
from gmd.reading.orders.patterns import Pattern, classes
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.vocabulary import WordClass

_PEOPLE = classes("PERSON")
_BYSTANDERS = classes(
    "OTHER_WORD OTHER_VERB SOMEONE TEAM CHANGE OOPS RETRACT BECAUSE THAT IF HEDGE ASKING OTHER_DAY TOWARDS"
)
_SELF = Lexeme(WordClass.SELF)

# Each pattern's first group is no part of the order.
_ASIDES = (
    Pattern("(PREPOSITION [UNKNOWN THING]* [PERSON PRONOUN ME VAGUE]?)", "по совету Льва"),
    Pattern("((?:AS|NOBODY) [UNKNOWN THING]+) (?![UNKNOWN THING PERSON])", "как зеницу ока"),
    Pattern("(NOT) (?=[UNKNOWN THING] [^NAME])", "не особо охотно вешаю Машу"),
    Pattern("([FOR AGAINST] PRONOUN? [UNKNOWN THING]+) (?![UNKNOWN THING PERSON])", "линч Маша за молчание"),
)
_REPLACED = Pattern("(INSTEAD [UNKNOWN THING]* [PERSON PRONOUN]?)", "вместо Маши")
_IN_ROLE = Pattern("(AS [UNKNOWN PRONOUN]* ROLE)", "лечу Машу как доктор")
_TITLE = Pattern("(?<=[VERB FOR AGAINST]) ROLE NAME $", "лечу комиссара Льва")
_RULED_OUT = Pattern("NAME (NOT [FOR AGAINST]? NAME) $", "вешаю Льва не Машу")
_COMMENT_FIRST = Pattern(
    "^(NAME [OTHER_WORD ROLE]+) (?=VERB [FOR AGAINST]? [NAME SELF])", "Маша мирная вешаю Льва"
)


def core_of(lexemes: Sequence[Lexeme], context: SenderContext) -> list[Lexeme]:
    """With shorthand spelt out and repeats dropped."""
    row = meaningful(lexemes)
    specs = [context.spec(verb) for one in row for verb in one.word.verbs]
    pair = any(spec.two_targets for spec in specs)
    for pattern in (*_ASIDES, _COMMENT_FIRST, _RULED_OUT, *(() if pair else (_REPLACED,))):
        row = _without(pattern, row)
    if not any(spec.with_role for spec in specs):
        row = _without(_IN_ROLE, row)
        if (title := _TITLE.search(shape(row))) and not context.people(row[title.start()]):
            del row[title.start()]
    row = [one for one in row if one.kind not in _BYSTANDERS and not (pair and one.kind is WordClass.INSTEAD)]
    if any(one.kind is WordClass.NAME for one in row):
        row = [one for one in row if one.kind is not WordClass.PRONOUN]
    return _tidied(row, context)


def _without(pattern: Pattern, row: list[Lexeme]) -> list[Lexeme]:
    for found in reversed(list(pattern.finditer(shape(row)))):
        row = [*row[: found.start(1)], *row[found.end(1) :]]
    return row


def _tidied(lexemes: list[Lexeme], context: SenderContext) -> list[Lexeme]:
    row: list[Lexeme] = []
    for lexeme in lexemes:
        last = row[-1].kind if row else None
        if lexeme.kind in _PEOPLE and last is WordClass.AGAINST:
            row[-1] = lexeme
        elif lexeme.kind is WordClass.BY_SELF:
            row += [Lexeme(WordClass.BY), _SELF]
        elif lexeme.kind is WordClass.VERB and lexeme.word.implies:
            row += [lexeme, Lexeme(lexeme.word.implies)]
        elif last is WordClass.FOR and lexeme.kind is WordClass.VERB:
            row[-1] = lexeme  # «я за линч Льва»
        elif last in _PEOPLE and lexeme.kind in _PEOPLE and _same_person(row[-1], lexeme, context):
            row[-1] = min(row[-1], lexeme, key=lambda one: (len(context.people(one)), not one.exact))
        else:
            row.append(lexeme)
    return row


def _same_person(one: Lexeme, other: Lexeme, context: SenderContext) -> bool:
    return not set(context.people(one)).isdisjoint(context.people(other))
