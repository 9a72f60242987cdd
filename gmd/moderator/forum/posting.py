"""The only way to the forum's outbox.

A text is rendered here, from what every player is sent too or from the forum's own phrases. Those are given
the town's view and public events, and never the table.
"""

from collections.abc import Sequence
from hashlib import sha256

from gmd.letters import views
from gmd.letters.renderer import Note, Part
from gmd.moderator.people.roster import PLAYERS
from gmd.moderator.transaction import GameTransaction
from gmd.store.tables import Day, Matter, Posting, Purpose, Standing

# A pasted text appears hours later, when these would mislead.
_OF_THE_HOUR = {"paused", "resumed", "deadline_moved", "deadline_moved_by_mail", "day_closed", "night_undone"}
_REPLACED = (Matter.SIGNUP, Matter.VOTE_COUNT)  # a newer one makes a waiting one needless


def markup_of(s: GameTransaction, *notes: Note) -> str:
    return s.renderer.markup("terminal", notes=notes)


def post(
    s: GameTransaction,
    matter: Matter,
    purpose: Purpose,
    markup: str,
    *,
    opens: bool = False,
    day: Day | None = None,
) -> None:
    """For the current day, unless another is given. A sign-up post belongs to none."""
    day = None if purpose is Purpose.SIGNUP else day or s.day
    day_id = day.id if day else None
    if matter in _REPLACED:
        stale = [earlier for earlier in s.bulletins.about(day_id, matter) if earlier.state is Posting.WAITING]
        # The first sign-up post may be on the forum already, unrecorded, as the start of its thread.
        s.bulletins.mark(
            (earlier for earlier in stale if not earlier.opens or not s.config.board), Posting.DROPPED
        )
    own = f"{s.game.secret}/{s.state.number}"  # the secret outlasts a game
    game, text = (sha256(part.encode(errors="replace")).hexdigest()[:16] for part in (own, markup))
    s.bulletins.add(
        f"{game} {matter} {day_id} {'' if opens else text}",
        state=Posting.HELD if s.outbox.holding else Posting.WAITING,
        matter=matter,
        purpose=purpose,
        day=day.number if day else 0,
        day_id=day_id,
        opens=opens,
        markup=markup,
    )


def signup_markup(s: GameTransaction) -> str:
    def listed(*standings: Standing) -> list[views.Citizen]:
        return [views.Citizen(person.nick, person.persona, True) for person in s.roster.having(*standings)]

    taken = {citizen.persona for citizen in listed(*PLAYERS)}
    note = Note(
        "signup_post",
        seated=listed(Standing.SEATED),
        invited=listed(Standing.INVITED),
        reserves=listed(Standing.RESERVE),
        free=[persona for persona in s.config.game.personas if persona not in taken],
        seats=s.config.seats,
        open=not s.dealt,
    )
    return markup_of(s, note)


def announcement(s: GameTransaction, notes: Sequence[Note]) -> None:
    if not s.config.board:
        notes = [note for note in notes if note.code not in _OF_THE_HOUR and s.dealt]
    if notes:
        post(s, Matter.NEWS, Purpose.TALK if s.dealt else Purpose.SIGNUP, markup_of(s, *notes))


def report(s: GameTransaction, part: Part) -> None:
    """It opens the new day's thread, unless it is a correction. The last one goes into the last day's."""
    template, view = part
    s.bulletins.mark(s.bulletins.having(Posting.HELD), Posting.WAITING)
    opens = s.table.winners is None and not s.bulletins.about(s.day.id, Matter.REPORT)
    post(s, Matter.REPORT, Purpose.TALK, s.renderer.markup(template, **view), opens=opens)


def ending(s: GameTransaction, part: Part) -> None:
    template, view = part
    assert s.game.ended_at, "the roles are secret until the end"
    s.bulletins.mark(s.bulletins.having(Posting.HELD), Posting.DROPPED)
    post(s, Matter.REPORT, Purpose.TALK, s.renderer.markup(template, **view, on_forum=True))


def entered_vote(s: GameTransaction, voter: str, target: str | None) -> None:
    if s.config.board and s.procedure.forum_votes:
        post(s, Matter.NEWS, Purpose.VOTING, markup_of(s, Note("vote_entered", nick=voter, target=target)))


def undo(s: GameTransaction, undone: Day) -> None:
    """Recall what has not left since that night, and tell the threads of the abandoned day, if it has any."""
    for bulletin in s.bulletins.having(Posting.HELD, Posting.WAITING):
        of_its_morning = bulletin.matter is Matter.REPORT and bulletin.created_at >= (
            undone.published_at or s.now
        )
        abandoned = bulletin.day > undone.number and s.config.board
        if bulletin.state is Posting.HELD or of_its_morning or abandoned:
            s.bulletins.mark([bulletin], Posting.DROPPED)
    markup = markup_of(s, Note("day_abandoned", day=s.day.number, back_to=undone.number))
    for matter, purpose in ((Matter.NEWS, Purpose.TALK), (Matter.VOTE_CLOSED, Purpose.VOTING)):
        thread = s.threads.serving(purpose, s.day.number)
        if thread and thread.day_id == s.day.id != undone.id and not thread.hosts:
            post(s, matter, purpose, markup)
