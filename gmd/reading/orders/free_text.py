"""Reading one line of free text: how its clauses bear on each other and on the orders above."""

import re
from dataclasses import replace

from gmd.reading.orders.clauses import Clause, Sentence
from gmd.reading.orders.doubts import diagnose
from gmd.reading.orders.found_orders import FoundOrders
from gmd.reading.orders.fragments import fragment, slang
from gmd.reading.orders.grammar import Finding, parse
from gmd.reading.orders.qualifiers import ASIDE, HEARSAY, LISTED, QUESTION, SUPPOSITION, Cloud, clouded
from gmd.reading.orders.results import Doubt, Said, Why
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.vocabulary import WordClass, listed
from gmd.rules.orders import BARE_VERBS

_TALK = (
    WordClass.UNKNOWN,
    WordClass.THIRD,
    WordClass.VERB,
    WordClass.ROLE,
    WordClass.OTHER_DAY,
    WordClass.HEARSAY,
    WordClass.BECAUSE,
    WordClass.ASKING,
)


class FreeText:
    """The reader of one line."""

    def __init__(self, line: str, scene: SenderContext, ledger: FoundOrders, *, after_order: bool) -> None:
        self._line = line
        self._scene = scene
        self._ledger = ledger
        self.after_order = after_order  # the clause before this one was an order
        self._counted = False  # this line gave the last order
        self._correcting = False
        self._mentioned: tuple[str, ...] = ()

    def read(self, sentences: list[Sentence], inherited: Cloud | None, limit: int) -> None:
        sender = self._scene.voice.nick
        clauses = [pair for sentence in sentences for pair in clouded(sentence, inherited, sender)]
        found = [parse(clause.lexemes, self._scene) if _may_be_order(clause) else [] for clause, _ in clauses]
        last_order = max((at for at, findings in enumerate(found) if findings), default=-1)
        in_talk = any(
            clause.kinds and not findings for (clause, _), findings in zip(clauses, found, strict=True)
        )
        entries = self._ledger.entries
        for at, (clause, cloud) in enumerate(clauses):
            if self._ledger.entries > limit:
                return
            self._correcting |= clause.has(WordClass.RETRACT, WordClass.OOPS) or clause.kinds == WordClass.NO
            if found[at]:
                self._enter(found[at], cloud or (ASIDE if in_talk and _names_a_thing(clause) else None))
            else:
                self._weigh(clause, cloud, next(iter(found[last_order])) if last_order > at else None)
            self._mentioned = clause.nicks() or self._mentioned
        alone = len(clauses) == 1 and entries == self._ledger.entries and not clauses[0][1]
        doubt = fragment(clauses[0][0], self._scene) if alone else None
        # Below a vote, a bare name is a signature.
        if doubt and not (len(clauses[0][0].lexemes) == 1 and self._ledger.holds(doubt.verb)):
            self._ledger.challenge(replace(doubt, line=self._line))

    def _enter(self, findings: list[Finding], cloud: Cloud | None) -> None:
        for finding in findings:
            placed = replace(finding, line=self._line)
            if isinstance(placed, Said) and self._contradicts(placed):
                cloud = cloud or LISTED
            if cloud:
                (self._ledger.challenge if cloud.own else self._ledger.ask)(cloud.over(placed))
            elif isinstance(placed, Doubt):
                self._ledger.challenge(placed)
            else:
                if self._correcting:
                    self._ledger.drop(placed.order.verb, placed.order.member)
                self._ledger.count(placed)
            self.after_order = self._counted = not cloud and isinstance(placed, Said)

    def _contradicts(self, said: Said) -> bool:
        """Whether it names a second target on one line, with no word of correction between."""
        if self._correcting or not self._counted or not said.order.target:
            return False
        earlier = (other.order for other in self._ledger.orders if other.line is self._line)
        return any(
            order.target not in (None, said.order.target)
            and replace(order, target=said.order.target) == said.order
            for order in earlier
        )

    def _weigh(self, clause: Clause, cloud: Cloud | None, coming: Finding | None) -> None:
        """A clause that is no order: a second thought, a doubt, or talk."""
        if not clause.kinds:
            self.after_order &= self._counted
            return
        if clause.kinds == WordClass.DON_DECIDES:
            if not self._ledger.leave_to_don():
                self._ledger.ask(Doubt(self._line, Why.INCOMPLETE))
            return
        doubt = diagnose(clause, self._scene, self._mentioned)
        last = self._ledger.last
        if last and (not doubt or clause.kinds.startswith(WordClass.OR)):
            others = tuple(nick for nick in clause.nicks() if nick != last.order.target)
            why = self._second_thought(clause, cloud, others)
            if why and not (why is Why.NEGATION and self._replaced(last, coming)):
                self._ledger.withdraw(self._line, why, others)
                self.after_order = self._counted = False
                return
        if doubt:
            aside = clause.has(WordClass.OTHER_DAY, WordClass.HEARSAY, WordClass.THIRD, WordClass.BECAUSE)
            aside |= (
                doubt.why is Why.UNCLEAR
                and clause.kinds.count(WordClass.UNKNOWN) > 1
                and not self._correcting
            )
            if not (cloud in (QUESTION, SUPPOSITION, HEARSAY) and not doubt.candidates):
                self._enter([doubt], cloud or (ASIDE if aside else None))
        elif not cloud and (unknown := slang(clause, self._scene)):
            self._ledger.ask(replace(unknown, line=self._line))
        elif len(nicks := clause.nicks()) == 1 and not clause.has(*_TALK, WordClass.NOT):
            self._ledger.offer(nicks[0], self._line, self._scene.voice.verbs)
        # «Ой» alone decides nothing: what follows it does.
        self.after_order &= not clause.kinds.strip(WordClass.OOPS + WordClass.NAME)

    def _replaced(self, last: Said, coming: Finding | None) -> bool:
        """Whether a retraction only leads up to the order that follows on its line."""
        if not isinstance(coming, Said):
            return False
        return not self._counted or coming.order.verb in self._scene.words.slot(last.order.verb)

    def _second_thought(self, clause: Clause, cloud: Cloud | None, others: tuple[str, ...]) -> Why | None:
        """Why a clause unsettles the order before it, if it does."""
        kinds, near = clause.kinds, self.after_order
        bare = not clause.has(*_TALK)
        if (
            clause.has(WordClass.RETRACT)
            and "nx" not in kinds
            and not clause.has(WordClass.OTHER_DAY)
            and (near or bare)
        ):
            return Why.NEGATION
        if bare and kinds.strip(WordClass.OOPS) == WordClass.CANCEL:
            return Why.NEGATION
        if not near:
            return self._late_name(clause, others) if bare and self._correcting else None
        if kinds.startswith(WordClass.OR):
            return Why.AMBIGUOUS
        if kinds.startswith(WordClass.IF):
            return Why.CONDITION
        if kinds == WordClass.HEDGE or (kinds == WordClass.OTHER_DAY and self._counted):
            return Why.UNCLEAR
        if not bare:
            return Why.AMBIGUOUS if self._counted and self._almost_a_name(clause) else None
        if why := self._late_name(clause, others):
            return why
        if re.fullmatch("u*[no0]+p?", kinds) or (re.match("u*n[FG]?N", kinds) and self._denies(clause)):
            return Why.NEGATION
        return None

    def _late_name(self, clause: Clause, others: tuple[str, ...]) -> Why | None:
        signature = (
            others == (self._scene.voice.nick,) and clause.kinds == WordClass.NAME and not clause.joined
        )
        if not others or (signature and not self._correcting):
            return None
        return Why.NEGATION if self._correcting else Why.AMBIGUOUS

    def _denies(self, clause: Clause) -> bool:
        last = self._ledger.last
        return any(last and last.order.target in self._scene.people(one) for one in clause.lexemes)

    def _almost_a_name(self, clause: Clause) -> bool:
        if clause.kinds.lstrip(WordClass.OOPS) != WordClass.UNKNOWN:
            return False
        if self._correcting or clause.joined:
            return True
        # Among other words, as in «всем добра», a likeness to «Кобра» is chance.
        alone = not clause.those(WordClass.FILLER)
        return alone and bool(self._scene.names.similar(clause.those(WordClass.UNKNOWN)[0].text))


def _names_a_thing(clause: Clause) -> bool:
    """Whether it is a bare «аптечка», which in the midst of talk may be an item of a list."""
    if clause.kinds != WordClass.VERB or BARE_VERBS.isdisjoint(clause.those(WordClass.VERB)[0].word.verbs):
        return False
    return not any(lexeme.text in listed("alone", "using") for lexeme in clause.lexemes)


def _may_be_order(clause: Clause) -> bool:
    if clause.has(WordClass.UNKNOWN):
        return False
    return clause.has(WordClass.VERB, WordClass.THIRD, WordClass.ABSTAIN, WordClass.FOR) or any(
        lexeme.two_faced for lexeme in clause.lexemes
    )
