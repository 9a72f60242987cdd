"""Grouping lexemes into sentences and clauses. A clause is the unit that counts, or does not."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from gmd.reading.orders.lexer import Lexeme, shape
from gmd.reading.vocabulary import WordClass
from gmd.rules.orders import BARE_VERBS

_IDLE = frozenset({WordClass.FILLER, WordClass.DAY, WordClass.COLON, WordClass.DASH})
_BREAKS = frozenset({WordClass.COMMA, WordClass.AND, WordClass.BUT})
_OPENERS = frozenset({WordClass.BECAUSE, WordClass.RETRACT, WordClass.OOPS})
_SOFT = frozenset({WordClass.DASH, WordClass.FOR})
_LOOKAHEAD = 6
_LONGEST_HEAD = 8

# The clause so far, a slash, and what follows the comma: where the comma parts nothing.
_ONE_CLAUSE = re.compile(
    r"""
      V+/[NS0FG].*        # «линч, пожалуй, Маша»
    | .*A/.*              # "as a doctor"
    | .*V.*/(AR|[BYM]).*  # «…, исполнитель Заяц», «… (на усмотрение дона)»
    | .*V.*N/R([mBY].*)?  # «допудар Маша (доктор)»
    | .*V.*/F[NR]m(m.*)?  # «охота на Машу (за Зайца)»
    | F[NR]/[VT].*        # «за Льва, бью Кота»
    | N/V                 # «Маша, линч»
    | [NR]/[NR]m[jk]*[VT].* | [NR][NR]/j*[VT].*  # «Лев (громила) бьёт Кота»
    | [^w]*/k.*           # «охота (за Зайца): Борис»
    """,
    re.VERBOSE,
)
_SENTENCE = re.compile(r"[^ez]+")
_QUESTION_MARK = re.compile(r"[ej]*z")  # «Маша...?», «Маша!?»
_COMPLETE = re.compile(r"V+[FG]?[NS]|[NS]V+")


@dataclass(frozen=True, slots=True)
class Clause:
    lexemes: tuple[Lexeme, ...]
    kinds: str  # the shape of the lexemes that carry meaning
    joined: bool  # it follows an "and"

    @classmethod
    def of(cls, lexemes: Iterable[Lexeme], *, joined: bool = False) -> "Clause":
        row = tuple(lexemes)
        return cls(row, shape(meaningful(row)), joined)

    def has(self, *kinds: WordClass) -> bool:
        return any(map(self.kinds.__contains__, kinds))

    def those(self, kind: WordClass) -> list[Lexeme]:
        return [lexeme for lexeme in self.lexemes if lexeme.kind is kind]

    def nicks(self) -> tuple[str, ...]:
        """Everyone it may name, but for those it rules out: «не Машу», «вместо Маши»."""
        if WordClass.NAME not in self.kinds:
            return ()
        nicks: dict[str, None] = {}
        ruled_out = False
        for lexeme in meaningful(self.lexemes):
            if lexeme.match and not ruled_out:
                nicks |= dict.fromkeys(lexeme.match.nicks)
            if lexeme.kind not in (WordClass.FOR, WordClass.AGAINST):
                ruled_out = lexeme.kind in (WordClass.NOT, WordClass.INSTEAD)
        return tuple(nicks)


@dataclass(frozen=True, slots=True)
class Sentence:
    clauses: tuple[Clause, ...]
    question: bool


def meaningful(lexemes: Iterable[Lexeme]) -> list[Lexeme]:
    return [lexeme for lexeme in lexemes if lexeme.kind not in _IDLE]


def sentences(lexemes: list[Lexeme]) -> Iterator[Sentence]:
    kinds = shape(lexemes)
    for found in _SENTENCE.finditer(kinds):
        start, end = found.span()
        question = bool(_QUESTION_MARK.match(kinds, end, end + _LOOKAHEAD))
        yield Sentence(_sharing_targets(list(_clauses(lexemes[start:end], found[0]))), question)


def _clauses(lexemes: list[Lexeme], kinds: str) -> Iterator[Clause]:
    clause: list[Lexeme] = []
    head, joined = "", False
    for at, lexeme in enumerate(lexemes):
        breaks = lexeme.kind in _BREAKS or (lexeme.two_faced and lexeme.word.kind in _BREAKS and "N" in head)
        if breaks or lexeme.kind in _OPENERS or lexeme.kind in _SOFT:
            following = (
                kinds[at + 1 : at + _LOOKAHEAD].replace(WordClass.FILLER, "").replace(WordClass.DAY, "")
            )
            tally = lexeme.kind is WordClass.DASH and any(
                one.text.isdigit() for one in lexemes[at + 1 : at + 2]
            )
            if clause and not tally and _ends_here(lexeme.kind, head, following):
                yield Clause.of(clause, joined=joined)
                clause, head, joined = [], "", lexeme.kind is WordClass.AND
        if not breaks:
            clause.append(lexeme)
            if lexeme.kind not in _IDLE and len(head) < _LONGEST_HEAD:
                head += lexeme.kind
    if clause:
        yield Clause.of(clause, joined=joined)


def _sharing_targets(clauses: list[Clause]) -> tuple[Clause, ...]:
    """In «линч и охота - Заяц» the name belongs to both labels."""
    for at, (first, second) in enumerate(pairwise(clauses)):
        if first.kinds == WordClass.VERB and second.joined and re.fullmatch("V[FG]?N", second.kinds):
            words = [clause.those(WordClass.VERB)[0].word for clause in (first, second)]
            if all(word.noun and word.verbs and BARE_VERBS.isdisjoint(word.verbs) for word in words):
                target = second.lexemes[shape(second.lexemes).index(WordClass.VERB) + 1 :]
                clauses[at] = Clause.of((*first.lexemes, *target), joined=first.joined)
    return tuple(clauses)


def _ends_here(sign: WordClass, head: str, following: str) -> bool:
    if sign in _SOFT:
        # A dash, a smiley or «за» ends a clause only between a whole order and a remark.
        return bool(_COMPLETE.fullmatch(head)) and following.lstrip(WordClass.DASH).startswith(
            (WordClass.UNKNOWN, WordClass.PRONOUN)
        )
    if sign in _OPENERS:
        return bool(head.strip(WordClass.VERB)) and not head.endswith(WordClass.NOT)
    return not _ONE_CLAUSE.fullmatch(f"{head}/{following.lstrip(WordClass.COMMA)}")
