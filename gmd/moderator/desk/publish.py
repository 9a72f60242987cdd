"""Commands that put words before the players."""

from gmd.letters.renderer import Note
from gmd.moderator.cycle import correction, night
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.held import night_seen
from gmd.moderator.desk.parsing import IN_PLAY, handles
from gmd.moderator.inbound import player_questions, talk
from gmd.moderator.outbound import notices
from gmd.moderator.transaction import Phase
from gmd.store.tables import Person, Post


@handles("publish")
def publish(call: Call) -> Note:
    s = call.s
    if (held := night_seen(call)) is None:
        raise DeclinedError("nothing_held")
    if night.is_stale(s, held):
        raise DeclinedError("rerun_first")
    if s.game.paused_at:
        raise DeclinedError("resume_first")
    if s.days.amendment:
        return correction.publish(s, held)
    number = s.day.number
    night.publish(s, held)
    return Note("published", day=number)


@handles("story", (Phase.SIGNUP, *IN_PLAY))
def story(call: Call, text: str) -> Note:
    return Note("story_kept", replaced=call.s.posts.keep_story(text, call.at))


@handles("announce")
def announce(call: Call, text: str) -> Note:
    note = Note("from_the_host", text=text)
    notices.announce(call.s, note)
    return Note("announced", note=note)


@handles("tell")
def tell(call: Call, person: Person, text: str) -> Note:
    notices.notify(call.s, person, Note("from_the_host", text=text))
    player_questions.close(call.s, nick=person.nick)
    return Note("told", nick=person.nick)


def _last_note(call: Call, person: Person) -> Post:
    if (note := talk.waiting_note(call.s, person.nick)) is None:
        raise DeclinedError("no_note", nick=person.nick)
    call.s.posts.mark_passed_on([note])
    return note


@handles("approve")
def approve(call: Call, person: Person) -> Note:
    written = _last_note(call, person)
    note = Note("last_note", nick=written.nick, text=written.text)
    notices.announce(call.s, note)
    return Note("announced", note=note)


@handles("decline")
def decline(call: Call, person: Person) -> Note:
    _last_note(call, person)
    notices.notify(call.s, person, Note("note_declined"))
    return Note("told", nick=person.nick)
