"""What one letter has said so far. A later line may take an earlier order back."""

from dataclasses import replace

from gmd.reading.lexicon import Lexicon
from gmd.reading.orders.results import Doubt, Said, Why
from gmd.rules.orders import Order

_SUPERSEDING = frozenset(
    {Why.TYPO, Why.UNKNOWN_NAME, Why.AMBIGUOUS, Why.CONDITION, Why.INCOMPLETE, Why.UNCLEAR}
)


class FoundOrders:
    def __init__(self, words: Lexicon) -> None:
        self._words = words
        self.orders: list[Said] = []
        self.doubts: list[Doubt] = []
        self.entries = 0

    @property
    def last(self) -> Said | None:
        return self.orders[-1] if self.orders else None

    def holds(self, verb: str | None) -> bool:
        return any(said.order.verb == verb for said in self.orders)

    def count(self, said: Said) -> None:
        self.entries += 1
        order, slot = said.order, self._words.slot(said.order.verb)
        # «Лечу Кота, не травлю»: this pass only repeats the choice, and would wipe out the heal.
        redundant = order.target is None and any(
            other.order.verb != order.verb and other.order.verb in slot and other.order.target
            for other in self.orders
        )
        if not redundant:
            self.orders.append(said)
        # A "yes" to an earlier guess must not undo this order.
        for at, doubt in enumerate(self.doubts):
            if any(guess.verb in slot and guess.member == order.member for guess in doubt.guess):
                self.doubts[at] = replace(doubt, guess=())

    def ask(self, doubt: Doubt) -> None:
        self.entries += 1
        if doubt not in self.doubts:
            self.doubts.append(doubt)

    def challenge(self, doubt: Doubt) -> None:
        """Asks about a line that may have been meant to replace an order above it.

        That order is then no longer the sender's last word, so it is asked about too.
        """
        slot = self._words.slot(doubt.verb) if doubt.verb else frozenset()
        for said in [said for said in self.orders if said.order.verb in slot]:
            if doubt.why is Why.NEGATION:
                shaken = said.order.target in doubt.candidates or bool(doubt.guess)
            else:
                shaken = doubt.why in _SUPERSEDING and doubt.guess != (said.order,)
            if shaken and all(order.member == said.order.member for order in doubt.guess):
                self.orders.remove(said)
                if said.line != doubt.line:
                    self.ask(Doubt(said.line, Why.UNCLEAR, (), said.order.verb))
        self.ask(doubt)

    def withdraw(self, line: str, why: Why, instead: tuple[str, ...] = ()) -> None:
        """Takes the last order back on account of `line`, which may name others `instead`."""
        said = self.orders.pop()
        order = said.order
        nicks = (order.target, *instead) if order.target else instead
        guess = (order,) if why in (Why.UNCLEAR, Why.QUESTION) else ()
        if why is Why.NEGATION and len(instead) == 1 and not order.cancel:
            guess = (replace(order, target=instead[0]),)
        self.ask(Doubt(line if line == said.line else f"{said.line} {line}", why, guess, order.verb, nicks))

    def offer(self, nick: str, line: str, usable: frozenset[str]) -> None:
        """Adds the name that follows a refusal on the same line: «не Машу, а Рысь»."""
        doubt = self.doubts[-1] if self.doubts else None
        if doubt and doubt.line.endswith(line) and doubt.why is Why.NEGATION and doubt.verb:
            plain = (
                doubt.verb in usable
                and not self._words.specs[doubt.verb].with_role
                and nick not in doubt.candidates
            )
            guess = (Order(doubt.verb, nick),) if plain and not doubt.guess else ()
            self.doubts[-1] = replace(doubt, guess=guess, candidates=(*doubt.candidates, nick))

    def drop(self, verb: str, member: str | None) -> None:
        """Forgets what a correction replaces, lest it stand should the engine refuse the correction."""
        self.orders = [said for said in self.orders if (said.order.verb, said.order.member) != (verb, member)]

    def leave_to_don(self) -> bool:
        """Puts a mark that stands apart on the last order that is no vote."""
        for at, said in reversed(list(enumerate(self.orders))):
            if said.order.verb != self._words.vote and not said.order.cancel:
                self.orders[at] = replace(said, order=replace(said.order, don_decides=True))
                return True
        return False
