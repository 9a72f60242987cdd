"""The six cases of what a theme calls a role or a thing, such as «Чёрная метка» or «Капитан стражи».

A letter prints these, so unlike `forms_of` this settles on one form for each case, and keeps the capitals.
"""

import re
from dataclasses import dataclass
from itertools import takewhile
from typing import Any

from gmd.reading.naming.declension import analyzer, regular_forms

_CASES = ("nomn", "gent", "datv", "accs", "ablt", "loct")
_GENITIVE, _ACCUSATIVE = _CASES.index("gent"), _CASES.index("accs")
_GENDERS = {"masc": "masculine", "femn": "feminine", "neut": "neuter"}
_WORD = re.compile(r"(?i)[а-яё]+(?:-[а-яё]+)*")
_UNCHANGING = ("о", "у", "ю", "э")  # how foreign words that do not decline end
_HARD_CONSONANTS = tuple("бвгджзклмнпрстфхцчшщ")
_NO_DOTS = str.maketrans("ёЁ", "еЕ")
_ADJECTIVES = ("ADJF", "PRTF")


@dataclass(frozen=True, slots=True)
class Declined:
    forms: tuple[str, ...]  # nominative, genitive, dative, accusative, instrumental, prepositional
    gender: str = "masculine"  # or feminine, neuter, plural
    guessed: bool = False  # the dictionary lacks a word of it
    noun: tuple[str, ...] = ()  # of a phrase, the forms of its noun alone


def declined(name: str, *, person: bool = False) -> Declined:
    """A `person` takes the accusative of the living, even if he is named after a thing."""
    if not _WORD.search(name):
        return Declined((name,) * len(_CASES))
    words = name.split(" ")
    phrase = _declining(words, person)
    changing = _WORD.findall(" ".join(words[: len(phrase) or 1]))
    guessed = not all(analyzer().word_is_known(word.lower()) for word in changing)
    if not phrase:
        first, *rest = words
        regular = (
            regular_forms(first.lower()) if guessed and _WORD.fullmatch(first) else (first,) * len(_CASES[1:])
        )
        forms = (" ".join([_spelt_like(first, form), *rest]) for form in regular)
        return Declined(
            (name, *forms), "feminine" if guessed and first.endswith(("а", "я")) else "masculine", guessed
        )
    head = next((parse for parse in phrase if parse.tag.POS == "NOUN"), phrase[-1])
    gender = "plural" if head.tag.number == "plur" else _GENDERS.get(phrase[0].tag.gender, "masculine")
    animate = (
        person or head.tag.animacy == "anim" or (gender == "plural" and (guessed or head.tag.POS != "NOUN"))
    )
    paradigms = [_paradigm(word, parse, animate) for word, parse in zip(words, phrase, strict=False)]
    forms = (" ".join([*case, *words[len(phrase) :]]) for case in zip(*paradigms, strict=True))
    noun = paradigms[phrase.index(head)] if len(words) > 1 and head.tag.POS == "NOUN" else ()
    return Declined(tuple(forms), gender, guessed, tuple(noun))


def _declining(words: list[str], person: bool) -> list[Any]:
    """The readings of the first words, which change together: adjectives, a noun, and a name after it."""
    readings = []
    for word in words:
        parses = analyzer().parse(word) if _WORD.fullmatch(word) else []
        if not (
            nominative := [p for p in parses if p.tag.case == "nomn" and p.tag.POS in ("NOUN", *_ADJECTIVES)]
        ):
            break
        readings.append((nominative, parses[0]))
    phrase: list[Any] = []
    for at, (nominative, likeliest) in enumerate(readings):
        if phrase and phrase[-1].tag.POS == "NOUN":
            # Such a surname declines for a man and not for a woman, whatever the dictionary guesses.
            foreign = not likeliest.is_known and likeliest.word.endswith(_HARD_CONSONANTS)
            is_a_name = phrase[-1].tag.gender == "masc" if foreign else likeliest in nominative
            is_a_name &= phrase[-1].tag.animacy == "anim"
            if not is_a_name or (phrase[-1].tag.number, phrase[-1].tag.gender) not in _agreements(nominative):
                break
        following = readings[at + 1][0] if at + 1 < len(readings) else []
        phrase.append(max(nominative, key=lambda parse: _fit(parse, phrase, following, person)))
    return phrase


def _agreements(parses: list[Any]) -> set[tuple[str, str]]:
    return {(parse.tag.number, parse.tag.gender) for parse in parses}


def _fit(parse: Any, before: list[Any], following: list[Any], person: bool) -> tuple[bool, ...]:
    """Of readings that fit equally, `max` takes the dictionary's likeliest."""
    qualifies = parse.tag.POS in _ADJECTIVES and any(_agree(parse, other) for other in following)
    agrees = bool(before) and parse.tag.POS == "NOUN" and _agree(before[-1], parse)
    is_common = not {"Name", "Surn", "Patr", "Geox", "Fixd"} & parse.tag.grammemes
    return qualifies, agrees, is_common, person and parse.tag.animacy == "anim"


def _agree(one: Any, other: Any) -> bool:
    genders = {one.tag.gender, other.tag.gender} - {None}
    return one.tag.number == other.tag.number and (one.tag.number == "plur" or len(genders) < 2)


def _paradigm(word: str, parse: Any, animate: bool) -> list[str]:
    lower, tag = word.lower(), parse.tag
    if not parse.is_known and (word.isupper() or (tag.POS == "NOUN" and lower.endswith(_UNCHANGING))):
        return [word] * len(_CASES)
    regular = regular_forms(lower)
    if not parse.is_known and "-" not in word and tag.POS == "NOUN" and set(regular) != {lower}:
        forms = [lower, *regular]
    else:
        forms = [lower, *((parse.inflect({case}) or parse).word for case in _CASES[1:])]
    if tag.number == "plur" or (tag.gender == "masc" and not lower.partition("-")[0].endswith(("а", "я"))):
        forms[_ACCUSATIVE] = forms[_GENITIVE] if animate else lower
    return [_spelt_like(word, form) for form in forms]


def _spelt_like(word: str, form: str) -> str:
    if word.isupper():
        return form.upper()
    parts = []
    for model, part in zip(word.split("-"), form.split("-"), strict=False):
        pairs = zip(model.lower().replace("ё", "е"), part.replace("ё", "е"), strict=False)
        same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))
        # A host may write «е» for «ё», but his «ё» goes where the stress leaves it: «Пётр», «Петра».
        kept = (
            his.translate(_NO_DOTS) if its == "е" else his
            for his, its in zip(model[:same], part, strict=False)
        )
        parts.append("".join(kept) + part[same:])
    return "-".join(parts)
