"""What waits for the host, each with the commands that settle it."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime

from gmd.letters.renderer import Note
from gmd.moderator.cycle import night
from gmd.moderator.inbound import player_questions
from gmd.moderator.outbound import summary
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.overview import Overview
from gmd.moderator.people.roster import PLAYERS
from gmd.moderator.status import status_of, troubles_of
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.record import codec
from gmd.store.tables import About, Fate, Standing, Topic
from gmd.web.seats import only_roles_write

FAILURES_SEARCHED = 200
_REMEDIES = {
    About.DOUBT: ("order", "tell"),
    About.UNPROVEN: ("accept", "tell"),
    About.NEW_DAY: ("accept", "tell"),
    About.WITHDRAWAL: ("tell",),
}


@dataclass(frozen=True, slots=True)
class Need:
    kind: str  # a key of `needs` in web-words.j2
    commands: tuple[str, ...] = ()
    nick: str = ""
    number: int | None = None  # of a letter
    at: datetime | None = None
    detail: str = ""
    notes: list[Note] = field(default_factory=list)
    words: str = ""  # a player's own, which may tell his role
    covered: bool = False  # something of it is left out until the roles are uncovered


@dataclass(frozen=True, slots=True)
class Quota:
    sent: int
    limit: int
    waiting: int
    holds_back: bool


def quota_of(s: GameTransaction) -> Quota:
    allowance = s.outbox.allowance(s.config)
    ranks = [letter.rank for letter in s.outbox.waiting() if letter.kind != LetterKind.CLOCK]
    return Quota(allowance.sent, allowance.limit, len(ranks), allowance.holds_back(ranks))


def needs_of(
    s: GameTransaction, uncovered: bool, standing: Overview, quota: Quota, config_error: str
) -> list[Need]:
    """The most pressing first."""
    needs = [
        Need("trouble", ("forum",) if note.code == "forum_unwell" else (), notes=[note])
        for note in troubles_of(s)
    ]
    needs += [Need("config", detail=config_error)] if config_error else []
    if s.phase in (Phase.DAY, Phase.NIGHT):
        needs += _the_night(s, uncovered)
        nameless = not uncovered and only_roles_write(s)
        needs += [replace(need, nick="", covered=True) if nameless else need for need in _letters(s)]
    needs += [
        Need("question", ("answer", "dismiss"), asked.nick, asked.number, asked.at, words=asked.text)
        for asked in player_questions.unanswered(s)
    ]
    needs += [
        Need("leaving", ("replace", "remove"), str(note.facts["nick"]))
        for note in standing.needs
        if note.code == "need_replacement"
    ]
    needs += [
        Need("last_note", ("approve", "decline"), note.nick, at=note.at, words=note.text)
        for note in s.posts.waiting(Topic.NOTE)
    ]
    needs += _failed_mail(s)
    needs += [Need("quota", ("outbox",))] if quota.holds_back else []
    needs.sort(key=lambda need: need.kind == "late_for_yesterday")
    return [replace(need, words="", covered=True) if need.words and not uncovered else need for need in needs]


def _the_night(s: GameTransaction, uncovered: bool) -> Iterator[Need]:
    if (held := night.held(s)) is None:
        if status_of(s).awaits_votes:
            yield Need("votes", ("votes",))
    elif night.is_stale(s, held):
        yield Need("stale_night", ("rerun",))
    elif s.days.amendment:
        yield Need("amended_night", ("publish",))
    else:
        reasons = night.reasons_to_wait(s, codec.load_events(held.events))
        shown = reasons if uncovered else []
        yield Need("held_night", ("publish",), notes=shown, covered=shown != reasons)


def _letters(s: GameTransaction) -> Iterator[Need]:
    """Those of the players that were not counted, and that he may wish to count."""
    players = {person.id: person.nick for person in s.roster.seated}
    for asked in s.confirmations.open(About.WITHHELD):
        yield Need("withheld", ("order", "void"), number=asked.letter_id, at=asked.at)
    mended_at = {move.sender: move.at for move in s.day_log.moves if move.by_host}
    for asked in s.confirmations.open(*_REMEDIES):
        nick = players.get(asked.person_id)
        if nick and not (asked.about is About.DOUBT and nick in mended_at and mended_at[nick] >= asked.at):
            yield Need(asked.about, _REMEDIES[asked.about], nick, asked.letter_id, asked.at, words=asked.line)
    yield from _late_letters(s, players)


def _late_letters(s: GameTransaction, players: dict[int, str]) -> Iterator[Need]:
    """For the current day; and for the day before, as long as its night can be amended."""
    days = [s.day, *filter(None, [s.days.following()])] if s.night else s.days.standing()[-2:]
    logs = (s.day_log if day is s.day else s.days.log_of(day) for day in days)
    accepted = {move.letter for log in logs for move in log.moves if move.letter}
    opened_at = s.days.first_run().opened_at
    for day in days:
        for line in summary.as_lines(s, s.inbox.of_the_day(day.id, players, (Fate.LATE,), but=accepted)):
            need = Need("late", ("accept", "tell"), line.nick, line.number, line.arrived, words=line.excerpt)
            if line.arrived >= opened_at:
                yield need
            elif not s.night and line.arrived >= days[0].deadline:
                yield replace(need, kind="late_for_yesterday", commands=("amend",))


def _failed_mail(s: GameTransaction) -> Iterator[Need]:
    """Once for each address, until a letter to it gets through."""
    last = {letter.address: letter for letter in reversed(s.outbox.last_failures(FAILURES_SEARCHED))}
    for person in s.roster.having(Standing.HOST, Standing.COHOST, *PLAYERS):
        if (letter := last.get(person.address)) and s.outbox.given_up_on(person.address):
            commands = ("address", "resend") if person.standing in PLAYERS else ()
            detail = f"{person.address}: {letter.error}"
            yield Need("undelivered", commands, person.nick, at=letter.created_at, detail=detail)
