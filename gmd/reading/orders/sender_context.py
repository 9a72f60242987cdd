"""What a word means from this sender at this table: which verb, which player."""

from dataclasses import dataclass

from gmd.reading.lexicon import Lexicon
from gmd.reading.naming.names import Names
from gmd.reading.naming.spelling import fold
from gmd.reading.orders.lexemes import Lexeme
from gmd.reading.vocabulary import Word, WordClass
from gmd.rules.orders import SenderView
from gmd.rules.verbs import VerbSpec


@dataclass(frozen=True, slots=True)
class Choice:
    """The verbs that a word may stand for. Only a sure choice counts without a question."""

    verbs: tuple[str, ...]
    sure: bool


@dataclass(frozen=True, slots=True)
class SenderContext:
    sender: SenderView
    names: Names
    words: Lexicon

    def spec(self, verb: str) -> VerbSpec:
        """A verb's facts as they hold for the sender."""
        return self.sender.specs.get(verb) or self.words.specs.get(verb) or VerbSpec(verb)

    @property
    def only_votes(self) -> bool:
        return self.sender.verbs == {self.words.vote}

    @property
    def rivals_of_main(self) -> tuple[str, ...]:
        """What he may do every night in its place, as a Detective checks or shoots."""
        main = self.sender.main
        specs = (self.spec(verb) for verb in sorted(self.sender.verbs) if verb != main)
        return tuple(
            spec.name for spec in specs if main and spec.slot == self.spec(main).slot and not spec.one_shot
        )

    @property
    def usual_verbs(self) -> tuple[str, ...]:
        """Those that he is expected to send: the vote, his role's order and his clan's."""
        sender = self.sender
        shared = (
            verb
            for verb in sender.verbs
            if sender.mates and not (self.spec(verb).one_shot or self.spec(verb).with_role)
        )
        return tuple(filter(None, (self.words.vote, sender.main, *shared)))

    def verb(self, word: Word, member: str | None = None) -> Choice:
        """The verb meant, in the sender's own order or in his copy for `member`."""
        main, usable = self.sender.main, self.sender.verbs
        if member:
            main = self.sender.mate_verbs.get(member)
            usable = frozenset({main} if main else ())
        if not word.verbs and not word.loose:
            verbs = (main,) if main else self._without_main(word)
            verbs += self.rivals_of_main if word.of_role and not member else ()
            return Choice(verbs, sure=len(verbs) == 1)
        if proper := tuple(verb for verb in word.verbs if verb in usable):
            return Choice(proper[:1], sure=True) if word.ranked else Choice(proper, sure=len(proper) == 1)
        loose = tuple(verb for verb in word.loose if verb in usable and not self.spec(verb).with_role)
        if not loose:
            # He may not do it, but he did say it: the engine will tell him why not.
            return Choice(word.verbs[:1], sure=bool(word.verbs))
        return self._loosely(word, loose, main)

    def _without_main(self, word: Word) -> tuple[str, ...]:
        if not word.of_role:
            return (self.words.vote,) if self.only_votes else ()
        # A no-PM Killer's own order is his one-shot, and a plain mafioso's is the team's kill.
        held = [self.spec(verb) for verb in sorted(self.sender.verbs - {self.words.vote})]
        specs = [spec for spec in held if not (spec.with_role or spec.bare)]
        own = [spec for spec in specs if any(spec.name in role.verbs for role in self.words.roles.values())]
        return tuple(spec.name for spec in own or specs if not (word.slang and spec.one_shot))

    def _loosely(self, word: Word, loose: tuple[str, ...], main: str | None) -> Choice:
        risky = {verb for verb in loose if verb == self.words.vote or self.spec(verb).one_shot}
        if main and main in loose and risky <= ({self.words.vote} if word.verbs else set()):
            return Choice((main,), sure=True)
        nightly = tuple(verb for verb in loose if verb not in risky)
        if word.verbs and len(nightly) == 1 and nightly[0] in self.rivals_of_main:
            return Choice(nightly, sure=True)  # a Detective's «убиваю» is his shot
        if len(loose) > 1 or not word.verbs:
            return Choice(loose, sure=len(loose) == 1)
        # A Commissar who has spent his shot does not mean to hunt.
        roles = self.words.roles.values()
        spent = main and any(role.main == main and word.verbs[0] in role.verbs for role in roles)
        return Choice(loose, sure=not (risky or spent))

    def sole_own_verb(self, word: Word | None) -> str | None:
        """The order that a word names, if it names just one and the sender may give that."""
        verbs = self.verb(word).verbs if word and word.verbs else ()
        return verbs[0] if len(verbs) == 1 and verbs[0] in self.sender.verbs else None

    def may_use(self, word: Word) -> bool:
        if not word.verbs and not word.loose:
            return bool(self.verb(word).verbs)
        return not self.sender.verbs.isdisjoint((*word.verbs, *word.loose))

    def understands(self, word: Word) -> bool:
        """Slang is an order word only from someone who can give that order, for himself or a clanmate."""
        if not word.slang:
            return True
        if word.of_role:
            return self.may_use(word)
        usable = (*self.sender.verbs, *self.sender.mate_verbs.values())
        return any(verb in usable for verb in word.verbs) or self.sender.main in word.loose

    def is_own_role(self, lexeme: Lexeme) -> bool:
        role, sender = self.words.roles.get(lexeme.word.role or ""), self.sender
        if role is None or sender.mates:
            return sender.mates.get(sender.nick, "") == lexeme.word.role
        return role.main == sender.main if role.main else not sender.verbs.isdisjoint(role.verbs)

    def people(self, lexeme: Lexeme, *, undeclined: bool = False) -> tuple[str, ...]:
        """Whom a name, a clanmate's role or «себя» may mean."""
        if lexeme.kind is WordClass.SELF:
            return (self.sender.nick,)
        holders = tuple(nick for nick, role in self.sender.mates.items() if role == lexeme.word.role)
        if not lexeme.match:
            return holders
        if undeclined and lexeme.match.exact:
            return lexeme.match.best
        # A nick such as "Don" may also be a clanmate's role, though nobody calls himself by his own.
        others = (nick for nick in holders if nick != self.sender.nick)
        return tuple(dict.fromkeys((*lexeme.match.nicks, *others)))

    def spelt_out(self, lexeme: Lexeme, nick: str) -> bool:
        return lexeme.kind is WordClass.NAME and lexeme.text == fold(nick)
