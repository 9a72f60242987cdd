"""A clause among its neighbours in a sentence."""

from collections.abc import Iterator
from dataclasses import dataclass

from gmd.reading.lexicon import DON
from gmd.reading.orders.clauses import Clause, Sentence
from gmd.reading.orders.qualifiers import vetoed
from gmd.reading.orders.second_thoughts import is_bare
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.orders.vetoes import TALK, Veto
from gmd.reading.vocabulary import WordClass
from gmd.rules.orders import SenderView

_NEIGHBOURS = 4


@dataclass(frozen=True, slots=True)
class Place:
    clause: Clause
    veto: Veto | None
    before: tuple[Clause, ...]  # those that carry meaning
    after: tuple[Clause, ...]
    addressed: bool  # a greeting or an apology stands in it or beside it
    question: bool  # its sentence ends with a question mark

    @property
    def opens(self) -> bool:
        """No verb before it can be its own, as one is in «Лев голосовал за Кота, а сегодня за Машу»."""
        others = (WordClass.PAST, WordClass.THIRD, WordClass.TELLING, WordClass.NAME)
        return not self.before or (self.clause.opposed and not any(one.has(*others) for one in self.before))

    @property
    def is_talk(self) -> bool:
        """A question is, unless it wavers over an order: «или Льва?», «а может, Льва?»."""
        wavers = any(one.has(WordClass.OR, WordClass.HEDGE) for one in (*self.before[-1:], self.clause))
        return self.veto is TALK and not (self.question and wavers and is_bare(self.clause))

    def names_a_target(self, sender: str, *, correcting: bool) -> bool:
        """Whether a bare name is no signature, no greeting and no subject of what follows."""
        clause = self.clause
        if sender in clause.nicks() and not (correcting or clause.joined):
            return False
        if len(clause.lexemes) > 1 and not clause.polite:
            return True
        if self.addressed and not correcting:
            return False
        if self.before or not self.after:
            return True
        return bool(self.after[0].head) or self.after[0].kinds.startswith(
            (WordClass.SOMEONE, WordClass.BECAUSE)
        )

    def is_mark(self, sender: SenderView) -> bool:
        """«Изменение хода оставляю на усмотрение дона», with no order of its own."""
        clause = self.clause
        if clause.has(WordClass.NAME, WordClass.SELF, WordClass.NOT, WordClass.PAST):
            return False
        if clause.has(WordClass.DON_DECIDES):
            return not (clause.labelled and any(one.word.verbs for one in clause.lexemes))
        decides = clause.says("deciding") or clause.has(WordClass.CHANGE)
        return decides and not (self.veto or clause.head) and _of_own_don(clause, sender)

    def defers_to_don(self, sender: SenderView) -> bool:
        """«Если дон пришлёт за меня другое, его ход главнее», from one of his clan."""
        if not (self.clause.has(WordClass.IF) and _of_own_don(self.clause, sender)):
            return False
        return not any(one.nicks() for one in (self.clause, *self.after))


def _of_own_don(clause: Clause, sender: SenderView) -> bool:
    under_don = DON in sender.mates.values() and sender.mates.get(sender.nick) != DON
    return under_don and any(one.word.role == DON for one in clause.lexemes)


def places(sentence: Sentence, inherited: Veto | None, context: SenderContext) -> Iterator[Place]:
    clauses = sentence.clauses
    for at, (clause, veto) in enumerate(vetoed(sentence, inherited, context)):
        before, after = clauses[max(at - _NEIGHBOURS, 0) : at], clauses[at + 1 : at + 1 + _NEIGHBOURS]
        addressed = clause.polite or any(one.polite and not one.kinds for one in (*before[-1:], *after[:1]))
        yield Place(clause, veto, _with_meaning(before), _with_meaning(after), addressed, sentence.question)


def _with_meaning(clauses: tuple[Clause, ...]) -> tuple[Clause, ...]:
    return tuple(clause for clause in clauses if clause.kinds)
