"""The names that one game gives to its roles, clans, orders, items and causes of death.

The stock names are in the templates. Where a sentence holds one, it is marked with what it names:

    [[Дона|role.don gen]]                       the game's name for it, in that case
    [[Доктор ранен|role.doctor|* ранен(/а/о/ы)]]  a wording of its own, with * for the name

An ending in brackets agrees with the name: masculine/feminine/neuter/plural, or singular/plural, or a/an.
A mark whose thing keeps its stock name is just the stock text, in which one more mark may stand.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum, StrEnum

from gmd.letters.rolebook import RoleBook

CASES = ("nom", "gen", "dat", "acc", "ins", "prep")

_MARK = re.compile(
    r"\[\[(?P<stock>[^\[\]|]*)\|(?P<kind>[a-z]+)\.(?P<id>[\w-]+)(?: (?P<case>[a-z]+))?"
    r"(?:\|(?P<wording>[^\[\]|]*))?\]\]"
)
_AGREEING = re.compile(r"\((\w*(?:/\w*)+)\)")


class Named(StrEnum):
    """What can be named. The values are those of the marks."""

    ROLE = "role"
    CLAN = "clan"
    ORDER = "order"
    ITEM = "item"
    CAUSE = "cause"


class Gender(IntEnum):
    MASCULINE = 0
    FEMININE = 1
    NEUTER = 2
    PLURAL = 3


@dataclass(frozen=True, slots=True)
class Term:
    forms: tuple[str, ...]  # in the order of CASES; just one for a name that does not decline
    gender: Gender = Gender.MASCULINE
    words: tuple[str, ...] = ()  # what else players may call it in an order
    guessed: bool = False  # its forms are neither the dictionary's nor the host's
    short: tuple[str, ...] = ()  # what players cut it down to, in each case: «метка» for «Чёрная метка»

    @property
    def name(self) -> str:
        return self.forms[0]

    def form(self, case: str) -> str:
        return self.forms[CASES.index(case) % len(self.forms)]

    def agreeing(self, endings: list[str]) -> str:
        if endings == ["a", "an"]:
            return endings[self.name[0].lower() in "aeiou"]
        return endings[self.gender if len(endings) == len(Gender) else self.gender is Gender.PLURAL]


@dataclass(frozen=True, slots=True)
class Glossary:
    """Holds only what the templates cannot know: a theme's names, and the roles that are defined as data."""

    terms: Mapping[tuple[Named, str], Term] = field(default_factory=dict)
    about: Mapping[str, str] = field(default_factory=dict)  # by role, its description in the host's words
    roles: RoleBook = field(default_factory=RoleBook)

    def __hash__(self) -> int:
        return hash((frozenset(self.terms.items()), frozenset(self.about.items()), self.roles))

    def names(self, kind: str) -> dict[str, str]:
        """By id, the theme's names."""
        return {str(id_): term.name for (named, id_), term in self.terms.items() if named == kind}

    def id_of(self, kind: Named, text: str) -> str | None:
        """What a name in any of its forms stands for, as in a host's command."""
        for (named, id_), term in self.terms.items():
            if named is kind and _folded(text) in map(_folded, term.forms):
                return id_
        return None

    def agree(self, kind: str, id_: str, *words: str) -> str:
        """Of a word's forms, the one that agrees with a name; with a stock name, the first."""
        term = self.terms.get((Named(kind), id_))
        return term.agreeing([*words]) if term else words[0]

    def fill(self, text: str, escape: Callable[[str], str] = str) -> str:
        """A piece of a template, with each mark replaced. Raises `ValueError` for a wrong mark."""

        def worded(mark: re.Match[str]) -> str:
            stock, case = mark["stock"], mark["case"] or CASES[0]
            if case not in CASES:
                raise ValueError(f"{mark[0]}: the cases are {', '.join(CASES)}")
            if (term := self.terms.get((Named(mark["kind"]), mark["id"]))) is None:
                return stock
            wording = "*" if mark["wording"] is None else mark["wording"]
            wording = _AGREEING.sub(lambda endings: term.agreeing(endings[1].split("/")), wording)
            name = term.form(case)
            opens_with_a_capital = wording.startswith("*") and stock[:1].isupper()
            return wording.replace("*", escape(capitalized(name) if opens_with_a_capital else name))

        return _MARK.sub(worded, _MARK.sub(worded, text)) if "[[" in text else text


def _folded(text: str) -> str:
    return " ".join(text.lower().replace("ё", "е").split()).removeprefix("the ").removeprefix("a ")


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, this leaves the other capitals alone."""
    return text[:1].upper() + text[1:]
