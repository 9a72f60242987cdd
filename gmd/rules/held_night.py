"""A night together with what the host did while it was held (H1 to H5), under any ruleset."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Generic

from gmd.rules.acts import Act, Kill, Revive, SetRole, Settlement, Spare
from gmd.rules.events import ALL, Audience, Died, Ended, Event, Judged, Result, Revived, Scope, event, only
from gmd.rules.lots import Lots
from gmd.rules.ruleset import Outcome, Ruleset, S


@event
class LeftToHost(Event):
    """An ability whose result only the host can give. A night that has one waits for him."""

    actor: str
    verb: str  # empty if the ability needs no order
    targets: tuple[str, ...] = ()


@event
class Spared(Event):
    nick: str


@event
class Pardoned(Event):
    """The town has seen him convicted, so it must be told why he lives."""

    nick: str
    by_host: bool = False  # or else he was protected


@event
class RoleSet(Event):
    """Told to him, and to each member of the clan that he is in now."""

    nick: str
    role: str
    clan: str | None = None


@event
class LeftClan(Event):
    nick: str
    clan: str
    by_host: bool = False


def before_night(ruleset: Ruleset[S], dusk: S, acts: Iterable[Act]) -> Outcome[S]:
    """H5: the acts that belong to the day, such as a removal. One that no longer applies is left out."""
    table = dusk
    events: list[Event] = []
    for act in acts:
        result = None if isinstance(act, Settlement) else ruleset.intervene(table, act)
        if isinstance(result, Outcome):
            table = result.table
            events += result.events
    return Outcome(table, tuple(events))


def resolve(ruleset: Ruleset[S], dusk: S, lots: Lots, acts: Sequence[Act]) -> Outcome[S]:
    """`acts` are the held ones, in the order made. Of two on one player's life or role, the later stands."""
    before = before_night(ruleset, dusk, acts)
    if before.table.winners is not None:
        return before
    lives = {act.nick: act for act in acts if isinstance(act, Kill | Spare | Revive)}
    cards = {act.nick: act.card for act in acts if isinstance(act, SetRole)}
    spared = [nick for nick, act in lives.items() if not isinstance(act, Kill)]
    night = ruleset.night_sparing(before.table, lots, spared)
    events = (*before.events, *night.events)
    if not lives and not cards:
        return Outcome(night.table, events)

    undecided = [event for event in events if not isinstance(event, Ended)]
    morning = _Morning(ruleset, dusk, replace(night.table, winners=None), undecided)
    for nick, act in lives.items():
        if isinstance(act, Kill):
            morning.kill(act)
        else:
            morning.keep_alive(nick)
    for nick in [nick for nick, card in cards.items() if morning.set_role(nick, card)]:
        morning.tell_of_role(nick)
    return ruleset.judged(morning.table, morning.events)


@dataclass
class _Morning(Generic[S]):
    """A night's results while the host changes them."""

    ruleset: Ruleset[S]
    dusk: S  # as the players last saw it
    table: S
    events: list[Event]

    def kill(self, act: Kill) -> None:
        """H1. Without words it adds nothing to a death, so it also takes back a `Spare` or a `Revive`."""
        player, at_dusk = self.table.players[act.nick], self.dusk.players[act.nick]
        if not at_dusk.alive:
            self._withdraw(Revived, act.nick)
            self.table = self.table.changing(replace(player, causes=at_dusk.causes))
        elif player.alive or act.words:
            dead = replace(player, causes=(*player.causes, act.cause))
            self.table = self.table.changing(dead)
            told = self._withdraw(Died, act.nick)
            death = replace(told, causes=(*told.causes, act.cause)) if isinstance(told, Died) else None
            self.events.append(death or self.ruleset.obituary(self.table, dead, "H1"))

    def keep_alive(self, nick: str) -> None:
        """H2 and H3."""
        player = self.table.players[nick]
        if self.dusk.players[nick].alive:
            self._withdraw(Died, nick)
            self.events.append(Spared(nick, ruling="H2"))
            verdicts = (event for event in self.events if isinstance(event, Judged))
            if any(verdict.result is Result.CONVICTED and nick in verdict.nicks for verdict in verdicts):
                self.events.append(Pardoned(nick, by_host=True, ruling="H2", audience=ALL))
            self.table = self.table.changing(replace(player, causes=()))
        elif not player.alive:
            self.events.append(Revived(nick, ruling="H3", audience=ALL))
            self.table = self.ruleset.with_player(self.table, replace(player, causes=()))

    def set_role(self, nick: str, card: str) -> bool:
        """H4. Returns whether it changed anything."""
        old = self.table.players[nick]
        new = self.ruleset.seat({nick: self.ruleset.card(card)}, None)[nick]
        if not old.alive or (new.role, new.clan) == (old.role, old.clan):
            return False
        bonuses = tuple(item for item in old.items if item in self.ruleset.bonuses)
        new = replace(new, items=new.items + bonuses, warnings=old.warnings)
        self.table = self.ruleset.with_player(self.table, new)
        if old.clan and old.clan != new.clan:
            mates = Audience(Scope.CLAN, old.clan)
            self.events.append(LeftClan(nick, old.clan, by_host=True, ruling="H4", audience=mates))
        return True

    def tell_of_role(self, nick: str) -> None:
        """To each by name: a clan's news goes to its members at dusk, and one of them may have left it."""
        player = self.table.players[nick]
        for reader in self.table.clan(player.clan) or [player]:
            self.events.append(
                RoleSet(nick, player.role, player.clan, ruling="H4", audience=only(reader.nick))
            )

    def _withdraw(self, kind: type[Died | Revived], nick: str) -> Event | None:
        for index, told in enumerate(self.events):
            if isinstance(told, kind) and told.nick == nick:
                return self.events.pop(index)
        return None
