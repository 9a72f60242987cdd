"""Grouping lexemes into sentences and clauses. A clause is the unit that counts, or does not."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise

from gmd.reading.orders.lexemes import IDLE, Lexeme, meaningful, shape
from gmd.reading.orders.patterns import Pattern, classes
from gmd.reading.orders.run_on import part_run_on
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.vocabulary import Word, WordClass, listed

_BREAKS = classes("COMMA AND BUT")
_OPENERS = classes("BECAUSE THAT IF RETRACT OOPS")
_RULING_OUT = classes("NOT INSTEAD")
_LOOKAHEAD = 6
_LONGEST_HEAD = 8

_SENTENCE = Pattern("[^STOP QUESTION_MARK]+", "линч Маша")
_QUESTION_MARK = Pattern("[STOP DASH COMMA]* QUESTION_MARK", "Маша...?")
_LABELLED = Pattern("VERB [FILLER DAY]* SIGN | NAME SIGN+ FILLER* VERB", "Линч на сегодня: Маша")
_SHARED_TARGET = Pattern("VERB [FOR AGAINST]? [NAME NOBODY]", "охота - Заяц")
_TARGET_FIRST = Pattern("NAME VERB", "Льва проверить")
_ROLE_OR_EXECUTOR = Pattern("[AS SOMEONE]* ROLE | BY | BY_SELF", "статус - доктор")

# Where a comma, a bracket or an "and" parts nothing. A slash stands in its place.
_ONE_CLAUSE = (
    Pattern(
        "VERB+ / (?! [NAME SELF] VERB ([COMMA AND BUT] | $)) [NAME SELF NOBODY FOR AGAINST] [^OTHER_VERB]*",
        "линч пожалуй / Маша",
    ),
    Pattern("VERB+ / NO COMMA?", "охота / нет)"),
    Pattern(".* VERB .* / DON_DECIDES .*", "охота Маша / на усмотрение дона"),
    Pattern(".* VERB .* / FOR [NAME ROLE] COMMA (COMMA .*)?", "охота на Машу / за Зайца)"),
    Pattern("[FOR AGAINST]? [NAME PRONOUN] / VERB ([AND COMMA BUT DASH] .*)?", "его / вешаю"),
    Pattern("[^OTHER_WORD OTHER_VERB]* / COLON .*", "охота за Зайца / : Маша"),
    Pattern("VERB / ASKING .* NAME .*", "хочу проверить / кто Маша"),
)
# The same for a Don alone. From anybody else these are two orders.
_ONE_COPY = (
    Pattern("FOR [NAME ROLE] / [VERB THIRD] .*", "за Льва / бью Кота"),
    Pattern("[NAME ROLE] / [NAME ROLE] COMMA SIGN* [VERB THIRD] .*", "Лев / громила) бьёт Кота"),
    Pattern("[NAME ROLE]{2} / DASH* [VERB THIRD] .*", "Лев громила / бьёт Кота"),
)


@dataclass(frozen=True, slots=True)
class Clause:
    lexemes: tuple[Lexeme, ...]
    kinds: str  # the shape of the lexemes that carry meaning
    joined: bool  # it follows an "and"
    opposed: bool = False  # it follows a "but"
    _classes: frozenset[WordClass] = field(init=False, compare=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_classes", frozenset(lexeme.kind for lexeme in self.lexemes))

    @classmethod
    def of(cls, lexemes: Iterable[Lexeme], *, joined: bool = False, opposed: bool = False) -> "Clause":
        row = tuple(lexemes)
        return cls(row, shape(meaningful(row)), joined, opposed)

    def with_words(self, lexemes: Iterable[Lexeme]) -> "Clause":
        return Clause.of(lexemes, joined=self.joined, opposed=self.opposed)

    def has(self, *kinds: WordClass) -> bool:
        return not self._classes.isdisjoint(kinds)

    def order_word(self) -> Word | None:
        """The first word that names an order, in whatever form, and is nobody's name."""
        return next((one.word for one in self.lexemes if one.word.verbs and not one.match), None)

    def those(self, kind: WordClass) -> list[Lexeme]:
        return [lexeme for lexeme in self.lexemes if lexeme.kind is kind]

    def says(self, words: str) -> bool:
        """Whether it has a word from one of the vocabulary's [alone] lists."""
        return any(lexeme.among(words) for lexeme in self.lexemes)

    @property
    def continues(self) -> bool:
        """It may add a target to the verb before it, as «и за Льва» may and «и против Льва» may not."""
        return self.joined and not self.has(WordClass.AGAINST)

    @property
    def polite(self) -> bool:
        return any(lexeme.word.polite for lexeme in self.lexemes)

    @property
    def head(self) -> Lexeme | None:
        """The order word that says most: «лечу» in «ход: лечу Машу»."""
        words = [lexeme for lexeme in self.lexemes if lexeme.kind in (WordClass.VERB, WordClass.THIRD)]
        return min(words, key=lambda one: (not one.word.verbs, one.word.slang, not one.finite), default=None)

    @property
    def may_hold_verb(self) -> bool:
        """A nick such as "Guard" may be one."""
        hidden = len(self.kinds) > 1 and any(
            one.match and one.word.kind is WordClass.VERB for one in self.lexemes
        )
        return hidden or self.has(WordClass.VERB, WordClass.THIRD, WordClass.ABSTAIN)

    @property
    def labelled(self) -> bool:
        return bool(_LABELLED.search(shape(self.lexemes)))

    @property
    def first_person(self) -> bool:
        """The sender says that he does it, or asks that it be done."""
        return any(lexeme.finite for lexeme in self.lexemes) or self.has(
            WordClass.SPEAKER, WordClass.WILL, WordClass.GO
        )

    def nicks(self) -> tuple[str, ...]:
        """Everyone it may name, but for those it rules out: «не Машу», «вместо Маши»."""
        nicks: dict[str, None] = {}
        ruled_out: Lexeme | None = None
        for lexeme in meaningful(self.lexemes):
            if lexeme.match and (not ruled_out or _is_companion(lexeme, ruled_out)):
                nicks |= dict.fromkeys(lexeme.match.nicks)
            if lexeme.kind not in (WordClass.FOR, WordClass.AGAINST):
                ruled_out = lexeme if lexeme.kind in _RULING_OUT else None
        return tuple(nicks)


def _is_companion(name: Lexeme, preposition: Lexeme) -> bool:
    """«С Машей» is with her, and «с Маши» off her."""
    return preposition.text in listed("links", "pair") and name.ends_as("instrumental")


@dataclass(frozen=True, slots=True)
class Sentence:
    clauses: tuple[Clause, ...]
    question: bool


def sentences(lexemes: list[Lexeme], context: SenderContext | None = None) -> Iterator[Sentence]:
    if context:
        lexemes = _without_inner_breaks(lexemes, context)
    kinds = shape(lexemes)
    unbroken = _ONE_CLAUSE if context and not context.sender.mate_verbs else (*_ONE_CLAUSE, *_ONE_COPY)
    for found in _SENTENCE.finditer(kinds):
        start, end = found.span()
        question = bool(_QUESTION_MARK.match(kinds[end : end + _LOOKAHEAD]))
        clauses = [piece for clause in _clauses(lexemes[start:end], unbroken) for piece in _pieces(clause)]
        yield Sentence(_sharing_targets(clauses, context), question)


def _without_inner_breaks(lexemes: list[Lexeme], context: SenderContext) -> list[Lexeme]:
    """Keeps an order of several parts in one clause: «допом Петю, статус - коми», «меняю Кота и Льва»."""
    result: list[Lexeme] = []
    spec, names = None, 0
    for at, lexeme in enumerate(lexemes):
        if lexeme.kind is WordClass.VERB and len(verbs := context.verb(lexeme.word).verbs) == 1:
            same = spec and (spec.name == verbs[0] or lexeme.among("target"))
            spec, names = (spec, names) if same else (context.spec(verbs[0]), 0)
        names += lexeme.kind in (WordClass.NAME, WordClass.SELF)
        if spec and (lexeme.kind in _BREAKS or lexeme.kind in (WordClass.STOP, WordClass.THAT)):
            following = shape(meaningful(lexemes[at + 1 : at + _LOOKAHEAD])).lstrip(
                WordClass.COMMA + WordClass.THAT
            )
            second = (
                spec.two_targets and names == 1 and following.startswith((WordClass.NAME, WordClass.SELF))
            )
            if second or (spec.with_role and _ROLE_OR_EXECUTOR.match(following)):
                continue
        if spec and spec.with_role and lexeme.kind is WordClass.SOMEONE:
            continue
        result.append(lexeme)
    return result


def _clauses(lexemes: list[Lexeme], unbroken: Iterable[Pattern]) -> Iterator[Clause]:
    clause: list[Lexeme] = []
    head, link = "", WordClass.COMMA
    for at, lexeme in enumerate(lexemes):
        breaks = lexeme.kind in _BREAKS or (
            lexeme.two_faced and lexeme.word.kind in _BREAKS and WordClass.NAME in head
        )
        if breaks or lexeme.kind in _OPENERS:
            if clause and _ends_here(lexeme.kind, head, lexemes[at + 1 : at + _LOOKAHEAD], unbroken):
                yield Clause.of(clause, joined=link is WordClass.AND, opposed=link is WordClass.BUT)
                clause, head, link = [], "", WordClass.COMMA
            if not clause and lexeme.kind in (WordClass.AND, WordClass.BUT):
                link = lexeme.kind
        if not breaks:
            clause.append(lexeme)
            if lexeme.kind not in IDLE and len(head) < _LONGEST_HEAD:
                head += lexeme.kind
    if clause:
        yield Clause.of(clause, joined=link is WordClass.AND, opposed=link is WordClass.BUT)


def _ends_here(sign: WordClass, head: str, ahead: list[Lexeme], unbroken: Iterable[Pattern]) -> bool:
    if sign in (WordClass.RETRACT, WordClass.OOPS):
        return bool(head.strip(WordClass.VERB)) and not head.endswith(WordClass.NOT)
    if sign in _OPENERS:
        return True
    following = shape(one for one in ahead if one.kind not in IDLE or one.kind in classes("SIGN"))
    both = f"{head}/{following.lstrip(WordClass.COMMA)}"
    return sign is WordClass.BUT or not any(pattern.fullmatch(both) for pattern in unbroken)


def _pieces(clause: Clause) -> Iterator[Clause]:
    first, *rest = part_run_on(clause.lexemes)
    yield clause.with_words(first) if rest else clause
    yield from map(Clause.of, rest)


def _sharing_targets(clauses: list[Clause], context: SenderContext | None) -> tuple[Clause, ...]:
    """In «линч и охота - Заяц» the name belongs to both verbs."""
    for at, (first, second) in enumerate(pairwise(clauses)):
        if second.kinds == WordClass.VERB and second.joined and _TARGET_FIRST.fullmatch(first.kinds):
            verb = second.those(WordClass.VERB)[0]
            if verb.word.verbs and not (verb.word.noun or verb.word.slang):  # «Льва проверить и повесить»
                clauses[at + 1] = second.with_words((*first.those(WordClass.NAME), *second.lexemes))
        elif first.kinds == WordClass.VERB and second.joined and _SHARED_TARGET.fullmatch(second.kinds):
            one, other = (clause.those(WordClass.VERB)[0] for clause in (first, second))
            aimed = one.word.verbs and not (context and context.spec(one.word.verbs[0]).bare)
            if aimed and other.word.verbs and one.word.noun == other.word.noun:
                target = second.lexemes[second.lexemes.index(other) + 1 :]
                shared = (lexeme for lexeme in target if lexeme.kind is not WordClass.FOR)
                clauses[at] = first.with_words((*first.lexemes, *shared))
    return tuple(clauses)
