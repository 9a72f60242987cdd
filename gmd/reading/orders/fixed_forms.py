"""The fixed forms: canonical English, and the "Label: nick" lines that our own letters print.

They are matched against whole nicks before the line is cut into words, so they hold for any nick,
be it «Кот?», "Don" or "Ann or Bob".
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import cache

from gmd.reading.naming.names import Names
from gmd.reading.naming.spelling import tokens
from gmd.reading.vocabulary import Lexicon, lexicon, listed
from gmd.rules.orders import BARE_VERBS, Order, SenderView

_ROOM_FOR_WORDS = 120


@dataclass(frozen=True, slots=True)
class _Forms:
    words: Lexicon
    label: re.Pattern[str]
    cancel: re.Pattern[str]
    member: re.Pattern[str]
    late_member: re.Pattern[str]
    mark: re.Pattern[str]
    role: re.Pattern[str]
    executor: re.Pattern[str]
    nobody: frozenset[str]


def read_plain(folded: str, voice: SenderView, names: Names) -> Order | None:
    """The order that a folded line is, if it has a fixed form and exact nicks."""
    if len(folded) > 3 * names.longest + _ROOM_FOR_WORDS:
        return None
    forms = _forms(voice.ruleset)
    if not (head := forms.member.match(folded)):
        return _own(folded, forms, voice, names) or _copy_as_printed(folded, forms, voice, names)
    rest = folded[head.end() :]
    for gap in reversed(list(re.finditer(r":? ", rest))):
        member = names.nick_spelt(rest[: gap.start()]) or names.nick_spelt(rest[: gap.end() - 1])
        if member and (order := _own(rest[gap.end() :], forms, voice, names, copy=True)):
            return replace(order, member=member)
    return None


def _copy_as_printed(folded: str, forms: _Forms, voice: SenderView, names: Names) -> Order | None:
    """«Охота: Юла (за игрока Барсук)». From anyone but a Don the brackets may hold a mere reason."""
    if not voice.mate_verbs or not folded.endswith(")"):
        return None
    for link in forms.late_member.finditer(folded):
        member = names.nick_spelt(folded[link.end() : -1])
        order = _own(folded[: link.start()], forms, voice, names) if member else None
        if order and order.verb != forms.words.vote:
            return replace(order, member=member)
    return None


def _own(text: str, forms: _Forms, voice: SenderView, names: Names, *, copy: bool = False) -> Order | None:
    if not (head := forms.label.match(text)):
        cancel = forms.cancel.fullmatch(text)
        return Order(forms.words.labels[cancel[1]], cancel=True) if cancel else None
    verb, rest = forms.words.labels[head[1]], text[head.end() :]
    if verb in BARE_VERBS:
        if not rest:
            return Order(verb, voice.nick)
        return Order(verb) if rest.lstrip(": ") in forms.nobody else None
    # In «линч Александра» the name may be declined, which is for the free reader to weigh.
    spaced = copy or head[1] in _canonical_labels(voice.ruleset)
    for tail in _tails(rest, spaced=spaced):
        if order := _aimed(verb, tail, forms, voice, names):
            return order
        mark = forms.mark.search(tail)
        if mark and (order := _aimed(verb, tail[: mark.start()], forms, voice, names)):
            return replace(order, don_decides=True)
    return None


def _tails(rest: str, *, spaced: bool) -> Iterator[str]:
    if spaced and rest.startswith(" "):
        yield rest[1:]
    if rest.startswith((":", " :")):
        yield rest.partition(":")[2].lstrip()


def _aimed(verb: str, text: str, forms: _Forms, voice: SenderView, names: Names) -> Order | None:
    if text in forms.nobody:
        return Order(verb)
    if verb not in forms.words.with_role:
        return Order(verb, nick) if (nick := names.nick_spelt(text)) else None
    for link in forms.role.finditer(text):
        target, role, executor = names.nick_spelt(text[: link.start()]), text[link.end() + 1 :], None
        if verb in forms.words.with_executor:
            by = forms.executor.search(role)
            if not by or not (executor := names.nick_spelt(role[by.end() :])):
                continue
            role = role[: by.start()]
        word = forms.words.words.get(tokens(role))
        if target and word and word.role:
            return Order(verb, target, role=forms.words.role(word.role, voice.dealt), executor=executor)
    return None


@cache
def _canonical_labels(ruleset: str) -> frozenset[str]:
    """The labels of the canonical forms: the verbs' own ids."""
    return frozenset(tokens(verb)[0] for verb in lexicon(ruleset).labels.values())


def any_of(phrases: Iterable[str]) -> str:
    """A pattern for the longest of some phrases."""
    return "|".join(map(re.escape, sorted(phrases, key=lambda phrase: (-len(phrase), phrase))))


@cache
def _forms(ruleset: str) -> _Forms:
    def words(kind: str) -> str:
        return any_of(listed("words", kind))

    labels = any_of(lexicon(ruleset).labels)
    return _Forms(
        words=lexicon(ruleset),
        label=re.compile(rf"({labels})\b"),
        cancel=re.compile(rf"(?:{words('cancel')}):? ({labels})"),
        member=re.compile(rf"(?:{words('for')}) "),
        late_member=re.compile(rf" \((?:{words('for')}) "),
        mark=re.compile(rf" \((?:{words('don_decides')})\)$"),
        role=re.compile(rf" (?:{words('as')})(?= )"),
        executor=re.compile(rf",? (?:{words('by')}) "),
        nobody=listed("words", "nobody") | listed("words", "no"),
    )
