"""Commands that look and change nothing."""

from collections import Counter

from gmd.letters.host_views import ActView, OutgoingView, PersonView, view_of
from gmd.letters.renderer import Note
from gmd.moderator.cycle import night
from gmd.moderator.desk.call import Call
from gmd.moderator.desk.parsing import IN_PLAY, handles
from gmd.moderator.outbound import reports, summary
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.people.roster import PLAYERS
from gmd.moderator.status import status_of
from gmd.moderator.transaction import Phase
from gmd.store.tables import Person, Standing

ROWS_SHOWN = 40


@handles("status")
def status(call: Call, _ignored: str) -> Note:
    return status_of(call.s).note


@handles("help")
def show_help(call: Call, _ignored: str) -> Note:
    return Note("desk_help")


@handles("table")
def table(call: Call) -> Note:
    s = call.s
    waiting = s.roster.having(
        *(standing for standing in PLAYERS if not s.dealt or standing is not Standing.SEATED)
    )
    parts = [reports.table_note(s)] if s.dealt else []
    if s.phase in (Phase.DAY, Phase.NIGHT):
        parts.append(summary.orders_note(s))
    return Note("whole_table", parts=parts, waiting=[view_of(PersonView, person) for person in waiting])


@handles("preview", IN_PLAY)
def preview(call: Call) -> Note:
    return Note("preview", events=night.foresee(call.s).events, cast=call.s.day_log.table.players)


@handles("letters")
def letters(call: Call, person: Person) -> Note:
    holders = [other.id for other in call.s.roster.everyone if other.nick == person.nick]
    return Note("letters", nick=person.nick, lines=summary.as_lines(call.s, call.s.inbox.written_by(holders)))


@handles("outbox")
def outbox(call: Call) -> Note:
    s = call.s
    waiting = [letter for letter in s.outbox.waiting() if letter.kind != LetterKind.CLOCK]
    failed = [letter for letter in s.outbox.last_failures(ROWS_SHOWN) if letter.kind != LetterKind.CLOCK]
    return Note(
        "outbox",
        sent=s.outbox.sent_today(),
        limit=s.config.mail.daily_limit,
        kinds=Counter(letter.kind for letter in waiting),
        deferred=[view_of(OutgoingView, letter) for letter in waiting if letter.error][:ROWS_SHOWN],
        failed=[view_of(OutgoingView, letter) for letter in failed],
        resumes_at=s.game.sending_resumes_at,
    )


@handles("journal")
def journal(call: Call) -> Note:
    return Note("journal", acts=[view_of(ActView, act) for act in call.s.journal.last(ROWS_SHOWN)])
