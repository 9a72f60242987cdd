"""Who a piece of text names: nobody, one player or several."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice

from gmd.reading.naming.declension import forms_of
from gmd.reading.naming.phrases import Key, Phrases
from gmd.reading.naming.scripts import bare
from gmd.reading.naming.spelling import TOKEN, fold, sound, tokens
from gmd.reading.naming.variants import SHORTEST, Variants, stems, variants_of

__all__ = ["Match", "Name", "Names", "fold", "forms_of"]

_HUMP = re.compile(r"(?<=[a-zа-яё])(?=[A-ZА-ЯЁ])|(?<=[^\W\d])(?=\d)")
_WORD_GOES_ON = re.compile(r"[-_'’]?[^\W_]")
_LEAST_CLIPPED = 3  # letters; fewer may have been lost by a slip
_LIKENESS = 0.66


@dataclass(frozen=True, slots=True)
class Name:
    """One way to call the player `nick`: his nick, his persona or another alias."""

    nick: str
    text: str
    forms: tuple[str, ...]
    mended: bool = False  # the host has put it in place of the nick

    @property
    def is_nick(self) -> bool:
        return self.mended or self.text == self.nick


@dataclass(frozen=True, slots=True)
class Match:
    """The players that some words may name."""

    nicks: tuple[str, ...]
    exact: str | None  # the one whose very nick they are; «Александра» is also a form of «Александр»
    partial: bool  # they are one word of a longer name, or a variant of it
    by_nick: tuple[str, ...] = ()  # those whose own nick they are, in some case

    @property
    def best(self) -> tuple[str, ...]:
        return (self.exact,) if self.exact else self.nicks


class Names:
    """Every name at a table. The dead belong here too, lest they be taken for the living."""

    def __init__(self, names: Iterable[Name]) -> None:
        self._names = tuple(names)
        self._nicks = {fold(name.nick): name.nick for name in self._names}
        self._nicks |= {fold(name.text): name.nick for name in self._names if name.mended}
        self.longest = max(map(len, self._nicks), default=0)
        owners = _owners((key, name.nick) for name in self._names for key in _spellings(name))
        parts = _owners((key, name.nick) for name in self._names for key in _parts(name))
        # A word of a persona is a name anywhere («Сумкина»); a word of a nick only in an order.
        aliases = (name for name in self._names if not name.is_nick)
        partial = {key for name in aliases for key in _parts(name, capitalised=True)} - owners.keys()
        owners |= {key: parts[key] for key in partial if key in parts}
        owners |= self._shared_with_parts(owners)
        written = _owners((tokens(spelt), nick) for spelt, nick in self._nicks.items())
        by_nick = _owners(
            (tokens(text), name.nick)
            for name in self._names
            if name.is_nick
            for text in (name.text, *name.forms)
        )
        self._matches = {
            key: Match(
                nicks,
                written[key][0] if len(written.get(key, ())) == 1 else None,
                key in partial,
                by_nick.get(key, ()),
            )
            for key, nicks in {**written, **owners}.items()
        }
        self._phrases = Phrases(self._matches)
        self._hints = {" ".join(key): nicks for key, nicks in {**parts, **owners}.items()}
        self._sounds = {
            sound(text): (name.nick,) for name in self._names for text in (name.text, *name.forms)
        }

    def _shared_with_parts(self, owners: dict[Key, tuple[str, ...]]) -> dict[Key, tuple[str, ...]]:
        """«Ворону» may be Ворон or Белая Ворона. «Анну» is Анна alone, who is called just that."""
        shared: dict[Key, tuple[str, ...]] = {}
        for name in self._names:
            words = set(tokens(name.text))
            for key in _parts(name, capitalised=True):
                nicks = shared.get(key) or owners.get(key)
                if nicks and name.nick not in nicks and words.isdisjoint(map(fold, nicks)):
                    shared[key] = (*nicks, name.nick)
        return shared

    def nick_spelt(self, folded: str) -> str | None:
        """The nick whose fold this is."""
        return self._nicks.get(folded)

    def match(self, words: Sequence[str], start: int) -> tuple[int, Match] | None:
        """The longest name that begins at `words[start]`, and where it ends."""
        return self._phrases.longest(words, start)

    def variant(self, word: str) -> tuple[str, ...]:
        """The players whom one word names by a part of a name, a pet name or the other script."""
        folded, spelling = fold(word), bare(word)
        if len(folded) < SHORTEST:
            return ()
        nicks = [nick for nick, known in self._variants if folded in known.words] or [
            nick
            for nick, known in self._variants
            if folded in known.familiar or any(script.fullmatch(spelling) for script in known.scripts)
        ]
        return tuple(dict.fromkeys(nicks))

    def clipped(self, word: str) -> tuple[str, ...]:
        """The players whose names begin with the word and are clearly longer: «Штир» for Штирлиц."""
        cuts = stems(word)
        longer = (name for name in self._names if cuts and len(name.text) >= len(cuts[-1]) + _LEAST_CLIPPED)
        return tuple(dict.fromkeys(name.nick for name in longer if fold(name.text).startswith(cuts)))

    @cached_property
    def _variants(self) -> list[tuple[str, Variants]]:
        return [(name.nick, variants_of(name.text, tuple(name.forms))) for name in self._names]

    def find(self, text: str) -> tuple[str, ...]:
        """The nicks that the whole text names. An exact nick beats the rest."""
        if nick := self.nick_spelt(fold(text)):
            return (nick,)
        match = self._matches.get(tokens(text)) or self._matches.get(tokens(text.strip(' \t@«»“”".,!')))
        return match.best if match else ()

    def leading(self, text: str) -> tuple[tuple[str, ...], str]:
        """The nicks named by the longest name at the start of the text, and the rest of it."""
        ends = [token.end() for token in islice(TOKEN.finditer(text), 2 * self._phrases.depth)]
        for end in reversed(ends):
            head = text[:end]
            if head[-1].isalnum() and _WORD_GOES_ON.match(text, end):
                continue
            if tokens(head) in self._matches:
                return self.find(head), text[end:]
        return (), text

    def nearest(self, text: str) -> str | None:
        """The player that a misspelt name most likely means, unless two are as likely."""
        nicks = self.similar(text)
        return nicks[0] if len(nicks) == 1 else None

    def similar(self, text: str) -> tuple[str, ...]:
        """The players whose names come closest to the text, in spelling or in sound."""
        from rapidfuzz import process
        from rapidfuzz.distance import OSA

        scores: dict[str, float] = {}
        for query, known in ((fold(text), self._hints), (sound(text), self._sounds)):
            for name, score, _ in process.extract(
                query, known.keys(), scorer=OSA.normalized_similarity, score_cutoff=_LIKENESS, limit=None
            ):
                for nick in known[name]:
                    scores[nick] = max(score, scores.get(nick, 0))
        best = max(scores.values(), default=0)
        return tuple(nick for nick, score in scores.items() if score == best)

    def collisions(self, nick: str) -> tuple[str, ...]:
        """The other players who share a name or a form of one with this player."""
        shared = (match.nicks for match in self._matches.values() if nick in match.nicks)
        return tuple(sorted({other for nicks in shared for other in nicks} - {nick}))


def _owners(pairs: Iterable[tuple[Key, str]]) -> dict[Key, tuple[str, ...]]:
    owners: dict[Key, tuple[str, ...]] = {}
    for key, nick in pairs:
        if key and nick not in owners.get(key, ()):
            owners[key] = (*owners.get(key, ()), nick)
    return owners


def _spellings(name: Name) -> Iterator[Key]:
    """Each form as it stands, and as typed in haste: «Анна Мария», "max77", "Dark Angel"."""
    for text in (name.text, _HUMP.sub(" ", name.text), *name.forms):
        key = tokens(text)
        words = tuple(filter(str.isalnum, key))
        yield key
        if words:
            yield words
            yield ("".join(words),)


def _parts(name: Name, *, capitalised: bool = False) -> Iterator[Key]:
    """The single words of a longer name, in every form."""
    words = name.text.split() if capitalised else re.split(r"[\s_-]+", name.text)
    if len(words) < 2:
        return
    for text in (name.text, *name.forms):
        declined = text.split() if capitalised else re.split(r"[\s_-]+", text)
        for word, form in zip(words, declined, strict=False):
            if len(word) >= SHORTEST and (word[0].isupper() or not capitalised):
                yield tokens(form)
