"""Serves what anybody known to the game may ask of the club, at any time."""

from gmd.club import members, records
from gmd.club.file import ClubFile
from gmd.letters.renderer import Note
from gmd.moderator.club import access, invitations
from gmd.moderator.inbound.received import ReceivedLetter
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.people.bequests import NO_INVITATIONS
from gmd.moderator.transaction import GameTransaction
from gmd.reading.club_requests import ClubRequest, may_hold_a_request, read_club_requests, says_stop
from gmd.reading.letter import Letter
from gmd.reading.subject import read_subject
from gmd.reading.turn import without_keys


def asked_in(s: GameTransaction, letter: Letter) -> tuple[list[ClubRequest], bool]:
    """The requests, and whether there is more to a letter that has any."""
    if not (may_hold_a_request(letter.text) or may_hold_a_request(letter.subject)):
        return [], True
    requests, more = read_club_requests(without_keys(letter.text))
    if not (requests or more or letter.replies_to):
        subject = read_subject(letter.subject, s.config.game.tag)
        return [] if subject.dashed else read_club_requests(subject.rest)[0], False
    return requests, more


def serve(s: GameTransaction, received: ReceivedLetter) -> bool:
    """Says whether that was all it wanted. The reply goes to his own address, so no proof is needed."""
    requests, more = asked_in(s, received.letter)
    if received.answered and says_stop(received.text) and kind_answered(s, received) == LetterKind.INVITATION:
        requests, more = [ClubRequest.NO_INVITATIONS], False
    address = received.person.address
    for request in requests:
        if request is ClubRequest.RECORD:
            received.notes.append(_record(s, address))
            continue
        s.bequests.remove_all(address, NO_INVITATIONS)
        if request is ClubRequest.NO_INVITATIONS:
            s.bequests.add(address, NO_INVITATIONS, for_this_game=True)
            invitations.withdraw_invitation(s, address)
        received.say(
            "invitations_stopped" if request is ClubRequest.NO_INVITATIONS else "invitations_resumed"
        )
    return bool(requests) and not more


def kind_answered(s: GameTransaction, received: ReceivedLetter) -> str | None:
    return s.outbox.numbered(received.answered.id).kind if received.answered else None


def _record(s: GameTransaction, address: str) -> Note:
    def look_up(club: ClubFile) -> Note:
        if (member := members.at(club, address)) is None:
            return Note("no_record_yet")
        return Note("own_record", record=records.records_of(club)[member.id])

    return access.ask(s, look_up) or Note("no_records", for_now=s.config.game.club is not None)
