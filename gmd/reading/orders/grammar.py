"""The clauses that are orders. Every word of one must be accounted for, or it is not read here.

Patterns match a clause's shape, a letter for each word; `vocabulary.Kind` has the letters.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations

from gmd.reading.orders.clauses import meaningful
from gmd.reading.orders.lexer import Lexeme, named, shape
from gmd.reading.orders.results import Doubt, Said, Why
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.vocabulary import Word, WordClass, listed
from gmd.rules.orders import BARE_VERBS, Order
from gmd.rules.verbs import VerbSpec

Finding = Said | Doubt  # with an empty line, which the caller fills in

MOVE = Lexeme(WordClass.VERB, word=Word(WordClass.VERB, noun=True))
_SELF = Lexeme(WordClass.SELF)
_VERBS = (WordClass.VERB, WordClass.THIRD)
_PEOPLE = (WordClass.NAME, WordClass.SELF, WordClass.ROLE)
_LONGEST = 14
_MOST_TWO_FACED = 4

_PASS = re.compile(r"V+[0oP]+|[0P]+n?V+|n0?V+0?|V+0?n|0V+n|V+nV+0?|V+0nV+|oV")
_CANCEL = re.compile(r"XV+|V+X")
_CANCEL_NAMED = re.compile(r"XV+F?N|V+XN|V+F?NX")
_AIMED = re.compile(r"V*(?P<for>F)?(?P<target>[NSR])V*(?:A?(?P<role>R)V*)?(?:B(?P<executor>[NSR]))?")
_MEMBER = re.compile(r"F[NR]")
_SUBJECT = re.compile(r"[NR](?:0?n?T.*|X?V+F?[NSE0o].*|XV)")
_LABELLED = re.compile(r"V[fd]*[kj]|N[kj]+f*V")


@dataclass(frozen=True, slots=True)
class _Draft:
    """A clause with the parts that may stand anywhere taken out."""

    row: list[Lexeme]
    undeclined: bool
    member: str | None = None
    marked: bool = False


def parse(lexemes: Sequence[Lexeme], scene: SenderContext) -> list[Finding]:
    """The orders that a clause is made of; nothing if it has no order's shape."""
    if len(meaningful(lexemes)) > _LONGEST:
        return []
    fallback: list[Finding] = []
    for reading in _readings(lexemes):
        found = _series(_tidied(reading, scene), _undeclined(reading), scene)
        if found and all(isinstance(one, Said) or one.why is Why.AMBIGUOUS for one in found):
            return [_unless_mentioned(finding, reading) for finding in found]
        fallback = fallback or found
    return fallback


def _unless_mentioned(finding: Finding, lexemes: Sequence[Lexeme]) -> Finding:
    """With no name to show that it is an order, «оставляю аптечку» must not spend the medkit."""
    if isinstance(finding, Said) and finding.order.verb in BARE_VERBS and finding.order.target:
        fillers = {one.text for one in lexemes if one.kind is WordClass.FILLER and not one.word.polite}
        if not fillers <= listed("alone", "using") | listed("alone", "spending"):
            return Doubt("", Why.UNCLEAR, (finding.order,), finding.order.verb)
    return finding


def _readings(lexemes: Sequence[Lexeme]) -> Iterator[Sequence[Lexeme]]:
    """A nick such as "Don" or «Вечер» is a name first, and the word it looks like only if need be."""
    yield lexemes
    places = [at for at, lexeme in enumerate(lexemes) if lexeme.two_faced][:_MOST_TWO_FACED]
    for size in range(1, len(places) + 1):
        for chosen in combinations(places, size):
            yield [
                lexeme._replace(kind=lexeme.word.kind, match=None) if at in chosen else lexeme
                for at, lexeme in enumerate(lexemes)
            ]


def _undeclined(lexemes: Sequence[Lexeme]) -> bool:
    """Whether names stand as they are: «Линч - Александра» is her, «вешаем Александра» may be him."""
    verbs = [lexeme for lexeme in lexemes if lexeme.kind in _VERBS]
    if not all(verb.word.noun for verb in verbs):
        return False
    kinds = shape(lexemes)
    return bool(_LABELLED.search(kinds)) and not re.search("[FG]|[kj]f+N", kinds)


def _tidied(lexemes: Sequence[Lexeme], scene: SenderContext) -> list[Lexeme]:
    """The meaningful lexemes, with shorthand spelt out and repeats dropped."""
    row: list[Lexeme] = []
    for lexeme in _without_apology(meaningful(lexemes)):
        last = row[-1].kind if row else None
        if lexeme.kind in _PEOPLE and last is WordClass.INSTEAD:
            row.pop()
        elif lexeme.kind in _PEOPLE and last is WordClass.AGAINST:
            row[-1] = lexeme
        elif lexeme.kind is WordClass.BY_SELF:
            row += [Lexeme(WordClass.BY), _SELF]
        elif lexeme.kind is WordClass.VERB and lexeme.word.implies:
            row += [lexeme, Lexeme(lexeme.word.implies)]
        elif (
            last is WordClass.FOR and lexeme.kind is WordClass.VERB and scene.words.vote in lexeme.word.verbs
        ):
            row[-1] = lexeme  # «я за линч Льва»
        elif last in _PEOPLE and lexeme.kind in _PEOPLE and _same_person(row[-1], lexeme, scene):
            row[-1] = min(row[-1], lexeme, key=lambda one: (len(scene.people(one)), not _exact(one)))
        else:
            row.append(lexeme)
    return row


def _without_apology(row: list[Lexeme]) -> list[Lexeme]:
    """«Ой, ошиблась, лечу…» is an order; «передумал вешать…» is not."""
    kinds = shape(row)
    start = len(kinds) - len(kinds.lstrip(WordClass.OOPS + WordClass.RETRACT))
    infinitive = any(lexeme.kind is WordClass.VERB and lexeme.ends_as("infinitive") for lexeme in row)
    if infinitive and WordClass.RETRACT in kinds[:start]:
        return row
    return [lexeme for lexeme in row[start:] if lexeme.kind is not WordClass.OOPS]


def _same_person(one: Lexeme, other: Lexeme, scene: SenderContext) -> bool:
    return not set(scene.people(one)).isdisjoint(scene.people(other))


def _exact(lexeme: Lexeme) -> bool:
    return bool(lexeme.match and lexeme.match.exact)


def _series(row: list[Lexeme], undeclined: bool, scene: SenderContext) -> list[Finding]:
    """One order, or several with no comma between, if there is just one way to part them."""
    if whole := _single(row, undeclined, scene):
        return [whole]
    ways = []
    for cut in range(1, len(row)):
        if not re.search("[VT]", shape(row[cut:])) or WordClass.NOT in shape(row[:cut]):
            break
        head = _single(row[:cut], undeclined, scene)
        if isinstance(head, Said) and (rest := _series(row[cut:], undeclined, scene)):
            verbs = [one.order.verb if isinstance(one, Said) else one.verb for one in rest]
            if head.order.verb not in verbs:
                ways.append([head, *rest])
    return ways[0] if len(ways) == 1 else []


def _single(row: list[Lexeme], undeclined: bool, scene: SenderContext) -> Finding | None:
    rest = [lexeme for lexeme in row if lexeme.kind is not WordClass.DON_DECIDES]
    draft = _with_actor(_Draft(rest, undeclined, marked=len(rest) < len(row)), scene)
    kinds = shape(draft.row)
    if kinds == WordClass.ABSTAIN:
        return Said("", Order(scene.words.vote), exact=True)
    word = _merged([lexeme.word for lexeme in draft.row if lexeme.kind is WordClass.VERB])
    if word is None:
        return None
    choice = scene.verb(word, draft.member)
    found = _filled(choice.verbs[0] if choice.verbs else "", draft, scene)
    if choice.sure or found is None:
        return found
    sole = len(choice.verbs) == 1
    guess = (found.order,) if isinstance(found, Said) else found.guess
    return Doubt("", Why.UNCLEAR, guess if sole else (), choice.verbs[0] if sole else None)


def _with_actor(draft: _Draft, scene: SenderContext) -> _Draft:
    """Takes out who is to act: a clanmate («за Льва», «Громила бьёт») or the sender himself."""
    row, voice = draft.row, scene.voice
    kinds = shape(row)
    if found := _MEMBER.search(kinds):
        mates = [nick for nick in scene.people(row[found.start() + 1]) if nick in voice.mate_verbs]
        rest = [*row[: found.start()], *row[found.end() :]]
        voting = any(scene.words.vote in lexeme.word.verbs for lexeme in rest)
        if len(mates) == 1 and not voting:
            return replace(draft, row=_first_person(rest, mates[0], scene), member=mates[0])
    if kinds == "VRN" and row[0].word.noun:  # «ход доктора: Кот»
        row, kinds = [row[1], row[0], row[2]], "RVN"
    if not _SUBJECT.fullmatch(kinds):
        return draft
    word = next(lexeme.word for lexeme in row if lexeme.kind in _VERBS)
    people = scene.people(row[0], undeclined=True)
    own_role = kinds[0] == WordClass.ROLE and not voice.mates and (word.noun or voice.main in word.verbs)
    if own_role or people == (voice.nick,):
        return replace(draft, row=_first_person(row[1:], voice.nick, scene))
    copied = voice.mate_verbs.get(people[0]) if len(people) == 1 else None
    if copied and scene.verb(word, people[0]).verbs == (copied,):
        return replace(draft, row=_first_person(row[1:], people[0], scene), member=people[0])
    return draft


def _first_person(row: list[Lexeme], actor: str, scene: SenderContext) -> list[Lexeme]:
    """The rest of a clause as the actor would have put it."""
    stand_ins = {WordClass.ME: named(scene.voice.nick)}
    if WordClass.THIRD in shape(row):
        stand_ins[WordClass.SELF] = named(actor)
    row = [stand_ins.get(lexeme.kind, lexeme) for lexeme in row]
    row = [
        lexeme._replace(kind=WordClass.VERB) if lexeme.kind is WordClass.THIRD else lexeme for lexeme in row
    ]
    return row if not row or WordClass.VERB in shape(row) else [MOVE, *row]


def _merged(words: list[Word]) -> Word | None:
    """The one verb that several words agree on: «сажаю в карцер», «ход: лечу»."""
    named = [word for word in words if word.verbs or word.loose] or words[:1]
    for word in sorted(named, key=lambda word: (not word.verbs, len(word.verbs))):
        if all(other is word or _allows(other, word) for other in named):
            return _narrowed(word, named) if len(named) > 1 else word
    return None


def _narrowed(word: Word, words: list[Word]) -> Word:
    """«Стреляю» may be a hunt, but «стреляю из пистолета» takes a pistol."""
    loose = [verb for verb in word.loose if all(verb in other.verbs + other.loose for other in words)]
    proper = [verb for verb in loose if any(verb in other.verbs for other in words)]
    return replace(word, verbs=(*word.verbs, *proper), loose=tuple(loose))


def _allows(other: Word, word: Word) -> bool:
    return bool(word.verbs) and {*other.verbs, *other.loose}.issuperset(word.verbs)


def _filled(verb: str, draft: _Draft, scene: SenderContext) -> Finding | None:
    kinds = shape(draft.row)
    order = Order(verb, member=draft.member, don_decides=draft.marked)
    if _CANCEL.fullmatch(kinds) or _CANCEL_NAMED.fullmatch(kinds):
        return Said("", replace(order, cancel=True, don_decides=False), exact=True)
    if _PASS.fullmatch(kinds):
        # «Не вешаю» is a pass; «рано вешать» and «кроме линча» are talk.
        negations = {lexeme.text for lexeme in draft.row if lexeme.kind is WordClass.NOT}
        return Said("", order, exact=True) if negations <= listed("alone", "refusing") else None
    if verb in BARE_VERBS:
        used = re.fullmatch("V+S?", kinds)
        return Said("", replace(order, target=scene.voice.nick), exact=True) if used else None
    aimed = _AIMED.fullmatch(kinds)
    if not aimed or (aimed["for"] and not (verb and scene.words.specs[verb].aimed_with_for)):
        return None
    return _aimed(order, aimed, draft, scene)


def _aimed(order: Order, aimed: re.Match[str], draft: _Draft, scene: SenderContext) -> Finding | None:
    verb, words = order.verb, scene.words
    spec = words.specs.get(verb) or VerbSpec(verb)
    target, role, executor = (
        draft.row[aimed.start(part)] if aimed[part] else None for part in ("target", "role", "executor")
    )
    if role and not spec.with_role and not scene.people(role):
        role = None  # a mere remark: «линч Маша (маньяк)»
    if (
        not target
        or spec.two_targets
        or (role and not spec.with_role)
        or (executor and not spec.with_executor)
    ):
        return None
    targets = scene.people(target, undeclined=draft.undeclined)
    if target.kind is WordClass.SELF and draft.member:
        targets += (draft.member,)  # in «за Льва: бью себя» it may be either of them
    executors = scene.people(executor, undeclined=True) if executor else (scene.voice.nick,)
    for people in (targets, executors):
        if len(people) != 1:
            return Doubt("", Why.AMBIGUOUS if people else Why.UNKNOWN_NAME, (), verb, people)
    order = replace(order, target=targets[0])
    if role and role.word.role:
        order = replace(order, role=words.role(role.word.role, scene.voice.dealt))
    elif spec.with_role:
        return Doubt("", Why.INCOMPLETE, (), verb, targets)
    if spec.with_executor:
        order = replace(order, executor=executors[0])
        if not executor:
            return Doubt("", Why.INCOMPLETE, (order,), verb, targets)
    return Said("", order, scene.spelt_out(target, targets[0]))
