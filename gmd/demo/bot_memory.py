"""What a bot has learned from its letters, which is all that it knows."""

from collections.abc import Iterable
from typing import Any

from gmd.bots import Knowledge
from gmd.demo.letter_reader import LetterReader, Taps
from gmd.demo.mailboxes import Letter
from gmd.moderator.outbound.outbox import LetterKind
from gmd.rules.classic.roles import ARTIST, DON
from gmd.rules.classic.roles import Verb as ClassicVerb
from gmd.rules.no_pm.roles import Verb as NoPmVerb
from gmd.rules.orders import Order
from gmd.rules.ruleset import Ruleset
from gmd.rules.table import Side


class BotMemory:
    def __init__(self, ruleset: Ruleset[Any], nick: str, glossary: LetterReader) -> None:
        self.taps: Taps = {}
        self.ruleset = ruleset
        self._nick = nick
        self._glossary = glossary
        self._day = 0
        self._roles: dict[str, str] = {}  # his own and his clan's
        self._side: Side | None = None
        self._seated: tuple[str, ...] = ()
        self._living: tuple[str, ...] = ()
        self._revived: tuple[str, ...] = ()
        self._checks: dict[str, str] = {}
        self._ill = False
        self._today: dict[str, str] = {}
        self._yesterday: dict[str, str] = {}

    @property
    def is_alive(self) -> bool:
        return self._nick in self._living

    def read(self, letter: Letter) -> None:
        glossary = self._glossary
        match letter.kind:
            case LetterKind.ROLE:
                role, in_a_clan = glossary.card(letter)
                self._side = Side.MAFIA if in_a_clan else self.ruleset.roles[role].side
                self._roles = {self._nick: role, **glossary.mates(letter)}
                self.taps = glossary.taps(letter)
            case LetterKind.MORNING:
                self._checks = self._checks | glossary.checks(letter)
                self._ill = glossary.fell_ill(letter)
                self.taps = glossary.taps(letter)
            case LetterKind.RECEIPT | LetterKind.NOTICE:
                self._roles |= glossary.appointments(letter)
        if (day := glossary.report_day(letter)) is not None:
            self._day = day
            self._living, self._revived = glossary.living(letter), glossary.revived(letter)
            self._seated = self._seated or self._living
            self._yesterday, self._today = self._today, {}

    def note_sent(self, orders: Iterable[Order]) -> None:
        self._today |= {order.verb: order.target for order in orders if order.target and not order.member}

    def knowledge(self) -> Knowledge:
        role, verbs = self._roles[self._nick], [*self.taps]
        clan = self._roles if self._side is Side.MAFIA or len(self._roles) > 1 else {}
        mates = {nick: office for nick, office in clan.items() if nick in self._living}
        # An appointment takes more than a nick, so no link offers it.
        leads = role == DON or (role == ARTIST and DON not in mates.values())
        if self._nick in mates and leads and ClassicVerb.APPOINT in self.ruleset.verb_specs:
            verbs.append(ClassicVerb.APPOINT)
        return Knowledge(
            ruleset=self.ruleset.name,
            day=self._day,
            nick=self._nick,
            role=role,
            living=self._living,
            verbs=verbs,
            mates=mates,
            checks=self._checks,
            last=self._yesterday,
            ill=self._ill,
            victims=tuple(nick for nick in self.taps.get(NoPmVerb.REVIVE, ()) if nick in self._seated),
            immune=self._revived,
            side=self._side,
        )
