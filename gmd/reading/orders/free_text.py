"""Reading free text: how its clauses bear on each other and on the orders above."""

from dataclasses import replace
from itertools import pairwise

from gmd.reading.naming.morphology import is_future
from gmd.reading.orders.clauses import Clause, Sentence
from gmd.reading.orders.doubts import doubt_about_verb, doubt_without_verb, kept_one_shot
from gmd.reading.orders.found_orders import FoundOrders
from gmd.reading.orders.fragments import fragment, implied_order, slang, sole_name, spoken_to
from gmd.reading.orders.governing import veto_on_aimless, veto_on_cancel, veto_on_pass, veto_on_spending
from gmd.reading.orders.grammar import Finding, find_order
from gmd.reading.orders.hints import hint_of_order
from gmd.reading.orders.lexemes import label
from gmd.reading.orders.patterns import Pattern
from gmd.reading.orders.places import Place, places
from gmd.reading.orders.references import References
from gmd.reading.orders.results import Doubt, Said, Why
from gmd.reading.orders.second_thoughts import corrects, is_bare, retracts, unsettles
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.orders.vetoes import CONDITION, HEARSAY, LISTED, MUSING, PROVISO, TALK, UNSURE, Veto
from gmd.reading.vocabulary import Word, WordClass
from gmd.rules.orders import Order

_NOT_HIM = Pattern("[OOPS RETRACT]* NOT [FOR AGAINST]? NAME", "не Маша")
_DECIDES_NOTHING = Pattern("[OOPS RETRACT NO HEDGE OR NAME PRONOUN]+", "ой нет")


class FreeText:
    """The reader of one line."""

    def __init__(
        self,
        line: str,
        context: SenderContext,
        found: FoundOrders,
        *,
        after_order: bool,
        references: References | None = None,
    ) -> None:
        self._line = line
        self._context = context
        self._found = found
        self._references = references or References(context)
        self.after_order = after_order  # the clause before this one was an order
        self.marked = False  # the line leaves the role's order to the Don
        self._counted = False  # the line gave the last order
        self._correcting = False  # a word such as «нет» or «лучше» waits for its correction
        self._corrected = False  # the last order was one
        self._slang: Word | None = None  # the word of the last order, if it was slang
        self._in_talk = False
        self._alone = False  # the line is one clause, greetings apart
        self._closing: list[Clause] = []  # those that only another order follows, or nothing

    def read(self, sentences: list[Sentence], inherited: Veto | None, limit: int) -> None:
        clauses = [one for sentence in sentences for one in sentence.clauses if one.kinds]
        self._in_talk, self._alone = any(not one.head for one in clauses), len(clauses) == 1
        self._closing = [one for one, then in pairwise(clauses) if then.head and then.nicks()] + clauses[-1:]
        for sentence in sentences:
            self._references.next_sentence()
            for place in places(sentence, inherited, self._context):
                if self._found.entries > limit:
                    return
                if place.defers_to_don(self._context.sender):
                    self.marked = True
                    break
                self._take(place)

    def _take(self, place: Place) -> None:
        clause, entries = place.clause, self._found.entries
        self._correcting |= corrects(clause)
        if not clause.kinds:
            self.after_order &= self._counted
        elif place.is_mark(self._context.sender):
            self.marked = True
        elif place.veto is PROVISO:
            if self.after_order and self._found.last:
                self._withdraw(Why.CONDITION)
            elif any(is_bare(one) and one.nicks() for one in place.after):  # «если он молчит, то Лев»
                self._enter(Doubt("", Why.CONDITION), HEARSAY)
        elif clause.may_hold_verb:
            self._with_verb(self._aimed(self._references.resolved(clause), place), place.veto)
        elif place.is_talk or not (self._completes(place) or self._takes_back(place)):
            self._without_verb(place)
        if entries == self._found.entries and (
            hint := hint_of_order(place, self._context, alone=self._alone)
        ):
            self._found.enter_vetoed(replace(hint[0], line=self._line), hint[1], self._context)
        self._references.note(clause)
        if not place.addressed:
            self._found.mention(
                self._line, [one for one in clause.nicks() if one != self._context.sender.nick]
            )

    def _aimed(self, clause: Clause, place: Place) -> Clause:
        """An order word that sums up what was said of one player is aimed at him: «ломаю Льва, это охота»."""
        head, context = clause.head, self._context
        if not head or clause.kinds != WordClass.VERB or place.veto or place.clause not in self._closing:
            return clause
        choice = context.verb(head.word)
        if not (choice.sure and head.word.verbs) or head.word.oblique or head.word.slang or head.word.implies:
            return clause
        verb = choice.verbs[0]
        if clause.labelled or clause.says("keeping") or self._found.holds(verb) or context.spec(verb).bare:
            return clause
        explains = clause.says("explaining") or (head.word.noun and self._found.in_doubt)
        if not explains and (head.infinitive or is_future(head.written)):
            return clause
        target = self._references.sole_subject(self._found.used(), accused=not explains)
        return clause.with_words((head, target)) if target and verb in context.sender.verbs else clause

    def _with_verb(self, clause: Clause, veto: Veto | None) -> None:
        if kept := kept_one_shot(clause, self._context):
            self._enter(kept, MUSING)
            return
        found = find_order(clause.lexemes, self._context)
        found = found or doubt_about_verb(
            clause, self._context, self._found.spare(self._references.just_named)
        )
        if isinstance(found, Said):
            found = self._as_copy(found)
            if not veto:
                self._drop_restated(found.order, clause)
            self._enter(found, veto or self._veto_on(found.order, clause))
        elif found and not found.candidates and veto is not CONDITION:
            self._enter(found, veto_on_aimless(clause, veto, slot_filled=self._found.holds(found.verb)))
        elif found:
            self._enter(found, veto)
        else:
            self.after_order = False
        self._references.after_verb(clause, found.order if isinstance(found, Said) else None)

    def _drop_restated(self, order: Order, clause: Clause) -> None:
        """In «гашу Льва, охота на него» the second order only says which the slang meant."""
        last, slang_word = self._found.last, self._slang
        self._slang = head.word if (head := clause.head) and head.word.slang else None
        same_target = last and self._counted and last.order.target == order.target
        if (
            last
            and same_target
            and slang_word
            and order.verb in set(slang_word.loose) - {self._context.words.vote}
        ):
            self._found.drop(last.order.verb, last.order.member)

    def _veto_on(self, order: Order, clause: Clause) -> Veto | None:
        """What speaks against this particular order."""
        if order.bare and order.target:
            return veto_on_spending(clause, in_talk=self._in_talk)
        if not order.target and not order.cancel and (veto := veto_on_pass(order, clause, self._context)):
            return veto
        if order.cancel and (veto := TALK if self._cancels_older(order, clause) else veto_on_cancel(clause)):
            return veto
        if self._correcting or not self._counted:
            return None
        # A second target on one line, with no word of correction between.
        earlier = (said.order for said in self._found.orders if said.line is self._line)
        return LISTED if any(self._found.competes(other, order) for other in earlier) else None

    def _cancels_older(self, cancel: Order, clause: Clause) -> bool:
        """In «вешаю Льва, голос за Машу снимаю» the new vote has replaced the one that is cancelled."""
        given = [said.order for said in self._found.orders if said.order.verb == cancel.verb]
        target = next((order.target for order in reversed(given) if order.member == cancel.member), None)
        named = {nick for one in clause.lexemes for nick in self._context.people(one)} - {cancel.member}
        return bool(target) and (clause.says("previous") or (bool(named) and target not in named))

    def _as_copy(self, said: Said) -> Said:
        """A Don who gives an order that only the clanmate just named can give sends it for him."""
        sender, order = self._context.sender, said.order
        mates = [nick for nick in self._references.just_named if sender.mate_verbs.get(nick) == order.verb]
        if order.member or order.verb in sender.verbs or len(mates) != 1:
            return said
        return replace(said, order=replace(order, member=mates[0]))

    def _names_a_target(self, place: Place) -> bool:
        return place.names_a_target(self._context.sender.nick, correcting=self._correcting)

    def _completes(self, place: Place) -> bool:
        """Reads a bare name as the target of a verb that waits for one, or of an order that it corrects."""
        clause = self._references.resolved(place.clause)
        name = sole_name(clause)
        added = not clause.says("tonight") and (
            clause.says("same") or (clause.joined and not clause.first_person)
        )  # «не Машу, и Льва тоже»
        if not name or added or place.veto or not self._names_a_target(place):
            return False
        if not (order := self._order_to_complete(clause)):
            return False
        found = find_order([label(order.verb), name], self._context)
        if not isinstance(found, Said):
            return False
        self._correcting = True
        completed = replace(found.order, member=order.member, don_decides=order.don_decides)
        self._enter(replace(found, order=completed), None)
        self._references.await_name(None)
        return True

    def _order_to_complete(self, clause: Clause) -> Order | None:
        if clause.says("tonight") and self._references.other_days_verb:  # «вчера лечила Кота, сегодня Машу»
            return Order(self._references.other_days_verb)
        order, plainly = self._references.awaiting
        if order:
            return order if plainly or self._correcting or clause.first_person or clause.opposed else None
        last = self._found.last
        near = self.after_order or len(self._found.orders) == 1
        return last.order if last and last.order.target and near and self._correcting else None

    def _takes_back(self, place: Place) -> bool:
        """Withdraws the last order if the clause has second thoughts about it."""
        if not (last := self._found.last):
            return False
        if self._corrected and place.clause.says("slip"):
            return True  # it explains the correction, and takes nothing more back
        if (
            last.order.cancel
            and self._counted
            and place.clause.says("calling_off")
            and not place.clause.nicks()
        ):
            return True  # «охоту не считай, отбой» says one thing twice
        others = tuple(nick for nick in place.clause.nicks() if nick != last.order.target)
        why = self._second_thought(
            place, last.order, names_other=bool(others) and self._names_a_target(place)
        )
        if why is Why.NEGATION and not self._counted and any(one.head and one.nicks() for one in place.after):
            return True  # it only leads up to the order that follows
        if why:
            self._withdraw(why, others)
            self._references.await_name(last.order if why is Why.NEGATION and last.order.target else None)
        return bool(why)

    def _second_thought(self, place: Place, last: Order, *, names_other: bool) -> Why | None:
        clause, near = place.clause, self.after_order
        if retracts(clause, near=near):
            return Why.NEGATION
        if names_other and self._correcting and (near or is_bare(clause)) and not clause.has(WordClass.PAST):
            return Why.NEGATION
        if not near:
            return None
        if names_other and is_bare(clause) and not clause.says("night"):
            # In «лечу Машу, против Льва» the second name is no second patient.
            implied = implied_order(clause, self._context, opens=not clause.continues)
            if implied is None or (isinstance(implied, Said) and implied.order.verb == last.verb):
                return Why.AMBIGUOUS
        return unsettles(clause, last, self._context, correcting=self._correcting, same_line=self._counted)

    def _withdraw(self, why: Why, others: tuple[str, ...] = ()) -> None:
        self._found.withdraw(self._line, why, others)
        self.after_order = self._counted = False

    def _without_verb(self, place: Place) -> None:
        clause, context = self._references.resolved(place.clause), self._context
        opens = place.opens or (self.after_order and not clause.continues)
        found = implied_order(clause, context, opens=opens) or self._half_an_order(clause, place)
        if found := found or doubt_without_verb(clause, context):
            if isinstance(found, Said):
                # «Я за Льва, он мирный» takes his side.
                backs = clause.has(WordClass.FOR) and any(one.says("innocent") for one in place.after[:1])
                self._enter(found, place.veto or (UNSURE if backs else self._veto_on(found.order, clause)))
            else:
                faint = (
                    found.why is Why.INCOMPLETE and not found.candidates and len(place.before + place.after)
                )
                self._enter(found, place.veto or (HEARSAY if faint else None))
            return
        if not place.veto and (doubt := slang(clause, context) or spoken_to(clause, place.after, context)):
            self._enter(doubt, MUSING)
        if not _DECIDES_NOTHING.fullmatch(clause.kinds):
            self.after_order = False
            self._correcting &= self._references.awaiting[0] is not None
            parenthesis = place.before and place.after and not clause.nicks()  # «голосую, увы, за Льва»
            if not (self._correcting or parenthesis):
                self._references.await_name(None)

    def _half_an_order(self, clause: Clause, place: Place) -> Finding | None:
        context = self._context
        own = (
            clause.first_person
            or not place.before
            or (clause.opposed and not place.after)
            or clause.has(WordClass.CANCEL, WordClass.INSTEAD, WordClass.CHANGE)
        )
        doubt = fragment(clause, context) if own and self._names_a_target(place) else None
        if doubt is None or (doubt.verb and self._found.holds(doubt.verb)):
            return None
        replaces = clause.opposed and _NOT_HIM.fullmatch(place.before[-1].kinds if place.before else "")
        chosen = replaces or clause.has(WordClass.WILL, WordClass.CHANGE, WordClass.INSTEAD)
        opens_letter = self._references.at_start and self._alone and not place.addressed
        if doubt.guess and context.only_votes and (chosen or opens_letter):
            return find_order([label(context.words.vote), *clause.lexemes], context)  # «пусть будет Маша»
        return doubt

    def _enter(self, finding: Finding, veto: Veto | None) -> None:
        placed = replace(finding, line=self._line)
        if veto:
            self._found.enter_vetoed(placed, veto, self._context)
        elif isinstance(placed, Doubt):
            self._found.challenge(placed)
        else:
            if self._correcting:
                self._found.drop(placed.order.verb, placed.order.member)
            self._found.count(placed)
            self._corrected, self._correcting = self._correcting, False
        self.after_order = self._counted = not veto and isinstance(placed, Said)
