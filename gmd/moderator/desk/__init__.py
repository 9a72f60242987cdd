"""The host's desk: one command layer for his letters and for the CLI."""

import logging
from dataclasses import dataclass
from datetime import datetime

from gmd.commands import ALL_COMMANDS
from gmd.commands.arguments import NICK_CLOSES, NICK_OPENS
from gmd.commands.spec import Caller, Effect
from gmd.letters.renderer import Note
from gmd.moderator.desk import (  # noqa: F401  # importing them declares their handlers
    after_game,
    amend,
    answers,
    club,
    corrections,
    discipline,
    forum,
    forum_votes,
    inspect,
    naming,
    people,
    publish,
    settling,
    time,
    undo,
)
from gmd.moderator.desk.call import Call, DeclinedError, UnconfirmedError
from gmd.moderator.desk.parsing import HANDLERS
from gmd.moderator.journal import ASKED, DONE
from gmd.moderator.transaction import GameTransaction
from gmd.reading.commands import Command
from gmd.store.tables import About, HostAct, Question

__all__ = ["ASKED", "DONE", "HANDLERS", "Answer", "only_looks", "run", "run_confirmed"]

log = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Answer:
    result: str  # DONE, ASKED, or why it was refused
    notes: list[Note]
    code: str = ""  # that confirms it, once


def only_looks(name: str) -> bool:
    """Whether the command may run in a transaction that takes no write lock and keeps nothing."""
    return ALL_COMMANDS[name].effect is Effect.LOOKS


def run(
    s: GameTransaction,
    command: Command,
    at: datetime,
    *,
    letter_id: int | None = None,
    confirmed: bool = False,
    answers_earlier_day: bool = False,
    caller: Caller = Caller.HOST,
) -> Answer:
    """Carry out a command and record it. `letter_id` is that of the letter it came in, if any."""
    if not ALL_COMMANDS[command.name].allows(caller):
        return Answer("not_for_cohost", [Note("not_for_cohost")])
    if command.name == "confirm":
        code = command.words.strip(" .!")
        asked = [question for question in s.confirmations.open(About.COMMAND) if question.code == code]
        if not asked:
            return Answer("no_such_code", [Note("no_such_code")])
        return run_confirmed(s, asked[0], at, letter_id)
    call = Call(
        s,
        command.name,
        command.words,
        at,
        confirmed,
        command.words.strip(),
        answers_earlier_day,
        by_mail=letter_id is not None,
        files=command.files,
    )
    day_id = s.day_id
    try:
        answer = Answer(DONE, [HANDLERS[command.name](call)])
    except DeclinedError as declined:
        answer = Answer(declined.note.code, [declined.note])
    except UnconfirmedError as unconfirmed:
        answer = _ask(s, call, unconfirmed.note, letter_id)
    act = HostAct(
        at=at,
        day_id=call.day_id or day_id,
        by_mail=call.by_mail,
        command=command.name,
        words=command.words[:500].replace(NICK_OPENS, "").replace(NICK_CLOSES, ""),
        nick=call.nick,
        result=answer.result,
    )
    s.journal.add(act)
    log.info(
        "the host's %s: %s", command.name, answer.result if answer.result in (DONE, ASKED) else "refused"
    )
    return answer


def run_confirmed(s: GameTransaction, question: Question, at: datetime, letter_id: int | None) -> Answer:
    # The same command may have been asked for twice; one yes uses up both.
    asked = s.confirmations.open(About.COMMAND)
    s.confirmations.close(
        other for other in asked if (other.verb, other.line) == (question.verb, question.line)
    )
    return run(s, Command(question.verb, question.line), at, letter_id=letter_id, confirmed=True)


def _ask(s: GameTransaction, call: Call, note: Note, letter_id: int | None) -> Answer:
    code = s.confirmations.ask_of_command(call.name, call.words, s.roster.host.id, letter_id, call.at)
    return Answer(ASKED, [note, Note("how_to_confirm", code=code, by_mail=call.by_mail)], code)
