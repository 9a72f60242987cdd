"""What one letter has said so far. A later line may take an earlier order back, or settle a doubt."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace

from gmd.reading.lexicon import Lexicon
from gmd.reading.orders.messages import OUR_BULLET
from gmd.reading.orders.results import Doubt, Mention, Said, Why
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.orders.vetoes import Asks, Veto
from gmd.rules.orders import Order
from gmd.rules.verbs import VerbSpec

_SUPERSEDING = frozenset(
    {Why.TYPO, Why.UNKNOWN_NAME, Why.AMBIGUOUS, Why.CONDITION, Why.INCOMPLETE, Why.UNCLEAR}
)


def _leads_up_to(doubt: Doubt, said: Said) -> bool:
    """As the first half of «подозреваемый - Лев, за него и голосую» does."""
    return not (doubt.verb or doubt.options) and (doubt.line, doubt.candidates) == (
        said.line,
        (said.order.target,),
    )


def _asks_the_same(doubt: Doubt, other: Doubt) -> bool:
    vaguer = doubt.line == other.line and not doubt.guess
    return vaguer and bool(doubt.candidates) and set(doubt.candidates) <= set(other.candidates)


class FoundOrders:
    def __init__(self, words: Lexicon, specs: Mapping[str, VerbSpec] | None = None) -> None:
        self._words = words
        self._specs = specs or words.specs
        self.orders: list[Said] = []
        self.doubts: list[Doubt] = []
        self.entries = 0
        self._faint: list[Doubt] = []  # asked only if the letter gives no order
        self._if_empty: list[tuple[Doubt, Collection[str]]] = []  # only if one of the verbs is not given
        self._mentions: dict[str, str] = {}

    @property
    def last(self) -> Said | None:
        return self.orders[-1] if self.orders else None

    @property
    def in_doubt(self) -> bool:
        """Something is done to a player in words that may be an order."""
        return any(doubt.candidates for doubt, _ in self._if_empty)

    def slot(self, verb: str | None) -> str | None:
        return self._specs[verb].slot if verb and verb in self._specs else verb

    def holds(self, verb: str | None) -> bool:
        """Whether the letter has filled this verb's slot."""
        return any(
            self.slot(said.order.verb) == self.slot(verb) and not said.order.member for said in self.orders
        )

    def competes(self, earlier: Order, later: Order) -> bool:
        """Whether the later order would replace another that says something else."""
        same_place = (self.slot(earlier.verb), earlier.member) == (self.slot(later.verb), later.member)
        if not (same_place and earlier.target) or earlier.role or later.cancel:
            return False
        return earlier.target != later.target if earlier.verb == later.verb else bool(later.target)

    def count(self, said: Said) -> None:
        self.entries += 1
        order, slot = said.order, self.slot(said.order.verb)
        # «Лечу Кота, не травлю»: this pass only repeats the choice, and would wipe out the heal.
        rivals = (other.order for other in self.orders if other.order.verb != order.verb)
        if order.target or not any(other.target and self.slot(other.verb) == slot for other in rivals):
            self.orders.append(said)
        # He has now said it clearly. What is left to ask must not let a "yes" undo this order.
        settled = [
            doubt
            for doubt in self.doubts
            if (self.slot(doubt.verb) == slot or _leads_up_to(doubt, said))
            and all(guess.member == order.member for guess in doubt.guess)
        ]
        for doubt in settled:
            at = self.doubts.index(doubt)
            lasting = (
                doubt.why is Why.CONDITION
                or doubt.line.startswith(OUR_BULLET)
                or order.member
                or not order.target
            )
            self.doubts[at : at + 1] = [replace(doubt, guess=())] if lasting else []

    def ask(self, doubt: Doubt) -> None:
        self.entries += 1
        if doubt not in self.doubts:
            self.doubts.append(doubt)

    def enter_vetoed(self, finding: Said | Doubt, veto: Veto, context: SenderContext) -> None:
        doubt = veto.over(finding)
        match veto.asks:
            case Asks.ALWAYS if veto.own:
                self.challenge(doubt)
            case Asks.ALWAYS:
                self.ask(doubt)
            case Asks.IF_GIVEN if any(self._shakes(doubt, said) for said in self.orders):
                self.challenge(doubt)
            case Asks.IF_NO_ORDER:
                self._faint.append(doubt)
            case Asks.IF_SLOT_EMPTY:
                verbs = context.sender.verbs & {doubt.verb} if doubt.verb else context.usual_verbs
                self._if_empty.append((doubt, verbs))

    def challenge(self, doubt: Doubt) -> None:
        """Asks about a line that may have been meant to replace an order above it.

        That order is then no longer the sender's last word, so it is asked about too.
        """
        shaken = [said for said in self.orders if self._shakes(doubt, said)]
        for said in shaken:
            self.orders.remove(said)
            if said.line != doubt.line:
                self.ask(Doubt(said.line, Why.UNCLEAR, (), said.order.verb))
        if doubt.why is Why.NEGATION and not shaken:
            self._faint.append(doubt)
        else:
            self.ask(doubt)

    def _shakes(self, doubt: Doubt, said: Said) -> bool:
        order = said.order
        if self.slot(order.verb) != self.slot(doubt.verb) or any(
            one.member != order.member for one in doubt.guess
        ):
            return False
        if doubt.why is Why.NEGATION:
            return order.target in doubt.candidates or bool(doubt.guess)
        return doubt.why in _SUPERSEDING and doubt.guess != (order,)

    def withdraw(self, line: str, why: Why, instead: tuple[str, ...] = ()) -> None:
        """Takes the last order back on account of `line`, which may name others `instead`."""
        said = self.orders.pop()
        order = said.order
        nicks = (order.target, *instead) if order.target else instead
        guess = (order,) if why in (Why.UNCLEAR, Why.QUESTION) else ()
        if why is Why.NEGATION and len(instead) == 1 and not order.cancel:
            guess = (replace(order, target=instead[0]),)
        self.ask(Doubt(line if line == said.line else f"{said.line} {line}", why, guess, order.verb, nicks))

    def drop(self, verb: str, member: str | None) -> None:
        """Forgets what a correction replaces, lest it stand should the engine refuse the correction."""
        self.orders = [said for said in self.orders if (said.order.verb, said.order.member) != (verb, member)]

    def leave_to_don(self, verb: str | None = None) -> bool:
        """Puts a mark that stands apart on the last order of `verb`, or else on the last that is no vote."""
        places = [
            at
            for at, said in enumerate(self.orders)
            if said.order.verb != self._words.vote and not said.order.cancel
        ]
        for at in ([at for at in places if self.orders[at].order.verb == verb] or places)[-1:]:
            self.orders[at] = replace(self.orders[at], order=replace(self.orders[at].order, don_decides=True))
        return bool(places)

    def mention(self, line: str, nicks: Iterable[str]) -> None:
        for nick in nicks:
            self._mentions.setdefault(nick, line)

    def settle(self) -> None:
        """Decides what had to wait for the end of the letter."""
        for doubt in list(self.doubts):
            # «Сажаю Машу» is no vote in a letter that votes for somebody else.
            left = [order for order in doubt.options if not self.holds(order.verb)]
            if not left and any(said.order in doubt.options for said in self.orders):
                self.doubts.remove(doubt)
            elif (
                len(left) == 1 < len(doubt.options)
                and self.holds(self._words.vote)
                and not self._specs[left[0].verb].one_shot
            ):
                self.doubts.remove(doubt)
                self.orders.append(Said(doubt.line, left[0], exact=False))
        cancels = {said.line for said in self.orders if said.order.cancel}
        for doubt, verbs in self._if_empty:
            if not doubt.verb and doubt.line in cancels:
                continue  # «Льва выпускаю, арест отменить»
            if any(_asks_the_same(doubt, other) for other in self.doubts):
                continue
            if not all(map(self.holds, verbs)) and self.used().isdisjoint(doubt.candidates):
                self.ask(replace(doubt, guess=tuple(one for one in doubt.guess if not self.holds(one.verb))))
        if not self.orders:
            for doubt in self._faint:
                self.ask(doubt)

    def used(self) -> set[str | None]:
        return {
            nick
            for order in (said.order for said in self.orders)
            for nick in (order.target, order.second, order.member, order.executor)
        }

    def spare(self, nicks: Iterable[str]) -> tuple[str, ...]:
        """Those of the nicks that no order has used."""
        used = self.used()
        return tuple(nick for nick in nicks if nick not in used)

    def unused(self) -> tuple[Mention, ...]:
        used, asked = self.used(), {doubt.line for doubt in self.doubts}
        return tuple(
            Mention(line, nick)
            for nick, line in self._mentions.items()
            if nick not in used and line not in asked
        )
