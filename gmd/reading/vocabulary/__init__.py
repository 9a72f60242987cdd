"""The words that orders are written in: TOML files for each language, all understood at once.

`en.toml` explains the format. A new language needs no code here.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from importlib.resources import files
from itertools import product
from typing import Any

from gmd.reading.naming.spelling import fold

_FOLDERS = ("", "verbs", "commands", "club", "names", "intent")


class WordClass(StrEnum):
    """The part that a word plays. Each is one character, so that patterns compile to regular expressions."""

    # Verbs
    VERB = "V"  # an order's label, or its verb in the first person, imperative or infinitive
    THIRD = "T"  # an order's verb in the third person
    PAST = "v"  # any verb in the past tense
    DOING = "D"  # what else the sender does or asks for
    OPINION = "J"  # what he thinks or feels: «верю», «подозреваю»
    TELLING = "L"  # what is said of others: «молчит», «жалко»
    HEARSAY = "s"
    WILL = "W"  # what makes an infinitive his own: «буду», «давай»
    GO = "1"
    CHANGE = "C"
    CANCEL = "X"
    ABSTAIN = "P"
    # People
    NAME = "N"
    STRANGER = "U"  # what looks like a name and is no player's
    SELF = "S"
    ME = "E"  # «меня»: the sender, when somebody else acts
    SPEAKER = "y"  # «я», «мы»
    TEAM = "Z"
    SOMEONE = "H"  # «он», «все»
    PRONOUN = "p"  # «его»
    ROLE = "R"
    VAGUE = "g"  # a target described, not named: «того», «самого»
    NOBODY = "0"
    # What ties a name to a verb
    FOR = "F"
    AGAINST = "G"
    TOWARDS = "O"
    INSTEAD = "I"
    PREPOSITION = "K"  # one whose noun is no target: «про», «после»
    AS = "A"
    BY = "B"
    BY_SELF = "Y"
    DON_DECIDES = "M"
    # What may keep an order from counting
    NOT = "n"
    NO = "o"
    IF = "i"
    OR = "r"
    HEDGE = "h"
    LIKELY = "l"  # «наверное»: he has decided all the same
    ASKING = "q"
    OTHER_DAY = "t"
    RETRACT = "x"
    OOPS = "u"
    # The rest
    DAY = "d"
    FILLER = "f"
    THING = "2"  # a noun that may be the verb's real object: «проверяю почту»
    UNKNOWN = "w"
    AND = "a"
    BUT = "b"
    BECAUSE = "c"
    THAT = "Q"
    COLON = "k"
    DASH = "j"  # or any other sign, such as a smiley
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
    oblique: bool = False  # a noun in a case that heads no order: «результат проверки»
    slang: bool = False  # an everyday word, which is an order only from someone who can give it
    of_role: bool = False  # «статусный голос»: whatever the sender's role does, be it a one-shot
    ranked: bool = False  # the first of `verbs` that he has is meant: «бьём» is a beating before a kill


def written(*path: str) -> Iterator[str]:
    """The phrases of one list in every language, as the files spell them."""
    for lists in _found(path):
        for entry in re.split(r"[,\n]", lists):
            pieces = re.split(r"[()]", entry.strip())  # "веша(ю|ем)" holds two
            for choice in product(*(piece.split("|") for piece in pieces)):
                if phrase := "".join(choice).strip():
                    yield phrase


def keys_of(*path: str) -> tuple[str, ...]:
    """The keys that a section has in any language."""
    return tuple(dict.fromkeys(key for section in _found(path) for key in section))


@cache
def listed(section: str, key: str) -> frozenset[str]:
    """One list of phrases from every language, folded."""
    return frozenset(map(fold, written(section, key)))


@cache
def meanings(section: str) -> Mapping[str, str]:
    """The folded phrases of a whole section, each to the key it is listed under."""
    return {phrase: key for key in keys_of(section) for phrase in listed(section, key)}


def _found(path: tuple[str, ...]) -> list[Any]:
    found = list(_files())
    for key in path:
        found = [section[key] for section in found if key in section]
    return found


@cache
def _files() -> tuple[dict[str, Any], ...]:
    paths = (path for folder in _FOLDERS for path in sorted((files(__name__) / folder).iterdir(), key=str))
    return tuple(tomllib.loads(path.read_text("utf-8")) for path in paths if path.name.endswith(".toml"))
