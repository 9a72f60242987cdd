"""Cutting a folded line into names, known words, unknown words and punctuation."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from gmd.reading.lexicon import Lexicon
from gmd.reading.naming.names import Match, Names
from gmd.reading.naming.spelling import TOKEN
from gmd.reading.vocabulary import Word, WordClass, listed

_SIGNS = {
    **dict.fromkeys(".!;|", WordClass.STOP),
    **dict.fromkeys(",()", WordClass.COMMA),
    **dict.fromkeys(":=", WordClass.COLON),
    **dict.fromkeys("+&", WordClass.AND),
    **dict.fromkeys("/\\", WordClass.OR),
    **dict.fromkeys("❌🚫≠", WordClass.NOT),
    **dict.fromkeys("?❓", WordClass.QUESTION_MARK),
    "\u0336": WordClass.RETRACT,  # struck through
}
_MARKUP = frozenset("*_@#'[]{}<>~")
_OPENS_QUOTE = {"«": True, "„": True, "»": False, "”": False, "“": None, '"': None}  # None: either
_JOINERS = frozenset("-_'@")
_WORDLIKE = (WordClass.NAME, WordClass.UNKNOWN, WordClass.FILLER, WordClass.DAY, WordClass.ROLE)
_BBCODE = re.compile(r"\[/?(?:в|i|u|\*|list|соlоr|sizе)(?:=[^\]]{0,20})?\]")  # as folded
_DECORATION = re.compile(r"\b\d\d?[./]\d\d(?:[./]\d{2,4})?\b|\b100 ?%|^\+1\b|(?<= )(?::-?|х)[dд]+$")
_LATE_TARGET = re.compile(r"(?:^|e)f*V(e+)N(?=e|$)")  # «линч… Маша»
_STRUCK = re.compile(r"~~|\[/?s\]")
_FIRST_NUMBER = re.compile(r"\d{1,2}(?:[.)]| -)|[^\W\d]\)")
_LATER_NUMBER = re.compile(r"(?<= )[2-9][.)](?= ?\w)")
_LONG_RUN = re.compile(r"([^\w\s]|_)\1{7,}+")  # a ruled line says no more than three dashes
_BLANK = Word(WordClass.UNKNOWN)


class Lexeme(NamedTuple):
    """A tuple, since one is made for every word and a frozen dataclass is slower to make."""

    kind: WordClass
    text: str = ""
    word: Word = _BLANK  # a name that is also a known word, such as "Don", keeps that meaning here
    match: Match | None = None
    quoted: bool = False

    def ends_as(self, form: str) -> bool:
        """Whether it has the ending of a form of verb, such as "infinitive"."""
        return self.text.endswith(tuple(listed("endings", form)))

    @property
    def two_faced(self) -> bool:
        return self.match is not None and self.word is not _BLANK


def named(*nicks: str) -> Lexeme:
    """A name that stands in for some other word."""
    return Lexeme(WordClass.NAME, match=Match(nicks, exact=None, partial=False))


def shape(lexemes: Iterable[Lexeme]) -> str:
    """The kinds of some lexemes, as a string for patterns to match."""
    return "".join([lexeme.kind for lexeme in lexemes])


def lex(folded: str, words: Lexicon, names: Names, *, quoted: bool = False) -> tuple[list[Lexeme], bool]:
    """The lexemes of a line, and whether it ends inside quotation marks. It may begin inside them too."""
    if numbered := _FIRST_NUMBER.match(folded):
        folded = _LATER_NUMBER.sub(";", folded[numbered.end() :])
    folded = _STRUCK.sub(" \u0336 ", _BBCODE.sub(" ", _DECORATION.sub(" ", folded)))
    folded = _LONG_RUN.sub(r"\1\1\1", folded)
    found = list(TOKEN.finditer(folded))
    row = [token[0] for token in found]
    lexemes: list[Lexeme] = []
    at = 0
    while at < len(row):
        end, kind, word, match = _longest(row, at, words, names)
        if kind in _WORDLIKE and end < len(row) and row[end] in _JOINERS:
            whole = _compound_end(found, row, end, words)
            declined = whole == end + 2 and row[end + 1] in listed("endings", "after_name")
            if whole > end and not (match and declined):
                kind, word, match = WordClass.UNKNOWN, _BLANK, None
            end = whole
        if row[at] in _OPENS_QUOTE and kind is WordClass.DASH:
            opens = _OPENS_QUOTE[row[at]]
            if opens is False and not quoted:  # it was opened on a line that is gone
                lexemes.append(Lexeme(WordClass.HEARSAY))
            quoted = not quoted if opens is None else opens
        elif not (row[at] in _MARKUP and kind is WordClass.DASH):
            lexemes.append(
                Lexeme(kind, folded[found[at].start() : found[end - 1].end()], word, match, quoted)
            )
        at = end
    return _in_context(lexemes), quoted


def _longest(
    row: list[str], at: int, words: Lexicon, names: Names
) -> tuple[int, WordClass, Word, Match | None]:
    word_end, word = words.phrases.longest(row, at) or (0, _BLANK)
    if word.slang:
        word_end, word = 0, _BLANK
    name_end, match = names.match(row, at) or (0, None)
    if match and name_end > word_end:
        return name_end, WordClass.NAME, _BLANK, match
    # «Дона» is the clan's Don even if somebody's persona is «Дон Корлеоне».
    if match and name_end == word_end and not match.partial:
        return name_end, WordClass.NAME, word, match
    if word_end:
        return word_end, word.kind, word, None
    return (
        at + 1,
        WordClass.UNKNOWN if row[at].isalnum() else _SIGNS.get(row[at], WordClass.DASH),
        _BLANK,
        None,
    )


def _compound_end(found: list[re.Match[str]], row: list[str], end: int, words: Lexicon) -> int:
    """Where a word with hyphens or the like ends: «Анна-Луиза» is not Анна, but «Анна-линч» is."""
    while (
        end + 1 < len(row)
        and row[end] in _JOINERS
        and row[end + 1].isalnum()
        and found[end - 1].end() + 1 == found[end + 1].start()
    ):
        known = words.phrases.longest(row, end + 1)
        if known and known[1].kind is WordClass.VERB:
            break
        end += 2
    return end


def _in_context(lexemes: list[Lexeme]) -> list[Lexeme]:
    """Settles the lexemes whose part depends on their neighbours."""
    for at, lexeme in enumerate(lexemes):
        if lexeme.text == "/" and shape(lexemes[at + 1 : at + 2]) == WordClass.VERB:
            lexemes[at] = lexeme._replace(kind=WordClass.COMMA)  # it parts two orders, not two choices
        elif lexeme.text[:1].isdigit() and lexeme.kind is WordClass.UNKNOWN:
            # The 2 of «день 2» says nothing; any other number may be part of a name.
            beside = shape(lexemes[max(at - 1, 0) : at + 2])
            if WordClass.DAY in beside or (at == 0 and WordClass.VERB in beside):
                lexemes[at] = lexeme._replace(kind=WordClass.FILLER)
    kinds = shape(lexemes)
    for pause in _LATE_TARGET.finditer(kinds):
        lexemes[pause.start(1) : pause.end(1)] = [Lexeme(WordClass.FILLER)] * len(pause[1])
    if (label := re.fullmatch("f*V[kj]([fE])e*", kinds)) and lexemes[label.start(1)].text in listed(
        "alone", "self"
    ):
        lexemes[label.start(1)] = Lexeme(WordClass.SELF)
    return lexemes
