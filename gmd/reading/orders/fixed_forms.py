"""The fixed forms: canonical English, and the "Label: nick" lines that our own letters print.

They are matched against whole nicks before the line is cut into words, so they hold for any nick,
be it «Кот?», "Don" or "Ann or Bob".
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache

from gmd.reading.lexicon import Lexicon, stock_lexicon
from gmd.reading.naming.names import Names
from gmd.reading.naming.spelling import fold, tokens
from gmd.reading.vocabulary import listed
from gmd.rules.orders import Order, SenderView
from gmd.rules.verbs import Takes, VerbSpec

_ROOM_FOR_WORDS = 160


@dataclass(frozen=True, slots=True)
class _Forms:
    label: re.Pattern[str]
    cancel: re.Pattern[str]
    member: re.Pattern[str]
    late_member: re.Pattern[str]
    mark: re.Pattern[str]
    role: re.Pattern[str]
    executor: re.Pattern[str]
    links: dict[Takes, re.Pattern[str]]
    nobody: frozenset[str]
    canonical: frozenset[str]  # the verbs' own ids


def read_plain(folded: str, voice: SenderView, names: Names, lexicon: Lexicon | None = None) -> Order | None:
    """The order that a folded line is, if it has a fixed form and exact nicks."""
    if len(folded) > 3 * names.longest + _ROOM_FOR_WORDS:
        return None
    words = lexicon or stock_lexicon(voice.ruleset)
    return _Matcher(forms_in(words), words, voice, names).line(folded)


@dataclass(slots=True)
class _Matcher:
    forms: _Forms
    words: Lexicon
    sender: SenderView
    names: Names

    def line(self, folded: str) -> Order | None:
        if own := self._own(folded):
            return own
        if not (head := self.forms.member.match(folded)):
            return self._copy_as_printed(folded)
        rest = folded[head.end() :]
        for gap in reversed(list(re.finditer(r":? ", rest))):
            member = self.names.nick_spelt(rest[: gap.start()]) or self.names.nick_spelt(
                rest[: gap.end() - 1]
            )
            if member and (order := self._own(rest[gap.end() :], copy=True)):
                return replace(order, member=member)
        return None

    def _copy_as_printed(self, folded: str) -> Order | None:
        """«Охота: Юла (за игрока Барсук)». From anyone but a Don the brackets may hold a mere reason."""
        if not self.sender.mate_verbs or not folded.endswith(")"):
            return None
        for link in self.forms.late_member.finditer(folded):
            member = self.names.nick_spelt(folded[link.end() : -1])
            order = self._own(folded[: link.start()]) if member else None
            if order and order.verb != self.words.vote:
                return replace(order, member=member)
        return None

    def _own(self, text: str, *, copy: bool = False) -> Order | None:
        if not (head := self.forms.label.match(text)):
            cancel = self.forms.cancel.fullmatch(text)
            return replace(_pass(self._spec(cancel[1])), cancel=True) if cancel else None
        spec, rest = self._spec(head[1]), text[head.end() :]
        if spec.bare:
            if not rest:
                return replace(_pass(spec), target=self.sender.nick)
            return _pass(spec) if rest.lstrip(": ") in self.forms.nobody else None
        # In «линч Александра» the name may be declined, which is for the free reader to weigh.
        for tail in _tails(rest, spaced=copy or head[1] in self.forms.canonical):
            if order := self._aimed(spec, tail):
                return order
            mark = self.forms.mark.search(tail)
            if mark and (order := self._aimed(spec, tail[: mark.start()])):
                return replace(order, don_decides=True)
        return None

    def _spec(self, label: str) -> VerbSpec:
        """The verb of a label. Where two verbs have the same one, it is the sender's."""
        verb = self.words.labels[label]
        if verb not in self.sender.verbs and label not in self.forms.canonical:
            word = self.words.words[tokens(label)]
            verb = next((other for other in word.verbs if other in self.sender.verbs), verb)
        return self.sender.specs.get(verb) or self.words.specs[verb]

    def _aimed(self, spec: VerbSpec, text: str) -> Order | None:
        if text in self.forms.nobody:
            return _pass(spec)
        if spec.two_targets:
            return self._pair(spec, text)
        if spec.with_role:
            return self._with_role(spec, text)
        return Order(spec.name, nick) if (nick := self.names.nick_spelt(text)) else None

    def _pair(self, spec: VerbSpec, text: str) -> Order | None:
        for link in self.forms.links[spec.takes].finditer(text):
            first, second = map(self.names.nick_spelt, (text[: link.start()], text[link.end() + 1 :]))
            if first and second:
                return replace(_pass(spec), target=first, second=second)
        return None

    def _with_role(self, spec: VerbSpec, text: str) -> Order | None:
        for link in self.forms.role.finditer(text):
            target, role, executor = self.names.nick_spelt(text[: link.start()]), text[link.end() + 1 :], None
            if spec.with_executor:
                by = self.forms.executor.search(role)
                if not by or not (executor := self.names.nick_spelt(role[by.end() :])):
                    continue
                role = role[: by.start()]
            word = self.words.words.get(tokens(role))
            if target and word and word.role:
                return Order(
                    spec.name, target, role=self.words.role(word.role, self.sender.dealt), executor=executor
                )
        return None


def _pass(spec: VerbSpec) -> Order:
    return Order(spec.name, takes=spec.takes)


def _tails(rest: str, *, spaced: bool) -> Iterator[str]:
    if spaced and rest.startswith(" "):
        yield rest[1:]
    if rest.startswith((":", " :")):
        yield rest.partition(":")[2].lstrip()


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for the longest of some phrases."""
    return "|".join(map(re.escape, sorted(phrases, key=lambda phrase: (-len(phrase), phrase))))


@lru_cache(maxsize=8)
def forms_in(lexicon: Lexicon) -> _Forms:
    def words(kind: str) -> str:
        return any_of(listed("words", kind))

    labels = any_of(lexicon.labels)
    return _Forms(
        label=re.compile(rf"({labels})(?!\w)"),
        cancel=re.compile(rf"(?:{words('cancel')}):? ({labels})"),
        member=re.compile(rf"(?:{words('for')}) "),
        late_member=re.compile(rf" \((?:{words('for')}) "),
        mark=re.compile(rf" \((?:{any_of(listed('alone', 'mark'))})\)$"),
        role=re.compile(rf" (?:{words('as')})(?= )"),
        executor=re.compile(rf",? (?:{words('by')}) "),
        links={
            takes: re.compile(rf" (?:{any_of(listed('links', takes))})(?= )")
            for takes in (Takes.PAIR, Takes.FROM_TO)
        },
        nobody=listed("words", "nobody") | listed("words", "no"),
        canonical=frozenset(map(fold, lexicon.specs)),
    )
