"""The released forms of what reads orders."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache

from gmd.reading import lexicon as today
from gmd.reading.naming.names import Names
from gmd.reading.naming.phrases import Key, Phrases
from gmd.reading.orders.clauses import Clause, Sentence, sentences
from gmd.reading.orders.doubts import doubt_about_verb, doubt_without_verb
from gmd.reading.orders.found_orders import FoundOrders
from gmd.reading.orders.grammar import Finding, find_order
from gmd.reading.orders.lexemes import Lexeme
from gmd.reading.orders.lexer import lex_line
from gmd.reading.orders.qualifiers import vetoed
from gmd.reading.orders.results import Doubt, Why
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.orders.vetoes import Veto
from gmd.reading.vocabulary import Word
from gmd.rules.orders import BARE_VERBS, Order, SenderView
from gmd.rules.verbs import Takes, VerbSpec


class Lexicon(today.Lexicon):
    """With the verbs' facts as sets of verbs."""

    def __init__(
        self,
        words: Mapping[Key, Word],
        phrases: Phrases[Word],
        labels: Mapping[str, str],
        vote: str,
        one_shots: frozenset[str],
        aimed_with_for: frozenset[str],
        with_role: frozenset[str],
        with_executor: frozenset[str],
        shared_slots: tuple[frozenset[str], ...],
        stand_ins: Mapping[str, str],
    ) -> None:
        specs = {
            verb: VerbSpec(
                verb,
                Takes.NOTHING if verb in BARE_VERBS else Takes.TARGET,
                shares=next((min(slot) for slot in shared_slots if verb in slot), None),
                one_shot=verb in one_shots,
                with_role=verb in with_role,
                with_executor=verb in with_executor,
                aimed_with_for=verb in aimed_with_for,
            )
            for verb in labels.values()
        }
        super().__init__(words, phrases, labels, vote, specs, stand_ins)
        self.one_shots, self.aimed_with_for, self.shared_slots = one_shots, aimed_with_for, shared_slots
        self.with_role, self.with_executor = with_role, with_executor


@cache
def lexicon(ruleset: str) -> Lexicon:
    stock = today.stock_lexicon(ruleset)
    one_shots, aimed, with_role, with_executor = (
        frozenset(verb for verb, spec in stock.specs.items() if getattr(spec, fact))
        for fact in ("one_shot", "aimed_with_for", "with_role", "with_executor")
    )
    shared = tuple({stock.slot(verb) for verb, spec in stock.specs.items() if spec.shares})
    facts = (one_shots, aimed, with_role, with_executor, shared)
    return Lexicon(stock.words, stock.phrases, stock.labels, stock.vote, *facts, stock.stand_ins)


def rulesets() -> tuple[str, ...]:
    return ("classic", "no-pm")


def lex(
    folded: str, words: today.Lexicon, names: Names, *, quoted: bool = False
) -> tuple[list[Lexeme], bool]:
    return lex_line(folded, _anybody("", names, words), quoted=quoted)


def parse(lexemes: Sequence[Lexeme], scene: SenderContext) -> list[Finding]:
    clauses = (clause for sentence in sentences(list(lexemes), scene) for clause in sentence.clauses)
    return [found for clause in clauses if (found := find_order(clause.lexemes, scene))]


def clouded(sentence: Sentence, inherited: Veto | None, sender: str) -> Iterator[tuple[Clause, Veto | None]]:
    return vetoed(sentence, inherited, _anybody(sender, Names(()), lexicon("classic")))


def diagnose(clause: Clause, scene: SenderContext, mentioned: Sequence[str]) -> Doubt | None:
    return (
        doubt_about_verb(clause, scene, tuple(mentioned))
        if clause.head
        else doubt_without_verb(clause, scene)
    )


def offer(self: FoundOrders, nick: str, line: str, usable: frozenset[str]) -> None:
    doubt = self.doubts[-1] if self.doubts else None
    if doubt and doubt.line.endswith(line) and doubt.why is Why.NEGATION and doubt.verb:
        plain = doubt.verb in usable and nick not in doubt.candidates and not doubt.guess
        guess = (Order(doubt.verb, nick),) if plain else ()
        self.doubts[-1] = replace(doubt, guess=guess, candidates=(*doubt.candidates, nick))


def _anybody(nick: str, names: Names, words: today.Lexicon) -> SenderContext:
    return SenderContext(SenderView("", nick, frozenset(), None, {}, {}, frozenset()), names, words)
