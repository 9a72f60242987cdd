"""Reading a letter line by line: the fixed forms first, free text otherwise."""

import re
from dataclasses import replace

from gmd.reading.naming.spelling import fold, retyped, tokens
from gmd.reading.orders.clauses import Clause, sentences
from gmd.reading.orders.doubts import doubt_about_verb
from gmd.reading.orders.fixed_forms import read_plain
from gmd.reading.orders.found_orders import FoundOrders
from gmd.reading.orders.free_text import FreeText
from gmd.reading.orders.grammar import find_order
from gmd.reading.orders.lexemes import Lexeme, label, meaningful, shape
from gmd.reading.orders.lexer import lex_line
from gmd.reading.orders.long_letters import FREE_TEXT_READ, MAX_ORDERS, worth_reading
from gmd.reading.orders.messages import OUR_BULLET
from gmd.reading.orders.patterns import Pattern
from gmd.reading.orders.qualifiers import veto_below
from gmd.reading.orders.references import References
from gmd.reading.orders.requests import read_request
from gmd.reading.orders.results import Doubt, Request, Said, Why
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.orders.terse import is_greeting, read_terse
from gmd.reading.orders.vetoes import MISTYPED, NEGATION, UNSURE, Veto
from gmd.reading.vocabulary import WordClass
from gmd.rules.orders import Order

_WHOLLY_QUOTED = re.compile(r"[«“„\"]([^«»“”„\"]+)[»”“\"][.!]*")
_OTHER_LAYOUT = re.compile(r"[A-Za-z\[\];',.`:^ -]{6,60}")
_LONGEST_NICK_LINE = 100

_GREETING = Pattern("[PADDING SIGN COMMA STOP QUESTION_MARK AND BUT]*", "Всем привет!")
_ONLY_A_NICK = Pattern("[DASH COMMA STOP]* NAME [DASH COMMA STOP]*", "Маша!")
_ONLY_ODD_WORDS = Pattern("OTHER_WORD{1,2} STOP*", "Мша")
_HEADING = Pattern(".* [OTHER_WORD OTHER_VERB] .* [COLON COMMA]", "Мне выдали:")
_OPEN_LABEL = Pattern("(FOR? [NAME ROLE])? VERB | FOR? [NAME ROLE]", "За Льва:")
_OPEN_STRIKE = Pattern("VERB+ NAME (AS* ROLE)?", "допом Машу как дока")
_ROLE_OR_EXECUTOR = Pattern("AS ROLE | BY | BY_SELF", "Исполнитель: Заяц")
_ORDER_OR_NAME = Pattern("[VERB NAME]", "линч")
_TALK = Pattern("[UNKNOWN THING OTHER_VERB]", "линч Маша надоела")
_ANY_VERB = Pattern("[VERB THIRD OTHER_VERB]", "вешаю")


class Reader:
    """The reader of one letter."""

    def __init__(self, scene: SenderContext) -> None:
        self._context = scene
        self.found = FoundOrders(scene.words, scene.sender.specs)
        self.requests: dict[Request, None] = {}
        self._references = References(scene)
        self._veto: Veto | None = None  # cast by the lines above, until a blank one
        self._in_quotes = False
        self._after_order = False
        self._in_list = False  # under «Мне выдали:», a lone «аптечка» is a thing and no order
        self._mark: str | None = None  # the line that leaves the role's order to the Don
        self._room = FREE_TEXT_READ

    @property
    def overrun(self) -> bool:
        return self.found.entries > MAX_ORDERS

    @property
    def in_part(self) -> bool:
        return self._room < 0

    def read(self, lines: list[str]) -> None:
        if self._votes_by_nick_alone(lines):
            return
        lines, at = worth_reading(lines, self._context.words), 0
        while at < len(lines) and not self.overrun:
            at += self._take(lines[at], lines[at + 1 : at + 3])
        self.found.settle()
        if self._mark and not self.found.leave_to_don(self._context.sender.main):
            self.found.ask(Doubt(self._mark, Why.INCOMPLETE))

    def standing_alone(self, line: str) -> list[Said]:
        """The orders of a line that is nothing but orders, each under its label."""
        clause = Clause.of(self._lex(line))
        verbs = clause.those(WordClass.VERB)
        if verbs and all(verb.word.noun for verb in verbs) and not _TALK.search(clause.kinds):
            self.read([line])
        return self.found.orders

    def _votes_by_nick_alone(self, lines: list[str]) -> bool:
        """A body that is only a nick is the vote where votes are open, or where it can be nothing else."""
        context, written = self._context, [line for line in lines if line]
        if not (context.sender.open_votes or context.only_votes) or len(written) != 1:
            return False
        line, vote = written[0], label(context.words.vote)
        if len(line) > _LONGEST_NICK_LINE or line.startswith(OUR_BULLET) or read_request(fold(line)):
            return False
        if context.sender.nick in context.names.find(line):  # it may be an empty letter with his signature
            if context.sender.open_votes:
                self.found.ask(Doubt(line, Why.INCOMPLETE, (Order(context.words.vote, context.sender.nick),)))
            return True
        if nick := context.names.nick_spelt(fold(line)):
            self.found.count(Said(line, Order(context.words.vote, nick), exact=True, by_nick=True))
            return True
        lexemes = self._lex(line)
        if _ONLY_A_NICK.fullmatch(shape(lexemes)):
            found = find_order(
                [vote, Lexeme(WordClass.COLON), *(one for one in lexemes if one.match)], context
            )
        elif _ONLY_ODD_WORDS.fullmatch(shape(lexemes)):
            found = doubt_about_verb(Clause.of([vote, *meaningful(lexemes)]), context, ())
            found = found if found and found.why is Why.TYPO else None
        else:
            return False
        if isinstance(found, Said):
            self.found.count(replace(found, line=line))
        elif found:
            self.found.ask(replace(found, line=line))
        return bool(found)

    def _take(self, line: str, below: list[str]) -> int:
        """Reads a line, with the next if that completes it, and says how many lines that took."""
        text, veto = line, self._veto or (UNSURE if self._in_quotes else None)
        if line.startswith(OUR_BULLET):
            text, veto = line.lstrip(OUR_BULLET + " "), UNSURE
        elif quoted := _WHOLLY_QUOTED.fullmatch(line):
            text = quoted[1].strip()
        if not (folded := fold(text)):
            self._veto, self._in_quotes, self._after_order, self._in_list = None, False, False, False
            return 1
        self._in_list &= not self._after_order
        verb = self._context.words.labels.get(folded.strip("-•*.,; "))
        if self._in_list and verb and self._context.spec(verb).bare:
            veto = veto or UNSURE
        if self._plain(line, folded, veto):
            return 1
        if is_greeting(folded, self._context):
            self._after_order, self._veto = False, self._veto_left()
            return 1
        if not veto and (request := read_request(folded)):
            self.requests[request] = None
            if request is Request.WITHDRAW:
                return 1
        return self._free(line, text, below, veto) if self._has_room(line) else 1

    def _has_room(self, line: str) -> bool:
        if 0 <= self._room < len(line):
            self.found.ask(Doubt(line, Why.UNCLEAR))
        self._room -= len(line)
        return self._room >= 0

    def _free(self, line: str, text: str, below: list[str], veto: Veto | None) -> int:
        lexemes, self._in_quotes = lex_line(text, self._context, quoted=self._in_quotes)
        taken = 0
        while more := self._completion(lexemes, below[taken:]):
            taken += more
            line, text = f"{line} {below[taken - 1]}", f"{text.rstrip(':-—– ')}: {below[taken - 1]}"
            if self._plain(line, fold(text), veto):
                return 1 + taken
            lexemes = self._lex(text)
        if not taken and (meant := self._in_russian_layout(line, lexemes)):
            lexemes, veto = meant, veto or MISTYPED
        kinds = shape(lexemes)
        self._in_list |= kinds.endswith((WordClass.COLON, WordClass.COMMA)) and bool(
            _HEADING.match(kinds[-40:])
        )
        if _GREETING.fullmatch(kinds):
            self._after_order, self._veto = False, self._veto_left()
            return 1 + taken
        prose = FreeText(
            line, self._context, self.found, after_order=self._after_order, references=self._references
        )
        prose.read(list(sentences(lexemes, self._context)), veto, MAX_ORDERS)
        self._after_order, self._mark = prose.after_order, line if prose.marked else self._mark
        self._veto = veto_below(lexemes) or self._veto_left()
        return 1 + taken

    def _plain(self, line: str, folded: str, veto: Veto | None) -> bool:
        context = self._context
        order = read_plain(folded, context.sender, context.names, context.words)
        said = Said(line, order, exact=True, by_nick=True) if order else read_terse(line, folded, context)
        if said is None:
            return False
        if not veto:
            self.found.count(said)
        else:
            self.found.enter_vetoed(said, replace(veto, own=False), context)
        self._references.after_fixed_form(said.order)
        self._after_order, self._veto = not veto, self._veto_left()
        return True

    def _veto_left(self) -> Veto | None:
        """A heading covers its whole paragraph; a «не» at the end of a line, only the next one."""
        return None if self._veto is NEGATION else self._veto

    def _lex(self, text: str) -> list[Lexeme]:
        return lex_line(text, self._context)[0]

    def _completion(self, head: list[Lexeme], below: list[str]) -> int:
        """How far down the rest of «Линч:», «За Льва:» or an extra strike is, or 0."""
        taken = next((count for count, line in enumerate(below, 1) if line), 0)
        if not taken or below[taken - 1].startswith(OUR_BULLET) or len(below[taken - 1]) > _LONGEST_NICK_LINE:
            return 0
        context, row = self._context, [one for one in meaningful(head) if one.kind is not WordClass.COMMA]
        kinds, colon = shape(row), shape(head).endswith((WordClass.COLON, WordClass.DASH))
        specs = [context.spec(verb) for one in row for verb in one.word.verbs]
        if _OPEN_STRIKE.fullmatch(kinds) and any(spec.with_role for spec in specs):
            return taken if _ROLE_OR_EXECUTOR.match(shape(meaningful(self._lex(below[taken - 1])))) else 0
        if not _OPEN_LABEL.fullmatch(kinds) or (not colon and any(spec.bare for spec in specs)):
            return 0
        for_mate = any(nick in context.sender.mate_verbs for one in row for nick in context.people(one))
        if kinds != WordClass.VERB and not (colon and for_mate):
            return 0
        if not kinds.endswith(WordClass.VERB):
            return taken
        tail = self._lex(below[taken - 1])
        # Below an empty label, the sender's own name is his signature unless it follows at once.
        signed = taken > 1 and any(context.sender.nick in context.people(lexeme) for lexeme in tail)
        return 0 if signed or not meaningful(tail) or _ANY_VERB.search(shape(tail)) else taken

    def _in_russian_layout(self, line: str, lexemes: list[Lexeme]) -> list[Lexeme]:
        """The lexemes of «линч маша», if the line is "kbyx vfif"."""
        if _ORDER_OR_NAME.search(shape(lexemes)) or not _OTHER_LAYOUT.fullmatch(line):
            return []
        words = tokens(retyped(line))
        known = (self._context.words.words.get((word,)) for word in words if len(word) > 3)
        return self._lex(retyped(line)) if any(word and word.verbs for word in known) else []
