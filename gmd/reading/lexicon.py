"""The words of one game: the stock ones for its ruleset's verbs and roles, and those that its host adds."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cache, lru_cache
from types import MappingProxyType
from typing import Any

from gmd.reading.naming.phrases import Key, Phrases
from gmd.reading.naming.spelling import fold, tokens
from gmd.reading.vocabulary import Word, WordClass, keys_of, listed, written
from gmd.rules.ruleset import Role, Ruleset
from gmd.rules.verbs import VerbSpec

Renamed = Mapping[str, Sequence[str]]  # an id, and the host's names for it

_FREE = (WordClass.FILLER, WordClass.WILL, WordClass.GO, WordClass.OPINION, WordClass.DOING, WordClass.TEAM)
DON = "don"  # the role that a mark leaves an order to
_NOTHING: Mapping[str, Any] = MappingProxyType({})


@dataclass(frozen=True, eq=False)
class Lexicon:
    words: Mapping[Key, Word]
    phrases: Phrases[Word]
    labels: Mapping[str, str]  # the folded words that head a fixed form, to their verbs
    vote: str
    specs: Mapping[str, VerbSpec]
    stand_ins: Mapping[str, str]
    roles: Mapping[str, Role] = field(default_factory=dict)
    given: tuple[str, ...] = ()  # the host's words, each in the one form that he wrote

    def meaning(self, text: str) -> Word | None:
        """What a word already means in an order. Talk and slang are free to be given a meaning."""
        word = self.words.get(tokens(text))
        return None if word is None or word.slang or word.kind in _FREE else word

    def role(self, role: str, dealt: frozenset[str]) -> str:
        """The role meant: players go on saying «коми» where a Detective replaces him."""
        stand_in = self.stand_ins.get(role)
        return stand_in if stand_in and stand_in in dealt and role not in dealt else role

    def slot(self, verb: str) -> frozenset[str]:
        """The verbs whose orders replace this one's."""
        slot = self.specs[verb].slot if verb in self.specs else verb
        return frozenset({verb, *(other for other, spec in self.specs.items() if spec.slot == slot)})


def build_lexicon(
    ruleset: Ruleset[Any], *, orders: Renamed = _NOTHING, roles: Renamed = _NOTHING, short: Renamed = _NOTHING
) -> Lexicon:
    """`orders` and `roles` hold a theme's names, which are understood beside the stock ones.

    `short` holds the nouns of its longer orders, which count as slang where they have no other meaning.
    """
    words = dict(common_words())
    given: list[str] = []
    for role, facts in ruleset.roles.items():
        names = (*facts.words, *roles.get(role, ()))
        words |= dict.fromkeys(
            _keys((role, *written("roles", role), *names)), Word(WordClass.ROLE, role=role)
        )
        given += names
    words |= _marks(roles.get(DON, ()))
    labels: dict[str, str] = {}
    for verb, spec in ruleset.verb_specs.items():
        names = (*spec.words, *orders.get(verb, ()))
        groups = (*written("like", verb), verb)
        for group in groups:
            _add(words, verb, group_words(group))
            labels |= {fold(label): verb for label in written("groups", group, "labels")}
        _add(words, verb, {key: Word(WordClass.VERB, noun=_is_noun(key)) for key in _keys((verb, *names))})
        labels |= {fold(name): verb for name in names}
        given += names
    labels |= {fold(verb): verb for verb in ruleset.verb_specs}
    for spec in ruleset.verb_specs.values():
        _add_loosely(words, spec)
    nouns: dict[Key, Word] = {}
    for verb, forms in short.items():
        _add(nouns, verb, dict.fromkeys(_keys(forms), Word(WordClass.VERB, noun=True, slang=True)))
    words |= {key: word for key, word in nouns.items() if key not in words and len(word.verbs) == 1}
    specs, stand_ins = ruleset.verb_specs, ruleset.stand_ins
    return Lexicon(words, Phrases(words), labels, ruleset.vote, specs, stand_ins, ruleset.roles, tuple(given))


@cache
def stock_lexicon(ruleset: str) -> Lexicon:
    """For a caller who has only a ruleset's name. A game passes down the lexicon of its own set-up."""
    from gmd.rules.catalog import ruleset_named

    return lexicon_without_theme(ruleset_named(ruleset))


@lru_cache(maxsize=4)
def lexicon_without_theme(ruleset: Ruleset[Any]) -> Lexicon:
    return build_lexicon(ruleset)


@cache
def common_words() -> Mapping[Key, Word]:
    """The words that are the same in every game."""
    words: dict[Key, Word] = {}
    # Folded, "he" is «не». The Russian word keeps the key, and `english_words` has the other.
    for phrase, word in sorted(_grammar_words(), key=lambda pair: not pair[0].isascii()):
        words[tokens(phrase)] = word
    words |= dict.fromkeys(_keys(written("polite")), Word(WordClass.FILLER, polite=True))
    words |= dict.fromkeys(_keys(written("move")), Word(WordClass.VERB, noun=True))
    words |= dict.fromkeys(_keys(written("role_move")), Word(WordClass.VERB, noun=True, of_role=True))
    for key in _keys(written("visit")):
        words[key] = Word(WordClass.VERB, noun=_is_noun(key), slang=True, of_role=True)
    return words


@cache
def common_phrases() -> Phrases[Word]:
    return Phrases(common_words())


@cache
def english_words() -> Mapping[str, Word]:
    """The common words in Latin letters, as they are written."""
    return {phrase: word for phrase, word in _grammar_words() if phrase.isascii()}


def _grammar_words() -> Iterator[tuple[str, Word]]:
    for kind in keys_of("words"):
        word = Word(WordClass[kind.upper()])
        yield from ((phrase, word) for phrase in written("words", kind))


@cache
def group_words(group: str) -> Mapping[Key, Word]:
    """The words of one group, not yet tied to a verb."""
    act = Word(WordClass.VERB)
    parts = {
        "third": Word(WordClass.THIRD),
        "slang": replace(act, slang=True),
        "acts": act,
        "reflexive": replace(act, implies=WordClass.SELF),
        "undoing": replace(act, implies=WordClass.CANCEL),
        "passing": replace(act, implies=WordClass.NOBODY, slang=True),
        "oblique": replace(act, noun=True, oblique=True),
        "nouns": replace(act, noun=True),
        "labels": replace(act, noun=True),
    }
    return {
        key: replace(word, noun=_is_noun(key)) if word.slang else word
        for part, word in parts.items()
        for key in _keys(written("groups", group, part))
    }


def _marks(titles: Sequence[str]) -> dict[Key, Word]:
    """«На усмотрение капитана», where a theme calls the Don so."""
    stock = {key[0] for key in _keys(written("roles", DON))}
    return {
        (*key[:at], *title, *key[at + 1 :]): word
        for key, word in common_words().items()
        if titles and word.kind is WordClass.DON_DECIDES
        for at, token in enumerate(key)
        if token in stock
        for title in _keys(titles)
    }


def _is_noun(key: Key) -> bool:
    return not key[0].endswith(tuple(listed("endings", "first_person")))


def _add(words: dict[Key, Word], verb: str, group: Mapping[Key, Word]) -> None:
    for key, word in group.items():
        known = words.get(key)
        if known and known.verbs and known.slang and not word.slang and verb not in known.verbs:
            words[key] = replace(word, verbs=(verb, *known.verbs), ranked=True)
        elif known and known.verbs:
            words[key] = replace(word if known.slang else known, verbs=_with(known.verbs, verb))
        else:
            words[key] = replace(word, verbs=(verb,))


def _add_loosely(words: dict[Key, Word], spec: VerbSpec) -> None:
    by_effect = (group for effect in spec.does for group in written("effects", effect))
    for group in (*written("loosely", spec.name), *by_effect):
        for key, word in group_words(group).items():
            known = words.setdefault(key, word)
            if known.kind is word.kind and spec.name not in known.verbs:
                words[key] = replace(known, loose=_with(known.loose, spec.name))


def _with(verbs: tuple[str, ...], verb: str) -> tuple[str, ...]:
    return verbs if verb in verbs else (*verbs, verb)


def _keys(phrases: Iterable[str]) -> Iterator[Key]:
    return filter(None, map(tokens, phrases))
