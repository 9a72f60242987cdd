"""The host's secret account of a day and its night."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from gmd.letters.host_views import QuestionView, view_of
from gmd.letters.renderer import Note
from gmd.moderator import history
from gmd.moderator.forum import readings, votes
from gmd.moderator.inbound.inbox import LETTERS_LISTED
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.overview import overview
from gmd.moderator.transaction import GameTransaction
from gmd.record.moves import Move
from gmd.rules.events import Died
from gmd.rules.orders import Order
from gmd.rules.ruleset import Outcome
from gmd.rules.table import Filed, Table
from gmd.store.tables import About, Fate, Verdict

QUIET_NIGHTS = 3
EARLIER_ORDERS_LISTED = 30  # for each player
UNCOUNTED = (Fate.LATE, Fate.NO_ORDER, Fate.REFUSED, Fate.BROKEN, Fate.AUTOMATIC)


@dataclass(frozen=True, slots=True)
class OrderLine:
    move: Move
    stands: bool
    suspect: bool  # an unproven letter that replaced a proven order


@dataclass(frozen=True, slots=True)
class LetterLine:
    number: int
    arrived: datetime
    nick: str
    fate: Fate
    proven: bool
    excerpt: str


def orders_note(s: GameTransaction) -> Note:
    """Every order of the day, by sender."""
    table = s.day_log.table
    lines: dict[str, list[OrderLine]] = {nick: [] for nick in table.players}
    standing = {filed.place for filed in table.orders}
    placed = [
        (move, Filed(move.sender, s.ruleset.slot_for(table, move.sender, move.deed.verb), move.deed).place)
        for move in s.day_log.moves
        if isinstance(move.deed, Order)
    ]
    last = {place: move for move, place in placed}
    proven = set()
    for move, place in placed:
        stands = last[place] is move and place in standing
        lines[move.sender].append(OrderLine(move, stands, place in proven and not move.proven))
        if move.proven:
            proven.add(place)
    for nick, own in lines.items():
        lines[nick] = [
            line for n, line in enumerate(own) if line.stands or n >= len(own) - EARLIER_ORDERS_LISTED
        ]
    silent = [player.nick for player in table.living if not table.standing(player.nick, s.ruleset.vote)]
    orders = Note(
        "orders_of_the_day",
        lines={n: own for n, own in lines.items() if own},
        silent=[] if votes.in_a_thread(s) else silent,
        cast=table.players,
    )
    if not (votes.in_a_thread(s) or votes.counts_posts(s)):
        return orders
    counts = readings.post_counts(s) if votes.counts_posts(s) else None
    return Note(
        "forum_day",
        orders=orders,
        counted=list(votes.counted_today(s).values()),
        missing=votes.missing(s) if votes.in_a_thread(s) else [],
        counts=counts if counts is None else {player.nick: counts[player.nick] for player in table.living},
    )


def as_lines(s: GameTransaction, letters: list[tuple[Verdict, datetime]]) -> list[LetterLine]:
    nicks = {person.id: person.nick for person in s.roster.everyone}
    return [
        LetterLine(v.letter_id, arrived, nicks.get(v.person_id or 0, ""), v.fate, v.proven, v.excerpt)
        for v, arrived in letters
    ]


def uncounted_letters(s: GameTransaction) -> list[LetterLine]:
    players = [person.id for person in s.roster.seated]
    accepted = {move.letter for move in s.day_log.moves if move.by_host and move.letter}
    return as_lines(s, s.inbox.of_the_day(s.day.id, players, UNCOUNTED, but=accepted))


def send_summary(s: GameTransaction, outcome: Outcome[Table], reasons_to_wait: Sequence[Note] = ()) -> None:
    doubts = [
        (person.nick, view_of(QuestionView, question))
        for question in s.confirmations.open()
        if question.about not in (About.COMMAND, About.WITHHELD, About.KEPT)
        and (person := s.roster.numbered(question.person_id))
    ]
    standing, amended = overview(s, outcome.table), s.days.amendment is not None
    page = s.renderer.page(
        "summary",
        day=s.day.number,
        overview=Note("overview", overview=replace(standing, needs=[*reasons_to_wait, *standing.needs])),
        personas=s.roster.personas,
        cast=s.day_log.table.players,
        orders=orders_note(s),
        by_day=s.day_log.replayed().events,
        events=outcome.events,
        letters=uncounted_letters(s),
        doubts=doubts[-LETTERS_LISTED:],
        held=s.config.game.publish == "hold" or bool(reasons_to_wait) or amended,
        amended=amended,
        release_minutes=0 if reasons_to_wait or amended else round(s.config.game.publish_after_minutes),
    )
    notices.send(s, s.roster.host, LetterKind.SUMMARY, page)
    for reason in reasons_to_wait:
        s.alert_once(f"{reason.code} {s.day.id}", reason)
    nights = [*(events for _, events in history.published_nights(s)), outcome.events]
    quiet = next(
        (n for n, events in enumerate(reversed(nights)) if any(isinstance(e, Died) for e in events)),
        len(nights),
    )
    if quiet and quiet % QUIET_NIGHTS == 0:
        s.alert_once(f"quiet {s.day.id}", Note("quiet_nights", count=quiet))
