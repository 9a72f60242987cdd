"""Publishes a night that was held again: what changed, and to whom, and the day that goes on from it."""

import logging
from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from gmd.letters import views
from gmd.letters.renderer import Note, Part
from gmd.letters.story import story_markup
from gmd.moderator.cycle import deadlines, dealing, ending
from gmd.moderator.forum import corrections
from gmd.moderator.inbound import file_orders, kept_orders, talk
from gmd.moderator.outbound import notices, reports
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.outbound.receipts import Receipts
from gmd.moderator.transaction import GameTransaction
from gmd.reading.turn import read_turn
from gmd.record import codec
from gmd.record.moves import Move
from gmd.rules.events import Died, Event
from gmd.rules.orders import Order
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Player, Table
from gmd.store.tables import About, Night, Person, Question, Topic

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Change:
    """What one reader was told and is no longer so, and what he has yet to be told."""

    gone: list[Event]
    new: list[Event]

    def __bool__(self) -> bool:
        return bool(self.gone or self.new)


def publish(s: GameTransaction, night: Night) -> Note:
    day, dusk, following = s.day, s.day_log.table, s.days.following()
    since, rerun = day.amended_at or s.now, night.id != day.told_night_id
    with s.as_players_know_it():
        before = _since(s, next(run for run in s.days.nights_of(day) if run.id == day.told_night_id))
    kept = kept_orders.take(s)
    s.outbox.release_held()
    s.confirmations.close(s.confirmations.open(About.COMMAND))
    morning = codec.load(s.ruleset.table_type, night.morning)
    s.days.end_amendment(morning, s.now)
    log.info("night %d is corrected", day.number)
    if morning.winners is None and following:
        _drop_lapsed_orders(s, before.table)
    elif morning.winners is None:
        deadlines.open_day(s, morning, day.deadline, since=since)
    after = _since(s, night)
    s.posts.drop(note for note in s.posts.waiting(Topic.NOTE) if after.table.players[note.nick].alive)
    goes_on = after.table.winners is None

    public = _change(s, "news", views.public(before.events), views.public(after.events))
    news = [(person, _news_for(s, dusk.players[person.nick], before, after)) for person in s.roster.seated]
    if following and goes_on:
        _leave_enough_time(s, since, rerun=rerun)
    private = [_private_part(s, person, day.number, own) for person, own in news if own]
    reports.send_morning(s, private, _report(s, day.number, night, since, public, before.table))
    if following:
        corrections.tell_the_threads(s, day.number, following)
    if goes_on:
        _send_roles(s, before.table, since)
        _file(s, kept)
    else:
        ending.end_game(s)
    clock = deadlines.clock_view(s) if goes_on else None
    return Note("corrected", night=day.number, nicks=[person.nick for person, _, _ in private], clock=clock)


def _since(s: GameTransaction, night: Night) -> Outcome[Table]:
    """A run of the night, with whatever has happened in the day after it."""
    events = codec.load_events(night.events)
    if s.day.id == night.day_id:
        return Outcome(codec.load(s.ruleset.table_type, night.morning), events)
    today = s.day_log.replayed()
    return Outcome(today.table, events + today.events)


def _drop_lapsed_orders(s: GameTransaction, before: Table) -> None:
    """The replay leaves out an order that no longer holds. None that had been replaced or dropped returns."""
    stood = {filed.place: filed for filed in before.orders}
    corrections.drop_votes_against_the_dead(s, before)
    for filed in s.table.orders:
        was = stood.get(filed.place)
        sent = [(each.sender, each.order) for each in (filed, was) if each]
        times = [move.at for move in s.day_log.moves if (move.sender, move.deed) in sent]
        if times and (was is None or was.order != filed.order):
            # It is dated like the order that lapsed, so that a later one which has been kept still counts.
            cancel = Order(filed.order.verb, cancel=True, member=filed.order.member)
            s.day_log.make(Move(max(times), cancel, filed.sender, by_host=True))
    for nick in s.table.players:
        if before.standing(nick, s.ruleset.vote) != s.table.standing(nick, s.ruleset.vote):
            talk.publish_vote(s, nick, s.now)


def _leave_enough_time(s: GameTransaction, since: datetime, *, rerun: bool) -> None:
    """A whole day follows any rerun. If it took a change, the deadline would betray a private one."""
    if rerun and s.day.deadline - s.now < max(s.calendar.min_day, deadlines.SECOND):
        deadlines.set_deadline(s, s.calendar.next_deadline(s.now))
    elif not rerun and since < s.day.cutoff:
        deadlines.make_up_for_break(s, since, s.now)


def _change(s: GameTransaction, phrase: str, before: Sequence[Event], after: Sequence[Event]) -> Change:
    """Events are compared by their words: a letter about a hidden difference would itself give it away."""
    old, new = (
        {notices.markup_of(s, Note(phrase, events=[event])): event for event in events}
        for events in (before, after)
    )
    return Change([old[x] for x in old if x not in new], [new[x] for x in new if x not in old])


def _news_for(
    s: GameTransaction, at_dusk: Player, before: Outcome[Table], after: Outcome[Table]
) -> dict[str, object]:
    """Empty if nothing that he has privately been told has changed."""
    was, now = before.table.players[at_dusk.nick], after.table.players[at_dusk.nick]
    change = _change(
        s, "results", views.private(before.events, at_dusk), views.private(after.events, at_dusk)
    )
    standing = [filed.order for filed in after.table.sent_by(now.nick)]
    sent = before.table.sent_by(now.nick) if after.table.winners is None else []
    lapsed = [filed.order for filed in sent if filed.order not in standing]
    if not (change or lapsed or was.alive != now.alive):
        return {}
    return {"gone": change.gone, "new": change.new, "was_alive": was.alive, "lapsed": lapsed}


def _private_part(
    s: GameTransaction, person: Person, night: int, news: dict[str, object]
) -> reports.PrivatePart:
    seat = views.seat_view(s.ruleset, s.table, person.nick)
    view = {"night": night, "seat": seat, **news, **reports.turn_view(s, person)}
    return person, LetterKind.MORNING, ("corrected-morning", view)


def _report(
    s: GameTransaction, number: int, night: Night, since: datetime, change: Change, before: Table
) -> Part:
    """A story that was waiting before the night was taken back is for the next report."""
    town = views.town_view(s.table, s.roster.personas)
    story = s.posts.take_story(night.day_id, since=since)
    return "correction", {
        "night": number,
        "town": town,
        "clock": deadlines.clock_view(s) if town.winners is None else None,
        "story": story_markup(story) if story else "",
        "events": views.public(codec.load_events(night.events)),
        # The role of one who was buried by mistake is not said a second time.
        "gone": [
            replace(e, role=None, side=None, clan=None) if isinstance(e, Died) else e for e in change.gone
        ],
        "new": change.new,
        "back": [player.nick for player in s.table.living if not before.players[player.nick].alive],
        "resumed": before.winners is not None and town.winners is None,
    }


def _send_roles(s: GameTransaction, before: Table, since: datetime) -> None:
    """To those whose role has changed, and to a seat's new reader, whose role letter lacked this night."""
    acts = (act for act, _ in s.journal.done_in_play() if act.at >= since)
    newcomers = {act.nick for act in acts if act.command in ("replace", "address")}
    for now in s.table.living:
        was = before.players[now.nick]
        if (was.role, was.side, was.clan) != (now.role, now.side, now.clan) or now.nick in newcomers:
            dealing.send_role(s, s.roster.player(now.nick))


def _file(s: GameTransaction, kept: Sequence[Question]) -> None:
    receipts = Receipts()
    for received in filter(None, (kept_orders.as_received(s, letter) for letter in kept)):
        sender = s.day_log.sender_view(received.person.nick)
        file_orders.take(s, received, read_turn(received.letter, sender, s.roster.names, "", s.setup.lexicon))
        if not received.notes:  # he has been promised a receipt
            received.say("no_order")
        receipts.add(received)
    receipts.send(s)
