"""Commands about who sits where, and how to reach him."""

from datetime import timedelta

from gmd.base.addresses import mailbox_of
from gmd.commands.arguments import exactly
from gmd.letters import views
from gmd.letters.renderer import Note
from gmd.moderator import config_sync
from gmd.moderator.club import invitations
from gmd.moderator.cycle import deadlines, dealing
from gmd.moderator.desk.call import Call, DeclinedError
from gmd.moderator.desk.parsing import IN_PLAY, handles
from gmd.moderator.inbound import player_questions
from gmd.moderator.outbound import notices, reports
from gmd.moderator.people import signup
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.store.tables import Person, Standing


@handles("reject")
def reject(call: Call, person: Person) -> Note:
    s = call.s
    if s.dealt and person.standing is Standing.SEATED:
        raise DeclinedError("has_a_role", nick=person.nick)
    call.confirm("confirm_reject", nick=person.nick, address=person.address)
    notices.notify(s, person, Note("signup_rejected"))
    signup.unseat(s, person, Standing.BARRED)
    return Note("rejected", nick=person.nick)


def _cut_off(s: GameTransaction, person: Person) -> None:
    """Nothing that he has been sent proves anything now, and nothing more reaches the old address."""
    s.roster.revoke_key(person)
    s.outbox.recall_for(person.id)


def _catch_up(s: GameTransaction, person: Person) -> None:
    """Bring a new reader of a seat up to date, and tell his clan where to find him."""
    with s.as_players_know_it():
        town = views.town_view(s.table, s.roster.personas)
        notices.notify(
            s, person, Note("catching_up", nick=person.nick, town=town, clock=deadlines.clock_view(s))
        )
        dealing.send_role(s, person)
        reports.send_again(s, person)
    for mate in views.seat_view(s.ruleset, s.table, person.nick).mates:
        notices.notify(
            s, s.roster.player(mate.nick), Note("mate_moved", nick=person.nick, address=person.address)
        )


@handles("replace", IN_PLAY)
def replace(call: Call, leaving: Person, named: Person | None) -> Note:
    s = call.s
    reserves = [named] if named else s.roster.having(Standing.RESERVE)
    if not reserves:
        raise DeclinedError("no_reserve")
    if not s.table.players[leaving.nick].alive:
        raise DeclinedError("player_is_dead", nick=leaving.nick)
    coming = reserves[0]
    call.words = f"{exactly(leaving.nick)} {exactly(coming.nick)}"
    call.confirm("confirm_replace", nick=leaving.nick, reserve=coming.nick, address=coming.address)

    _cut_off(s, leaving)
    player_questions.close(s, nick=leaving.nick)
    notices.notify(s, leaving, Note("you_are_replaced"))
    s.roster.hand_seat_over(leaving, coming)
    _catch_up(s, coming)
    note = Note("seat_changed_hands", nick=coming.nick, reserve=coming.former_nick)
    notices.announce(s, note)
    left = s.day.deadline - s.now
    if s.phase is not Phase.DAY or s.game.paused_at or left >= max(s.calendar.min_day, deadlines.SHORT_BREAK):
        return Note("announced", note=note)
    minutes, later = max(left // timedelta(minutes=1), 1), s.calendar.next_deadline(s.day.deadline)
    return Note("replaced_late", note=note, minutes=minutes, deadline=later)


def _check_free(call: Call, address: str, person: Person) -> None:
    owner = call.s.roster.at(address)
    if owner not in (None, person) or mailbox_of(address) == mailbox_of(call.s.config.mail.address):
        raise DeclinedError("address_in_use", address=address)


@handles("address")
def address(call: Call, person: Person, new: str) -> Note:
    s = call.s
    _check_free(call, new, person)
    if person.listed and not s.dealt:
        raise DeclinedError("edit_the_config", nick=person.nick)
    call.confirm("confirm_address", nick=person.nick, old=person.address, new=new)
    _cut_off(s, person)
    invitations.follow_address(s, person.address, new)
    s.roster.set_address(person, new)
    if s.dealt and person.standing is Standing.SEATED:
        _catch_up(s, person)
    else:
        notices.notify(s, person, Note("address_is_yours", nick=person.nick))
    return Note("address_changed", nick=person.nick, address=new)


@handles("add-address")
def add_address(call: Call, person: Person, new: str) -> Note:
    s = call.s
    _check_free(call, new, person)
    if s.roster.at(new):
        raise DeclinedError("address_in_use", address=new)
    call.confirm("confirm_more_address", nick=person.nick, new=new)
    s.roster.add_address(person, new)
    notices.notify(s, person, Note("address_added", address=new))
    return Note("told", nick=person.nick)


@handles("resend", (*IN_PLAY, Phase.OVER))
def resend(call: Call, person: Person) -> Note:
    with call.s.as_players_know_it():
        dealing.send_role(call.s, person)
    return Note("role_resent", nick=person.nick, address=person.address)


@handles("revoke")
def revoke(call: Call, whose: Person | str) -> Note:
    s = call.s
    people = s.roster.having(Standing(whose)) if isinstance(whose, str) else [whose]
    if not people:
        raise call.misused()
    person = people[0]
    s.roster.revoke_key(person)
    if isinstance(whose, str):
        config_sync.welcome_host(s, person)
    else:
        notices.notify(s, person, Note("key_revoked", key=s.roster.key(person)))
    return Note("revoked", address=person.address)
