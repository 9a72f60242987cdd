"""Reads the game's past back from the record."""

from sqlmodel import col, not_, select

from gmd.letters import views
from gmd.moderator.cycle.day_log import DayLog
from gmd.moderator.transaction import GameTransaction
from gmd.record import codec
from gmd.record.deal import Deal
from gmd.record.history import History, Intervention, PlayedDay, PlayedNight, Remark
from gmd.rules.events import Event
from gmd.store.tables import Day, HostAct, Post, Topic

# The commands that can bear on who wins.
INTERVENTIONS = frozenset(
    {
        "pause",
        "resume",
        "deadline",
        "day-off",
        "close",
        "stop",
        "order",
        "accept",
        "void",
        "rerun",
        "undo",
        "preview",
    }
    | {"replace", "address", "add-address", "remove", "grant", "warn", "autokill", "penalty", "close-voting"}
    | {"posts", "excuse"}
)


def standing_days(s: GameTransaction) -> list[Day]:
    return list(s.session.exec(select(Day).where(not_(col(Day.undone))).order_by(col(Day.id))))


def published_nights(s: GameTransaction) -> list[tuple[Day, tuple[Event, ...]]]:
    return [
        (day, codec.load_events(s.nights_of(day)[-1].events)) for day in standing_days(s) if day.published_at
    ]


def private_past(s: GameTransaction, nick: str) -> list[tuple[int, tuple[Event, ...]]]:
    """What a seat has been told privately, day by day."""
    player = s.table.players[nick]
    days = [(day.number, day.events + (day.night.events if day.night else ())) for day in played_days(s)]
    return [(number, own) for number, events in days if (own := views.private(events, player))]


def clan_talk(s: GameTransaction, clan: str | None = None) -> list[Remark]:
    """One clan's channel, or every clan's."""
    query = select(Post, Day.number).join(Day).where(Post.topic == Topic.CLAN).order_by(col(Post.id))
    posts = s.session.exec(query.where(Post.clan == clan) if clan else query)
    return [Remark(number, post.at, post.clan, post.nick, post.text) for post, number in posts]


def _stories(s: GameTransaction) -> dict[int | None, str]:
    posts = s.session.exec(select(Post).where(Post.topic == Topic.STORY, not_(col(Post.waiting))))
    return {post.day_id: post.text for post in posts}


def played_days(s: GameTransaction) -> list[PlayedDay]:
    stories, days = _stories(s), []
    for day in standing_days(s):
        play, night = DayLog(s.session, s.raw_sql, s.ruleset, day), None
        if day.published_at:
            runs = s.nights_of(day)
            morning = codec.load(s.ruleset.table_type, runs[-1].morning)
            night = PlayedNight(runs[-1].engine, codec.load_events(runs[-1].events), morning, len(runs))
        events, story = play.replayed().events, stories.get(day.id, "")
        days.append(PlayedDay(day.number, day.deadline, tuple(play.moves), events, play.table, night, story))
    return days


def history(s: GameTransaction) -> History:
    acts = (
        select(HostAct, Day.number)
        .join(Day)
        .where(HostAct.result == "done", col(HostAct.command).in_(INTERVENTIONS))
    )
    return History(
        name=s.config.game.name,
        deal=codec.load(Deal, s.game.deal),
        personas=s.roster.personas,
        prologue=_stories(s).get(None, ""),
        days=tuple(played_days(s)),
        interventions=tuple(
            Intervention(act.at, number, act.command, act.nick)
            for act, number in s.session.exec(acts.order_by(col(HostAct.id)))
        ),
        clan_talk=tuple(clan_talk(s)) if s.game.channels_open else (),
        over=s.game.ended_at is not None,
    )
