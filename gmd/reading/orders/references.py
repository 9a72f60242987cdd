"""What later clauses may refer to: whom «его» means, and which verb waits for a name."""

from collections.abc import Collection
from dataclasses import dataclass, replace

from gmd.reading.naming.morphology import is_feminine
from gmd.reading.orders.clauses import Clause
from gmd.reading.orders.lexemes import Lexeme, label, meaningful, named, shape
from gmd.reading.orders.patterns import Pattern, classes
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.vocabulary import WordClass
from gmd.rules.orders import Order

_REMEMBERED = 12
_PREPOSITIONS = classes("FOR AGAINST PREPOSITION INSTEAD TOWARDS")
_SPARING = classes("NOBODY CANCEL INSTEAD OTHER_DAY HEARSAY HEDGE IF OR")

_OBJECT_PRONOUN = Pattern("(?<![PREPOSITION INSTEAD]) PRONOUN (?! UNKNOWN* [THING VAGUE ROLE])", "вешаю его")
_NAME_THEN_PRONOUN = Pattern("NAME [OTHER_WORD ROLE]+ VERB [FOR AGAINST]? PRONOUN", "Лев мутный вешаю его")
_TEAM_ACTS = Pattern("(?<!UNKNOWN) TEAM NOBODY? NOT? THIRD", "клан убивает")
_NO_OBJECT = Pattern("[THING DOING]? VERB", "документы на проверку")
_PRONOUN_SUBJECT = Pattern("SOMEONE VERB | VERB SOMEONE", "он моя жертва")
_OTHER_DAYS_ORDER = Pattern("OTHER_DAY (?P<verb>[VERB PAST]) [FOR AGAINST]? [NAME SELF]", "вчера лечила Кота")
_NO_SUBJECT = Pattern("NOT? THIRD", "голосует против Льва")
_ADDRESS = Pattern("UNKNOWN? NAME", "гражданин Лев")
_HE_ACTS = Pattern("SOMEONE? THIRD", "он лечит Льва")
_SUBJECT = Pattern("UNKNOWN? [NAME ROLE] [^NAME]* [TELLING DOING THIRD]", "Кот точит топор")


@dataclass(frozen=True, slots=True)
class _Named:
    lexeme: Lexeme  # a name, or a stranger's
    sentence: int
    aside: bool  # he is not what his clause is about: «голосовал за Машу», «верю Маше»
    spared: bool = False  # he is greeted, trusted or ruled out
    accused: bool = False

    @property
    def nicks(self) -> tuple[str, ...]:
        return self.lexeme.match.nicks if self.lexeme.match else (self.lexeme.text,)


class References:
    def __init__(self, context: SenderContext) -> None:
        self._context = context
        self._named: list[_Named] = []
        self._sentence = 0
        self.other_days_verb: str | None = None  # of the last clause, for a «сегодня» to take up
        self.at_start = True  # nothing but greetings has been said
        self._subject: Lexeme | None = None
        self._silent_mate: Lexeme | None = None  # of «если Лев не пришлёт ход»
        self._addressed = False  # the last name was a clause of its own
        self.awaiting: tuple[Order | None, bool] = (None, False)

    def next_sentence(self) -> None:
        self._sentence += 1
        self._subject, self._silent_mate, self._addressed = None, None, False

    def note(self, clause: Clause) -> None:
        if clause.kinds:
            self.other_days_verb = None if self._named else self._own_verb_of_other_day(clause)
            self.at_start = False
        row, aside = clause.lexemes, clause.says("trusting")
        denied = clause.has(WordClass.NOT)
        spared = aside != denied or clause.polite or clause.says("innocent") or clause.has(*_SPARING)
        accused = (aside and denied) or (clause.says("accusing") and not clause.has(WordClass.PAST))
        if clause.says("innocent") and not clause.nicks() and self._named:  # «Лев, он мирный»
            self._named[-1] = replace(self._named[-1], spared=True)
        for at, one in enumerate(row):
            if one.kind is WordClass.ROLE and len(mates := self._context.people(one)) == 1:
                one = named(*mates)
            stranger = one.kind is WordClass.STRANGER and not one.written.isascii()
            if stranger or (one.match and one.match.nicks != (self._context.sender.nick,)):
                governed = at > 0 and row[at - 1].kind in _PREPOSITIONS
                person = _Named(one, self._sentence, aside or governed, spared, accused)
                self._named = [*self._named[-_REMEMBERED:], person]
        first = next((one for one in row if one.kind in (WordClass.NAME, WordClass.ROLE)), None)
        if first and clause.has(WordClass.IF) and clause.has(WordClass.NOT):
            copied = any(nick in self._context.sender.mate_verbs for nick in self._context.people(first))
            self._silent_mate = first if copied else None
        if clause.has(WordClass.NAME):
            self._addressed = bool(_ADDRESS.fullmatch(shape(row))) and row[-1].exact
        if _SUBJECT.match(clause.kinds) or not clause.joined:
            self._subject = first if _SUBJECT.match(clause.kinds) else None

    def _own_verb_of_other_day(self, clause: Clause) -> str | None:
        found = _OTHER_DAYS_ORDER.fullmatch(clause.kinds)
        verb = meaningful(clause.lexemes)[found.start("verb")] if found else None
        if not verb or not verb.word.verbs or verb.word.noun or verb.ends_as("impersonal"):
            return None
        choice = self._context.verb(verb.word)
        return choice.verbs[0] if choice.sure else None

    def after_fixed_form(self, order: Order) -> None:
        self.next_sentence()
        self.at_start = False
        self.await_name(None)
        self._named = [_Named(named(order.target), self._sentence, aside=False)] if order.target else []

    def after_verb(self, clause: Clause, order: Order | None) -> None:
        """After «кого проверить?», «не Машу» or «снимаю голос», a bare name may complete the order."""
        head, context = clause.head, self._context
        verbs = context.verb(head.word).verbs if head and head.kind is WordClass.VERB else ()
        talk = clause.has(
            WordClass.PAST,
            WordClass.TELLING,
            WordClass.OTHER_DAY,
            WordClass.HEARSAY,
            WordClass.OR,
            WordClass.HEDGE,
        )
        for_mate = context.sender.mate_verbs and clause.has(WordClass.FOR)
        if len(verbs) != 1 or talk or for_mate or (order and order.target):
            self.await_name(None)
        else:
            self.await_name(
                Order(verbs[0]), plainly=not (order or clause.nicks() or clause.has(WordClass.NOT))
            )

    def await_name(self, order: Order | None, *, plainly: bool = False) -> None:
        """`plainly`: a name will complete it even without a word such as «а» or «лучше»."""
        self.awaiting = (order, plainly)

    @property
    def just_named(self) -> tuple[str, ...]:
        return _nicks([one for one in self._named if one.sentence >= self._sentence - 1 and one.lexeme.match])

    def sole_subject(self, used: Collection[str | None], *, accused: bool) -> Lexeme | None:
        """The one player whom the last sentences were about, of those that no order has used."""
        recent = [one for one in self._named if one.sentence >= self._sentence - 2]
        recent = [one for one in recent if not any(nick in used for nick in one.nicks)]
        if len(_nicks(recent)) != 1 or any(one.spared for one in recent):
            return None
        fits = recent[-1].lexeme.match and (not accused or any(one.accused for one in recent))
        return recent[-1].lexeme if fits else None

    def resolved(self, clause: Clause) -> Clause:
        """The clause with its pronoun replaced by the player meant, and its subject or verb supplied."""
        row, (awaited, plainly) = list(clause.lexemes), self.awaiting
        head = clause.head
        if _TEAM_ACTS.search(clause.kinds) and self._context.sender.mates:
            row = [one._replace(kind=WordClass.VERB) if one.kind is WordClass.THIRD else one for one in row]
        elif self._silent_mate and _HE_ACTS.match(clause.kinds):
            row = [self._silent_mate, *(one for one in row if one.kind is not WordClass.SOMEONE)]
        elif self._subject and clause.joined and _NO_SUBJECT.match(clause.kinds):
            row.insert(0, self._subject)
        elif awaited and plainly and head and head.among("target"):  # «иду на охоту, цель - Лев»
            row[row.index(head)] = label(awaited.verb)
        elif head and (understood := self._understood(clause, head)):
            row.append(understood)
        elif head and head.word.noun and _PRONOUN_SUBJECT.fullmatch(clause.kinds):
            row = [
                one._replace(kind=WordClass.PRONOUN) if one.among("he") or one.among("she") else one
                for one in row
            ]
        pronoun = _OBJECT_PRONOUN.search(shape(row))
        at = (
            pronoun.start() if pronoun else next((at for at, one in enumerate(row) if _is_ordinal(one)), None)
        )
        if at is not None and (meant := self._antecedent(row, at, clause)) and meant.match:
            row[at] = meant
        return clause.with_words(row)

    def _understood(self, clause: Clause, head: Lexeme) -> Lexeme | None:
        """The target of a night order left unsaid: «Лев, ты ночуешь у меня», «Лев опасен, блокирую»."""
        here = [one for one in self._named if one.sentence == self._sentence]
        verbs = self._context.verb(head.word).verbs
        if (
            not _NO_OBJECT.fullmatch(clause.kinds)
            or len(_nicks(here)) != 1
            or here[0].aside
            or not head.word.verbs
        ):
            return None
        if len(verbs) != 1 or verbs[0] == self._context.words.vote or self._context.spec(verbs[0]).bare:
            return None
        acts = head.finite and clause.kinds == WordClass.VERB
        return here[0].lexeme if here[0].lexeme.match and (acts or self._addressed) else None

    def _antecedent(self, row: list[Lexeme], at: int, clause: Clause) -> Lexeme | None:
        if _NAME_THEN_PRONOUN.fullmatch(clause.kinds):
            return clause.those(WordClass.NAME)[0]
        for_mate = (
            self._context.sender.mate_verbs and at > 0 and row[at - 1].kind in (WordClass.FOR, WordClass.WILL)
        )
        if not self._named or (clause.has(WordClass.NAME, WordClass.SELF) and not for_mate):
            return None
        sentences = sorted({one.sentence for one in self._named})
        nearest = [one for one in self._named if one.sentence == sentences[-1]]
        if _is_ordinal(row[at]):
            place = 0 if row[at].among("former") else 1 if row[at].among("second") else -1
            return nearest[place].lexeme if len(nearest) > 1 else None
        if clause.says("same") or (clause.joined and clause.has(WordClass.SPEAKER) and not clause.head):
            return nearest[-1].lexeme
        recent = [one for one in self._named if one.sentence in sentences[-2:]]
        fitting = [one for one in recent if _fits(row[at], one)]
        plain = nearest if all(one in fitting and not one.aside for one in nearest) else []
        for candidates in (recent, plain, fitting, [one for one in fitting if not one.aside]):
            if len(_nicks(candidates)) == 1 and (
                candidates is recent or candidates[-1] in nearest or all(one.aside for one in nearest)
            ):
                return candidates[-1].lexeme
        return None


def _is_ordinal(lexeme: Lexeme) -> bool:
    return any(map(lexeme.among, ("former", "second", "latter")))


def _fits(pronoun: Lexeme, one: _Named) -> bool:
    """Whether the pronoun's gender allows this player."""
    if not (pronoun.among("he") or pronoun.among("she")):
        return True
    return is_feminine(one.nicks[0]) in (None, pronoun.among("she"))


def _nicks(names: list[_Named]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(nick for one in names for nick in one.nicks))
