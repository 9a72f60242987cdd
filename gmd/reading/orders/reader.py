"""Reading a letter line by line: the fixed forms first, free text otherwise."""

import re

from gmd.reading.naming.spelling import fold, retyped
from gmd.reading.orders.clauses import meaningful, sentences
from gmd.reading.orders.fixed_forms import read_plain
from gmd.reading.orders.found_orders import FoundOrders
from gmd.reading.orders.free_text import FreeText
from gmd.reading.orders.lexer import Lexeme, lex, shape
from gmd.reading.orders.messages import OUR_BULLET
from gmd.reading.orders.qualifiers import ASIDE, MISTYPED, NEGATION, Cloud, cloud_below
from gmd.reading.orders.requests import read_request
from gmd.reading.orders.results import Request, Said
from gmd.reading.orders.sender_context import SenderContext
from gmd.reading.vocabulary import WordClass
from gmd.rules.orders import BARE_VERBS

MAX_ORDERS = 200

_WHOLLY_QUOTED = re.compile(r"[«“„\"]([^«»“”„\"]+)[»”“\"][.!]*")
# Greetings and talk with no word of the game, nor an unknown label: most lines of most letters.
_SMALL_TALK = re.compile(r"[fdkjmezab]*+(?:w[wfdmezabcq]*+)?")
_OTHER_LAYOUT = re.compile(r"[A-Za-z\[\];',.`:^ -]{6,60}")


class Reader:
    """The reader of one letter."""

    def __init__(self, scene: SenderContext) -> None:
        self._scene = scene
        self.ledger = FoundOrders(scene.words)
        self.requests: dict[Request, None] = {}
        self._cloud: Cloud | None = None  # cast by the lines above, until a blank one
        self._in_quotes = False
        self._after_order = False
        self._in_list = False  # under «Мне выдали:», a lone «аптечка» is a thing and no order

    @property
    def overrun(self) -> bool:
        return self.ledger.entries > MAX_ORDERS

    def read(self, lines: list[str]) -> None:
        at = 0
        while at < len(lines) and not self.overrun:
            at += self._take(lines[at], lines[at + 1 : at + 3])

    def standing_alone(self, line: str) -> list[Said]:
        """The orders of a line that is nothing but orders, each under its label."""
        folded = fold(line)
        if not self._plain(line, folded, None):
            lexemes = self._lex(folded)
            verbs = [lexeme for lexeme in lexemes if lexeme.kind is WordClass.VERB]
            if verbs and all(verb.word.noun for verb in verbs) and WordClass.UNKNOWN not in shape(lexemes):
                self.read([line])
        return self.ledger.orders

    def _take(self, line: str, below: list[str]) -> int:
        """Reads a line, with the next if that completes it, and says how many lines that took."""
        folded = fold(line)
        if not folded:
            self._cloud, self._in_quotes, self._after_order = None, False, False
            self._in_list = False
            return 1
        cloud = self._cloud or (ASIDE if self._in_quotes else None)
        if folded.startswith(OUR_BULLET):
            folded, cloud = folded.lstrip(OUR_BULLET + " "), ASIDE
        elif quoted := _WHOLLY_QUOTED.fullmatch(folded):
            folded = quoted[1].strip()
        self._in_list &= not self._after_order
        if self._in_list and self._scene.words.labels.get(folded.strip("-•*.,; ")) in BARE_VERBS:
            cloud = cloud or ASIDE
        if self._plain(line, folded, cloud):
            return 1
        if not cloud and (request := read_request(folded)):
            self.requests[request] = None
            if request is Request.WITHDRAW:
                return 1
        lexemes, self._in_quotes = lex(folded, self._scene.words, self._scene.names, quoted=self._in_quotes)
        if taken := self._completion(lexemes, below):
            line, folded = f"{line} {below[taken - 1]}", f"{folded.rstrip(':- ')}: {fold(below[taken - 1])}"
            if self._plain(line, folded, cloud):
                return 1 + taken
            lexemes = self._lex(folded)
        elif meant := self._in_russian_layout(line, lexemes):
            lexemes, cloud = meant, cloud or MISTYPED
        kinds = shape(lexemes)
        self._in_list |= WordClass.UNKNOWN in kinds and kinds.endswith((WordClass.COLON, WordClass.COMMA))
        if _SMALL_TALK.fullmatch(kinds) and kinds != WordClass.UNKNOWN:
            self._after_order, self._cloud = False, self._cloud_left()
        else:
            self._prose(line, lexemes, cloud)
        return 1 + taken

    def _prose(self, line: str, lexemes: list[Lexeme], cloud: Cloud | None) -> None:
        prose = FreeText(line, self._scene, self.ledger, after_order=self._after_order)
        prose.read(list(sentences(lexemes)), cloud, MAX_ORDERS)
        self._after_order = prose.after_order
        self._cloud = cloud_below(lexemes) or self._cloud_left()

    def _plain(self, line: str, folded: str, cloud: Cloud | None) -> bool:
        order = read_plain(folded, self._scene.voice, self._scene.names, self._scene.words)
        if order is None:
            return False
        said = Said(line, order, exact=True)
        if cloud:
            self.ledger.ask(cloud.over(said))
        else:
            self.ledger.count(said)
        self._after_order, self._cloud = not cloud, self._cloud_left()
        return True

    def _cloud_left(self) -> Cloud | None:
        """A heading covers its whole paragraph; a «не» at the end of a line, only the next one."""
        return None if self._cloud is NEGATION else self._cloud

    def _lex(self, folded: str) -> list[Lexeme]:
        return lex(folded, self._scene.words, self._scene.names)[0]

    def _completion(self, head: list[Lexeme], below: list[str]) -> int:
        """How far down the other half of «Линч:» or «За Льва:» is, or 0."""
        row = meaningful(head)
        if not row or row[0].kind is WordClass.UNKNOWN:
            return 0
        kinds, colon = shape(row), shape(head).endswith((WordClass.COLON, WordClass.DASH))
        if re.fullmatch("V+NA?R", kinds.replace(WordClass.COMMA, "")) and below:  # the executor may follow
            return int(shape(self._lex(fold(below[0]))).startswith((WordClass.BY, WordClass.BY_SELF)))
        if not re.fullmatch("(?:F?[NR])?V|F[NR]|[NR]", kinds):
            return 0
        voice = self._scene.voice
        people = [nick for lexeme in row for nick in self._scene.people(lexeme)]
        if kinds != WordClass.VERB and not (colon and any(nick in voice.mate_verbs for nick in people)):
            return 0
        if not colon and not BARE_VERBS.isdisjoint(row[-1].word.verbs):
            return 0
        taken = next((count for count, line in enumerate(below, 1) if line), 0)
        if not taken or below[taken - 1].startswith(OUR_BULLET):
            return 0
        tail = self._lex(fold(below[taken - 1]))
        if not kinds.endswith(WordClass.VERB):
            return taken
        # Below an empty label, the sender's own name is his signature unless it follows at once.
        signed = taken > 1 and any(voice.nick in self._scene.people(lexeme) for lexeme in tail)
        return 0 if signed or not meaningful(tail) or re.search("[VT]", shape(tail)) else taken

    def _in_russian_layout(self, line: str, lexemes: list[Lexeme]) -> list[Lexeme]:
        """The lexemes of «линч маша», if the line is "kbyx vfif"."""
        if re.search("[VN]", shape(lexemes)) or not _OTHER_LAYOUT.fullmatch(line):
            return []
        meant = self._lex(fold(retyped(line)))
        return meant if WordClass.VERB in shape(meant) else []
