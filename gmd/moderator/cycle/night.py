"""Resolves a night, holds it if the host wants to see it first, and publishes it."""

import logging
from collections.abc import Sequence
from datetime import timedelta

from gmd.letters import views
from gmd.letters.renderer import Note
from gmd.moderator.cycle import deadlines, dealing, ending
from gmd.moderator.forum import readings, votes
from gmd.moderator.inbound import talk
from gmd.moderator.outbound import notices, reports, summary
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction
from gmd.record import codec
from gmd.record.moves import Move, night_of
from gmd.rules.acts import CountPosts
from gmd.rules.events import Event
from gmd.rules.held_night import LeftToHost
from gmd.rules.lots import Lots
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Table
from gmd.store.tables import About, Night, Standing

log = logging.getLogger(__name__)


def _posts_counted(s: GameTransaction) -> CountPosts | None:
    if votes.counts_posts(s):
        if (on_forum := readings.post_counts(s)) is None:
            return None
        return CountPosts({nick: count + on_forum[nick] for nick, count in talk.post_counts(s).items()})
    counts = s.procedure.posts_due and s.config.game.table_talk
    return CountPosts(talk.post_counts(s)) if counts else None


def foresee(s: GameTransaction) -> Outcome[Table]:
    """Tonight as it would go now."""
    table = s.day_log.table
    if (count := _posts_counted(s)) and isinstance(counted := s.ruleset.intervene(table, count), Outcome):
        table = counted.table
    return night_of(s.ruleset, table, s.day_log.moves, Lots(s.game.seed, s.day.number))


def resolve(s: GameTransaction) -> Outcome[Table]:
    """Record the night, and show it to the host."""
    if count := _posts_counted(s):
        s.day_log.make(Move(s.day_log.after_all(s.day.cutoff), count))
    outcome = foresee(s)
    shown = views.public(codec.load_events(s.night.events)) if s.night else None
    if s.night:
        s.outbox.recall(LetterKind.SUMMARY, since=s.night.resolved_at)  # the new summary replaces it
    s.days.record_night(outcome, s.now)
    log.info("night %d is resolved", s.day.number)
    summary.send_summary(s, outcome, reasons_to_wait(s, outcome.events))
    if s.config.game.publish == "hold" and views.public(outcome.events) != shown and not s.days.amendment:
        for cohost in s.roster.having(Standing.COHOST):
            notices.notify(
                s, cohost, Note("night_for_the_story", day=s.day.number, events=views.public(outcome.events))
            )
    return outcome


def reasons_to_wait(s: GameTransaction, events: Sequence[Event]) -> list[Note]:
    """What the host must settle about a night with these events. Only his `publish` releases such a night."""
    day, reasons = s.day.number, []
    # A night that has waited for him goes on waiting, though his ruling may have removed the cause.
    earlier = (event for run in s.days.nights_of(s.day) for event in codec.load_events(run.events))
    if left := list(dict.fromkeys(event for event in (*earlier, *events) if isinstance(event, LeftToHost))):
        reasons.append(Note("night_awaits_you", day=day, events=left, cast=s.day_log.table.players))
    if withheld := [question.letter_id for question in s.confirmations.open(About.WITHHELD)]:
        reasons.append(Note("night_awaits_withheld", day=day, numbers=withheld))
    return reasons


def held(s: GameTransaction) -> Night | None:
    return s.night if s.dealt and not s.game.ended_at else None


def is_stale(s: GameTransaction, night: Night) -> bool:
    """Whether the day has been mended since this night was resolved."""
    return night.last_move_id != s.day_log.last_move_id


def publish_when_due(s: GameTransaction) -> None:
    if (night := held(s)) is None or s.game.paused_at or s.days.amendment:
        return
    delay = timedelta(minutes=s.config.game.publish_after_minutes)
    if s.config.game.publish == "hold" and not (delay and s.now >= night.resolved_at + delay):
        return
    if reasons_to_wait(s, codec.load_events(night.events)):
        return
    if is_stale(s, night):
        resolve(s)  # the host sees the mended night before anybody else does
    else:
        publish(s, night)


def publish(s: GameTransaction, night: Night) -> None:
    day, dusk = s.day, s.day_log.table
    events = codec.load_events(night.events)
    s.days.mark_published(s.now)
    s.outbox.release_held()
    s.confirmations.close(s.confirmations.open(About.COMMAND))  # they were asked of another state of things
    morning = s.table
    log.info("night %d is published", day.number)
    if morning.winners is None:
        deadlines.open_day(s, morning, day.deadline)
    private: list[reports.PrivatePart] = []
    recast = []
    for person in s.roster.seated:
        before, after = dusk.players[person.nick], morning.players[person.nick]
        if before.alive or after.alive:
            view = {
                "night": day.number,
                "seat": views.seat_view(s.ruleset, morning, person.nick),
                "results": views.private(events, before),
                "revived": not before.alive,
                **reports.turn_view(s, person),
            }
            private.append((person, LetterKind.MORNING, ("morning", view)))
        changed = (before.role, before.side, before.clan) != (after.role, after.side, after.clan)
        if changed and after.alive and morning.winners is None:
            recast.append(person)
    report = reports.report_of(s, "report", day.id, night=day.number, events=views.public(events))
    reports.send_morning(s, private, report)
    for person in recast:
        dealing.send_role(s, person)
    if morning.winners is not None:
        ending.end_game(s)
