"""Words that the lexicon does not list: other forms of listed ones, slips of the finger, and talk."""

import re
from dataclasses import replace
from functools import lru_cache

from gmd.reading.lexicon import Lexicon
from gmd.reading.naming.morphology import (
    Analysis,
    Form,
    analyses,
    inflections,
    is_correct_russian,
    is_russian,
)
from gmd.reading.naming.phrases import Key, Phrases
from gmd.reading.naming.spelling import fold, tokens
from gmd.reading.vocabulary import Word, WordClass, listed

UNKNOWN = Word(WordClass.UNKNOWN)

_OWN_ACT = (Form.FIRST_PERSON, Form.IMPERATIVE, Form.INFINITIVE)
_TALK = {
    **dict.fromkeys(_OWN_ACT, Word(WordClass.DOING)),
    Form.OTHER_PERSON: Word(WordClass.TELLING),
    Form.PREDICATE: Word(WordClass.TELLING),
    Form.PAST: Word(WordClass.PAST),
    Form.THING: Word(WordClass.THING),
    Form.GIVEN_NAME: Word(WordClass.STRANGER),
    Form.PREPOSITION: Word(WordClass.PREPOSITION),
    Form.GERUND: Word(WordClass.PREPOSITION),  # like one, it has a noun of its own: «веря Маше»
}
_ENDINGS = {
    Form.FIRST_PERSON: "first_person",
    Form.INFINITIVE: "infinitive",
    Form.OTHER_PERSON: "third",
    Form.PAST: "past",
}
_INFINITIVE = re.compile(r"(.{4,}?)(?:[иыоеа]вать|лять|нуть|[аяие]ть)(?:ся)?")
_PERFECTIVE = re.compile(r"^(?:за|по|про|с)")
_DRAWN_OUT = re.compile(r"(.)\1{2,}")  # «гооолос»
_UNSTRESSED = str.maketrans("оеяэ", "аиии")
_SHORTEST_MISTYPED = 4
_SHORTEST_PREFIXED = 7  # «забить» is no «бить»
_LONGEST_SUFFIX = 8


def ends_as(folded: str, form: str) -> bool:
    """Whether a word has the ending of a form of verb, such as "infinitive"."""
    return folded.endswith(tuple(listed("endings", form)))


def meanings_by_lemma(written: str, lexicon: Lexicon) -> list[Word]:
    """The listed words of which this one may be a form."""
    found = (
        _in_form(word, analysis.form)
        for analysis in _analyses(written)
        if (word := _listed_lemma(analysis.lemma, lexicon))
    )
    return [word for word in found if word] or _coined(written, lexicon)


def _listed_lemma(lemma: str, lexicon: Lexicon) -> Word | None:
    """A long verb keeps its meaning under a prefix, as slang: «позащищать», «перепроверять»."""
    if word := lexicon.words.get((lemma,)) or _other_aspect(lemma, lexicon):
        return word
    stems = (lemma.removeprefix(prefix) for prefix in listed("endings", "prefixes"))
    words = (lexicon.words.get((stem,)) for stem in sorted(stems) if len(stem) >= _SHORTEST_PREFIXED)
    return next((replace(word, slang=True) for word in words if word and word.verbs and not word.slang), None)


def _coined(written: str, lexicon: Lexicon) -> list[Word]:
    """A verb that no dictionary has, made of an order's name: «зачекаю», «карцерю», «отхантим»."""
    folded = fold(written)
    if not is_russian(written) or is_correct_russian(written) or not ends_as(folded, "first_person"):
        return []
    stems = sorted({folded, *(folded.removeprefix(prefix) for prefix in listed("endings", "prefixes"))})
    suffixes = listed("endings", "coined")
    roots = (stem[:-cut] for stem in stems for cut in range(1, _LONGEST_SUFFIX) if stem[-cut:] in suffixes)
    words = (lexicon.words.get((root,)) for root in roots)
    return [replace(word, noun=False, oblique=False) for word in words if word and word.verbs and word.noun]


def part_of_talk(written: str) -> Word:
    """The class of a word that has nothing to do with orders."""
    if not (readings := _analyses(written)):
        return Word(WordClass.PAST) if len(written) > 4 and ends_as(fold(written), "past") else UNKNOWN
    # «Юлит» is a verb before it is a rare name, unless it has a capital.
    best = next(
        (one for one in readings if one.form is not Form.GIVEN_NAME or written[0].isupper()), readings[0]
    )
    # The dictionary's guesses hold for slang verbs, but not for nouns: those may be nicks.
    if best.known or (best.form in _ENDINGS and ends_as(fold(written), _ENDINGS[best.form])):
        return _TALK.get(best.form, UNKNOWN)
    return UNKNOWN


def mistyped_verb(written: str, lexicon: Lexicon) -> Word | None:
    """The order word that is one slip away, if all that are mean the same."""
    folded = _DRAWN_OUT.sub(r"\1", fold(written))
    if len(folded) < _SHORTEST_MISTYPED:
        return None
    from rapidfuzz import process
    from rapidfuzz.distance import OSA

    verbs = _single_verbs(lexicon)
    near = process.extract(folded, verbs.keys(), scorer=OSA.distance, score_cutoff=1, limit=None)
    words = [verbs[spelling] for spelling, _, _ in near if spelling[0] == folded[0] or not written.isascii()]
    words = words or _by_ear(lexicon).get(folded.translate(_UNSTRESSED), [])
    if len({word.verbs for word in words}) != 1:
        return None
    # «Чекал» and «чекает» are one letter from «чекаю» and «чекаем», and no slips.
    for ending, form in (("past", Form.PAST), ("third", Form.OTHER_PERSON)):
        if ends_as(folded, ending) and not words[0].noun:
            return _in_form(words[0], form)
    return words[0]


@lru_cache(maxsize=8)
def given_forms(lexicon: Lexicon) -> Phrases[Word]:
    """The other forms of the words that the host gave in one."""
    forms: dict[Key, Word] = {}
    for phrase in lexicon.given:
        for text, form in inflections(phrase).items() if tokens(phrase) else ():
            if word := _in_form(lexicon.words[tokens(phrase)], form):
                forms.setdefault(tokens(text), word)
    return Phrases(forms)


def _other_aspect(lemma: str, lexicon: Lexicon) -> Word | None:
    """The host's «сравниваю» for «сравнить», and his «вербую» for «завербовать»."""
    if not lexicon.given or not (root := _root(lemma)):
        return None
    roots = _given_roots(lexicon)
    return roots.get(root) or roots.get(_PERFECTIVE.sub("", root))


@lru_cache(maxsize=8)
def _given_roots(lexicon: Lexicon) -> dict[str, Word]:
    return {
        root: lexicon.words[tokens(phrase)]
        for phrase in lexicon.given
        for analysis in _analyses(phrase)
        if (root := _root(analysis.lemma))
    }


def _root(lemma: str) -> str | None:
    found = _INFINITIVE.fullmatch(lemma)
    return found[1] if found else None


def _analyses(written: str) -> tuple[Analysis, ...]:
    return analyses(written.lower()) if is_russian(written) else ()


def _in_form(word: Word, form: Form) -> Word | None:
    match word.kind, form:
        case WordClass.VERB, _ if not (word.verbs or word.loose):
            return None  # «на ходу» and «с целью» are no moves
        case WordClass.ROLE, _:
            return word
        case WordClass.VERB, Form.OTHER_PERSON:
            return replace(word, kind=WordClass.THIRD, noun=False)
        case WordClass.VERB, Form.PAST | Form.GERUND:
            return replace(word, kind=WordClass.PAST)
        case WordClass.VERB, Form.THING | Form.BEING | Form.OBLIQUE if word.noun:
            return replace(word, oblique=True)  # the forms that head an order are listed
        case WordClass.VERB, _ if form in _OWN_ACT:
            return replace(word, noun=False)
        case WordClass.OPINION | WordClass.CANCEL | WordClass.CHANGE, _ if form in _OWN_ACT:
            return word
    return None


@lru_cache(maxsize=8)
def _by_ear(lexicon: Lexicon) -> dict[str, list[Word]]:
    """«Галасую» sounds as «голосую» does."""
    return {spelling.translate(_UNSTRESSED): [word] for spelling, word in _single_verbs(lexicon).items()}


@lru_cache(maxsize=8)
def _single_verbs(lexicon: Lexicon) -> dict[str, Word]:
    return {
        key[0]: word
        for key, word in lexicon.words.items()
        if len(key) == 1 and len(key[0]) >= _SHORTEST_MISTYPED
        if word.kind is WordClass.VERB and word.verbs and not (word.slang or word.oblique)
    }
