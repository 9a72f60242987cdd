"""The only way from the engine to a bot: what each player has been told, and the view he gets of a table."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from gmd.bots.knowledge import SUSPICIOUS, WANTED, Knowledge
from gmd.rules.classic.events import FellIll
from gmd.rules.custom.events import Inspected, Observed, Told
from gmd.rules.events import Checked, Died, Event, Revived, Scope
from gmd.rules.no_pm.orders import REVIVABLE
from gmd.rules.orders import Order
from gmd.rules.ruleset import Ruleset
from gmd.rules.table import Side, Table


class Memory:
    """A private event is filed under its audience, so a bot cannot get what was meant for another."""

    def __init__(self, ruleset: Ruleset[Any], table: Table) -> None:
        self._ruleset = ruleset
        self._dealt = frozenset(card.role for card in table.dealt)
        self._living = tuple(player.nick for player in table.living)
        self._dead: dict[str, Side | None] = {}
        self._victims: tuple[str, ...] = ()
        self._immune: tuple[str, ...] = ()
        self._ill: set[str] = set()
        self._checks: dict[str, dict[str, str]] = {}
        self._last: defaultdict[str, dict[str, str]] = defaultdict(dict)

    def knowledge(self, table: Table, nick: str) -> Knowledge:
        player = table.players[nick]
        return Knowledge(
            ruleset=self._ruleset.name,
            day=table.day,
            nick=nick,
            role=player.role,
            living=self._living,
            verbs=self._ruleset.verbs(table, nick),
            mates={mate.nick: mate.role for mate in table.clan(player.clan) if mate.alive},
            checks=self._checks.get(nick, {}),
            last=self._last[nick],
            ill=nick in self._ill,
            dealt=self._dealt,
            victims=self._victims,
            immune=self._immune,
            side=player.side,
            dead=self._dead,
        )

    def wake(self, sent: Iterable[tuple[str, Order]], events: Iterable[Event]) -> None:
        """Take in a day's accepted orders and its night's events."""
        self._last, self._ill, self._immune = defaultdict(dict), set(), ()
        for sender, order in sent:
            if order.target and not order.member:
                self._last[sender][order.verb] = order.target
        private = []
        for event in events:
            if event.audience.scope is Scope.ALL:
                self._announce(event)
            elif event.audience.scope is Scope.PLAYER:
                private.append(event)
        for event in private:  # read beside the morning's deaths
            self._tell(event.audience.name, event)

    def _announce(self, event: Event) -> None:
        match event:
            case Died(nick=dead, causes=causes, side=side):
                self._living = tuple(nick for nick in self._living if nick != dead)
                self._dead = {**self._dead, dead: side}
                if side is Side.TOWN and causes in REVIVABLE:
                    self._victims += (dead,)
            case Revived(nick=revived):
                self._living += (revived,)
                self._immune += (revived,)
                self._victims = tuple(nick for nick in self._victims if nick != revived)
                self._dead = {nick: side for nick, side in self._dead.items() if nick != revived}
            case Told(about=str(about), side=Side() as side):
                for nick in self._living:
                    self._learn(nick, about, side)

    def _tell(self, nick: str, event: Event) -> None:
        match event:
            case Checked(suspect=suspect, answer=answer) | Inspected(suspects=[suspect], answer=answer):
                self._learn(nick, suspect, answer)
            case Observed(sees="targets") if any(visited in self._dead for visited in event.nicks):
                self._learn(nick, event.suspect, SUSPICIOUS)
            case Observed(sees="visitors") if event.suspect in self._dead:
                for visitor in event.nicks:
                    self._learn(nick, visitor, SUSPICIOUS)
            case Told(about=str(about)):
                self._learn(nick, about, event.role or event.side or WANTED)
            case FellIll():
                self._ill.add(nick)

    def _learn(self, nick: str, suspect: str, answer: str) -> None:
        self._checks[nick] = {**self._checks.get(nick, {}), suspect: answer}
