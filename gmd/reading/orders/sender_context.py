"""What a word means from this sender at this table: which verb, which player."""

from dataclasses import dataclass

from gmd.reading.lexicon import Lexicon
from gmd.reading.naming.names import Names
from gmd.reading.naming.spelling import fold
from gmd.reading.orders.lexer import Lexeme
from gmd.reading.vocabulary import Word, WordClass
from gmd.rules.orders import SenderView


@dataclass(frozen=True, slots=True)
class Choice:
    """The verbs that a word may stand for. Only a sure choice counts without a question."""

    verbs: tuple[str, ...]
    sure: bool


@dataclass(frozen=True, slots=True)
class SenderContext:
    voice: SenderView
    names: Names
    words: Lexicon

    def verb(self, word: Word, member: str | None = None) -> Choice:
        """The verb meant, in the sender's own order or in his copy for `member`."""
        main, usable = self.voice.main, self.voice.verbs
        if member:
            main = self.voice.mate_verbs.get(member)
            usable = frozenset({main} if main else ())
        if not word.verbs and not word.loose:
            return Choice((main,) if main else (), sure=bool(main))
        if proper := tuple(verb for verb in word.verbs if verb in usable):
            return Choice(proper, sure=len(proper) == 1)
        loose = tuple(verb for verb in word.loose if verb in usable)
        if not loose:
            # He may not do it, but he did say it: the engine will tell him why not.
            return Choice(word.verbs[:1], sure=bool(word.verbs))
        one_shots = {verb for verb in loose if self.words.specs[verb].one_shot}
        if main and main in loose and self.words.vote not in loose and not one_shots:
            return Choice((main,), sure=True)
        if len(loose) == 1 and word.verbs:
            had = any(
                main and role.main == main and word.verbs[0] in role.verbs
                for role in self.words.roles.values()
            )
            return Choice(loose, sure=not had and loose[0] not in {self.words.vote, *one_shots})
        return Choice(loose, sure=len(loose) == 1)

    def may_use(self, word: Word) -> bool:
        return not self.voice.verbs.isdisjoint(word.verbs or word.loose)

    def people(self, lexeme: Lexeme, *, undeclined: bool = False) -> tuple[str, ...]:
        """Whom a name, a clanmate's role or «себя» may mean."""
        if lexeme.kind is WordClass.SELF:
            return (self.voice.nick,)
        holders = tuple(nick for nick, role in self.voice.mates.items() if role == lexeme.word.role)
        if not lexeme.match:
            return holders
        if undeclined and lexeme.match.exact:
            return lexeme.match.best
        # A nick such as "Don" may also be a clanmate's role, though nobody calls himself by his own.
        others = (nick for nick in holders if nick != self.voice.nick)
        return tuple(dict.fromkeys((*lexeme.match.nicks, *others)))

    def spelt_out(self, lexeme: Lexeme, nick: str) -> bool:
        return lexeme.kind is WordClass.NAME and lexeme.text == fold(nick)
