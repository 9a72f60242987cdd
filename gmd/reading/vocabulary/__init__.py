"""The words that orders are written in: one TOML file a language, all understood at once.

`en.toml` explains the format. A new ruleset or language needs no code here.
"""

import re
import tomllib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import product
from typing import Any

from gmd.reading.naming.phrases import Key, Phrases
from gmd.reading.naming.spelling import fold, tokens


class WordClass(StrEnum):
    """The part that a word plays. Each is one character, so the grammar can be regular expressions."""

    VERB = "V"
    THIRD = "T"  # a verb in the third person
    NAME = "N"
    SELF = "S"
    ME = "E"  # «меня»: the sender, when somebody else acts
    ROLE = "R"
    NOBODY = "0"
    ABSTAIN = "P"
    CANCEL = "X"
    FOR = "F"
    AGAINST = "G"
    INSTEAD = "I"
    AS = "A"
    BY = "B"
    BY_SELF = "Y"
    DON_DECIDES = "M"
    NOT = "n"
    NO = "o"
    IF = "i"
    OR = "r"
    HEDGE = "h"
    ASKING = "q"
    OTHER_DAY = "t"
    HEARSAY = "s"
    RETRACT = "x"
    OOPS = "u"
    PRONOUN = "p"
    DAY = "d"
    FILLER = "f"
    UNKNOWN = "w"
    AND = "a"
    BUT = "b"
    BECAUSE = "c"
    COLON = "k"
    DASH = "j"
    COMMA = "m"
    STOP = "e"
    QUESTION_MARK = "z"


@dataclass(frozen=True, slots=True)
class Word:
    """What a word or a set phrase means."""

    kind: WordClass
    verbs: tuple[str, ...] = ()  # none, for a verb, is the bare "move"
    loose: tuple[str, ...] = ()  # what it may mean from someone who has none of `verbs`
    noun: bool = False
    implies: WordClass | None = None  # «лечусь» holds a SELF, "unvote" a CANCEL
    role: str | None = None
    polite: bool = False  # a greeting or thanks: a name beside it is being spoken to


@dataclass(frozen=True, slots=True)
class Lexicon:
    """The words of one ruleset, in every language."""

    words: Mapping[Key, Word]
    phrases: Phrases[Word]
    labels: Mapping[str, str]  # the folded words that head a plain order, to their verbs
    vote: str
    one_shots: frozenset[str]
    aimed_with_for: frozenset[str]  # «за X» names their target, not a clanmate
    with_role: frozenset[str]
    with_executor: frozenset[str]
    shared_slots: tuple[frozenset[str], ...]
    stand_ins: Mapping[str, str]

    def role(self, role: str, dealt: frozenset[str]) -> str:
        """The role meant: players go on saying «коми» where a Detective replaces him."""
        stand_in = self.stand_ins.get(role)
        return stand_in if stand_in and stand_in in dealt and role not in dealt else role

    def slot(self, verb: str) -> frozenset[str]:
        return next((slot for slot in self.shared_slots if verb in slot), frozenset({verb}))


@cache
def rulesets() -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for language in _languages() for name in language["rulesets"]))


@cache
def listed(section: str, key: str) -> frozenset[str]:
    """One list of phrases from every language, folded."""
    return frozenset(
        fold(phrase) for language in _languages() for phrase in _expand(language[section].get(key, ""))
    )


@cache
def meanings(section: str) -> Mapping[str, str]:
    """The folded phrases of a whole section, each to the key it is listed under."""
    keys = dict.fromkeys(key for language in _languages() for key in language[section])
    return {phrase: key for key in keys for phrase in listed(section, key)}


@cache
def lexicon(ruleset: str) -> Lexicon:
    words: dict[Key, Word] = {}
    loose: defaultdict[Key, list[str]] = defaultdict(list)
    labels: dict[str, str] = {}
    facts: dict[str, Any] = {}
    for language in _languages():
        section = language["rulesets"].get(ruleset, {})
        facts |= section
        for kind, text in language["words"].items():
            words |= dict.fromkeys(_keys(text), Word(WordClass[kind.upper()]))
        words |= dict.fromkeys(_keys(language["polite"]), Word(WordClass.FILLER, polite=True))
        words |= dict.fromkeys(_keys(language["move"]), Word(WordClass.VERB, noun=True))
        for role, text in section.get("roles", {}).items():
            words |= dict.fromkeys(_keys(text), Word(WordClass.ROLE, role=role))
        for verb, own in section.get("verbs", {}).items():
            for group in (*(language["shared"][name] for name in own.get("like", ())), own):
                for key, word in _verb_words(verb, group).items():
                    others = words[key].verbs if key in words else ()
                    words[key] = replace(word, verbs=tuple(dict.fromkeys((*others, verb))))
                labels |= {fold(label): verb for label in _expand(group.get("labels", ""))}
            for other in own.get("loosely", ()):
                for key, word in _verb_words(verb, language["shared"][other]).items():
                    words.setdefault(key, replace(word, verbs=()))
                    loose[key].append(verb)
    for key, verbs in loose.items():
        words[key] = replace(words[key], loose=tuple(dict.fromkeys(verbs)))
    return Lexicon(
        words,
        Phrases(words),
        labels,
        facts["vote"],
        frozenset(facts.get("one_shots", ())),
        frozenset(facts.get("aimed_with_for", ())),
        frozenset(facts.get("with_role", ())),
        frozenset(facts.get("with_executor", ())),
        tuple(map(frozenset, facts.get("shared_slots", ()))),
        facts.get("stand_ins", {}),
    )


def _verb_words(verb: str, group: Mapping[str, str]) -> dict[Key, Word]:
    act = Word(WordClass.VERB, (verb,))
    meanings = {
        "third": replace(act, kind=WordClass.THIRD),
        "acts": act,
        "reflexive": replace(act, implies=WordClass.SELF),
        "undoing": replace(act, implies=WordClass.CANCEL),
        "nouns": replace(act, noun=True),
        "labels": replace(act, noun=True),
    }
    return {key: word for part, word in meanings.items() for key in _keys(group.get(part, ""))}


def _keys(text: str) -> Iterator[Key]:
    return map(tokens, _expand(text))


def _expand(text: str) -> Iterator[str]:
    """The phrases of a list: "веша(ю|ем), казню" holds three."""
    for entry in re.split(r"[,\n]", text):
        pieces = re.split(r"[()]", entry.strip())
        for choice in product(*(piece.split("|") for piece in pieces)):
            if phrase := "".join(choice).strip():
                yield phrase


@cache
def _languages() -> tuple[dict[str, Any], ...]:
    """Each language's words: the players' with the host's."""
    folder = files(__name__)
    names = sorted(path.name for path in folder.iterdir() if path.name.endswith(".toml"))
    return tuple(_loaded(folder / name) | _loaded(folder / "commands" / name) for name in names)


def _loaded(path: Traversable) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
