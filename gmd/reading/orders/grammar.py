"""The shapes of an order: who acts, which verb, and on whom."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from gmd.reading.orders.core import core_of
from gmd.reading.orders.lexemes import MOVE, Lexeme, meaningful, named, shape
from gmd.reading.orders.patterns import Pattern
from gmd.reading.orders.results import Doubt, Said, Why
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.vocabulary import Word, WordClass
from gmd.rules.orders import Order
from gmd.rules.verbs import Takes

Finding = Said | Doubt  # with an empty line, which the caller fills in

_VERBS = (WordClass.VERB, WordClass.THIRD)
_LONGEST = 30
_MOST_TWO_FACED = 3

_PASSES = (
    Pattern("VERB+ [NOBODY NO ABSTAIN]+ VERB*", "охота: нет"),
    Pattern("[NOBODY ABSTAIN]+ NOT? VERB+ NOBODY?", "никого не лечу"),
    Pattern("VERB* NOBODY* NOT NOBODY? VERB+ NOBODY?", "линч: не голосую"),
    Pattern("NOBODY? VERB+ NOBODY? NOT NOBODY?", "стрелять не буду"),
    Pattern("NO VERB", "no lynch"),
)
_CANCELS = (
    Pattern("CANCEL VERB+ (FOR? [NAME SELF])?", "снимаю голос за Машу"),
    Pattern("VERB+ (FOR? [NAME SELF])? CANCEL", "голос за Машу снимаю"),
    Pattern("VERB+ CANCEL NAME", "unvote Маша"),
)
_AIMED = Pattern(
    "VERB* (?P<for>FOR)? (?P<target>PERSON) VERB* (?:AS* (?P<role>ROLE) VERB*)? (?:BY (?P<executor>PERSON))?",
    "допом Машу как дока исполнитель Заяц",
)
_TWO_TARGETS = Pattern("VERB* (?P<target>[NAME SELF]) VERB* (?P<second>[NAME SELF]) VERB*", "обмен Маша Лев")
_USED = Pattern("VERB+ [SELF VAGUE]?", "использую аптечку")
_MEMBER = Pattern("FOR [NAME ROLE]", "за Льва")
_ROLE_IN_LABEL = Pattern("VERB ROLE NAME", "ход доктора: Кот")
_SUBJECT = Pattern(
    """[NAME ROLE] (?: [NOBODY ME]? NOT? THIRD .*
    | CANCEL? VERB+ FOR? [PERSON ME NOBODY NO] .* | CANCEL VERB )""",
    "Громила бьёт Кота",
)
_UNDECLINED = Pattern("VERB [FILLER DAY]* SIGN | NAME SIGN+ FILLER* VERB", "Линч - Маша")
_DECLINED = Pattern("[FOR AGAINST] | SIGN FILLER+ NAME", "голос - в Машу")


@dataclass(frozen=True, slots=True)
class _Draft:
    """A clause's core with the parts that may stand anywhere taken out."""

    row: list[Lexeme]
    undeclined: bool
    member: str | None = None
    marked: bool = False


def find_order(lexemes: Sequence[Lexeme], context: SenderContext) -> Finding | None:
    """The order in a clause, whatever else stands there; None if its core has no order's shape."""
    if len(meaningful(lexemes)) > _LONGEST:
        return None
    fallback = None
    for reading in _readings(lexemes):
        found = _single(core_of(reading, context), _undeclined(reading), context)
        if isinstance(found, Said) or (found and found.why is Why.AMBIGUOUS):
            return found
        fallback = fallback or found
    return fallback


def likely(lexemes: Sequence[Lexeme], scene: SenderContext) -> tuple[Order, ...]:
    """The order that some lexemes would be, if nothing about them is in doubt."""
    row = [named(scene.sender.nick) if one.kind is WordClass.ME else one for one in lexemes]
    found = find_order(row, scene)
    return (found.order,) if isinstance(found, Said) else ()


def _readings(lexemes: Sequence[Lexeme]) -> Iterator[Sequence[Lexeme]]:
    """A nick such as "Don" or «Вечер» is a name first, and the word it looks like only if need be.

    So is a lower-case word of a longer nick: «злой» is no second target beside a real name.
    """
    if any(one.kind is WordClass.UNKNOWN for one in lexemes):  # «лечу всю ночь», though Ночь plays
        lexemes = [_as_word(one) if one.two_faced and one.written.islower() else one for one in lexemes]
    yield lexemes
    places = [
        at
        for at, one in enumerate(lexemes)
        if one.two_faced
        or (one.match and one.match.partial and one.written.islower() and _is_aside(lexemes, at))
    ][:_MOST_TWO_FACED]
    for size in range(1, len(places) + 1):
        for chosen in combinations(places, size):
            yield [_as_word(lexeme) if at in chosen else lexeme for at, lexeme in enumerate(lexemes)]


def _as_word(lexeme: Lexeme) -> Lexeme:
    return lexeme._replace(kind=lexeme.word.kind, match=None)


def _is_aside(lexemes: Sequence[Lexeme], at: int) -> bool:
    names = [place for place, one in enumerate(lexemes) if one.match and not one.match.partial]
    return bool(names) and all(abs(place - at) > 1 for place in names)


def _undeclined(lexemes: Sequence[Lexeme]) -> bool:
    """Whether names stand as they are: «Линч - Александра» is her, «вешаем Александра» may be him."""
    kinds = shape(lexemes)
    nouns = all(lexeme.word.noun for lexeme in lexemes if lexeme.kind in _VERBS)
    return nouns and bool(_UNDECLINED.search(kinds)) and not _DECLINED.search(kinds)


def _single(row: list[Lexeme], undeclined: bool, context: SenderContext) -> Finding | None:
    rest = [lexeme for lexeme in row if lexeme.kind is not WordClass.DON_DECIDES]
    draft = _with_actor(_Draft(rest, undeclined, marked=len(rest) < len(row)), context)
    if shape(draft.row) == WordClass.ABSTAIN:
        return Said("", Order(context.words.vote), exact=True)
    word = _merged([lexeme.word for lexeme in draft.row if lexeme.kind is WordClass.VERB], context)
    if word is None:
        return None
    choice = context.verb(word, draft.member)
    readings = [_filled(verb, draft, context) for verb in choice.verbs or ("",)]
    found = next(filter(None, readings), None)
    if isinstance(found, Said) and not choice.verbs and not found.order.target:
        return None  # «статусного нет», from someone who indeed has none
    one_slot = len({context.spec(verb).slot for verb in choice.verbs}) == 1 < len(choice.verbs)
    if choice.sure or found is None or (one_slot and isinstance(found, Said) and not found.order.target):
        return found
    options = tuple(one.order for one in readings if isinstance(one, Said) and one.order.verb)
    if len(choice.verbs) == 1:
        return Doubt("", Why.UNCLEAR, options, choice.verbs[0])
    return Doubt("", Why.UNCLEAR, options=options)


def _with_actor(draft: _Draft, context: SenderContext) -> _Draft:
    """Takes out who is to act: a clanmate («за Льва», «Громила бьёт») or the sender himself."""
    row, sender = draft.row, context.sender
    kinds = shape(row)
    if found := _MEMBER.search(kinds):
        mates = [nick for nick in context.people(row[found.start() + 1]) if nick in sender.mate_verbs]
        rest = [*row[: found.start()], *row[found.end() :]]
        voting = any(context.words.vote in lexeme.word.verbs for lexeme in rest)
        if len(mates) == 1 and not voting:
            return replace(draft, row=_first_person(rest, mates[0], context), member=mates[0])
    if _ROLE_IN_LABEL.fullmatch(kinds) and row[0].word.noun and context.words.vote not in row[0].word.verbs:
        row = [row[1], row[0], row[2]]
    if not _SUBJECT.fullmatch(shape(row)):
        return draft
    word = next(lexeme.word for lexeme in row if lexeme.kind in _VERBS)
    people = context.people(row[0], undeclined=True)
    own_role = (
        row[0].kind is WordClass.ROLE and not sender.mates and (word.noun or context.is_own_role(row[0]))
    )
    if own_role or people == (sender.nick,):
        return replace(draft, row=_first_person(row[1:], sender.nick, context))
    copied = sender.mate_verbs.get(people[0]) if len(people) == 1 else None
    if copied and context.verb(word, people[0]).verbs == (copied,):
        return replace(draft, row=_first_person(row[1:], people[0], context), member=people[0])
    return draft


def _first_person(row: list[Lexeme], actor: str, context: SenderContext) -> list[Lexeme]:
    """The rest of a clause as the actor would have put it."""
    stand_ins = {WordClass.ME: named(context.sender.nick)}
    if WordClass.THIRD in shape(row):
        stand_ins[WordClass.SELF] = named(actor)
    row = [stand_ins.get(lexeme.kind, lexeme) for lexeme in row]
    row = [one._replace(kind=WordClass.VERB) if one.kind is WordClass.THIRD else one for one in row]
    return row if not row or WordClass.VERB in shape(row) else [MOVE, *row]


def _merged(words: list[Word], context: SenderContext) -> Word | None:
    """The one verb that several words agree on: «сажаю в карцер», «ход: лечу», «стреляю из пистолета»."""
    telling = [word for word in words if word.verbs or word.loose]
    telling = [word for word in telling if not word.slang] or telling
    if len(telling) < 2:
        return next(iter(telling or sorted(words, key=lambda word: not word.of_role)), None)
    meanings = [dict.fromkeys((*word.verbs, *word.loose)) for word in telling]
    shared = [verb for verb in meanings[0] if all(verb in others for others in meanings)]
    nouns = [word for word in telling if word.noun and not context.sender.verbs.isdisjoint(word.verbs)]
    if shared and len(nouns) == 1:
        return nouns[0]  # it names the order, and the verb only goes with it: «убиваем Машу допом»
    proper = [verb for verb in shared if any(verb in word.verbs for word in telling)]
    fullest = [verb for verb in proper if all(verb in word.verbs for word in telling)]
    if context.sender.verbs.isdisjoint(fullest):
        fullest = proper
    return Word(WordClass.VERB, tuple(fullest), tuple(shared)) if shared else None


def _filled(verb: str, draft: _Draft, context: SenderContext) -> Finding | None:
    kinds, spec = shape(draft.row), context.spec(verb)
    order = Order(verb, member=draft.member, don_decides=draft.marked, takes=spec.takes)
    if any(pattern.fullmatch(kinds) for pattern in _CANCELS):
        # «Отмена убиваем Льва» takes something back and then gives an order.
        gives = WordClass.NAME in kinds and any(one.finite and not one.word.implies for one in draft.row)
        return None if gives else Said("", replace(order, cancel=True, don_decides=False), exact=True)
    if any(pattern.fullmatch(kinds) for pattern in _PASSES):
        # «Не вешаю» is a pass; «рано вешать» and «кроме линча» are talk.
        refusal = all(lexeme.among("refusing") for lexeme in draft.row if lexeme.kind is WordClass.NOT)
        return Said("", order, exact=True) if refusal else None
    if spec.takes is Takes.NOTHING:
        return (
            Said("", replace(order, target=context.sender.nick), exact=True)
            if _USED.fullmatch(kinds)
            else None
        )
    if spec.two_targets:
        return _with_two_targets(order, draft, context)
    aimed = _AIMED.fullmatch(kinds)
    if not aimed or (aimed["for"] and not (spec.aimed_with_for or spec.words)):
        return None
    return _aimed(order, aimed, draft, context)


def _with_two_targets(order: Order, draft: _Draft, context: SenderContext) -> Finding | None:
    if not (found := _TWO_TARGETS.fullmatch(shape(draft.row))):
        return None
    names = [draft.row[found.start(part)] for part in ("target", "second")]
    if names[0].linked and not names[1].linked:  # «на Кота перенаправляю Аню»
        names.reverse()
    first, second = map(context.people, names)
    if len(first) > 1 or len(second) > 1:
        return Doubt("", Why.AMBIGUOUS, (), order.verb, max(first, second, key=len))
    return Said("", replace(order, target=first[0], second=second[0]), exact=False)


def _aimed(order: Order, aimed: re.Match[str], draft: _Draft, context: SenderContext) -> Finding | None:
    verb, spec = order.verb, context.spec(order.verb)
    target = draft.row[aimed.start("target")]
    role, executor = (draft.row[aimed.start(part)] if aimed[part] else None for part in ("role", "executor"))
    if role and not spec.with_role and not context.people(role):
        role = None  # a mere remark: «линч Маша (маньяк)»
    if (role and not spec.with_role) or (executor and not spec.with_executor):
        return None
    targets = context.people(target, undeclined=draft.undeclined)
    if target.kind is WordClass.SELF and draft.member:
        targets += (draft.member,)  # in «за Льва: бью себя» it may be either of them
    executors = context.people(executor, undeclined=True) if executor else (context.sender.nick,)
    for people in (targets, executors):
        if len(people) != 1:
            return Doubt("", Why.AMBIGUOUS if people else Why.UNKNOWN_NAME, (), verb, people)
    order = replace(order, target=targets[0])
    if role and role.word.role:
        order = replace(order, role=context.words.role(role.word.role, context.sender.dealt))
    elif spec.with_role:
        return Doubt("", Why.INCOMPLETE, (), verb, targets)
    if spec.with_executor:
        order = replace(order, executor=executors[0])
        if not executor:
            return Doubt("", Why.INCOMPLETE, (order,), verb, targets)
    by_nick = bool(target.match and targets[0] in target.match.by_nick)
    return Said("", order, context.spelt_out(target, targets[0]), by_nick)
