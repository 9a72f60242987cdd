"""A word of a letter, with what it has been taken for."""

from collections.abc import Iterable
from typing import NamedTuple

from gmd.reading.naming.names import Match
from gmd.reading.orders.patterns import classes
from gmd.reading.orders.word_forms import UNKNOWN, ends_as
from gmd.reading.vocabulary import Word, WordClass, listed

IDLE = classes("PADDING SIGN")


class Lexeme(NamedTuple):
    """A tuple, since one is made for every word and a frozen dataclass is slower to make."""

    kind: WordClass
    text: str = ""  # folded
    word: Word = UNKNOWN  # a name that is also a known word, such as "Don", keeps that meaning here
    match: Match | None = None
    quoted: bool = False
    written: str = ""
    linked: bool = False  # a name after «на» or "to", where a redirection ends

    def ends_as(self, form: str) -> bool:
        return ends_as(self.text, form)

    def among(self, words: str) -> bool:
        """Whether it is in one of the vocabulary's [alone] lists."""
        return self.text in listed("alone", words)

    @property
    def two_faced(self) -> bool:
        """Whether it is both a nick and a known word."""
        return self.match is not None and self.word is not UNKNOWN

    @property
    def exact(self) -> bool:
        """It is somebody's very nick, undeclined."""
        return bool(self.match and self.match.exact)

    @property
    def declined(self) -> bool:
        """It is somebody's nick in an oblique case."""
        return bool(self.match and self.match.by_nick and not self.match.exact)

    @property
    def infinitive(self) -> bool:
        return self.kind is WordClass.VERB and ends_as(self.text.partition(" ")[0], "infinitive")

    @property
    def finite(self) -> bool:
        """It is an order's verb in the first person or the imperative."""
        return self.kind is WordClass.VERB and not self.word.noun and not self.infinitive


MOVE = Lexeme(WordClass.VERB, word=Word(WordClass.VERB, noun=True))
ROLE_MOVE = Lexeme(WordClass.VERB, word=Word(WordClass.VERB, noun=True, of_role=True))


def named(*nicks: str) -> Lexeme:
    """A name that stands in for some other word."""
    return Lexeme(WordClass.NAME, match=Match(nicks, exact=None, partial=False))


def label(verb: str) -> Lexeme:
    """A verb that the sender left to be understood."""
    return Lexeme(WordClass.VERB, word=Word(WordClass.VERB, (verb,), noun=True))


def shape(lexemes: Iterable[Lexeme]) -> str:
    """The classes of some lexemes, as a string for patterns to match."""
    return "".join([lexeme.kind for lexeme in lexemes])


def meaningful(lexemes: Iterable[Lexeme]) -> list[Lexeme]:
    return [lexeme for lexeme in lexemes if lexeme.kind not in IDLE]
