"""The reasons for which an order's words may not count, and when each is worth a question."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from gmd.reading.orders.results import Doubt, Said, Why


class Asks(Enum):
    ALWAYS = auto()
    IF_NO_ORDER = auto()  # in a letter that gives any order, it is talk
    IF_SLOT_EMPTY = auto()  # in a letter that gives this order, it is talk
    IF_GIVEN = auto()  # it matters only when it contradicts an order of the same letter
    NEVER = auto()


@dataclass(frozen=True, slots=True)
class Veto:
    why: Why
    offers: bool  # the order as written is still the likely reading
    own: bool  # it is the sender's present wish, so it may be meant to replace an earlier order
    asks: Asks = Asks.ALWAYS

    def over(self, finding: Said | Doubt) -> Doubt:
        if isinstance(finding, Doubt):
            # A misspelt nick may cost a warning, which a line that may be mere talk must not.
            misnames = finding.why in (Why.TYPO, Why.UNKNOWN_NAME)
            why = finding.why if self.why is Why.UNCLEAR and not misnames else self.why
            return replace(finding, why=why, guess=finding.guess if self.offers else (), options=())
        order = finding.order
        targets = (order.target,) if order.target else ()
        return Doubt(finding.line, self.why, (order,) if self.offers else (), order.verb, targets)


CONDITION = Veto(Why.CONDITION, offers=False, own=True)  # «если она маф, линч Маша»
PROVISO = Veto(Why.CONDITION, offers=False, own=True, asks=Asks.NEVER)  # an "if" on the order before it
NEGATION = Veto(Why.NEGATION, offers=False, own=True)  # «передумал вешать Машу»
REJECTED = Veto(Why.NEGATION, offers=False, own=True, asks=Asks.IF_GIVEN)  # «вешать Машу рано»
LISTED = Veto(Why.AMBIGUOUS, offers=False, own=True)  # «Машу и Льва вешаем»
HEDGED = Veto(Why.UNCLEAR, offers=True, own=True)  # «может, линч Маша»
MISTYPED = Veto(Why.TYPO, offers=True, own=True)  # "kbyx vfif"
QUESTION = Veto(Why.QUESTION, offers=True, own=False)  # «Линч: Маша?»
UNSURE = Veto(Why.UNCLEAR, offers=True, own=False)  # «вешать Машу странно»
MUSING = Veto(Why.UNCLEAR, offers=True, own=False, asks=Asks.IF_SLOT_EMPTY)  # «боюсь вешать Машу»
HEARSAY = Veto(Why.UNCLEAR, offers=False, own=False, asks=Asks.IF_NO_ORDER)  # «Лев пишет: линч Маша»
TALK = Veto(Why.UNCLEAR, offers=False, own=False, asks=Asks.NEVER)  # «Лев хотел повесить Машу»
