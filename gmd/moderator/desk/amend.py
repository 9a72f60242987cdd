"""Takes the last published night back to "held". Nobody gets its day again, and so nobody can re-aim."""

from gmd.letters.renderer import Note
from gmd.moderator import history
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.parsing import IN_PLAY, handles
from gmd.moderator.desk.undo import already_learned
from gmd.moderator.forum import corrections
from gmd.moderator.outbound import summary
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import Phase
from gmd.store.tables import About


@handles("amend", (*IN_PLAY, Phase.OVER))
def amend(call: Call) -> Note:
    s = call.s
    call.not_while_amending()
    if not (nights := history.published_nights(s)):
        raise DeclinedError("nothing_to_undo")
    if s.game.ended_at and s.table.winners is None:
        raise DeclinedError("stopped_for_good")
    day, events = nights[-1]
    if s.night and s.day is not day:
        raise DeclinedError("next_night_resolved", night=day.number, day=s.day.number)
    call.confirm("confirm_amend", night=day.number, learned=already_learned(s, events))

    call.day_id = day.id
    s.confirmations.close(s.confirmations.open(About.COMMAND))  # they were asked of another state of things
    if s.game.ended_at:
        # The morning's other letters still go, so that everybody has the same night to be corrected.
        s.outbox.recall(LetterKind.FINAL)
        corrections.withhold_ending(s)
        s.state.take_back_end()
    s.days.amend(day, min(call.at, s.now))
    return Note("night_held_for_you", night=day.number, uncounted=summary.uncounted_letters(s))
