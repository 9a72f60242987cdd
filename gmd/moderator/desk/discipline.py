"""Commands that punish or reward. Whether a ruleset knows an act is for its engine to say."""

from gmd.base.addresses import clean_address
from gmd.letters.renderer import Note
from gmd.moderator.cycle import ending
from gmd.moderator.desk.call import Call, DeclinedError, Handler
from gmd.moderator.inbound import talk
from gmd.moderator.outbound import notices
from gmd.moderator.people.bequests import BAN
from gmd.moderator.people.roster import PLAYERS
from gmd.moderator.transaction import Phase
from gmd.record.moves import Move
from gmd.rules.acts import AUTOKILL, Act, CloseVoting, CountPosts, Excuse, Grant, Loss, Penalise, Remove, Warn
from gmd.rules.catalog import RULESETS
from gmd.rules.events import Died
from gmd.rules.refusals import Refusal

BONUSES = tuple(bonus for ruleset in RULESETS.values() for bonus in ruleset.bonuses)


def _act(call: Call, act: Act) -> Note:
    """Carry out an act and tell those it concerns. One that takes a player out must be confirmed."""
    call.end()
    call.in_play()
    s = call.s
    outcome = s.ruleset.intervene(s.day_log.table, act)
    if isinstance(outcome, Refusal):
        raise DeclinedError("act_refused", refusal=outcome)
    if any(isinstance(event, Died) for event in outcome.events):
        call.confirm("confirm_removal", nick=call.nick, ends_game=outcome.table.winners is not None)
    s.day_log.make(Move(s.day_log.after_all(call.at), act, by_host=True))
    notices.broadcast(s, outcome.events)
    if outcome.table.winners is not None:
        ending.end_game(s)
    return Note("acted", events=outcome.events, rerun=s.phase is Phase.NIGHT and s.night is not None)


def remove(call: Call) -> Note:
    return _act(call, Remove(call.person().nick))


def autokill(call: Call) -> Note:
    return _act(call, Remove(call.person().nick, AUTOKILL))


def warn(call: Call) -> Note:
    person = call.person()
    reason = call.text() if call.rest.strip(" .!") else ""
    note = _act(call, Warn(person.nick))
    if reason:
        notices.notify(call.s, person, Note("warning_reason", text=reason))
    return note


def penalty(call: Call) -> Note:
    call.in_play()
    side = call.keyword("town", "mafia")
    nicks = [nick for nick, player in call.s.table.players.items() if player.side == side]
    while not (loss := call.keyword(*Loss)):
        if side:
            raise call.misused()
        nicks.append(call.person().nick)
    if not nicks:
        raise call.misused()
    secret = call.keyword("secret")
    note = _act(call, Penalise(tuple(nicks), Loss(loss)))
    # A team is named as a team: its nicks are the game's secret.
    details = Note("penalty_given", side=side, nicks=[] if side else nicks, loss=loss)
    notices.announce(call.s, Note("penalty_undisclosed") if secret else details)
    return note


def close_voting(call: Call) -> Note:
    _act(call, CloseVoting())
    talk.withhold_votes(call.s)
    notices.announce(call.s, note := Note("voting_closed"))
    return Note("announced", note=note)


def posts(call: Call) -> Note:
    return _act(call, CountPosts({call.person().nick: call.number()}, by_host=True))


def excuse(call: Call) -> Note:
    return _act(call, Excuse(call.person().nick))


def grant(call: Call) -> Note:
    s = call.s
    person = call.person(*PLAYERS) if not s.dealt else call.person()
    if (item := call.keyword(*BONUSES)) is None:
        raise call.misused()
    for_next = bool(call.keyword("next")) or s.phase is Phase.OVER
    if s.dealt and not for_next:
        return _act(call, Grant(person.nick, item))
    call.end()
    s.bequests.add(person.address, item, for_this_game=not for_next)
    notices.notify(s, person, Note("bonus_promised", item=item, for_next=for_next))
    return Note("told", nick=person.nick)


def ban(call: Call) -> Note:
    person = call.person(*PLAYERS)
    call.end()
    call.s.bequests.add(person.address, BAN)
    notices.notify(call.s, person, Note("banned"))
    return Note("told", nick=person.nick)


def unban(call: Call) -> Note:
    try:
        address = clean_address(call.rest)
    except ValueError:
        address = call.person(*PLAYERS).address
    if not call.s.bequests.lift_ban(address):
        raise DeclinedError("not_banned", address=address)
    return Note("unbanned", address=address)


HANDLERS: dict[str, Handler] = {
    "remove": remove,
    "autokill": autokill,
    "warn": warn,
    "penalty": penalty,
    "close-voting": close_voting,
    "posts": posts,
    "excuse": excuse,
    "grant": grant,
    "ban": ban,
    "unban": unban,
}
