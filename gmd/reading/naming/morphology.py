"""What the Russian dictionary says of a word: its lemma, and its person, tense and mood or its case."""

import re
from enum import Enum, auto
from functools import lru_cache
from typing import Any, NamedTuple

from gmd.reading.naming.declension import analyzer, forms_of
from gmd.reading.naming.spelling import fold

_RUSSIAN = re.compile(r"[а-яё]{2,30}")
_MOST_READINGS = 4


class Form(Enum):
    FIRST_PERSON = auto()  # present or future
    IMPERATIVE = auto()
    INFINITIVE = auto()
    OTHER_PERSON = auto()  # present or future
    PAST = auto()  # a participle too
    PREDICATE = auto()  # «жалко», «уверен»
    THING = auto()  # an inanimate noun that may be a subject or a direct object
    BEING = auto()  # an animate one
    OBLIQUE = auto()  # a noun in any other case
    GIVEN_NAME = auto()
    PREPOSITION = auto()
    GERUND = auto()
    OTHER = auto()


class Analysis(NamedTuple):
    lemma: str  # folded
    form: Form
    known: bool  # it is in the dictionary, not guessed from its ending


def is_russian(word: str) -> bool:
    return bool(_RUSSIAN.fullmatch(word.lower()))


@lru_cache(maxsize=4096)  # outlives the dictionary, so that a club's usual words stop loading it
def analyses(word: str) -> tuple[Analysis, ...]:
    """The readings of a lower-case Russian word, the likeliest first."""
    found = (Analysis(fold(one.normal_form), _form(one.tag), one.is_known) for one in analyzer().parse(word))
    return tuple(dict.fromkeys(found))[:_MOST_READINGS]


def is_correct_russian(word: str) -> bool:
    return is_russian(word) and any(analysis.known for analysis in analyses(word.lower()))


@lru_cache(maxsize=1024)
def is_future(word: str) -> bool:
    return is_russian(word) and bool(analyzer().parse(word.lower())[0].tag.tense == "futr")


@lru_cache(maxsize=256)
def is_feminine(nick: str) -> bool | None:
    """Whether a nick is a feminine word; None where it does not tell, as «Саша» and "Raven" do not."""
    word = nick.lower().split()[0]
    if not is_russian(word):
        return None
    genders = {
        str(one.tag.gender)
        for one in analyzer().parse(word)
        if one.tag.case == "nomn" and one.tag.number == "sing"
    }
    return {frozenset({"femn"}): True, frozenset({"masc"}): False}.get(frozenset(genders))


def inflections(phrase: str) -> dict[str, Form]:
    """The other forms of a word, or of a phrase that is a noun's or begins with a verb."""
    first, gap, rest = phrase.lower().partition(" ")
    if not is_russian(first):
        return {}
    parses = analyzer().parse(first)[:_MOST_READINGS]
    verbs = [one for one in parses if _form(one.tag) in (Form.FIRST_PERSON, Form.INFINITIVE)]
    forms = {} if verbs else dict.fromkeys(forms_of(phrase), Form.THING)
    for one in verbs or ([] if rest else parses[:1]):
        for other in reversed(one.lexeme):
            forms[other.word + gap + rest] = _form(other.tag)
    return forms


def _form(tag: Any) -> Form:
    match str(tag.POS):
        case "VERB" if tag.tense == "past":
            return Form.PAST
        case "VERB" if tag.person == "1per" or tag.involvement == "incl":
            return Form.FIRST_PERSON
        case "VERB" if tag.mood == "impr":
            return Form.IMPERATIVE
        case "VERB":
            return Form.OTHER_PERSON
        case "NOUN" if "Name" in tag or "Surn" in tag or "Patr" in tag:
            return Form.GIVEN_NAME
        case "NOUN" if tag.case in ("nomn", "accs"):
            return Form.BEING if tag.animacy == "anim" else Form.THING
        case part_of_speech:
            return _BY_PART_OF_SPEECH.get(part_of_speech, Form.OTHER)


_BY_PART_OF_SPEECH = {
    "INFN": Form.INFINITIVE,
    "PRTS": Form.PAST,
    "PRED": Form.PREDICATE,
    "ADJS": Form.PREDICATE,
    "NOUN": Form.OBLIQUE,
    "PREP": Form.PREPOSITION,
    "GRND": Form.GERUND,
}
