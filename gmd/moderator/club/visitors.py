"""Letters from people who are not in this game: the last game's players, and the club's other members.

Only a plain wish for a place signs one up. Whatever else he writes goes to the poll or to the host.
"""

from dataclasses import replace

from gmd.base.addresses import clean_address
from gmd.club import members
from gmd.letters.envelope import OUR_IDS
from gmd.moderator import violations_vote
from gmd.moderator.club import access, invitations, requests
from gmd.moderator.inbound import talk
from gmd.moderator.inbound.received import ReceivedLetter, receive, trusted
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.people import signup
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.club_requests import asks_for_a_place, own_lines, read_club_requests
from gmd.reading.commands import read_ballots
from gmd.reading.intent import gives_thanks, wants_to_play, words_for_the_host
from gmd.reading.letter import Letter
from gmd.reading.nicks import MAX_NAME, tidy
from gmd.reading.orders import (
    Channel,
    Message,
    Reading,
    Request,
    looks_like_turn,
    read_messages,
    read_requests,
)
from gmd.reading.signup import read_nick, read_persona
from gmd.reading.subject import read_subject
from gmd.reading.turn import without_keys
from gmd.store.tables import Fate, Person, Standing

# A "yes" in answer to one of these is about something else.
_NO_OFFER = (LetterKind.POLL, LetterKind.NOTICE, LetterKind.ANNOUNCEMENT)


def writer_of(s: GameTransaction, letter: Letter) -> Person | None:
    """The visitor who wrote a letter that is meant for the game, though he is not in it."""
    subject = read_subject(letter.subject, s.config.game.tag)
    answers_us = any(message_id.startswith(OUR_IDS) for message_id in letter.replies_to)
    person = s.roster.visitor_at(letter.sender)
    if not (subject.tagged or answers_us):
        asks = requests.asked_in(s, letter)[0] or _for_the_host(letter.text)
        if not asks:
            return None
    if person is None and (member := access.ask(s, lambda club: members.at(club, letter.sender))):
        person = invitations.as_visitor(s, member.address, member.nick)
    if person or not subject.tagged or s.phase not in (Phase.SIGNUP, Phase.OVER):
        return person
    if s.phase is Phase.OVER and subject.dashed and subject.rest and not letter.dmarc_failed:
        return _guest(s, letter.sender, subject.rest)  # too early for the next game, which will invite him
    # A player of a game that this database knows nothing of. A newcomer's first letter is a sign-up.
    is_no_newcomer = answers_us or s.game.deal_barred or s.phase is Phase.OVER or not subject.dashed
    if is_no_newcomer and _for_the_host(letter.text) and not _fills_in_the_form(letter.text):
        return _guest(s, letter.sender, subject.rest if subject.dashed else "")
    return None


def _voter_of(s: GameTransaction, letter: Letter) -> Person | None:
    """The last game's player whose ballot this is, whether or not he is in this game too."""
    if not (s.game.poll_carried and s.game.poll_opened_at and read_ballots(letter.text)):
        return None
    person = s.roster.visitor_at(letter.sender)
    return person if person and person.standing is Standing.FORMER else None


def take_ballots(s: GameTransaction, received: ReceivedLetter) -> bool:
    """From one who is in this game too. Says whether that was all that the letter held."""
    if (voter := _voter_of(s, received.letter)) is None:
        return False
    as_voter = receive(s, received.letter_id, received.arrived, received.letter, voter)
    if not (trusted(s, received) or trusted(s, as_voter)):
        return False
    violations_vote.take_ballots(s, replace(received, person=voter))
    return not any(line.strip() and not read_ballots(line) for line in received.text.splitlines())


def hear(s: GameTransaction, received: ReceivedLetter) -> tuple[Fate, ReceivedLetter]:
    """If he signs up, the reply goes to the new person that he is in this game."""
    if received.letter.limit:
        received.say("over_limit", limit=received.letter.limit)
        return Fate.REFUSED, received
    if requests.serve(s, received):
        return Fate.ANSWERED, received
    if voter := _voter_of(s, received.letter):
        if not trusted(s, received):
            received.say("answer_to_be_heard")
            return Fate.HELD, received
        violations_vote.take_ballots(s, replace(received, person=voter))
    served = bool(received.notes)
    joins = s.phase is not Phase.OVER and _wants_a_place(s, received, otherwise_served=served)
    if joins and (player := _sign_up(s, received)):
        received = replace(received, person=player, answered=None)
        signup.confirm(s, received)
        return Fate.ANSWERED, received
    said, declines = received.text.strip(), Request.NO in read_requests(received.text)
    words = _for_the_host(said) or words_for_the_host(said, Reading())
    rest = "\n".join(line for line in said.splitlines() if not (voter and read_ballots(line)))
    says_more = read_club_requests(rest)[1] or not served
    if says_more and not (words or joins or (declines and len(said.split()) <= 2)):
        words = said
    if words:
        talk.take(s, received, Message(Channel.HOST, words))
    if says_more and not joins:
        if declines and s.phase is Phase.SIGNUP:
            received.say("invitation_declined")
        else:
            received.say("not_in_this_game", phase=s.phase, nick=received.person.nick)
            if s.phase is Phase.OVER and received.person.standing is Standing.GUEST:
                received.say("invitation_will_come")
    return Fate.ANSWERED, received


def _for_the_host(text: str) -> str:
    return "\n".join(message.text for message in read_messages(text) if message.channel is Channel.HOST)


def _fills_in_the_form(text: str) -> bool:
    own = "\n".join(own_lines(text))
    return bool(read_nick(own) or read_persona(own))


def _wants_a_place(s: GameTransaction, received: ReceivedLetter, *, otherwise_served: bool) -> bool:
    text, letter = received.text, received.letter
    answered = requests.kind_answered(s, received)
    if _fills_in_the_form(text):
        return True
    if answered in _NO_OFFER:
        return wants_to_play("\n".join(own_lines(text))) and asks_for_a_place(text, invited=True)
    if asks_for_a_place(text, invited=answered in (LetterKind.INVITATION, LetterKind.RECEIPT)):
        return True
    # A fresh letter with the tag is how anybody signs up, whatever its greeting; but he sent turns so too.
    fresh = not letter.replies_to and read_subject(letter.subject, s.config.game.tag).tagged
    means_something_else = (
        otherwise_served
        or read_messages(text)
        or set(read_requests(text)) - {Request.YES}
        or words_for_the_host(text, Reading())
        or looks_like_turn(text, s.setup.lexicon)
        or gives_thanks(text)
        or wants_to_play(text)  # and yet not plainly
    )
    return fresh and letter.subject.startswith("[") and not means_something_else


def _sign_up(s: GameTransaction, received: ReceivedLetter) -> Person | None:
    """Under his usual nick, unless he names another. A refusal is a letter of its own."""
    letter, tag = received.letter, s.config.game.tag
    subject = read_subject(letter.subject, tag)
    typed = subject.dashed or (
        letter.subject.startswith("[")
        and not letter.replies_to
        and not asks_for_a_place(subject.rest, invited=True)
    )
    nick = (without_keys(subject.rest) if typed else "") or received.person.nick
    form = replace(letter, subject=f"[{tag}] - {nick}", text="\n".join(own_lines(letter.text)))
    if player := signup.hear_stranger(s, form)[1]:
        invitations.withdraw_invitation(s, player.address)
    return player


def _guest(s: GameTransaction, sender: str, nick: str) -> Person | None:
    try:
        address = clean_address(sender)
    except ValueError:
        return None
    if len(s.roster.having(Standing.GUEST)) >= s.config.mail.replies_to_strangers:
        return None
    name = tidy(without_keys(nick))[:MAX_NAME] or address.partition("@")[0][:MAX_NAME]
    return s.roster.join(Person(standing=Standing.GUEST, address=address, nick=name))
