"""Sign-up, and the letters of everybody who has no role."""

from sqlmodel import select

from gmd.addresses import clean_address
from gmd.letters.envelope import OUR_IDS
from gmd.letters.press import Note
from gmd.moderator import legacy, post, questions, talk
from gmd.moderator.post import Kind
from gmd.moderator.sitting import Phase, Sitting
from gmd.moderator.visit import Visit, trusted
from gmd.reading.letter import Letter
from gmd.reading.nicks import flaw_of, tidy
from gmd.reading.orders import Request, looks_like_turn, read_messages, read_requests
from gmd.reading.signup import read_nick, read_persona
from gmd.reading.subject import read_subject
from gmd.reading.turn import without_keys
from gmd.store.tables import About, Fate, Outgoing, Person, Standing

REFUSALS_TO_ONE = 3  # in 24 hours, while he looks for a free nick


def hear_stranger(s: Sitting, letter: Letter) -> tuple[Fate, Person | None]:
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
        s.roster.names.find(nick) or s.roster.holder(nick) or looks_like_turn(text) or flaw_of(nick)
    ):
        if not s.session.exec(
            select(Outgoing.id).where(Outgoing.kind == Kind.REFUSAL, Outgoing.address == address)
        ).first():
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


def _signup_refusal(s: Sitting, letter: Letter, nick: str, persona: str) -> Note | None:
    if letter.limit:
        return Note("over_limit", limit=letter.limit)
    if legacy.is_banned(s, letter.sender):
        return Note("signup_banned")
    if _free_standing(s) is Standing.RESERVE and len(
        s.roster.having(Standing.RESERVE, Standing.INVITED)
    ) >= max(s.config.seats, 10):
        return Note("signup_full")
    return _name_refusal(s, "nick", nick) or (_name_refusal(s, "persona", persona) if persona else None)


def _name_refusal(s: Sitting, what: str, name: str, owner: Person | None = None) -> Note | None:
    if flaw := flaw_of(name):
        return Note("name_unfit", what=what, flaw=flaw)
    holder = s.roster.holder(name)
    return Note("name_taken", what=what, name=name) if holder and holder is not owner else None


def _refuse(s: Sitting, address: str, note: Note) -> None:
    counts = post.queued_today(s, (Kind.REFUSAL,))
    if sum(counts.values()) < s.config.mail.replies_to_strangers and counts.get(address, 0) < REFUSALS_TO_ONE:
        post.send(s, address, Kind.REFUSAL, post.page_of(s, Kind.REFUSAL, [note]))


def _free_standing(s: Sitting, person: Person | None = None) -> Standing:
    """Where a newcomer goes. Those whom the host has listed have their seats kept."""
    kept = [other for other in s.roster.having(Standing.INVITED) if other.listed and other is not person]
    full = s.dealt or len(s.roster.seated) + len(kept) >= s.config.seats
    return Standing.RESERVE if full else Standing.SEATED


def warn_of_collisions(s: Sitting, person: Person) -> None:
    if others := s.roster.all_names.collisions(person.nick):
        s.alerts.append(Note("names_collide", nick=person.nick, others=others))


def confirm(s: Sitting, visit: Visit) -> None:
    """Tell somebody where he stands."""
    if visit.person.standing is Standing.INVITED:
        visit.say("signup_unconfirmed", nick=visit.person.nick)
    else:
        visit.notes.append(_place(s, visit.person))


def _place(s: Sitting, person: Person) -> Note:
    if person.standing is Standing.RESERVE:
        return Note("in_reserve", nick=person.nick, place=s.roster.having(Standing.RESERVE).index(person) + 1)
    give_persona(s, person)
    return Note(
        "seated", nick=person.nick, persona=person.persona, taken=len(s.roster.seated), seats=s.config.seats
    )


def give_persona(s: Sitting, person: Person) -> None:
    if not person.persona:
        person.persona = next((name for name in s.config.game.personas if not s.roster.holder(name)), "")
        s.roster.changed(person)


def hear(s: Sitting, visit: Visit) -> Fate:
    """A letter from somebody invited, in reserve, or seated before the deal."""
    person, requests = visit.person, read_requests(visit.text)
    answers = questions.settle(s, visit) if visit.proven and {Request.YES, Request.NO} & {*requests} else []
    confirmed = Request.YES in requests and any(question.about is About.WITHDRAWAL for question in answers)
    declined = Request.NO in requests and person.standing is Standing.INVITED
    if confirmed or declined or Request.WITHDRAW in requests:
        if visit.proven:
            unseat(s, person, Standing.GONE)
            visit.say("withdrawn")
        else:
            questions.ask(s, visit, About.WITHDRAWAL)
            visit.say("confirm_withdrawal")
        return Fate.ANSWERED
    if not trusted(s, visit):
        visit.say("answer_to_be_heard")
        return Fate.HELD
    if person.standing is Standing.INVITED:
        s.roster.move(person, _free_standing(s, person))
    _rename(s, visit)
    confirm(s, visit)
    for message in read_messages(visit.text):
        talk.take(s, visit, message)
    return Fate.ANSWERED


def _rename(s: Sitting, visit: Visit) -> None:
    """He may choose another persona, but an address has one seat and keeps its nick."""
    person, subject = visit.person, read_subject(visit.letter.subject, s.config.game.tag)
    if subject.dashed and subject.rest and person.nick not in s.roster.all_names.leading(subject.rest)[0]:
        visit.say("one_seat_an_address", nick=person.nick)
    elif (persona := tidy(read_persona(visit.text) or "")) and persona != person.persona:
        if any(listed.persona and listed.nick == person.nick for listed in s.config.players):
            visit.say("persona_fixed")
        elif refusal := _name_refusal(s, "persona", persona, person):
            visit.notes.append(refusal)
        else:
            person.persona = persona
            s.roster.changed(person)
            warn_of_collisions(s, person)


def unseat(s: Sitting, person: Person, standing: Standing) -> None:
    s.roster.move(person, standing)
    if not s.dealt:
        fill_seats(s)


def fill_seats(s: Sitting) -> None:
    """Seat the reserve, first come first."""
    for person in s.roster.having(Standing.RESERVE):
        if _free_standing(s) is Standing.SEATED:
            s.roster.move(person, Standing.SEATED)
            post.notify(s, person, Note("seat_came_free"), _place(s, person))
