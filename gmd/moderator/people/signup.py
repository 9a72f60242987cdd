"""Sign-up, and the letters of everybody who has no role."""

from gmd.base.addresses import clean_address
from gmd.letters.envelope import OUR_IDS
from gmd.letters.renderer import Note
from gmd.moderator.inbound import questions, talk
from gmd.moderator.inbound.received import ReceivedLetter, trusted
from gmd.moderator.outbound import notices
from gmd.moderator.outbound.outbox import LetterKind
from gmd.moderator.transaction import GameTransaction, Phase
from gmd.reading.letter import Letter
from gmd.reading.nicks import flaw_of, signup_flaw, tidy
from gmd.reading.orders import Request, looks_like_turn, read_messages, read_requests
from gmd.reading.signup import read_nick, read_persona
from gmd.reading.subject import read_subject
from gmd.reading.turn import without_keys
from gmd.store.tables import About, Fate, Person, Standing

REFUSALS_TO_ONE = 3  # in 24 hours, while he looks for a free nick


def hear_stranger(s: GameTransaction, letter: Letter) -> tuple[Fate, Person | None]:
    """Take a sign-up, and return the newcomer if there is one."""
    subject = read_subject(letter.subject, s.config.game.tag)
    try:
        address = clean_address(letter.sender)
    except ValueError:
        return Fate.FOREIGN, None
    if not subject.tagged or s.phase is Phase.OVER or address == s.config.mail.address:
        return Fate.FOREIGN, None
    text = without_keys(letter.text)
    # A reply to a refusal, or to a letter of the last game, has our own words in its subject.
    replying = not letter.subject.startswith("[") or any(
        sent.startswith(OUR_IDS) for sent in letter.replies_to
    )
    ours = replying and not subject.dashed
    nick = tidy(read_nick(text) or ("" if ours else without_keys(subject.rest)))
    persona = tidy(read_persona(text) or "")
    if s.dealt and (
        s.roster.names.find(nick)
        or s.roster.holder(nick)
        or looks_like_turn(text, s.setup.lexicon)
        or flaw_of(nick)
    ):
        if not s.outbox.has_refused(address):
            _refuse(s, address, Note("not_registered"))
        return Fate.STRANGER, None
    if refusal := _signup_refusal(s, letter, nick, persona):
        _refuse(s, address, refusal)
        return Fate.STRANGER, None
    # A sign-up that may be forged holds a place until its supposed sender answers.
    standing = Standing.INVITED if letter.dmarc_failed else _free_standing(s)
    person = s.roster.join(Person(standing=standing, address=address, nick=nick, persona=persona))
    warn_of_collisions(s, person)
    return Fate.ANSWERED, person


def _signup_refusal(s: GameTransaction, letter: Letter, nick: str, persona: str) -> Note | None:
    if letter.limit:
        return Note("over_limit", limit=letter.limit)
    if s.bequests.is_banned(letter.sender):
        return Note("signup_banned")
    if _free_standing(s) is Standing.RESERVE and len(
        s.roster.having(Standing.RESERVE, Standing.INVITED)
    ) >= max(s.config.seats, 10):
        return Note("signup_full")
    return _name_refusal(s, "nick", nick) or (_name_refusal(s, "persona", persona) if persona else None)


def _name_refusal(s: GameTransaction, what: str, name: str, owner: Person | None = None) -> Note | None:
    if term := s.setup.clash(name):
        return Note("name_in_theme", what=what, name=name, word=term)
    if flaw := (signup_flaw if what == "nick" else flaw_of)(name, s.setup.lexicon):
        return Note("name_unfit", what=what, flaw=flaw)
    holder = s.roster.holder(name)
    return Note("name_taken", what=what, name=name) if holder and holder is not owner else None


def _refuse(s: GameTransaction, address: str, note: Note) -> None:
    counts = s.outbox.queued_today(LetterKind.REFUSAL)
    if sum(counts.values()) < s.config.mail.replies_to_strangers and counts.get(address, 0) < REFUSALS_TO_ONE:
        notices.send(s, address, LetterKind.REFUSAL, notices.page_of(s, LetterKind.REFUSAL, [note]))


def _free_standing(s: GameTransaction, person: Person | None = None) -> Standing:
    """Where a newcomer goes. Those whom the host has listed have their seats kept."""
    kept = [other for other in s.roster.having(Standing.INVITED) if other.listed and other is not person]
    full = s.dealt or len(s.roster.seated) + len(kept) >= s.config.seats
    return Standing.RESERVE if full else Standing.SEATED


def warn_of_collisions(s: GameTransaction, person: Person) -> None:
    if others := s.roster.all_names.collisions(person.nick):
        s.alerts.append(Note("names_collide", nick=person.nick, others=others))


def confirm(s: GameTransaction, received: ReceivedLetter) -> None:
    """Tell somebody where he stands."""
    if received.person.standing is Standing.INVITED:
        received.say("signup_unconfirmed", nick=received.person.nick)
    else:
        received.notes.append(_place(s, received.person))


def _place(s: GameTransaction, person: Person) -> Note:
    if person.standing is Standing.RESERVE:
        return Note("in_reserve", nick=person.nick, place=s.roster.having(Standing.RESERVE).index(person) + 1)
    give_persona(s, person)
    return Note(
        "seated", nick=person.nick, persona=person.persona, taken=len(s.roster.seated), seats=s.config.seats
    )


def give_persona(s: GameTransaction, person: Person) -> None:
    if not person.persona:
        free = (name for name in s.config.game.personas if not s.roster.holder(name))
        s.roster.set_persona(person, next(free, ""))


def hear(s: GameTransaction, received: ReceivedLetter) -> Fate:
    """A letter from somebody invited, in reserve, or seated before the deal."""
    person, requests = received.person, read_requests(received.text)
    answers = (
        questions.settle(s, received) if received.proven and {Request.YES, Request.NO} & {*requests} else []
    )
    confirmed = Request.YES in requests and any(question.about is About.WITHDRAWAL for question in answers)
    declined = Request.NO in requests and person.standing is Standing.INVITED
    if confirmed or declined or Request.WITHDRAW in requests:
        if received.proven:
            unseat(s, person, Standing.GONE)
            received.say("withdrawn")
        else:
            questions.ask(s, received, About.WITHDRAWAL)
            received.say("confirm_withdrawal")
        return Fate.ANSWERED
    if not trusted(s, received):
        received.say("answer_to_be_heard")
        return Fate.HELD
    if person.standing is Standing.INVITED:
        s.roster.move(person, _free_standing(s, person))
    _rename(s, received)
    confirm(s, received)
    for message in read_messages(received.text):
        talk.take(s, received, message)
    return Fate.ANSWERED


def _rename(s: GameTransaction, received: ReceivedLetter) -> None:
    """He may choose another persona, but an address has one seat and keeps its nick."""
    person, subject = received.person, read_subject(received.letter.subject, s.config.game.tag)
    if subject.dashed and subject.rest and person.nick not in s.roster.all_names.leading(subject.rest)[0]:
        received.say("one_seat_an_address", nick=person.nick)
    elif (persona := tidy(read_persona(received.text) or "")) and persona != person.persona:
        if any(listed.persona and listed.nick == person.nick for listed in s.config.players):
            received.say("persona_fixed")
        elif refusal := _name_refusal(s, "persona", persona, person):
            received.notes.append(refusal)
        else:
            s.roster.set_persona(person, persona)
            warn_of_collisions(s, person)


def unseat(s: GameTransaction, person: Person, standing: Standing) -> None:
    s.roster.move(person, standing)
    if not s.dealt:
        fill_seats(s)


def fill_seats(s: GameTransaction) -> None:
    """Seat the reserve, first come first."""
    for person in s.roster.having(Standing.RESERVE):
        if _free_standing(s) is Standing.SEATED:
            s.roster.move(person, Standing.SEATED)
            notices.notify(s, person, Note("seat_came_free"), _place(s, person))
