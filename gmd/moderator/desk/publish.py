"""Commands that put words before the players."""

from gmd.letters.renderer import Note
from gmd.moderator.cycle import night
from gmd.moderator.desk.call import Call, DeclinedError, Handler
from gmd.moderator.inbound import talk
from gmd.moderator.outbound import notices
from gmd.moderator.people.roster import PLAYERS
from gmd.moderator.transaction import Phase
from gmd.store.tables import Post


def publish(call: Call) -> Note:
    call.end()
    s, held = call.s, night.held(call.s)
    # A letter written before the night was resolved cannot be approving it.
    if held is None or call.at < s.days.nights_of(s.day)[0].resolved_at:
        raise DeclinedError("nothing_held")
    if night.is_stale(s, held):
        raise DeclinedError("rerun_first")
    if s.game.paused_at:
        raise DeclinedError("resume_first")
    number = s.day.number
    night.publish(s, held)
    return Note("published", day=number)


def story(call: Call) -> Note:
    call.during(Phase.SIGNUP, Phase.DAY, Phase.NIGHT)
    return Note("story_kept", replaced=call.s.posts.keep_story(call.text(), call.at))


def announce(call: Call) -> Note:
    note = Note("from_the_host", text=call.text())
    notices.announce(call.s, note)
    return Note("announced", note=note)


def tell(call: Call) -> Note:
    person = call.person(*PLAYERS)
    notices.notify(call.s, person, Note("from_the_host", text=call.text()))
    return Note("told", nick=person.nick)


def _last_note(call: Call) -> Post:
    person = call.person()
    call.end()
    if (note := talk.waiting_note(call.s, person.nick)) is None:
        raise DeclinedError("no_note", nick=person.nick)
    call.s.posts.mark_passed_on([note])
    return note


def approve(call: Call) -> Note:
    written = _last_note(call)
    note = Note("last_note", nick=written.nick, text=written.text)
    notices.announce(call.s, note)
    return Note("announced", note=note)


def decline(call: Call) -> Note:
    nick = _last_note(call).nick
    notices.notify(call.s, call.s.roster.player(nick), Note("note_declined"))
    return Note("told", nick=nick)


HANDLERS: dict[str, Handler] = {
    "publish": publish,
    "story": story,
    "announce": announce,
    "tell": tell,
    "approve": approve,
    "decline": decline,
}
