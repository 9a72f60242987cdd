"""Commands that deal with the players' questions."""

from gmd.base.marks import CLOSING, OPENING
from gmd.letters.markup import ITEM, QUOTE
from gmd.letters.renderer import Note
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.parsing import handles
from gmd.moderator.inbound import player_questions
from gmd.moderator.outbound import notices
from gmd.reading.turn import without_keys

_OUR_MARKS = (ITEM.strip(), QUOTE.strip(), OPENING, CLOSING)


@handles("questions")
def questions(call: Call) -> Note:
    return Note("open_questions", questions=player_questions.unanswered(call.s))


@handles("answer")
def answer(call: Call, number: int, text: str) -> Note:
    s = call.s
    if (person := player_questions.writer_of(s, number)) is None:
        raise DeclinedError("nobody_to_answer", number=number)
    if not (words := _his_own(text)):
        raise DeclinedError("answer_is_empty")
    call.nick = person.nick
    notices.notify(s, person, Note("host_answers", text=words))
    player_questions.close(s, number=number)
    return Note("answer_sent", nick=person.nick, text=words)


def _his_own(text: str) -> str:
    """Without keys, quoted lines, or lines pasted from a letter of ours, which may be a summary."""
    lines = without_keys(text).removeprefix(":").splitlines()
    own = (x for x in lines if not x.lstrip().startswith(">") and not any(mark in x for mark in _OUR_MARKS))
    return "\n".join(own).strip()


@handles("dismiss")
def dismiss(call: Call, number: int) -> Note:
    if not player_questions.close(call.s, number=number):
        raise DeclinedError("no_such_question", number=number)
    return Note("question_dismissed", number=number)
