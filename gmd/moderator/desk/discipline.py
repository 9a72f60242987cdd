"""Commands that punish or reward. Whether a ruleset knows an act is for its engine to say."""

from contextlib import AbstractContextManager, nullcontext

from gmd.letters.renderer import Note
from gmd.moderator.cycle import ending, night
from gmd.moderator.desk import held
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.parsing import IN_PLAY, handles
from gmd.moderator.inbound import talk
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.people.bequests import BAN
from gmd.moderator.people.roster import VISITORS
from gmd.moderator.transaction import Phase
from gmd.record.moves import Move, held_acts
from gmd.rules.acts import AUTOKILL, Act, CloseVoting, CountPosts, Excuse, Grant, Loss, Penalise, Remove, Warn
from gmd.rules.events import Died
from gmd.rules.held_night import before_night
from gmd.rules.refusals import Refusal
from gmd.store.tables import Person, Standing


def _act(call: Call, act: Act) -> Note:
    """Carry out an act and tell those it concerns. One that takes a player out must be confirmed.

    While a night is held the act joins it, and nobody hears of it before that night is published.
    """
    s, night_held = call.s, night.held(call.s)
    table = before_night(s.ruleset, s.day_log.table, held_acts(s.day_log.moves)).table
    outcome = s.ruleset.intervene(table, act)
    if isinstance(outcome, Refusal):
        raise DeclinedError("act_refused", refusal=outcome)
    ends_game = outcome.table.winners is not None
    if any(isinstance(event, Died) for event in outcome.events):
        call.confirm(
            "confirm_held_removal" if night_held else "confirm_removal", nick=call.nick, ends_game=ends_game
        )
    if night_held:
        return held.join(call, night_held, act)
    s.day_log.make(Move(s.day_log.after_all(call.at), act, by_host=True))
    notices.broadcast(s, outcome.events)
    if ends_game:
        ending.end_game(s)
    return Note("acted", events=outcome.events, rerun=False)


def _with_the_act(call: Call) -> AbstractContextManager[None]:
    """Letters queued in this block go out when the act itself becomes known."""
    return call.s.outbox.after_publication() if night.held(call.s) else nullcontext()


@handles("remove", IN_PLAY)
def remove(call: Call, person: Person) -> Note:
    return _act(call, Remove(person.nick))


@handles("autokill", IN_PLAY)
def autokill(call: Call, person: Person) -> Note:
    return _act(call, Remove(person.nick, AUTOKILL))


@handles("warn", IN_PLAY)
def warn(call: Call, person: Person, reason: str | None) -> Note:
    note = _act(call, Warn(person.nick))
    if reason:
        with _with_the_act(call):
            notices.notify(call.s, person, Note("warning_reason", text=reason))
    return note


@handles("penalty", IN_PLAY)
def penalty(call: Call, whom: str | list[Person], loss: str, secret: str | None) -> Note:
    side, named = (whom, []) if isinstance(whom, str) else (None, [person.nick for person in whom])
    nicks = named or [nick for nick, player in call.s.table.players.items() if player.side == side]
    note = _act(call, Penalise(tuple(nicks), Loss(loss)))
    # A team is named as a team: its nicks are the game's secret.
    details = Note("penalty_given", side=side, nicks=named, loss=loss)
    with _with_the_act(call):
        notices.announce(call.s, Note("penalty_undisclosed") if secret else details)
    return note


@handles("close-voting", IN_PLAY)
def close_voting(call: Call) -> Note:
    _act(call, CloseVoting())
    talk.withhold_votes(call.s)
    with _with_the_act(call):
        notices.announce(call.s, note := Note("voting_closed"))
    return Note("announced", note=note)


@handles("posts", IN_PLAY)
def posts(call: Call, counts: dict[str, int]) -> Note:
    return _act(call, CountPosts(counts, by_host=True))


@handles("excuse", IN_PLAY)
def excuse(call: Call, person: Person) -> Note:
    return _act(call, Excuse(person.nick))


@handles("grant")
def grant(call: Call, person: Person, item: str, later: str | None) -> Note:
    s = call.s
    if s.dealt and person.standing not in (Standing.SEATED, *VISITORS):
        raise DeclinedError("wrong_standing", nick=person.nick, standing=person.standing)
    for_next = bool(later) or s.phase is Phase.OVER or (s.dealt and person.standing in VISITORS)
    if s.dealt and not for_next:
        return _act(call, Grant(person.nick, item))
    s.bequests.add(person.address, item, for_this_game=not for_next)
    notices.notify(s, person, Note("bonus_promised", item=item, for_next=for_next))
    return Note("told", nick=person.nick)


@handles("ban")
def ban(call: Call, person: Person) -> Note:
    call.s.bequests.add(person.address, BAN, for_this_game=person.standing in VISITORS)
    call.s.outbox.recall_for(person.id, LetterKind.INVITATION)
    notices.notify(call.s, person, Note("banned"))
    return Note("told", nick=person.nick)


@handles("unban")
def unban(call: Call, whom: str | Person) -> Note:
    address = whom if isinstance(whom, str) else whom.address
    if not call.s.bequests.lift_ban(address):
        raise DeclinedError("not_banned", address=address)
    return Note("unbanned", address=address)
