"""What surrounds a well-formed order and keeps it from counting: an "if", a question, hearsay."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace

from gmd.reading.orders.clauses import Clause, Sentence
from gmd.reading.orders.lexer import Lexeme, shape
from gmd.reading.orders.results import Doubt, Said, Why
from gmd.reading.vocabulary import WordClass
from gmd.rules.orders import BARE_VERBS


@dataclass(frozen=True, slots=True)
class Cloud:
    why: Why
    offers: bool  # the order as written is still the likely reading
    own: bool  # it is the sender's present wish, so it may be meant to replace an earlier order

    def over(self, finding: Said | Doubt) -> Doubt:
        if isinstance(finding, Doubt):
            why = finding.why if self.why is Why.UNCLEAR else self.why
            return replace(finding, why=why, guess=finding.guess if self.offers else ())
        order = finding.order
        targets = (order.target,) if order.target else ()
        return Doubt(finding.line, self.why, (order,) if self.offers else (), order.verb, targets)


CONDITION = Cloud(Why.CONDITION, offers=False, own=True)
NEGATION = Cloud(Why.NEGATION, offers=False, own=True)
LISTED = Cloud(Why.AMBIGUOUS, offers=False, own=True)
HEDGED = Cloud(Why.UNCLEAR, offers=True, own=True)
MISTYPED = Cloud(Why.TYPO, offers=True, own=True)
HEARSAY = Cloud(Why.UNCLEAR, offers=False, own=False)
ASIDE = Cloud(Why.UNCLEAR, offers=True, own=False)  # in quotation marks, or in the midst of talk
QUESTION = Cloud(Why.QUESTION, offers=True, own=False)
SUPPOSITION = Cloud(Why.QUESTION, offers=False, own=False)


def clouded(
    sentence: Sentence, inherited: Cloud | None, sender: str
) -> Iterator[tuple[Clause, Cloud | None]]:
    """Each clause of a sentence that may bear on an order, with what hangs over it."""
    clauses = sentence.clauses
    conditional = any(clause.has(WordClass.IF) for clause in clauses)
    if conditional and _self_contained(clauses):
        return
    # In «линч Маша, а когда дедлайн?» the question begins after the order.
    asked_from = next((at for at, clause in enumerate(clauses) if clause.has(WordClass.ASKING)), 0)
    running, cast = inherited, None
    for at, clause in enumerate(clauses):
        asked = sentence.question and at >= asked_from
        if clause.has(WordClass.HEARSAY) or (
            clause.has(WordClass.OTHER_DAY) and not clause.has(WordClass.UNKNOWN)
        ):
            running = HEARSAY
        if conditional:
            yield clause, SUPPOSITION if asked and clause.has(WordClass.VERB) else CONDITION
        elif any(lexeme.quoted for lexeme in clause.lexemes if lexeme.kind is not WordClass.NAME):
            yield clause, running or ASIDE
        elif _judged(clause, clauses[at + 1 : at + 3]):
            yield clause, HEARSAY
        else:
            yield clause, running or (QUESTION if asked else cast)
        if clause.kinds:
            cast = _cast_by(clause, sender)


def cloud_below(lexemes: list[Lexeme]) -> Cloud | None:
    """What an unfinished sentence casts on the next lines: «Лютик пишет:», «если она маф, то»."""
    kinds = re.split("[ez]", shape(lexemes))[-1]
    if kinds.endswith(WordClass.NOT) and WordClass.VERB not in kinds and kinds != WordClass.NOT:
        return NEGATION
    heading = kinds.endswith(WordClass.COLON)
    about_players = WordClass.COMMA not in kinds and (WordClass.NAME in kinds or WordClass.PRONOUN in kinds)
    runs_on = about_players or kinds.endswith((WordClass.COMMA, WordClass.DASH, WordClass.FILLER))
    if WordClass.IF in kinds and (heading or (runs_on and WordClass.VERB not in kinds)):
        return CONDITION
    if heading and (WordClass.HEARSAY in kinds or WordClass.OTHER_DAY in kinds):
        return HEARSAY
    return HEARSAY if kinds.endswith(WordClass.HEARSAY) and lexemes[-1].text else None


def _self_contained(clauses: tuple[Clause, ...]) -> bool:
    """«Если будут вопросы, пишите» has its own conclusion, and nothing of the game in it."""
    kinds = "".join(clause.kinds for clause in clauses)
    return len(clauses) > 1 and not re.search("[VNSRX0Pp]", kinds)


def _judged(clause: Clause, following: tuple[Clause, ...]) -> bool:
    """In «вешать Машу - себе дороже» and «аптечка, кстати, осталась» the verb is only being discussed."""
    first = clause.lexemes[0]
    topic = first.ends_as("infinitive") or not BARE_VERBS.isdisjoint(first.word.verbs)
    if first.kind is not WordClass.VERB or not topic:
        return False
    remark = next((other.kinds for other in following if other.kinds), "")
    return remark.startswith(WordClass.UNKNOWN) and WordClass.VERB not in remark


def _cast_by(clause: Clause, sender: str) -> Cloud | None:
    """What a clause that is nothing by itself casts on the next one."""
    if clause.kinds == WordClass.HEDGE:  # «может, повесить Машу»
        return HEDGED
    if re.match("q.*N", clause.kinds):  # «когда Маша раскроется, линч Рысь»
        return CONDITION
    if re.fullmatch("[FG]?N", clause.kinds) and sender not in clause.nicks():  # «Машу и Рысь вешаем»
        return LISTED
    return None
