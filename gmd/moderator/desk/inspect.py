"""Commands that look and change nothing."""

from collections import Counter

from gmd.letters.host_views import ActView, OutgoingView, PersonView, view_of
from gmd.letters.renderer import Note
from gmd.moderator.cycle import night
from gmd.moderator.desk.call import Call, Handler
from gmd.moderator.outbound import reports, summary
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.people.roster import PLAYERS
from gmd.moderator.status import status_of
from gmd.moderator.transaction import Phase
from gmd.store.tables import Standing

ROWS_SHOWN = 40


def status(call: Call) -> Note:
    return status_of(call.s).note


def show_help(call: Call) -> Note:
    return Note("desk_help")


def table(call: Call) -> Note:
    call.end()
    s = call.s
    waiting = s.roster.having(
        *(standing for standing in PLAYERS if not s.dealt or standing is not Standing.SEATED)
    )
    parts = [reports.table_note(s)] if s.dealt else []
    if s.phase in (Phase.DAY, Phase.NIGHT):
        parts.append(summary.orders_note(s))
    return Note("whole_table", parts=parts, waiting=[view_of(PersonView, person) for person in waiting])


def preview(call: Call) -> Note:
    call.end()
    call.in_play()
    return Note("preview", events=night.foresee(call.s).events, cast=call.s.day_log.table.players)


def letters(call: Call) -> Note:
    person = call.person(*PLAYERS)
    call.end()
    holders = [other.id for other in call.s.roster.everyone if other.nick == person.nick]
    return Note("letters", nick=person.nick, lines=summary.as_lines(call.s, call.s.inbox.written_by(holders)))


def outbox(call: Call) -> Note:
    call.end()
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


def journal(call: Call) -> Note:
    call.end()
    return Note("journal", acts=[view_of(ActView, act) for act in call.s.journal.last(ROWS_SHOWN)])


HANDLERS: dict[str, Handler] = {
    "status": status,
    "help": show_help,
    "table": table,
    "preview": preview,
    "letters": letters,
    "outbox": outbox,
    "journal": journal,
}
