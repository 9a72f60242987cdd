"""What the chronicle may tell. Its template is given this view, and never the history."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from gmd.letters import views
from gmd.letters.story import story_markup
from gmd.record.history import History, Intervention, PlayedDay, Remark
from gmd.rules.events import Died, Ended, Event, Judged, Revived, Tallied
from gmd.rules.table import Player, Side, Team


@dataclass(frozen=True, slots=True)
class Life:
    """The days on which a player was in the game without a break. The revived have more than one."""

    first: int
    last: int
    ended: bool


@dataclass(frozen=True, slots=True)
class Figure:
    """A player. Whatever is not known of him is left empty."""

    nick: str
    persona: str
    lives: tuple[Life, ...]
    causes: tuple[str, ...] = ()
    role: str | None = None
    side: Side | None = None
    clan: str | None = None
    dealt: str | None = None  # the role that he started with
    bonuses: tuple[str, ...] = ()
    pinned: bool = False
    won: bool = False

    @property
    def alive(self) -> bool:
        return not self.lives[-1].ended

    @property
    def longevity(self) -> tuple[int, bool]:
        return self.lives[-1].last, self.alive


@dataclass(frozen=True, slots=True)
class Chapter:
    """A day and its night."""

    number: int
    deadline: datetime
    story: str
    by_day: tuple[Event, ...]
    resolved: bool
    tally: Tallied | None  # None also while the votes are closed
    verdict: Judged | None
    steps: tuple[Event, ...]
    outcome: tuple[Event, ...]
    cast: Mapping[str, Player] | None  # the roles as they were at dusk


@dataclass(frozen=True, slots=True)
class Secrets:
    """What only the end of the game lays open, besides the roles and the nights."""

    winners: tuple[Team, ...] | None  # empty for a draw, None if the host stopped the game
    seed: str
    salt: str
    interventions: tuple[Intervention, ...]
    clan_talk: tuple[Remark, ...]


@dataclass(frozen=True, slots=True)
class ChronicleView:
    name: str
    prologue: str
    figures: Mapping[str, Figure]  # in seat order
    chapters: tuple[Chapter, ...]
    clans: tuple[str, ...]
    seal: str
    pinned: bool
    secrets: Secrets | None  # None while the game runs


def annals(history: History) -> ChronicleView:
    chapters = tuple(_chapter(day, over=history.over) for day in history.days)
    deal = history.deal
    figures = [_figure(hand.nick, history.personas.get(hand.nick, ""), chapters) for hand in deal.hands]
    secrets = None
    if history.over:
        figures = list(_unmasked(figures, history))
        winners = history.table.winners
        secrets = Secrets(winners, deal.seed, deal.salt, history.interventions, history.clan_talk)
    return ChronicleView(
        name=history.name,
        prologue=story_markup(history.prologue, show_pictures=False),
        figures={figure.nick: figure for figure in figures},
        chapters=chapters,
        clans=_mafia_clans(history),
        seal=deal.seal,
        pinned=deal.pinned,
        secrets=secrets,
    )


def _mafia_clans(history: History) -> tuple[str, ...]:
    """Those of the cards that are known to be in play. A card need not name its own."""
    cards = {str(card): card for card in history.table.dealt}
    holders = history.deal.rules().seat(cards, None).values()
    return tuple(dict.fromkeys(each.clan for each in holders if each.clan and each.side is Side.MAFIA))


def _chapter(day: PlayedDay, *, over: bool) -> Chapter:
    by_day, night = day.events, day.night.events if day.night else ()
    if not over:
        by_day, night = views.public(by_day), views.public(night)
    return Chapter(
        number=day.number,
        deadline=day.deadline,
        story=story_markup(day.story, show_pictures=False) if day.night else "",
        by_day=by_day,
        resolved=day.night is not None,
        # Where votes are tallied as cast and again as counted, the later tally explains the verdict.
        tally=next((event for event in reversed(night) if isinstance(event, Tallied)), None),
        verdict=next((event for event in night if isinstance(event, Judged)), None),
        steps=tuple(e for e in night if not isinstance(e, Tallied | Judged | Died | Revived | Ended)),
        outcome=tuple(event for event in night if isinstance(event, Died | Revived)),
        cast=day.dusk.players if over else None,
    )


def _figure(nick: str, persona: str, chapters: Sequence[Chapter]) -> Figure:
    """A player as the town knows him: by the announcements of his death and revival alone."""
    today = chapters[-1].number
    figure = Figure(nick, persona, (Life(chapters[0].number, today, ended=False),))
    for chapter in chapters:
        for event in views.public(chapter.by_day + chapter.outcome):
            if isinstance(event, Died) and event.nick == nick:
                lives = (*figure.lives[:-1], Life(figure.lives[-1].first, chapter.number, ended=True))
                figure = Figure(nick, persona, lives, event.causes, event.role, event.side, event.clan)
            elif isinstance(event, Revived) and event.nick == nick:
                again = Life(min(chapter.number + 1, today), today, ended=False)
                figure = replace(figure, lives=(*figure.lives, again), causes=())
    return figure


def _unmasked(figures: Sequence[Figure], history: History) -> Iterator[Figure]:
    first, last = history.deal.first_table(), history.table
    for figure, hand in zip(figures, history.deal.hands, strict=True):
        player = last.players[figure.nick]
        yield replace(
            figure,
            causes=player.causes,
            role=player.role,
            side=player.side,
            clan=player.clan,
            dealt=first.players[figure.nick].role,
            bonuses=hand.bonuses,
            pinned=hand.pinned,
            won=player.team in (last.winners or ()),
        )
