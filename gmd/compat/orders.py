"""The released forms of what reads orders."""

from collections.abc import Mapping
from functools import cache

from gmd.reading import lexicon as today
from gmd.reading.naming.phrases import Key, Phrases
from gmd.reading.vocabulary import Word
from gmd.rules.orders import BARE_VERBS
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
