"""Plays a case. Its order lines go through the same reader as players' letters."""

from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any

from gmd.base.errors import UsageError
from gmd.base.language import tr
from gmd.cases.model import Case, CaseDay, Line, PlayedCase, PlayedCaseDay, Verdict
from gmd.reading.lexicon import Lexicon, build_lexicon
from gmd.reading.naming.names import Names, fold
from gmd.reading.orders import read_orders
from gmd.reading.votes import read_posts
from gmd.rules.acts import CountVotes, Source
from gmd.rules.custom.events import Inspected, Observed
from gmd.rules.events import Checked, Died, Drawn, Event, Revived
from gmd.rules.lots import Lots, PinError
from gmd.rules.orders import Order
from gmd.rules.refusals import Refusal
from gmd.rules.ruleset import Outcome, Ruleset
from gmd.rules.table import Table


def play(case: Case, seed: str) -> PlayedCase:
    """Raises `UsageError` for a pin that does not fit its draw, or a day after the end."""
    table, names = case.cast.table, case.cast.names()
    played = []
    for day in case.days:
        if table.winners is not None:
            raise UsageError(tr("{place}: the game ended the night before; remove this day", place=day.place))
        played.append(
            _play_day(_Daytime(case.cast.ruleset, _lexicon(case.cast.ruleset), names, table), day, seed)
        )
        table = played[-1].morning
    return PlayedCase(case.name, tuple(played))


@lru_cache(maxsize=1)
def _lexicon(ruleset: Ruleset[Any]) -> Lexicon:
    """The cases of one file share their ruleset."""
    return build_lexicon(ruleset)


@dataclass
class _Daytime:
    ruleset: Ruleset[Any]
    lexicon: Lexicon
    names: Names
    table: Table
    accepted: list[tuple[str, Order]] = field(default_factory=list)
    refused: list[tuple[str, Refusal | None]] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)

    def submit(self, sender: str, order: Order) -> Refusal | None:
        result = self.ruleset.submit(self.table, sender, order)
        if isinstance(result, Refusal):
            return result
        self.table = result.table
        self.events += result.events
        return None

    def take(self, line: Line) -> None:
        """A line is listed as refused once, even if another order in it was accepted."""
        reading = read_orders(
            line.text, self.ruleset.sender_view(self.table, line.sender), self.names, self.lexicon
        )
        refusals = []
        for said in reading.orders:
            if refusal := self.submit(line.sender, said.order):
                refusals.append(refusal)
            else:
                self.accepted.append((line.sender, said.order))
        if refusals or reading.doubts or not reading.orders:
            self.refused.append((line.written, refusals[0] if refusals else None))

    def read_thread(self, day: CaseDay) -> None:
        nicks = {fold(nick): nick for nick in self.table.players}
        votes, _ = read_posts(day.thread, nicks, changes=self.ruleset.procedure(self.table).vote_changes)
        result = self.ruleset.intervene(self.table, CountVotes(tuple(votes), Source.FORUM))
        if isinstance(result, Refusal):
            raise UsageError(tr('{place}: thread: needs rules = {{ voting = "forum" }}', place=day.place))
        self.table = result.table

    def vote_for_the_rest(self, day: CaseDay) -> None:
        vote = Order(self.ruleset.vote, day.others_vote)
        for player in self.table.living:
            voteless = vote.verb not in self.ruleset.verbs(self.table, player.nick)
            if voteless or player.nick in day.silent or self.table.standing(player.nick, vote.verb):
                continue
            if refusal := self.submit(player.nick, vote):
                reason = refusal.reason.replace("_", " ")
                raise UsageError(
                    tr(
                        "{place}: others_vote: nobody may vote for {target} ({reason})",
                        place=day.place,
                        target=vote.target,
                        reason=reason,
                    )
                )


def _play_day(daytime: _Daytime, day: CaseDay, seed: str) -> PlayedCaseDay:
    for line in day.lines:
        daytime.take(line)
    if day.thread:
        daytime.read_thread(day)
    if day.others_vote:
        daytime.vote_for_the_rest(day)
    night = _night(daytime.ruleset, daytime.table, day, seed)
    return PlayedCaseDay(
        dusk=daytime.table,
        morning=night.table,
        accepted=tuple(daytime.accepted),
        refused=tuple(daytime.refused),
        events=(*daytime.events, *night.events),
        verdict=_verdict([line for line, _ in daytime.refused], night),
        expected=day.expected,
    )


def _night(ruleset: Ruleset[Any], dusk: Table, day: CaseDay, seed: str) -> Outcome[Table]:
    try:
        night = ruleset.night(dusk, Lots(seed, dusk.day, day.draws))
    except PinError as error:
        raise UsageError(f"{day.place}: draws: {error}") from None
    drawn = {event.lot for event in night.events if isinstance(event, Drawn)}
    for lot, nick in day.draws.items():
        if lot not in drawn:
            raise UsageError(
                tr(
                    "{place}: draws.{lot}: pinned on {nick}, but this lot is not drawn tonight",
                    place=day.place,
                    lot=lot,
                    nick=nick,
                )
            )
    return night


def _verdict(refused: list[str], night: Outcome[Table]) -> Verdict:
    players, winners = night.table.players, night.table.winners
    # The causes come from the table, since a public death may hide some of them; unless he is back already.
    dead = {
        told.nick: players[told.nick].causes or told.causes for told in night.events if isinstance(told, Died)
    }
    return Verdict(
        refused=refused,
        deaths={nick: sorted(map(str, causes)) for nick, causes in dead.items()},
        checks={
            event.checker: list(event.nicks) if isinstance(event, Observed) else event.answer
            for event in night.events
            if isinstance(event, Checked | Inspected | Observed)
        },
        revived=sorted(event.nick for event in night.events if isinstance(event, Revived)),
        winners=None if winners is None else sorted(team.name for team in winners),
    )
