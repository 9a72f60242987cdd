"""Reads the game's past back from the record."""

from gmd.commands import ALL_COMMANDS
from gmd.letters import views
from gmd.moderator.transaction import GameTransaction
from gmd.record import codec
from gmd.record.deal import Deal
from gmd.record.history import History, Intervention, PlayedDay, PlayedNight
from gmd.rules.events import Event
from gmd.store.tables import Day


def published_nights(s: GameTransaction) -> list[tuple[Day, tuple[Event, ...]]]:
    return [
        (day, codec.load_events(s.days.nights_of(day)[-1].events))
        for day in s.days.standing()
        if day.published_at
    ]


def private_past(s: GameTransaction, nick: str) -> list[tuple[int, tuple[Event, ...]]]:
    """What a seat has been told privately, day by day."""
    player = s.table.players[nick]
    days = [(day.number, day.events + (day.night.events if day.night else ())) for day in played_days(s)]
    return [(number, own) for number, events in days if (own := views.private(events, player))]


def played_days(s: GameTransaction) -> list[PlayedDay]:
    stories, days = s.posts.stories(), []
    for day in s.days.standing():
        day_log, night = s.days.log_of(day), None
        if day.published_at:
            runs = s.days.nights_of(day)
            morning = codec.load(s.ruleset.table_type, runs[-1].morning)
            night = PlayedNight(runs[-1].engine, codec.load_events(runs[-1].events), morning, len(runs))
        events, story = day_log.replayed().events, stories.get(day.id, "")
        days.append(
            PlayedDay(day.number, day.deadline, tuple(day_log.moves), events, day_log.table, night, story)
        )
    return days


def history(s: GameTransaction) -> History:
    return History(
        name=s.config.game.name,
        deal=codec.load(Deal, s.game.deal),
        personas=s.roster.personas,
        prologue=s.posts.stories().get(None, ""),
        days=tuple(played_days(s)),
        interventions=tuple(
            Intervention(act.at, number, act.command, act.nick)
            for act, number in s.journal.done_in_play()
            if ALL_COMMANDS[act.command].intervenes
        ),
        clan_talk=tuple(s.posts.clan_talk()) if s.game.channels_open else (),
        over=s.game.ended_at is not None,
        mended_nicks={p.nick: p.mended_nick for p in s.roster.seated if p.mended_nick},
    )
